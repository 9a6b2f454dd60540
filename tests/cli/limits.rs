//! Every command gives its result or a refusal, and never harms its own input.

use crate::support::*;

const ONE_BALL: &str = "16384 1 1000000\n1 1 5 1 0\n";

/// Heavy, slow balls in a corner, which multiply for a long time.
fn heavy_balls(side: u32, rounds: u32) -> String {
    let ball =
        |nth: u32| format!("{} {} 1000000 {} {}\n", 1 + nth * 7 % 30, 1 + nth * nth % 29, 1 + nth % 5, nth / 5 % 8);
    format!("{side} 1000 {rounds}\n{}", (0..1000).map(ball).collect::<String>())
}

#[test]
fn a_huge_board_is_solved_but_not_followed() {
    let desk = Desk::with("in.txt", ONE_BALL);
    desk.put("log.txt", "0");
    assert_eq!(desk.run(&["solve", "fireball", "in.txt"]).ok(), "5\n");
    desk.run(&["trace", "fireball", "in.txt"]).refused(&["up to 2048 cells a side", "16384"]);
    desk.run(&["diff", "fireball", "in.txt", "--log", "log.txt"]).refused(&["up to 2048 cells a side"]);
    desk.run(&["view", "fireball", "in.txt"]).refused(&["up to 1024 cells a side"]);
    desk.put("in.txt", ONE_BALL.replace("16384", "1000"));
    desk.run(&["diff", "fireball", "in.txt", "--log", "log.txt"]).refused(&["cells × steps", "1,000,000,000"]);
}

#[test]
fn the_balls_that_splitting_makes_are_counted() {
    for engine in ["fast", "plain"] {
        let ran = sangeo(&["solve", "fireball", "--engine", engine], heavy_balls(2000, 1_000_000));
        ran.refused(&["too much work", "fireballs", "10,000,000,000"]);
    }
    let few_rounds = |engine| sangeo(&["solve", "fireball", "--engine", engine], heavy_balls(2000, 120)).ok();
    assert_eq!(few_rounds("fast"), few_rounds("plain"));
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_a_refusal() {
    let desk = Desk::with("in.txt", ONE_BALL.replace("16384", "2048"));
    for command in ["trace fireball in.txt", "gen rain --size 9000 --length 1"] {
        let script = format!("ulimit -v 400000; exec \"$0\" {command}");
        finish(desk.command("sh", &["-c", &script, SANGEO]), b"").refused(&["not enough memory"]);
    }
}

#[cfg(unix)]
#[test]
fn no_output_replaces_an_input() {
    let input = read("examples/rain.txt");
    let desk = Desk::with("in.txt", &input);
    desk.put("21610/a.py", "print(8)");
    std::os::unix::fs::symlink("in.txt", desk.path("soft")).unwrap();
    std::fs::hard_link(desk.path("in.txt"), desk.path("hard")).unwrap();
    for command in [
        "view rain in.txt -o in.txt",
        "view rain soft -o ./21610/../in.txt",
        "view rain in.txt -o soft",
        "view rain in.txt -o hard",
        "view rain -o in.txt < in.txt",
        "judge 21610/a.py --input in.txt -o soft",
        "judge . -o 21610/a.py",
        "judge rain -o 21610/a.py -- python3 21610/a.py",
    ] {
        let script = format!("exec \"$0\" {command}");
        finish(desk.command("sh", &["-c", &script, SANGEO]), b"").refused(&["one of this command's inputs"]);
    }
    assert_eq!((desk.get("in.txt"), desk.get("21610/a.py")), (input, "print(8)".to_owned()));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python, for a terminal"]
fn a_long_run_shows_its_progress_on_a_terminal() {
    let script = "said = b''
while b' of 1,000,000' not in said: said += os.read(tty, 999)
os.kill(pid, 9)
print(said.decode())";
    let desk = Desk::with(
        "in.txt",
        format!("1000 1000000\n{}{}", format!("{}\n", "9 ".repeat(1000)).repeat(1000), "1 1\n".repeat(1_000_000)),
    );
    let command = desk.on_terminal(script, &["solve", "rain", "in.txt", "--engine", "plain"]);
    assert!(finish(command, b"").ok().contains("working: step "));
}
