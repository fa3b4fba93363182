//! Sharing loops among threads, at whatever depth of the search there is work left.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicIsize, AtomicUsize, Ordering::Relaxed};
use std::thread;

/// Counts the threads that a search may still start.
pub(super) struct Workers {
    /// Below zero for a moment when a thread that lent its place while it waited takes it back.
    spare: AtomicIsize,
}

impl Workers {
    pub(super) fn new(threads: NonZeroUsize) -> Self {
        Self { spare: AtomicIsize::new(isize::try_from(threads.get() - 1).unwrap_or(isize::MAX)) }
    }

    /// Does `work` on each item, starting them in order. Between items it takes on any thread that
    /// has run out of work elsewhere, so one hard loop does not leave the other cores idle.
    pub(super) fn share<T: Sync>(&self, items: &[T], work: impl Fn(&T) + Sync) {
        let next = AtomicUsize::new(0);
        let take = || items.get(next.fetch_add(1, Relaxed));
        let help = || {
            while let Some(item) = take() {
                work(item);
            }
            self.spare.fetch_add(1, Relaxed);
        };
        let mut lent = 0;
        thread::scope(|scope| {
            while let Some(item) = take() {
                for _ in next.load(Relaxed)..items.len() {
                    if self.spare.try_update(Relaxed, Relaxed, |n| (n > 0).then(|| n - 1)).is_err()
                    {
                        break;
                    }
                    // If the system refuses a thread, the search goes on with one fewer.
                    if thread::Builder::new().spawn_scoped(scope, help).is_ok() {
                        lent = 1;
                    }
                }
                work(item);
            }
            self.spare.fetch_add(lent, Relaxed);
        });
        self.spare.fetch_sub(lent, Relaxed);
    }
}
