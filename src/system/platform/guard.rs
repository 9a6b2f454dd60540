//! Ends our children if we are killed outright, when no code of ours can run.
//!
//! A shell reads the list of live process groups from a pipe. The pipe closes when we die, however we
//! die, and the shell then kills the groups that were last listed.

use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use rustix::process::Pid;

const SCRIPT: &str = r#"while read -r list; do last=$list; done; for group in $last; do kill -9 "-$group"; done"#;

pub struct LiveGroups {
    groups: Vec<Pid>,
    guard: Option<Child>,
}

impl LiveGroups {
    pub const fn new() -> Self {
        Self { groups: Vec::new(), guard: None }
    }

    pub fn add(&mut self, group: Pid) {
        self.groups.push(group);
        if self.guard.is_none() {
            // Without a shell, all still works but this.
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", SCRIPT]).env_clear().current_dir("/").process_group(0);
            self.guard = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok();
        }
        self.tell_guard();
    }

    pub fn remove(&mut self, group: Pid) {
        self.groups.retain(|&live| live != group);
        self.tell_guard();
    }

    pub fn with_guard(&self) -> Vec<Pid> {
        self.groups.iter().copied().chain(self.guard.as_ref().map(Pid::from_child)).collect()
    }

    pub fn dismiss_idle_guard(&mut self) {
        if let Some(mut guard) = self.guard.take_if(|_| self.groups.is_empty()) {
            let _ = guard.wait();
        }
    }

    fn tell_guard(&mut self) {
        let list: String = self.groups.iter().map(|group| format!("{} ", group.as_raw_pid())).collect();
        if let Some(pipe) = self.guard.as_mut().and_then(|guard| guard.stdin.as_mut()) {
            let _ = pipe.write_all((list + "\n").as_bytes());
        }
    }
}
