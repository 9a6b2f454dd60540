//! The [streams] of a host's runs, in files that stay open.
//!
//! To make, empty or remove a file costs more than a small run. So a host only ever adds to its outputs, and each run's
//! share is what is new.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use super::streams::{self, OUTPUTS};
use crate::judge::{Ending, Execution, Job};

/// Opens each output. A program that opens `/dev/stdout` for itself writes over it.
const SEAL: &[u8; 8] = b"\0sangeo\n";
const MOST_OLD_BYTES: u64 = 1 << 18;

pub struct Mailbox {
    stdin: Input,
    orders: Input,
    outputs: Vec<Output>,
}

/// The file is made when it is first filled.
struct Input {
    path: PathBuf,
    file: Option<File>,
    text: String,
}

struct Output {
    file: File,
    /// Where the next run's share starts.
    end: u64,
}

impl Mailbox {
    pub fn new(folder: &Path) -> io::Result<Self> {
        let [stdin, orders] =
            ["stdin", "orders"].map(|name| Input { path: folder.join(name), file: None, text: String::new() });
        let outputs = OUTPUTS.iter().map(|name| Output::new(&folder.join(name))).collect::<Result<_, _>>()?;
        Ok(Self { stdin, orders, outputs })
    }

    pub fn post(&mut self, job: Job) -> io::Result<()> {
        if !job.orders.is_empty() || self.orders.file.is_some() {
            self.orders.fill(job.orders)?;
        }
        self.stdin.fill(job.input)
    }

    /// `None` if the run has written over an output.
    pub fn collect(&mut self, ending: Ending) -> io::Result<Option<Execution>> {
        let shares = self.outputs.iter_mut().map(|output| output.take(streams::kept_bytes(ending)));
        let shares: Option<Vec<_>> = shares.collect::<Result<_, _>>()?;
        Ok(shares.and_then(|shares| shares.try_into().ok()).map(|shares| streams::execution(ending, shares)))
    }
}

impl Input {
    fn fill(&mut self, text: &str) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(File::create_new(&self.path)?),
        };
        if text != self.text {
            file.rewind()?;
            file.write_all(text.as_bytes())?;
            if text.len() < self.text.len() {
                file.set_len(text.len() as u64)?;
            }
            text.clone_into(&mut self.text);
        }
        Ok(())
    }
}

impl Output {
    fn new(path: &Path) -> io::Result<Self> {
        let mut file = File::create_new(path)?;
        file.write_all(SEAL)?;
        Ok(Self { file, end: SEAL.len() as u64 })
    }

    fn take(&mut self, most: u64) -> io::Result<Option<Vec<u8>>> {
        let (mut seal, mut share) = ([0; SEAL.len()], Vec::with_capacity(1 << 10));
        self.file.rewind()?;
        if self.file.read(&mut seal)? < SEAL.len() || seal != *SEAL {
            return Ok(None);
        }
        self.file.seek(io::SeekFrom::Start(self.end))?;
        self.end += (&self.file).take(most).read_to_end(&mut share)? as u64;
        if self.end > MOST_OLD_BYTES {
            self.end = SEAL.len() as u64;
            self.file.set_len(self.end)?;
        }
        Ok(Some(share))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_run_gets_its_own_input_and_gives_its_own_output() {
        let folder = tempfile::tempdir().unwrap();
        let (mut mailbox, path) = (Mailbox::new(folder.path()).unwrap(), |name| folder.path().join(name));
        for (input, orders) in [("1 2 3", "first"), ("4", ""), ("4", "x"), (&*"5 ".repeat(200_000), ""), ("6", "")] {
            mailbox.post(Job { orders, ..Job::plain(input) }).unwrap();
            for (from, to) in [("stdin", "stdout"), ("orders", "records")] {
                let mut output = File::options().append(true).open(path(to)).unwrap();
                output.write_all(&std::fs::read(path(from)).unwrap()).unwrap();
            }
            let run = mailbox.collect(Ending::Success).unwrap().unwrap();
            assert_eq!((&*run.stdout, &*run.stderr, &*run.records), (input, "", orders.as_bytes()));
        }
        std::fs::write(path("stdout"), "written over, at some length").unwrap();
        assert!(mailbox.collect(Ending::Success).unwrap().is_none());
    }
}
