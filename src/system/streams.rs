//! The standard streams of a run, its orders and its records, as files in a folder.
//!
//! So a child that never reads cannot block us, `/dev/stdin` can be opened, and a grandchild that
//! keeps the output open holds nothing up.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;

use crate::input::decode;
use crate::judge::{Ending, Execution, Job};

/// Enough to print the largest board after every phase, for all problems but one.
const MOST_OUTPUT: u64 = 64 << 20;
pub const OUTPUTS: [&str; 3] = ["stdout", "stderr", "records"];

#[derive(Clone, Copy)]
pub struct Streams<'a>(pub &'a Path);

impl Streams<'_> {
    /// The folder must be new.
    pub fn attach(self, command: &mut Command, job: Job) -> io::Result<()> {
        if !job.orders.is_empty() {
            std::fs::write(self.0.join("orders"), job.orders)?;
        }
        std::fs::write(self.0.join("stdin"), job.input)?;
        command.stdin(File::open(self.0.join("stdin"))?);
        command.stdout(File::create(self.0.join("stdout"))?).stderr(File::create(self.0.join("stderr"))?);
        self.announce(command);
        Ok(())
    }

    pub fn announce(self, command: &mut Command) {
        command.env("SANGEO_RECORDS", self.0.join("records")).env("SANGEO_ORDERS", self.0.join("orders"));
    }

    pub fn overflow(self) -> Option<Ending> {
        // Windows knows the size of a file that is being written only through a handle.
        let size = |name| File::open(self.0.join(name))?.metadata().map(|file| file.len());
        OUTPUTS.into_iter().any(|name| size(name).is_ok_and(|size| size > MOST_OUTPUT)).then_some(Ending::EndlessOutput)
    }

    pub fn collect(self, ending: Ending) -> io::Result<Execution> {
        let [stdout, stderr, records] = OUTPUTS.map(|name| {
            let mut bytes = Vec::new();
            match File::open(self.0.join(name)) {
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(bytes),
                file => file?.take(kept_bytes(ending)).read_to_end(&mut bytes).map(|_| bytes),
            }
        });
        Ok(execution(ending, [stdout?, stderr?, records?]))
    }
}

/// Of each output.
pub fn kept_bytes(ending: Ending) -> u64 {
    if ending == Ending::EndlessOutput { 1 << 20 } else { MOST_OUTPUT }
}

pub fn execution(ending: Ending, [stdout, stderr, records]: [Vec<u8>; 3]) -> Execution {
    let (stdout, stderr) = (decode(&stdout).into_owned(), decode(&stderr).into_owned());
    Execution { ending, stdout, stderr, records, ..Execution::default() }
}
