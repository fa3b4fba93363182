//! Searches: background work whose request and replies are plain data.

use std::fmt::{self, Debug};
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Background, Replies, Task};
use crate::{Data, SearchServer};

/// A request for a search. It and its replies can be serialised, so they can cross to a worker that
/// shares no memory.
pub trait Search: Serialize + DeserializeOwned + Send + 'static {
    /// What a [`SearchServer`] knows it by.
    const NAME: &str;
    /// What it finds. A later reply is a better one.
    type Reply: Serialize + DeserializeOwned + Send + 'static;
    /// What the worker keeps from one search to speed up the next. It changes no reply.
    type Memory: Default + Send + 'static;

    /// Searches until it is done, or is told to [stop](Replies::stop).
    fn run(self, memory: &mut Self::Memory, data: &dyn Data, replies: &Replies<Self::Reply>);
}

/// A search that is to be done: here, or by a [`SearchServer`] elsewhere. Dropping it tells the game
/// that the search has ended.
pub struct Job {
    /// The kind of search.
    pub name: &'static str,
    /// The search, as JSON.
    pub request: String,
    /// Where its replies go, as JSON.
    pub replies: Replies<String>,
    server: Arc<Mutex<SearchServer>>,
    data: Arc<dyn Data>,
}

impl Job {
    /// Does it on this thread.
    pub fn run(self) {
        // The search before this one lets go as soon as it sees that it is stopped.
        let mut server = self.server.lock().unwrap_or_else(PoisonError::into_inner);
        server.answer(self.name, &self.request, &*self.data, self.replies);
    }
}

impl Background {
    /// Has `server` do `search`, or another like it where workers share no memory.
    pub(crate) fn search<S: Search>(
        &self,
        search: &S,
        replies: Replies<S::Reply>,
        server: Arc<Mutex<SearchServer>>,
        data: Arc<dyn Data>,
    ) {
        let request = serde_json::to_string(search).expect("a request is plain data");
        let read =
            |reply: String| Some(serde_json::from_str(&reply).expect("a reply is plain data"));
        let replies = replies.taking(read);
        self.workers.search(Job { name: S::NAME, request, replies, server, data });
    }
}

/// Runs one search of a kind at a time. `K` tells one request from another.
pub(crate) struct Searcher<S: Search, K> {
    background: Background,
    data: Arc<dyn Data>,
    server: Arc<Mutex<SearchServer>>,
    current: Option<(K, Task<S::Reply>)>,
}

impl<S: Search, K: PartialEq> Searcher<S, K> {
    pub(crate) fn new(background: Background, data: Arc<dyn Data>) -> Self {
        Self { background, data, server: Arc::default(), current: None }
    }

    /// A searcher of another kind, on the same workers.
    pub(crate) fn sibling<T: Search, L: PartialEq>(&self) -> Searcher<T, L> {
        Searcher::new(self.background.clone(), Arc::clone(&self.data))
    }

    /// Takes in the replies of the search for `wanted`, starting it if need be, and stops any other.
    pub(crate) fn keep(&mut self, wanted: Option<K>, request: impl FnOnce(&K) -> S) {
        self.current.take_if(|(key, _)| wanted.as_ref() != Some(key));
        if let (Some(key), None) = (wanted, &self.current) {
            let (task, replies) = self.background.channel();
            let (server, data) = (Arc::clone(&self.server), Arc::clone(&self.data));
            self.background.search(&request(&key), replies, server, data);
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
