//! The least total of guesses that finds every answer, from a given first word.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

use parlour_games::Word;

use super::demands::Mode;
use super::lanes::Cell;
use super::lists::{ListError, Lists, Spelling};
use super::node::{LOST, Node};
use super::search::{Reach, Search};
use super::sheet::{Column, Sheet};
use super::split::Split;
use crate::Instructions;

/// Twice what every mark of the classic game takes.
const TABLE_BYTES: usize = 64 << 20;

/// What a search has proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The least number of guesses, summed over all the answers, that finds each within six.
    Total(u64),
    /// No strategy finds every answer within six guesses.
    Impossible,
    /// Nothing: it was stopped.
    Stopped,
}

/// How far a search has come. Another thread may read it while the search runs.
#[derive(Debug, Default)]
pub struct Progress {
    pub(super) settled: AtomicUsize,
    pub(super) marks: AtomicU64,
}

impl Progress {
    /// How many answers have their part of the strategy proven, or in a search for the best first
    /// word, how many first words are settled.
    pub fn settled(&self) -> usize {
        self.settled.load(Relaxed)
    }

    /// How many marks have been looked at. On one thread this is a fingerprint of the search.
    pub fn marks(&self) -> u64 {
        self.marks.load(Relaxed)
    }
}

/// Finds the best strategy for a game, and proves that there is none better.
#[derive(Clone, Copy, Debug)]
pub struct Solver<'a> {
    /// The answers and guesses.
    pub lists: &'a Lists,
    /// Which guesses are allowed.
    pub mode: Mode,
    /// The most threads to work at once.
    pub threads: NonZeroUsize,
    /// What to compute marks with. Every choice gives the same search.
    pub instructions: Instructions,
    /// The most memory for tables of marks. Marks that do not fit are worked out again when needed.
    pub table_bytes: usize,
}

impl<'a> Solver<'a> {
    /// In normal mode, on every core, with the fastest instructions.
    pub fn new(lists: &'a Lists) -> Self {
        let threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self {
            lists,
            mode: Mode::Normal,
            threads,
            instructions: Instructions::fastest(),
            table_bytes: TABLE_BYTES,
        }
    }

    /// Solves the game that opens with `first`, which need not be in the lists. Raising `stop`
    /// ends the search.
    ///
    /// ```
    /// use parlour_coach::wordle::{Lists, Solution, Solver};
    ///
    /// let lists = Lists::new(["BAKE".parse()?, "CAKE".parse()?, "LAKE".parse()?], [])?;
    /// let solved = Solver::new(&lists).solve(&"CAKE".parse()?, &false.into(), &Default::default());
    /// assert_eq!(solved?, Solution::Total(1 + 2 + 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(
        &self,
        first: &Word,
        stop: &AtomicBool,
        progress: &Progress,
    ) -> Result<Solution, ListError> {
        let first = self.lists.spell(first)?;
        Ok(if self.lists.fits_bytes() {
            self.solve_in::<u8>(first, stop, progress)
        } else {
            self.solve_in::<u16>(first, stop, progress)
        })
    }

    fn solve_in<C: Cell>(
        &self,
        first: Spelling,
        stop: &AtomicBool,
        progress: &Progress,
    ) -> Solution {
        let search = Search::new(self, Reach::PROOF, stop, &progress.marks);
        let sheet = Sheet::<C>::whole(self.lists, self.instructions);
        let answers: Vec<Column> = (0..self.lists.answers().len() as Column).collect();
        let root = Node::root(&sheet, &answers);
        let settled = |count| _ = progress.settled.fetch_add(count, Relaxed);
        match search.cost_of(&root, &Split::by_word(&root, first), LOST, settled) {
            Some(total) if total < LOST => Solution::Total(total),
            Some(_) => Solution::Impossible,
            None => Solution::Stopped,
        }
    }
}
