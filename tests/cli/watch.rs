//! `judge --watch`

use std::io::{BufRead, BufReader};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::*;

pub const WAITING: &str = "waiting for a save";

pub struct Watching {
    child: Child,
    lines: Receiver<String>,
}

impl Watching {
    fn start(desk: &Desk, arguments: &[&str]) -> Self {
        Self::of(
            desk.command(SANGEO, &[&["judge", "--watch", "--no-hints", "--python", "cpython"], arguments].concat()),
        )
    }

    pub fn of(mut command: Command) -> Self {
        let ((reader, writer), (sender, lines)) = (std::io::pipe().unwrap(), mpsc::channel());
        let child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        std::thread::spawn(move || BufReader::new(reader).lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { child, lines }
    }

    /// All that is said up to these words.
    pub fn until(&self, words: &str) -> String {
        let mut said = String::new();
        while !said.contains(words) {
            said += &self
                .lines
                .recv_timeout(Duration::from_secs(120))
                .unwrap_or_else(|_| panic!("no `{words}` in: {said}"));
            said += "\n";
        }
        said
    }

    pub fn interrupt(&mut self) -> Option<i32> {
        kill_process(Pid::from_child(&self.child), Signal::INT).unwrap();
        self.child.wait().unwrap().code()
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

#[test]
#[ignore = "needs Python"]
fn each_save_is_judged_with_the_last_counterexample_first() {
    let desk = Desk::with("23290.py", "print(-1)");
    let mut watching = Watching::start(&desk, &["23290.py", "--time-limit", "1000"]);
    assert!(watching.until(WAITING).starts_with("wrong answer"));

    desk.put("23290.py", "print(-22)");
    let said = watching.until(WAITING);
    assert!(said.contains("still fails.\n\nwrong answer") && said.contains("-22"), "{said}");

    // This run would never end, were it not for the save after it, which is made by renaming.
    desk.put("23290.py", format!("import os\nos.makedirs({:?}, exist_ok=True)\nwhile True: pass", desk.path("began")));
    while !desk.path("began").exists() {
        std::thread::sleep(Duration::from_millis(10));
    }
    desk.put("draft", read("solutions/replicate/solution.py"));
    std::fs::rename(desk.path("23290.py"), desk.path("backup")).unwrap();
    std::fs::rename(desk.path("draft"), desk.path("23290.py")).unwrap();
    let said = watching.until(WAITING);
    assert!(said.contains("passes now.\n\naccepted") && !said.contains("error"), "{said}");

    assert_eq!(watching.interrupt(), Some(130));
    assert_eq!(desk.scratch.path().read_dir().unwrap().count(), 0, "scratch files are left");
}

#[test]
#[ignore = "needs Python"]
fn in_a_folder_only_a_saved_program_of_ours_is_judged() {
    let desk = Desk::with("20057.py", "print(-1)");
    let watching = Watching::start(&desk, &["."]);
    watching.until(WAITING);
    desk.put(".sangeo/rain/a.py/fixed/21610.py", "print(-2)");
    desk.put("11559.py", "print(-3)");
    desk.put("kim/21610.py", "print(-4)");
    let said = watching.until("Next");
    assert!(said.contains("kim/21610.py") && ["-1", "-2", "-3"].iter().all(|other| !said.contains(other)), "{said}");
}
