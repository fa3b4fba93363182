//! The two ends of a piece of background work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

/// Work under way, with the latest of its replies. Dropping it tells the work to stop.
#[derive(Debug)]
pub struct Task<T> {
    stop: Arc<AtomicBool>,
    replies: Receiver<T>,
    latest: Option<T>,
    is_busy: bool,
}

/// The worker's end of a [`Task`]. Dropping it ends the task.
pub struct Replies<T> {
    stop: Arc<AtomicBool>,
    send: Box<dyn Fn(T) + Send>,
}

/// `wake` is called after each reply, and once the worker's end has gone.
pub(super) fn channel<T: Send + 'static>(
    wake: Arc<dyn Fn() + Send + Sync>,
) -> (Task<T>, Replies<T>) {
    let (sender, receiver) = mpsc::channel();
    let outlet = Outlet { sender, wake: WakeAtEnd(wake) };
    let replies = Replies::to(move |reply| outlet.send(reply));
    let stop = Arc::clone(&replies.stop);
    (Task { stop, replies: receiver, latest: None, is_busy: true }, replies)
}

/// The sender is dropped first, so whoever is woken finds that the task has ended.
struct Outlet<T> {
    sender: Sender<T>,
    wake: WakeAtEnd,
}

impl<T> Outlet<T> {
    fn send(&self, reply: T) {
        if self.sender.send(reply).is_ok() {
            (self.wake.0)();
        }
    }
}

struct WakeAtEnd(Arc<dyn Fn() + Send + Sync>);

impl Drop for WakeAtEnd {
    fn drop(&mut self) {
        (self.0)();
    }
}

impl<T> Replies<T> {
    /// Replies that go to `send`, for work that nobody stops.
    pub fn to(send: impl Fn(T) + Send + 'static) -> Self {
        Self { stop: Arc::default(), send: Box::new(send) }
    }

    /// The same end, taking replies in another form.
    pub(crate) fn taking<U>(self, convert: impl Fn(U) -> Option<T> + Send + 'static) -> Replies<U>
    where
        T: 'static,
        U: 'static,
    {
        let Self { stop, send } = self;
        Replies { stop, send: Box::new(move |reply| convert(reply).into_iter().for_each(&send)) }
    }

    /// Sends a reply, which takes the place of the one before.
    pub fn send(&self, reply: T) {
        (self.send)(reply);
    }

    /// Set once nobody wants any more.
    pub fn stop(&self) -> &AtomicBool {
        &self.stop
    }
}

impl<T> Task<T> {
    /// Takes in the replies that have come.
    pub fn poll(&mut self) {
        self.is_busy = loop {
            match self.replies.try_recv() {
                Ok(reply) => self.latest = Some(reply),
                Err(why) => break why == TryRecvError::Empty,
            }
        };
    }

    /// Blocks until a reply `is_enough`, or the work has ended.
    pub fn wait_until(&mut self, is_enough: impl Fn(&T) -> bool) {
        while self.is_busy && !self.latest.as_ref().is_some_and(&is_enough) {
            match self.replies.recv() {
                Ok(reply) => self.latest = Some(reply),
                Err(_) => self.is_busy = false,
            }
        }
    }

    /// Blocks until the work has ended.
    pub fn wait(&mut self) {
        self.wait_until(|_| false);
    }

    /// The latest reply that has been taken in.
    pub fn latest(&self) -> Option<&T> {
        self.latest.as_ref()
    }

    /// Hands over that reply.
    pub fn take(&mut self) -> Option<T> {
        self.latest.take()
    }

    /// Whether the work was still going on when its replies were last taken in.
    pub fn is_busy(&self) -> bool {
        self.is_busy
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
