//! The marks that some guesses earn from some answers.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::demands::{Demands, Mode};
use super::lanes::{Block, Cell, LANES};
use super::lists::{Lists, Spelling};
use super::marks::{Pattern, Planes, mark};
use super::outdone::drop_outdone;
use crate::Instructions;

/// With more guesses than this for each answer, the search is over sooner than weeding them.
const GUESSES_PER_ANSWER: usize = 128;

/// A guess's place on a sheet. The answers come first, so an answer's column is its row too.
pub(super) type Column = u32;

/// The bytes that sheets may still take, shared by every thread of a search.
pub(super) struct Room(AtomicUsize);

impl Room {
    pub(super) fn new(bytes: usize) -> Self {
        Self(AtomicUsize::new(bytes))
    }

    fn take(&self, bytes: usize) -> Option<Lease<'_>> {
        self.0.try_update(Relaxed, Relaxed, |free| free.checked_sub(bytes)).ok()?;
        Some(Lease { room: self, bytes })
    }
}

struct Lease<'a> {
    room: &'a Room,
    bytes: usize,
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.room.0.fetch_add(self.bytes, Relaxed);
    }
}

/// A row of marks for each answer, kept for as long as there is room for it.
struct MarkTable<'a, C> {
    marks: Vec<Block<C>>,
    _lease: Lease<'a>,
}

/// Guesses and answers. Without a table it works out each mark when it is asked for, which is
/// slower and takes no memory.
pub(super) struct Sheet<'a, C> {
    lists: &'a Lists,
    /// For each column, its place in the lists.
    words: Vec<u32>,
    planes: Planes<C>,
    blocks: usize,
    table: Option<MarkTable<'a, C>>,
    /// What every guess on the sheet meets.
    pub(super) demands: Demands,
    pub(super) instructions: Instructions,
}

impl<'a, C: Cell> Sheet<'a, C> {
    /// All of the lists, in their own order and with no table.
    pub(super) fn whole(lists: &'a Lists, instructions: Instructions) -> Self {
        let words = (0..lists.guesses().len() as u32).collect();
        Self::new(lists, words, Demands::default(), instructions)
    }

    fn new(lists: &'a Lists, words: Vec<u32>, demands: Demands, with: Instructions) -> Self {
        let planes = Planes::new(lists, &words, with);
        let blocks = planes.blocks();
        Self { lists, words, planes, blocks, table: None, demands, instructions: with }
    }

    /// A sheet with a table for `answers` and the guesses that meet `demands`, if there is room.
    pub(super) fn narrowed(
        &self,
        answers: &[Column],
        demands: Demands,
        mode: Mode,
        room: &'a Room,
    ) -> Option<Self> {
        let mut words: Vec<u32> = answers.iter().map(|&answer| self.word(answer)).collect();
        let mut guesses = Vec::new();
        let mut taken = answers.iter().peekable();
        for (block, chunk) in self.words.chunks(LANES).enumerate() {
            let faults = demands.faults(self.planes.block(block));
            for (lane, &word) in chunk.iter().enumerate() {
                let is_taken = taken.next_if_eq(&&((block * LANES + lane) as Column)).is_some();
                if faults.0[lane] == C::of(0) && !is_taken {
                    guesses.push(word);
                }
            }
        }
        if mode == Mode::Normal && answers.len() * GUESSES_PER_ANSWER >= guesses.len() {
            drop_outdone(self.lists, &words, &mut guesses);
        }
        words.append(&mut guesses);

        let size = answers.len() * words.len().div_ceil(LANES);
        let lease = room.take(size * size_of::<Block<C>>())?;
        let mut sheet = Self::new(self.lists, words, demands, self.instructions);
        let mut marks = Vec::with_capacity(size);
        for &answer in answers {
            let answer = self.spelling(answer);
            sheet.planes.mark((0..sheet.blocks).map(|block| (block, answer)), &mut marks);
        }
        sheet.table = Some(MarkTable { marks, _lease: lease });
        Some(sheet)
    }

    pub(super) fn has_table(&self) -> bool {
        self.table.is_some()
    }

    pub(super) fn length(&self) -> usize {
        self.lists.length()
    }

    pub(super) fn columns(&self) -> usize {
        self.words.len()
    }

    pub(super) fn blocks(&self) -> usize {
        self.blocks
    }

    /// The place in the lists of the word in `column`.
    pub(super) fn word(&self, column: Column) -> u32 {
        self.words[column as usize]
    }

    pub(super) fn spelling(&self, column: Column) -> &'a Spelling {
        &self.lists.spellings()[self.word(column) as usize]
    }

    #[inline(always)]
    pub(super) fn letters(&self, block: usize) -> &[Block<C>] {
        self.planes.block(block)
    }

    #[inline]
    pub(super) fn mark(&self, guess: Column, answer: Column) -> Pattern {
        let (block, lane) = (guess as usize / LANES, guess as usize % LANES);
        match &self.table {
            Some(table) => table.marks[answer as usize * self.blocks + block].0[lane].get(),
            None => mark(self.length(), self.spelling(guess), self.spelling(answer)),
        }
    }

    /// Fills `tile` with the marks that one block of guesses earns from each of `answers`.
    #[inline(always)]
    pub(super) fn fetch(&self, block: usize, answers: &[Column], tile: &mut Vec<Block<C>>) {
        tile.clear();
        if let Some(table) = &self.table {
            for &answer in answers {
                tile.push(table.marks[answer as usize * self.blocks + block]);
            }
        } else {
            self.planes.mark(answers.iter().map(|&answer| (block, self.spelling(answer))), tile);
        }
    }
}
