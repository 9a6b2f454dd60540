//! Every program that is one small slip away from a right one.

use regex_lite::Regex;

use crate::spell::Spell;

const SWAPS: &[(&str, &str)] = &[
    (" < ", " <= "),
    (" <= ", " < "),
    (" > ", " >= "),
    (" >= ", " > "),
    (" == ", " != "),
    (" != ", " == "),
    (" + ", " - "),
    (" - ", " + "),
    (" * ", " + "),
    (" / ", " % "),
    (" // ", " % "),
    (" += ", " = "),
    (" -= ", " += "),
    (" && ", " || "),
    (" || ", " && "),
    (" and ", " or "),
    (" not ", " "),
    ("max(", "min("),
    ("long long ", "short "),
    ("<long long", "<short"),
    ("vector<int>", "vector<signed char>"),
];

pub struct Mutant {
    /// The line's number, and the line as changed.
    pub label: String,
    pub code: String,
}

pub fn mutants(code: &str, is_cpp: bool, spell: &Spell) -> Vec<Mutant> {
    let lines: Vec<&str> = code.lines().collect();
    let prose = Regex::new(r#"^\s*(//|#|"""|from |import |using namespace|ios::)"#).unwrap();
    let mut mutants = Vec::new();
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| !prose.is_match(line)) {
        for changed in [swapped(line), renumbered(line), dropped(line, is_cpp), cramped(line, spell)].concat() {
            let code = [&lines[..at], &[&changed], &lines[at + 1..]].concat().join("\n");
            mutants.push(Mutant { label: format!("{}: {}", at + 1, changed.trim()), code });
        }
    }
    mutants
}

fn splice(line: &str, at: usize, length: usize, new: &str) -> String {
    [&line[..at], new, &line[at + length..]].concat()
}

fn swapped(line: &str) -> Vec<String> {
    let occurrences = SWAPS
        .iter()
        .flat_map(|&(old, new)| line.match_indices(old).map(move |(at, _)| splice(line, at, old.len(), new)));
    occurrences.collect()
}

/// Each constant, off by one.
fn renumbered(line: &str) -> Vec<String> {
    let constants = Regex::new(r"\b\d+\b").unwrap();
    // A table with room to spare is no slip.
    let is_table_size = |at: usize| line.trim_start().starts_with("const ") && line[..at].ends_with('[');
    let neighbours = constants.find_iter(line).filter(|found| !is_table_size(found.start())).flat_map(|found| {
        let value: u32 = found.as_str().parse().unwrap();
        [Some(value + 1), (value >= 2).then(|| value - 1)]
            .into_iter()
            .flatten()
            .map(move |new| splice(line, found.start(), found.len(), &new.to_string()))
    });
    neighbours.collect()
}

/// Declarations stay, since a program without one does not get far.
fn dropped(line: &str, is_cpp: bool) -> Vec<String> {
    let (statement, nothing) = if is_cpp {
        (
            r"^\s*(if \(.*|for \(.*|while \(.*|[\w.]+(\[.*\])? [-+]?= .*|[\w.\[\] *+]+\(.*\)|\w+\+\+|break|cin >> .*);$",
            ";",
        )
    } else {
        (r"^\s+(\S+\[.*\] = .*|.* [-+]= .*|[\w.\[\] *+]+\(.*\)|break|(r, c|shark|clouds|ice|marbles) = .*)$", "pass")
    };
    let is_declaration =
        is_cpp && Regex::new(r"^\s*(return|vector|Board|Fish|Line|int|long)\b").unwrap().is_match(line);
    let indent = line.len() - line.trim_start().len();
    (Regex::new(statement).unwrap().is_match(line) && !is_declaration)
        .then(|| format!("{}{nothing}", &line[..indent]))
        .into_iter()
        .collect()
}

/// Narrow counters, and buffers that are just too small for the largest input.
fn cramped(line: &str, spell: &Spell) -> Vec<String> {
    let rules = [
        (r"^(\s*)int (\w+ = 0\b)", "${1}signed char $2".to_owned()),
        (r"int (move|cast|round|leg) = 0", "signed char $1 = 0".to_owned()),
        (r"\bint (mass|speed|score|cells|largest)\b", "short $1".to_owned()),
        (r"(\w)\(n \* n\b", "$1(min(n * n, n > 48 ? (n - 1) * (n - 1) : n * n)".to_owned()),
        (r"balls\(m\)", "balls(min(m, 2000))".to_owned()),
        (r" < (moves|casts|rounds)\b", format!(" < min($1, {})", spell.length.map_or(0, |length| length.most() - 1))),
    ];
    rules
        .iter()
        .map(|(old, new)| Regex::new(old).unwrap().replace(line, new).into_owned())
        .filter(|changed| changed != line)
        .collect()
}
