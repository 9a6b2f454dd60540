//! Work that goes on beside the rest, and never outlives its owner.

use std::sync::Arc;
use std::thread::JoinHandle;

use super::batch::Cancel;

pub struct Background<T> {
    thread: Option<JoinHandle<T>>,
    cancel: Arc<Cancel>,
}

impl<T: Send + 'static> Background<T> {
    pub fn start(work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        let cancel = Arc::<Cancel>::default();
        let theirs = cancel.clone();
        Self { thread: Some(std::thread::spawn(move || work(&theirs))), cancel }
    }

    pub fn wait(mut self) -> T {
        self.thread.take().expect("only waiting takes it").join().expect("the work does not panic")
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.cancel.ask();
        self.thread.take().map(JoinHandle::join);
    }
}
