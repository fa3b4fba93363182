//! Searches: background work whose request and replies are plain data.

use std::fmt::{self, Debug};
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Background, Replies, Task};
use crate::data::Data;

/// A request for a search. It and its replies can be serialised, so they can cross to a worker that
/// shares no memory.
pub trait Search: Serialize + DeserializeOwned + Send + 'static {
    /// What it finds. A later reply is a better one.
    type Reply: Serialize + DeserializeOwned + Send + 'static;
    /// What the worker keeps from one search to speed up the next. It changes no reply.
    type Memory: Default + Send + 'static;

    /// Searches until it is done, or is told to [stop](Replies::stop).
    fn run(self, memory: &mut Self::Memory, data: &dyn Data, replies: &Replies<Self::Reply>);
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
            let (request, memory, data) = (request(&key), self.memory.clone(), self.data.clone());
            let task = self.background.start_replying(move |replies| {
                // The search before this one lets go as soon as it sees that it is stopped.
                let mut memory = memory.lock().unwrap_or_else(PoisonError::into_inner);
                request.run(&mut memory, &*data, replies);
            });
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
