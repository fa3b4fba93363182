//! The coach's thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

/// Work on another thread that sends its results as they come. Dropping it stops the work.
#[derive(Debug)]
pub(super) struct Worker<T> {
    stop: Arc<AtomicBool>,
    results: Receiver<T>,
    is_busy: bool,
}

impl<T: Send + 'static> Worker<T> {
    /// `wake` is called after each result, and once more at the end.
    pub(super) fn start(
        wake: impl Fn() + Send + 'static,
        work: impl FnOnce(&AtomicBool, &dyn Fn(T)) + Send + 'static,
    ) -> Self {
        let (stop, (sender, results)) = (Arc::<AtomicBool>::default(), mpsc::channel());
        let stopped = Arc::clone(&stop);
        thread::spawn(move || {
            work(&stopped, &|result| {
                if sender.send(result).is_ok() {
                    wake();
                }
            });
            drop(sender);
            wake();
        });
        Self { stop, results, is_busy: true }
    }

    /// The next result, if it has come.
    pub(super) fn poll(&mut self) -> Option<T> {
        let result = self.results.try_recv();
        self.is_busy = !matches!(result, Err(TryRecvError::Disconnected));
        result.ok()
    }

    /// The next result, if there will be one.
    pub(super) fn wait(&mut self) -> Option<T> {
        let result = self.results.recv().ok();
        self.is_busy = result.is_some();
        result
    }

    /// Whether more could come, when it was last asked.
    pub(super) fn is_busy(&self) -> bool {
        self.is_busy
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}
