//! The table's memory: words that start at zero, and are shared only as atomics.

use std::sync::atomic::AtomicU64;

/// Pages that cost nothing until they are touched.
#[cfg(not(target_family = "wasm"))]
pub(super) struct Memory(memmap2::MmapMut);

#[cfg(not(target_family = "wasm"))]
impl Memory {
    pub(super) fn zeroed(words: usize) -> Option<Self> {
        let pages = memmap2::MmapMut::map_anon(words * size_of::<u64>()).ok()?;
        // Probes land all over the table, so with small pages each would miss the TLB too.
        // A refusal costs only speed.
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Some(Self(pages))
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline(always)]
    pub(super) fn words(&self) -> *const AtomicU64 {
        self.0.as_ptr().cast()
    }
}

/// A browser maps no pages.
#[cfg(target_family = "wasm")]
pub(super) struct Memory(Vec<AtomicU64>);

#[cfg(target_family = "wasm")]
impl Memory {
    pub(super) fn zeroed(words: usize) -> Option<Self> {
        let mut memory = Vec::new();
        memory.try_reserve_exact(words).ok()?;
        memory.resize_with(words, AtomicU64::default);
        Some(Self(memory))
    }

    pub(super) fn clear(&mut self) {
        self.0.fill_with(AtomicU64::default);
    }

    #[inline(always)]
    pub(super) fn words(&self) -> *const AtomicU64 {
        self.0.as_ptr()
    }
}
