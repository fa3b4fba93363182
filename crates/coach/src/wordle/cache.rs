//! What the threads of a search have learnt about nodes, in bounded memory.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::node::{Cost, Key};

const SHARDS: usize = 64;
/// As many as a map with 2¹⁴ slots holds: all the shards together then take 35 MB.
const SHARD_ENTRIES: usize = 14_336;

/// How well founded a [`Bound`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Basis {
    /// Only the answers have been looked at.
    Glance,
    /// Every guess has been looked at.
    Survey,
    /// The bound is the cost.
    Exact,
}

/// The least that a node can cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Bound {
    pub(super) basis: Basis,
    pub(super) cost: Cost,
}

impl Bound {
    pub(super) fn exact(cost: Cost) -> Self {
        Self { basis: Basis::Exact, cost }
    }
}

pub(super) struct Cache([Mutex<HashMap<Key, Bound>>; SHARDS]);

impl Cache {
    pub(super) fn new() -> Self {
        Self(std::array::from_fn(|_| Mutex::default()))
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, HashMap<Key, Bound>> {
        self.0[key[1] as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn get(&self, key: Key) -> Option<Bound> {
        self.shard(key).get(&key).copied()
    }

    /// Keeps the better of `bound` and what was known.
    pub(super) fn learn(&self, key: Key, bound: Bound) {
        let mut shard = self.shard(key);
        if shard.len() >= SHARD_ENTRIES {
            // The cheap nodes are the small ones, and the quickest to work out again.
            let mut entries: Vec<_> = shard.drain().collect();
            let (_, _, dearer) =
                entries.select_nth_unstable_by_key(SHARD_ENTRIES / 2, |e| e.1.cost);
            shard.extend(dearer.iter().copied());
        }
        shard.entry(key).and_modify(|known| *known = bound.max(*known)).or_insert(bound);
    }
}
