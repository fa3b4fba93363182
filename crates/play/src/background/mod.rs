//! Work that no frame may wait for.

mod search;
mod task;

use std::fmt::{self, Debug};
use std::sync::Arc;

pub(crate) use self::search::Searcher;
pub use self::search::{Job, Search};
pub use self::task::{Replies, Task};
use crate::Data;

/// Where background work runs.
pub trait Workers: Debug + Send + Sync {
    /// Has `work` done, without waiting for it.
    fn run(&self, work: Box<dyn FnOnce() + Send>);

    /// Has a search done, without waiting for it.
    fn search(&self, job: Job) {
        self.run(Box::new(|| job.run()));
    }
}

/// Starts [`Task`]s. Clones share the workers and the data.
#[derive(Clone)]
pub struct Background {
    workers: Arc<dyn Workers>,
    data: Arc<dyn Data>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Background {
    /// Background work on `workers`, which wakes nobody. Searches read `data`.
    pub fn new(workers: Arc<dyn Workers>, data: Arc<dyn Data>) -> Self {
        Self { workers, data, wake: Arc::new(|| ()) }
    }

    /// The same, calling `wake` from the worker after each reply and at the end of each task.
    pub fn waking(&self, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), ..self.clone() }
    }

    /// Starts work that has one answer and soon ends by itself.
    pub fn start<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        self.start_replying(|replies| replies.send(work()))
    }

    /// A task for work that the caller sees to, with the end at which it replies.
    pub fn channel<T: Send + 'static>(&self) -> (Task<T>, Replies<T>) {
        task::channel(Arc::clone(&self.wake))
    }

    pub(crate) fn start_replying<T: Send + 'static>(
        &self,
        work: impl FnOnce(Replies<T>) + Send + 'static,
    ) -> Task<T> {
        let (task, replies) = self.channel();
        self.workers.run(Box::new(move || work(replies)));
        task
    }
}

impl Debug for Background {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Background").field(&self.workers).finish()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::Ordering::Relaxed;
    use std::sync::mpsc;
    use std::thread;

    use super::*;
    use crate::BuiltInData;

    #[derive(Debug)]
    struct Threads;

    impl Workers for Threads {
        fn run(&self, work: Box<dyn FnOnce() + Send>) {
            thread::spawn(work);
        }
    }

    fn on_threads() -> Background {
        Background::new(Arc::new(Threads), Arc::new(BuiltInData))
    }

    #[test]
    fn each_reply_wakes_the_caller_and_replaces_the_one_before() {
        let ((wake, woken), (go_on, held)) = (mpsc::channel(), mpsc::channel());
        let background = on_threads().waking(move || _ = wake.send(()));
        let mut task = background.start_replying(move |replies| {
            replies.send("rough");
            held.recv().unwrap();
            replies.send("exact");
        });
        drop(background);
        woken.recv().unwrap();
        task.poll();
        assert_eq!((task.latest(), task.is_busy()), (Some(&"rough"), true));
        go_on.send(()).unwrap();
        assert_eq!(woken.iter().count(), 2, "once for the reply, and once for the end");
        task.poll();
        assert_eq!((task.latest(), task.is_busy()), (Some(&"exact"), false));
    }

    #[test]
    fn dropping_a_task_stops_its_work() {
        let (stopped, heard) = mpsc::channel();
        drop(on_threads().start_replying(move |replies: Replies<()>| {
            while !replies.stop().load(Relaxed) {
                thread::yield_now();
            }
            stopped.send(()).unwrap();
        }));
        assert_eq!(heard.recv(), Ok(()));
    }
}
