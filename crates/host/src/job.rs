//! Work on a thread of its own, so that no frame waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;
use std::thread;

/// A search under way, with the latest of its answers. Dropping it stops the search.
#[derive(Debug)]
pub struct Job<T> {
    stop: Arc<AtomicBool>,
    answers: Receiver<T>,
    latest: Option<T>,
    is_busy: bool,
}

impl<T: Send + 'static> Job<T> {
    /// Runs a search that has one answer at most, and that gives up once its flag is set.
    pub(crate) fn start(search: impl FnOnce(&AtomicBool) -> Option<T> + Send + 'static) -> Self {
        Self::reporting(|| (), |stop, report| search(stop).into_iter().for_each(report))
    }

    /// Runs a search that reports ever better answers. `wake` is called from its thread after each
    /// of them, and once more at the end.
    pub(crate) fn reporting(
        wake: impl Fn() + Send + 'static,
        search: impl FnOnce(&AtomicBool, &dyn Fn(T)) + Send + 'static,
    ) -> Self {
        let (stop, (sender, answers)) = (Arc::<AtomicBool>::default(), mpsc::channel());
        let flag = Arc::clone(&stop);
        thread::spawn(move || {
            search(&flag, &|answer| {
                if sender.send(answer).is_ok() {
                    wake();
                }
            });
            drop(sender);
            wake();
        });
        Self { stop, answers, latest: None, is_busy: true }
    }

    /// The last answer, or that there is none, once the search has ended. It is handed over once.
    pub fn poll(&mut self) -> Poll<Option<T>> {
        self.catch_up();
        if self.is_busy { Poll::Pending } else { Poll::Ready(self.latest.take()) }
    }

    /// Waits for the last answer, if there is one.
    pub fn wait(mut self) -> Option<T> {
        self.finish();
        self.latest.take()
    }

    /// Takes in what has been reported so far.
    pub(crate) fn catch_up(&mut self) {
        self.is_busy = loop {
            match self.answers.try_recv() {
                Ok(answer) => self.latest = Some(answer),
                Err(why) => break why == TryRecvError::Empty,
            }
        };
    }

    /// Waits for the search to end, and takes in all that it reports.
    pub(crate) fn finish(&mut self) {
        self.latest = self.answers.iter().last().or(self.latest.take());
        self.is_busy = false;
    }

    /// The latest answer that has been taken in.
    pub(crate) fn latest(&self) -> Option<&T> {
        self.latest.as_ref()
    }

    /// Whether the search was still running when its answers were last taken in.
    pub(crate) fn is_busy(&self) -> bool {
        self.is_busy
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_answer_wakes_the_caller_and_replaces_the_one_before() {
        let ((wake, woken), (go_on, held)) = (mpsc::channel(), mpsc::channel());
        let mut job = Job::reporting(
            move || _ = wake.send(()),
            move |_, report| {
                report("rough");
                held.recv().unwrap();
                report("exact");
            },
        );
        woken.recv().unwrap();
        assert_eq!((job.poll(), job.latest()), (Poll::Pending, Some(&"rough")));
        go_on.send(()).unwrap();
        assert_eq!(woken.iter().count(), 2, "once for the answer, and once for the end");
        assert_eq!([job.poll(), job.poll()], [Poll::Ready(Some("exact")), Poll::Ready(None)]);
    }

    #[test]
    fn dropping_a_job_stops_its_search() {
        let (stopped, heard) = mpsc::channel();
        drop(Job::start(move |stop| {
            while !stop.load(Ordering::Relaxed) {
                thread::yield_now();
            }
            stopped.send(()).ok()
        }));
        assert_eq!(heard.recv(), Ok(()));
    }
}
