use serde_json::{Value, json};

use crate::support::*;

type Board = Vec<Vec<i64>>;

fn input(problem: &str) -> String {
    let (shape, size) = match problem {
        "firestorm" => ("uniform", "2"),
        "fireball" => ("crowds", "5"),
        "blizzard" => ("chained-bursts", "7"),
        _ => ("uniform", "5"),
    };
    let length: &[&str] = if problem == "tornado" { &[] } else { &["--length", "4"] };
    sangeo(&[&["gen", problem, "--shape", shape, "--size", size, "--seed", "3"], length].concat(), "").ok()
}

fn frames(problem: &str, input: &str) -> Vec<Value> {
    sangeo(&["trace", problem, "--json"], input).json_lines()
}

fn board(frame: &Value) -> Board {
    serde_json::from_value(frame["board"].clone()).unwrap()
}

fn diff(problem: &str, input: &str, log: &str) -> Ran {
    let desk = Desk::with("in", input);
    desk.put("log", log);
    desk.run(&["diff", problem, "in", "--log", "log", "--json"])
}

fn rows(board: &Board, cell: impl Fn(&i64) -> String) -> String {
    board.iter().map(|row| row.iter().map(&cell).collect::<String>() + "\n").collect()
}

fn spaced(board: &Board) -> String {
    rows(board, |value| format!("{value} "))
}

fn padded(board: &Board, after: usize) -> Board {
    let blank = vec![0; board.len() + 1 + after];
    let inner = board.iter().map(|row| [&[0], &row[..], &vec![0; after]].concat());
    [blank.clone()].into_iter().chain(inner).chain(vec![blank; after]).collect()
}

const STYLES: &[fn(&Board) -> String] = &[
    spaced,
    |board| format!("--- 단계 3 ---\n{}\n", rows(board, |value| format!("{value}\t"))),
    |board| format!("board:\n{}", rows(board, |value| format!("{value:4}"))),
    |board| board.iter().map(|row| format!("{row:?}\n")).collect(),
    |board| format!("after step 2: {board:?}\n"),
    |board| format!("{board:?}\n").replace("], ", "]\n ").replace(',', ""),
    |board| (1..).zip(board).map(|(nth, row)| format!("row {nth}: {row:?}\n")).collect(),
    |board| format!("\n{}", spaced(&padded(board, 0))),
    |board| format!("{:?}\n", padded(board, 1)),
    |board| spaced(&padded(board, 0)[1..].to_vec()) + "==\n",
    |board| format!("{}\nvisited\n{}\n", spaced(board), rows(board, |value| format!("{} ", value % 2))),
    |board| format!("{}{}", spaced(board), rows(board, |value| format!("{} ", *value > 9))),
    |board| rows(board, |value| if *value == 0 { ". ".into() } else { format!("{value} ") }) + "\n",
    |board| spaced(board).replace('\n', "\n\n") + "---\n",
    |board| rows(board, |value| format!("| {value} ")).replace('\n', "|\n+---+---+\n"),
    |board| numbered(board, 0, "  ", |nth| format!("{nth}| "), " "),
    |board| numbered(board, 1, "  ", |nth| format!("{nth} "), " ").replacen('\n', "\n  -------\n", 1),
    |board| {
        let table = numbered(board, 0, "│ (index) │ ", |nth| format!("│ {nth} │ "), " │ ");
        format!("┌───┬───┐\n{}└───┴───┘\n", table.replacen('\n', "\n├───┼───┤\n", 1))
    },
];

/// With a header of column numbers, and a number before each row.
fn numbered(board: &Board, first: usize, corner: &str, before: fn(usize) -> String, after: &str) -> String {
    let header: String = (first..first + board.len()).map(|nth| format!("{nth}{after}")).collect();
    let body = rows(board, |value| format!("{value}{after}"));
    let body: String = (first..).zip(body.lines()).map(|(nth, row)| format!("{}{row}\n", before(nth))).collect();
    format!("{corner}{header}\n{body}")
}

#[test]
fn the_first_wrong_cell_is_found_in_every_style() {
    for problem in SERIES {
        let input = input(problem);
        let frames = frames(problem, &input);
        // A late phase that changes the board a good deal, so that it is plainly the nearest.
        let changes = |at: usize| {
            board(&frames[at])
                .concat()
                .iter()
                .zip(board(&frames[at - 1]).concat())
                .filter(|(new, old)| *new != old)
                .count()
        };
        let wrong = (3..frames.len()).find(|&at| changes(at) > 2).unwrap();
        for (nth, style) in STYLES.iter().enumerate() {
            let mut boards: Vec<Board> = frames.iter().map(board).collect();
            let log = |boards: &[Board]| boards.iter().map(style).collect::<String>() + "77\n";
            let right = diff(problem, &input, &log(&boards));
            assert!(
                right.code == 0 && right.json()["compared"].as_u64().unwrap() >= boards.len() as u64,
                "{problem} {nth} {right:#?}"
            );

            let expected = boards[wrong][1][2];
            boards[wrong][1][2] += 5;
            let ran = diff(problem, &input, &log(&boards));
            let found = &ran.json()["difference"];
            let cells = json!([{"row": 2, "column": 3, "expected": expected, "actual": expected + 5}]);
            assert_eq!(
                (ran.code, &found["step"], &found["phase"], &found["cells"]),
                (1, &frames[wrong]["step"], &frames[wrong]["phase"], &cells),
                "{problem} {nth}"
            );
        }
    }
}

#[test]
fn boards_may_be_printed_now_and_then_with_numbers_run_together() {
    let input = sangeo(&["gen", "rain", "--shape", "full", "--size", "4", "--length", "9", "--seed", "1"], "").ok();
    let mut boards: Vec<Board> = frames("rain", &input).iter().step_by(12).map(board).collect();
    boards[2][0][0] += 1;
    let ran = diff(
        "rain",
        &input,
        &boards.iter().map(|board| format!("step\n{}", rows(board, |value| format!("{value:3}")))).collect::<String>(),
    );
    assert_eq!(
        (&ran.json()["compared"], &ran.json()["difference"]["step"], &ran.json()["difference"]["line"]),
        (&json!(3), &json!(6), &json!(12))
    );
}

#[test]
fn cloud_masks_on_a_tiny_board_are_no_false_alarm() {
    let input = "2 3\n0 0\n0 1\n1 1\n3 1\n5 2\n";
    let mut log = String::new();
    for frame in frames("rain", input) {
        let mut mask = vec![vec![0; 2]; 2];
        for cloud in frame["clouds"].as_array().unwrap() {
            mask[cloud["row"].as_u64().unwrap() as usize - 1][cloud["column"].as_u64().unwrap() as usize - 1] = 1;
        }
        log += &format!("{}\n{}\n", spaced(&board(&frame)), spaced(&mask));
    }
    let ran = diff("rain", input, &log);
    assert!(ran.code == 0 && ran.json()["compared"].as_u64().unwrap() >= 13, "{ran:#?}");
}

#[test]
fn blizzards_chain_and_fireballs_counts_are_read() {
    let blizzard = read("examples/blizzard.txt");
    let chain = "[2, 1, 3, 1, 1, 1, 2, 2, 2, 3, 1]\nstruck 2 1 1 1 1 2 2 2 3 1\n[2, 2, 2, 2, 3, 1]\n[3, 1]\n";
    assert_eq!(diff("blizzard", &blizzard, &format!("{chain}[0, 1, 3, 1, 1, 0, 0]\n12\n")).json()["compared"], 5);
    assert_eq!(diff("blizzard", &blizzard, &format!("{chain}[1, 3, 1, 2]\n")).json()["difference"]["phase"], "regroup");

    let counts = "1 0 1 0\n0 0 0 0\n0 0 0 0\n0 1 0 0\n\n1 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n\n1 3 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n";
    assert_eq!(diff("fireball", &read("examples/fireball.txt"), counts).json()["compared"], 3);
}

#[test]
#[ignore = "needs Python"]
fn a_program_is_run_and_told_what_to_print() {
    let desk = Desk::with("in", read("examples/rain.txt"));
    desk.put("a.py", read("examples/wrong_rain.py"));
    let silent = desk.run(&["diff", "rain", "in", "a.py"]);
    silent.refused(&["no 3×3 board", "print(board, file=sys.stderr)"]);
    desk.put(
        "a.py",
        edited(
            &read("examples/wrong_rain.py"),
            &[(
                "    clouds = {(r, c) for",
                "    import sys\n    print(water, file=sys.stderr)\n    clouds = {(r, c) for",
            )],
        ),
    );
    let ran = desk.run(&["diff", "rain", "in", "a.py"]);
    assert!(
        ran.code == 1
            && ["step 1 · ↗ 1 · copy", "line 1 of standard error", "diff.html", "--> a.py:"]
                .iter()
                .all(|words| ran.out.contains(words)),
        "{ran:#?}"
    );
}
