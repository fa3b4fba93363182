//! What the threads that solve one position tell each other.
//!
//! They all walk the same tree over one table. A thread puts off a move that another is searching
//! and comes back to it last, when the answer is usually in the table (Weill's ABDADA).

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

const MARK_BITS: u32 = 10;

/// The positions being searched, and whether the work is over. A lost or stale mark costs time,
/// never a wrong score.
pub struct Workers {
    marks: [AtomicU64; 1 << MARK_BITS],
    finished: AtomicBool,
}

impl Workers {
    pub(crate) fn new() -> Self {
        Self { marks: [const { AtomicU64::new(0) }; _], finished: AtomicBool::new(false) }
    }

    pub(crate) fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    pub(super) fn is_finished(&self) -> bool {
        self.finished.load(Relaxed)
    }

    pub(super) fn is_searching(&self, key: u64) -> bool {
        self.mark(key).load(Relaxed) == key
    }

    pub(super) fn enter(&self, key: u64) {
        self.mark(key).store(key, Relaxed);
    }

    pub(super) fn leave(&self, key: u64) {
        self.mark(key).store(0, Relaxed);
    }

    fn mark(&self, key: u64) -> &AtomicU64 {
        &self.marks[(key.wrapping_mul(super::table::MIXER) >> (u64::BITS - MARK_BITS)) as usize]
    }
}
