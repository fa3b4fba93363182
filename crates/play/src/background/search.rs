//! Searches: background work whose request and replies are plain data.

use std::fmt::{self, Debug};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Background, Replies, Task, task};
use crate::data::Data;

/// A request for a search. It and its replies can be serialised, so they can cross to a worker that
/// shares no memory.
pub trait Search: Serialize + DeserializeOwned + Send + 'static {
    /// What a [`SearchServer`](crate::SearchServer) knows it by.
    const NAME: &str;
    /// What it finds. A later reply is a better one.
    type Reply: Serialize + DeserializeOwned + Send + 'static;
    /// What the worker keeps from one search to speed up the next. It changes no reply.
    type Memory: Default + Send + 'static;

    /// Searches until it is done, or is told to [stop](Replies::stop).
    fn run(self, memory: &mut Self::Memory, data: &dyn Data, replies: &Replies<Self::Reply>);
}

/// A search that is to be done: here, or by a [`SearchServer`](crate::SearchServer) elsewhere.
/// Dropping it tells the game that the search has ended.
pub trait Job: Send {
    /// Does it on this thread.
    fn run(self: Box<Self>);

    /// The kind of search.
    fn name(&self) -> &'static str;

    /// What to send to the server.
    fn request(&self) -> String;

    /// Passes on one of the server's replies.
    fn reply(&self, reply: &str) -> serde_json::Result<()>;

    /// Whether nobody wants it any more.
    fn is_stopped(&self) -> bool;
}

struct SearchJob<S: Search> {
    search: S,
    memory: Arc<Mutex<S::Memory>>,
    data: Arc<dyn Data>,
    replies: Replies<S::Reply>,
}

impl<S: Search> Job for SearchJob<S> {
    fn run(self: Box<Self>) {
        // The search before this one lets go as soon as it sees that it is stopped.
        let mut memory = self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        self.search.run(&mut memory, &*self.data, &self.replies);
    }

    fn name(&self) -> &'static str {
        S::NAME
    }

    fn request(&self) -> String {
        serde_json::to_string(&self.search).expect("a request is plain data")
    }

    fn reply(&self, reply: &str) -> serde_json::Result<()> {
        serde_json::from_str(reply).map(|reply| self.replies.send(reply))
    }

    fn is_stopped(&self) -> bool {
        self.replies.stop().load(Relaxed)
    }
}

/// Runs one search of a kind at a time. `K` tells one request from another.
pub(crate) struct Searcher<S: Search, K> {
    background: Background,
    data: Arc<dyn Data>,
    memory: Arc<Mutex<S::Memory>>,
    current: Option<(K, Task<S::Reply>)>,
}

impl<S: Search, K: PartialEq> Searcher<S, K> {
    pub(crate) fn new(background: Background, data: Arc<dyn Data>) -> Self {
        Self { background, data, memory: Arc::default(), current: None }
    }

    /// Takes in the replies of the search for `wanted`, starting it if need be, and stops any other.
    pub(crate) fn keep(&mut self, wanted: Option<K>, request: impl FnOnce(&K) -> S) {
        self.current.take_if(|(key, _)| wanted.as_ref() != Some(key));
        if let (Some(key), None) = (wanted, &self.current) {
            let (search, memory, data) = (request(&key), self.memory.clone(), self.data.clone());
            let (task, replies) = task::channel(Arc::clone(&self.background.wake));
            self.background.workers.search(Box::new(SearchJob { search, memory, data, replies }));
            self.current = Some((key, task));
        }
        self.current.iter_mut().for_each(|(_, task)| task.poll());
    }

    pub(crate) fn wait_until(&mut self, is_enough: impl Fn(&S::Reply) -> bool) {
        self.current.iter_mut().for_each(|(_, task)| task.wait_until(&is_enough));
    }

    pub(crate) fn wait(&mut self) {
        self.wait_until(|_| false);
    }

    pub(crate) fn latest(&self) -> Option<&S::Reply> {
        self.current.as_ref()?.1.latest()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.current.as_ref().is_some_and(|(_, task)| task.is_busy())
    }
}

impl<S: Search, K> Debug for Searcher<S, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}
