//! The cheapest guess so far at one node, shared by the threads that try its guesses.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::node::Cost;

pub(super) struct Leader {
    cost: AtomicU64,
    word: Mutex<Option<u32>>,
}

impl Leader {
    pub(super) fn new(limit: Cost) -> Self {
        Self { cost: AtomicU64::new(limit), word: None.into() }
    }

    pub(super) fn cost(&self) -> Cost {
        self.cost.load(Relaxed)
    }

    pub(super) fn offer(&self, word: u32, cost: Cost) {
        if cost < self.cost()
            && let Ok(mut leader) = self.word.lock()
            && cost < self.cost.fetch_min(cost, Relaxed)
        {
            *leader = Some(word);
        }
    }

    /// As [`Self::offer`], but of equal words the first in the lists leads.
    pub(super) fn offer_or_tie(&self, word: u32, cost: Cost) {
        if let Ok(mut leader) = self.word.lock()
            && (cost, word) < (self.cost.fetch_min(cost, Relaxed), leader.unwrap_or(0))
        {
            *leader = Some(word);
        }
    }

    pub(super) fn into_best(self) -> Option<(u32, Cost)> {
        Some((self.word.into_inner().ok()??, self.cost.into_inner()))
    }
}
