//! What every system must get right: a right program, a slip, a crash and an endless loop.

use std::process::Command;

use serde_json::Value;

use crate::support::*;

type Edit = (&'static str, &'static str);

/// A right program for rain, and an edit for each way to go wrong.
#[derive(Clone, Copy)]
pub struct Subject {
    pub file: &'static str,
    pub code: &'static str,
    pub flags: &'static [&'static str],
    /// The board's name, as a report gives it.
    pub board: &'static str,
    /// It goes wrong as water evaporates.
    pub slip: Edit,
    pub crash: Edit,
    /// What is said beside the line of the crash.
    pub crash_words: &'static str,
    pub hang: Edit,
}

pub const PYTHON: Subject = Subject {
    file: "a.py",
    code: include_str!("../../../solutions/rain/solution.py"),
    flags: &["--python=cpython"],
    board: "water",
    slip: ("-= 2", "-= 3"),
    crash: ("nr < n and", "nr <= n and"),
    crash_words: "it crashed here (index 2, size 2)",
    hang: ("    count = 0\n", "    while n > 0: count = 0\n"),
};

pub const JAVA: Subject = Subject {
    file: "Main.java",
    code: include_str!("../../../solutions/rain/Main.java"),
    flags: &[],
    crash: ("nr < n &&", "nr <= n &&"),
    hang: ("int count = 0;", "int count = 0; while (n > 0) count = 1 - count;"),
    ..PYTHON
};

pub const CPP: Subject = Subject {
    file: "a.cpp",
    code: include_str!("../../systems/rain.cpp"),
    flags: &[],
    crash: ("water[nr][nc] > 0", "water.at(nr + 1).at(nc) > 0"),
    crash_words: "it crashed here",
    hang: ("int wet = 0;", "volatile int wet = 0; while (n > 0) wet = 0;"),
    ..PYTHON
};

pub const C: Subject = Subject {
    file: "a.c",
    code: include_str!("../../systems/rain.c"),
    crash: ("water[r][c] += wet;", "water[r][c] += wet / (n - 2);"),
    ..CPP
};

pub struct System {
    /// Starts sangeo, with no arguments yet.
    start: Box<dyn Fn(&Desk) -> Command>,
}

impl System {
    pub fn new(start: impl Fn(&Desk) -> Command + 'static) -> Self {
        Self { start: Box::new(start) }
    }

    pub fn command(&self, desk: &Desk, arguments: &[&str]) -> Command {
        let mut command = (self.start)(desk);
        command.args(["--lang=en", "judge", "rain"]).args(arguments);
        command
    }

    pub fn judge(&self, desk: &Desk, arguments: &[&str]) -> Ran {
        finish(self.command(desk, arguments), b"")
    }

    fn judge_edited(&self, subject: &Subject, edits: &[Edit], flags: &[&str]) -> (Desk, Ran) {
        let desk = Desk::with(subject.file, edited(subject.code, edits));
        let ran = self.judge(&desk, &[&[subject.file], subject.flags, flags].concat());
        (desk, ran)
    }

    /// Returns the report on the right program.
    pub fn takes(&self, subject: &Subject) -> Value {
        let (_, right) = self.judge_edited(subject, &[], &["--json"]);
        assert!(right.code == 0 && right.json()["violation"].is_null(), "{right:#?}");
        self.mends(subject);
        self.places(subject, subject.crash, &[], ["runtime error", subject.crash_words]);
        self.places(subject, subject.hang, &["--time-limit=2"], ["time limit", "still in this loop"]);
        right.json()
    }

    pub fn mends(&self, subject: &Subject) {
        let (desk, ran) = self.judge_edited(subject, &[subject.slip], &["--json"]);
        let report = ran.json();
        let location = &report["location"];
        assert_eq!(location["lines"][0], line_of(subject, subject.slip), "{ran:#?}");
        assert_eq!([&location["variable"], &location["phase"]], [subject.board, "evaporate"], "{ran:#?}");
        let fixed = report["fix"]["program"].as_str().unwrap_or_else(|| panic!("{ran:#?}"));
        assert_eq!(desk.get(&fixed.replace('\\', "/")), subject.code);
    }

    /// The report opens with the verdict, and says these words under the edited line.
    pub fn places(&self, subject: &Subject, edit: Edit, flags: &[&str], [verdict, words]: [&str; 2]) {
        let (_, ran) = self.judge_edited(subject, &[edit], flags);
        let quoted = format!("{} | ", line_of(subject, edit));
        let lines = ran.out.lines().map(str::trim_start).skip_while(|line| !line.starts_with(&quoted));
        let is_placed = lines.skip(1).take_while(|line| line.starts_with('|')).any(|line| line.contains(words));
        assert!(ran.code == 1 && ran.out.starts_with(verdict) && is_placed, "{words}\n{}\n{}", ran.out, ran.err);
    }
}

fn line_of(subject: &Subject, (old, _): Edit) -> usize {
    1 + subject.code[..subject.code.find(old).unwrap()].matches('\n').count()
}
