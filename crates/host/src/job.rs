//! Asking the coach one question on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;
use std::thread;

/// A search under way. Dropping it stops the search, and its answer is never seen.
#[derive(Debug)]
pub struct Job<T> {
    stop: Arc<AtomicBool>,
    answer: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    /// Runs `search`, which gives up once its flag is set.
    pub(crate) fn start(search: impl FnOnce(&AtomicBool) -> Option<T> + Send + 'static) -> Self {
        let (stop, (sender, answer)) = (Arc::new(AtomicBool::new(false)), mpsc::channel());
        let flag = Arc::clone(&stop);
        thread::spawn(move || search(&flag).map(|found| sender.send(found).is_ok()));
        Self { stop, answer }
    }

    /// The answer, or that there is none, once the search has ended. It is handed over once.
    pub fn poll(&self) -> Poll<Option<T>> {
        match self.answer.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            ended => Poll::Ready(ended.ok()),
        }
    }

    /// Waits for the answer, if there is one.
    pub fn wait(self) -> Option<T> {
        self.answer.recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
