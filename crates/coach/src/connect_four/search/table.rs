//! The transposition table, which threads share without locks.

use std::alloc::{Layout, handle_alloc_error};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::memory::Memory;
use super::node::Bounds;

const KEY_BITS: u32 = 56;
/// An entry keeps this much of its hashed key. Its bucket's number gives the rest.
const CHECK_BITS: u32 = 42;
const MIN_BUCKETS: usize = 1 << (KEY_BITS - CHECK_BITS);
const WAYS: usize = 4;
/// Odd, so that multiplying by it maps keys one to one and two positions are never confused.
pub(super) const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

// An entry is one word, so it is never seen half written. From the top: check, age, work, bounds.
const BOUND_BITS: u32 = 6;
const WORK_SHIFT: u32 = 2 * BOUND_BITS;
const AGE_SHIFT: u32 = WORK_SHIFT + 4;
const CHECK_SHIFT: u32 = u64::BITS - CHECK_BITS;
const BOUND_MASK: u64 = (1 << BOUND_BITS) - 1;
const MAX_WORK: u64 = (1 << (AGE_SHIFT - WORK_SHIFT)) - 1;
const MAX_AGE: u64 = (1 << (CHECK_SHIFT - AGE_SHIFT)) - 1;
/// Bounds are kept as their distance from this and its negative, so zero means nothing known.
const UNBOUNDED: i32 = 32;

type Bucket = [AtomicU64; WAYS];

/// Proven bounds on the scores of positions already searched.
pub struct TranspositionTable {
    memory: Memory,
    index_shift: u32,
    /// Entries of an earlier age count as empty, so forgetting them seldom costs anything.
    age: u64,
}

/// Where a position's entry is, if it has one.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    bucket: &'a Bucket,
    /// The check and the age, in place.
    tag: u64,
}

impl TranspositionTable {
    /// A table of at most `bytes` and at least 512 KiB. It is smaller if the system refuses that much.
    pub fn new(bytes: usize) -> Self {
        let mut buckets = 1_usize << (bytes / size_of::<Bucket>()).max(MIN_BUCKETS).ilog2();
        let memory = loop {
            match Memory::zeroed(buckets * WAYS) {
                Some(memory) => break memory,
                None if buckets > MIN_BUCKETS => buckets /= 2,
                None => handle_alloc_error(Layout::new::<[Bucket; MIN_BUCKETS]>()),
            }
        };
        Self { memory, index_shift: u64::BITS - buckets.ilog2(), age: 1 }
    }

    /// The smallest table, which fits in a core's own cache.
    pub fn small() -> Self {
        Self::new(0)
    }

    /// Forgets every entry.
    pub fn clear(&mut self) {
        if self.age == MAX_AGE {
            self.memory.clear();
            self.age = 0;
        }
        self.age += 1;
    }

    #[inline(always)]
    pub(super) fn slot(&self, key: u64) -> Slot<'_> {
        let hash = key.wrapping_mul(MIXER << (u64::BITS - KEY_BITS));
        let index = (hash >> self.index_shift) as usize;
        #[expect(unsafe_code)]
        // SAFETY: the shift leaves an index under the number of buckets in the memory.
        let bucket = unsafe { &*self.memory.words().cast::<Bucket>().add(index) };
        Slot { bucket, tag: (hash << (KEY_BITS - CHECK_BITS)) | (self.age << AGE_SHIFT) }
    }
}

impl Slot<'_> {
    /// Starts to bring the bucket into the cache.
    #[inline(always)]
    pub(super) fn prefetch(self) {
        // A browser has no such instruction, but loads that come together wait together.
        #[cfg(target_family = "wasm")]
        std::hint::black_box(self.bucket[0].load(Relaxed));
        #[cfg(target_arch = "x86_64")]
        #[expect(unsafe_code)]
        // SAFETY: every x86-64 processor has SSE.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.bucket.as_ptr().cast());
        }
    }

    /// What is known of the position's score.
    #[inline(always)]
    pub(super) fn bounds(self) -> Bounds {
        let mut found = 0;
        for entry in self.bucket {
            let entry = entry.load(Relaxed);
            found = std::hint::select_unpredictable(self.holds(entry), entry, found);
        }
        unpack(found)
    }

    /// Records that the score is at least `score` (or at most), which took `nodes` to prove.
    /// In a full bucket it takes the place of the entry that was cheapest to prove.
    #[inline(always)]
    pub(super) fn store(self, score: i32, at_least: bool, nodes: u64) {
        let (mut lowest, mut place, mut old) = (u64::MAX, 0, 0);
        for (way, entry) in self.bucket.iter().enumerate() {
            let entry = entry.load(Relaxed);
            let holds = self.holds(entry);
            let age_and_work = (entry << CHECK_BITS) >> (CHECK_BITS + WORK_SHIFT);
            let worth = std::hint::select_unpredictable(holds, 0, age_and_work + 1);
            old = std::hint::select_unpredictable(holds, entry, old);
            place = std::hint::select_unpredictable(worth < lowest, way, place);
            lowest = lowest.min(worth);
        }
        let Bounds { lower, upper } = unpack(old);
        let (lower, upper) =
            if at_least { (lower.max(score), upper) } else { (lower, upper.min(score)) };
        let work = u64::from((nodes | 1).ilog2()).max((old >> WORK_SHIFT) & MAX_WORK).min(MAX_WORK);
        let bounds = ((UNBOUNDED + lower) << BOUND_BITS) | (UNBOUNDED - upper);
        self.bucket[place % WAYS].store(self.tag | (work << WORK_SHIFT) | bounds as u64, Relaxed);
    }

    #[inline(always)]
    fn holds(self, entry: u64) -> bool {
        (entry ^ self.tag) >> AGE_SHIFT == 0
    }
}

#[inline(always)]
fn unpack(entry: u64) -> Bounds {
    Bounds {
        lower: ((entry >> BOUND_BITS) & BOUND_MASK) as i32 - UNBOUNDED,
        upper: UNBOUNDED - (entry & BOUND_MASK) as i32,
    }
}
