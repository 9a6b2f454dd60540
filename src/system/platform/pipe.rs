//! A pipe that is read with a time limit.

use std::io::{PipeReader, Read};
use std::time::Duration;

#[cfg(unix)]
pub struct Pipe(PipeReader);

#[cfg(unix)]
impl Pipe {
    pub fn new(reader: PipeReader) -> Self {
        Self(reader)
    }

    /// What has come, if anything has. `None` once the pipe is closed.
    pub fn read_within(&self, time: Duration) -> Option<Vec<u8>> {
        use rustix::event::{PollFd, PollFlags, poll};
        let ready = poll(&mut [PollFd::new(&self.0, PollFlags::IN)], time.try_into().ok().as_ref());
        if ready == Ok(1) { next_bytes(&self.0) } else { Some(Vec::new()) }
    }
}

/// Windows cannot wait for a pipe, so a thread does. It ends when the pipe is closed.
#[cfg(windows)]
pub struct Pipe(std::sync::mpsc::Receiver<Vec<u8>>);

#[cfg(windows)]
impl Pipe {
    pub fn new(reader: PipeReader) -> Self {
        let (sender, receiver) = std::sync::mpsc::channel();
        std::thread::spawn(move || std::iter::from_fn(|| next_bytes(&reader)).try_for_each(|it| sender.send(it)));
        Self(receiver)
    }

    pub fn read_within(&self, time: Duration) -> Option<Vec<u8>> {
        match self.0.recv_timeout(time) {
            Err(std::sync::mpsc::RecvTimeoutError::Timeout) => Some(Vec::new()),
            received => received.ok(),
        }
    }
}

fn next_bytes(mut reader: &PipeReader) -> Option<Vec<u8>> {
    let mut buffer = [0; 1024];
    reader.read(&mut buffer).ok().filter(|&count| count > 0).map(|count| buffer[..count].to_vec())
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn silence_is_told_from_the_end() {
        let (reader, mut writer) = std::io::pipe().unwrap();
        let (pipe, long) = (Pipe::new(reader), Duration::from_secs(60));
        assert_eq!(pipe.read_within(Duration::from_millis(1)), Some(Vec::new()));
        writer.write_all(b"last").unwrap();
        drop(writer);
        assert_eq!((pipe.read_within(long), pipe.read_within(long)), (Some(b"last".to_vec()), None));
    }
}
