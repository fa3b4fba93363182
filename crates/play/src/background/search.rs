//! Searches: background work whose request and replies are plain data.

use std::any::Any;
use std::fmt::{self, Debug};
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Background, Replies, Task};
use crate::searches::Query;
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

/// A search of any kind, with the end at which it replies.
trait Request: Any + Send {
    fn into_json(self: Box<Self>) -> (String, Replies<String>);
}

impl<S: Search> Request for (S, Replies<S::Reply>) {
    fn into_json(self: Box<Self>) -> (String, Replies<String>) {
        let (search, replies) = *self;
        let read =
            |reply: String| Some(serde_json::from_str(&reply).expect("a reply is plain data"));
        (serde_json::to_string(&search).expect("a request is plain data"), replies.taking(read))
    }
}

/// A search that is to be done: here, or by a [`SearchServer`] elsewhere. Dropping it tells the game
/// that the search has ended.
pub struct Job {
    /// The kind of search.
    pub name: &'static str,
    request: Box<dyn Request>,
    server: Arc<Mutex<SearchServer>>,
    data: Arc<dyn Data>,
}

impl Job {
    /// Does it on this thread.
    pub fn run(self) {
        // The search before this one lets go as soon as it sees that it is stopped.
        let mut server = self.server.lock().unwrap_or_else(PoisonError::into_inner);
        server.dispatch(self.name, Query::Typed(self.request), &*self.data);
    }

    /// The request and where its replies go, for [`SearchServer::answer`] in a worker that shares no
    /// memory.
    pub fn into_json(self) -> (String, Replies<String>) {
        self.request.into_json()
    }
}

impl Background {
    /// Has `server` do `search`, or another like it where workers share no memory.
    pub(crate) fn search<S: Search>(
        &self,
        search: S,
        replies: Replies<S::Reply>,
        server: Arc<Mutex<SearchServer>>,
    ) {
        let (request, data) = (Box::new((search, replies)), Arc::clone(&self.data));
        self.workers.search(Job { name: S::NAME, request, server, data });
    }

    pub(crate) fn searcher<S: Search, K>(&self) -> Searcher<S, K> {
        Searcher { background: self.clone(), server: Arc::default(), current: None }
    }
}

/// Runs one search of a kind at a time. `K` tells one request from another.
pub(crate) struct Searcher<S: Search, K> {
    pub(crate) background: Background,
    server: Arc<Mutex<SearchServer>>,
    current: Option<(K, Task<S::Reply>)>,
}

impl<S: Search, K: PartialEq> Searcher<S, K> {
    /// Takes in the replies of the search for `wanted`, starting it if need be, and stops any other.
    pub(crate) fn keep(&mut self, wanted: Option<K>, request: impl FnOnce(&K) -> S) {
        self.current.take_if(|(key, _)| wanted.as_ref() != Some(key));
        if let (Some(key), None) = (wanted, &self.current) {
            let (task, replies) = self.background.channel();
            self.background.search(request(&key), replies, Arc::clone(&self.server));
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
