//! The sizes of the groups into which guesses split the answers. The variants that are beyond an
//! exact search choose their guesses by these.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::lanes::LANES;
use super::lists::Spelling;
use super::marks::{Pattern, all_green};
use super::position::Position;
use super::sheet::Sheet;
use crate::Instructions;

/// The answers that give a guess the same marks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub(super) pattern: Pattern,
    pub(super) size: usize,
}

/// Counts patterns, and keeps its memory from one guess to the next.
struct Counter {
    sizes: Vec<usize>,
    groups: Vec<Group>,
}

impl Counter {
    fn new(length: usize) -> Self {
        Self { sizes: vec![0; usize::from(all_green(length)) + 1], groups: Vec::new() }
    }

    fn count(&mut self, patterns: impl Iterator<Item = Pattern>) -> &[Group] {
        self.groups.clear();
        for pattern in patterns {
            let size = &mut self.sizes[usize::from(pattern)];
            if *size == 0 {
                self.groups.push(Group { pattern, size: 0 });
            }
            *size += 1;
        }
        for group in &mut self.groups {
            group.size = std::mem::take(&mut self.sizes[usize::from(group.pattern)]);
        }
        &self.groups
    }
}

impl Position<'_> {
    /// The groups of one guess, in no order.
    pub(super) fn groups(&self, guess: &Spelling) -> Vec<Group> {
        Counter::new(self.lists.length()).count(self.patterns(guess)).to_vec()
    }

    /// What `weigh` makes of the groups of each word of the lists, whether or not the mode allows
    /// it. There is nothing if `stop` is raised.
    pub(super) fn weigh_all<T>(
        &self,
        stop: &AtomicBool,
        weigh: impl Fn(&[Group]) -> T,
    ) -> Option<Vec<T>> {
        let sheet = Sheet::<u16>::whole(self.lists, Instructions::fastest());
        let (mut counter, mut tile) = (Counter::new(self.lists.length()), Vec::new());
        let mut weights = Vec::with_capacity(sheet.columns());
        for block in 0..sheet.blocks() {
            if stop.load(Relaxed) {
                return None;
            }
            sheet.fetch(block, &self.answers, &mut tile);
            for lane in 0..LANES.min(sheet.columns() - weights.len()) {
                weights.push(weigh(counter.count(tile.iter().map(|marks| marks.0[lane]))));
            }
        }
        Some(weights)
    }
}
