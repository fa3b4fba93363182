//! What some rows of marks leave open.

use parlour_games::Word;
use parlour_games::wordle::{GUESSES, Row};

use super::demands::{Demands, Mode};
use super::lanes::Cell;
use super::lists::{ListError, Lists, Spelling};
use super::marks::{Pattern, mark, pattern_of};
use super::node::Node;
use super::proven::ProvenOpener;
use super::sheet::{Column, Sheet};

/// Why some rows are not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// A guess is not as long as the answers.
    #[error(transparent)]
    Length(#[from] ListError),
    /// A row has too many marks or too few.
    #[error("{} has {} letters, but {} marks.", .0.word, .0.word.len(), .0.marks.len())]
    Marks(Row),
    /// This is the first row that leaves no word.
    #[error("No word fits these marks: none is left after {} {}.", .0.word, .0.pattern())]
    NoneFit(Row),
}

/// A game as the player sees it: the coach never knows the answer.
#[derive(Clone, Debug)]
pub struct Position<'a> {
    pub(super) lists: &'a Lists,
    pub(super) mode: Mode,
    /// The answers that fit every row. There is always one.
    pub(super) answers: Vec<Column>,
    demands: Demands,
    left: usize,
}

impl<'a> Position<'a> {
    /// The position after `rows`, whose guesses need not be in the lists.
    pub fn new(lists: &'a Lists, mode: Mode, rows: &[Row]) -> Result<Self, PositionError> {
        Self::within(GUESSES, lists, mode, rows)
    }

    /// The same, in a game of so many `guesses`.
    pub(super) fn within(
        guesses: usize,
        lists: &'a Lists,
        mode: Mode,
        rows: &[Row],
    ) -> Result<Self, PositionError> {
        let answers = (0..lists.answers().len() as Column).collect();
        let start = Self { lists, mode, answers, demands: Demands::default(), left: guesses };
        rows.iter().try_fold(start, |position, row| position.after(row))
    }

    pub(super) fn after(&self, row: &Row) -> Result<Self, PositionError> {
        let guess = self.lists.spell(&row.word)?;
        if row.marks.len() != row.word.len() {
            return Err(PositionError::Marks(row.clone()));
        }
        let next = self.marked(&guess, pattern_of(&row.marks));
        if next.answers.is_empty() { Err(PositionError::NoneFit(row.clone())) } else { Ok(next) }
    }

    /// What is left once `guess` has earned `pattern`, which some answer must give it.
    pub(super) fn marked(&self, guess: &Spelling, pattern: Pattern) -> Self {
        let marked = self.answers.iter().zip(self.patterns(guess));
        let answers = marked.filter(|&(_, p)| p == pattern).map(|(&word, _)| word).collect();
        let demands = self.demands.after(self.mode, self.lists.length(), guess, pattern);
        Self { answers, demands, left: self.left.saturating_sub(1), ..*self }
    }

    /// Whether the word at this place in the lists may be the answer.
    pub(super) fn fits(&self, word: u32) -> bool {
        self.answers.binary_search(&word).is_ok()
    }

    /// The best first word, if this is the start of a game for which one has been proven.
    pub(super) fn opener(&self) -> Option<ProvenOpener> {
        let is_start = self.left == GUESSES
            && self.count() == self.lists.answers().len()
            && self.demands == Demands::default();
        is_start.then(|| ProvenOpener::built_in(self.lists, self.mode))?
    }

    /// How many answers fit the marks.
    pub fn count(&self) -> usize {
        self.answers.len()
    }

    /// The answers that fit the marks, but for any that are kept out.
    pub fn words(&self) -> impl Iterator<Item = &'a Word> {
        self.answers.iter().filter_map(|&word| self.lists.to_show(word))
    }

    /// How many guesses are left.
    pub fn guesses_left(&self) -> usize {
        self.left
    }

    /// What `guess` earns from each answer that fits.
    pub(super) fn patterns(&self, guess: &Spelling) -> impl Iterator<Item = Pattern> {
        let (length, spellings) = (self.lists.length(), self.lists.spellings());
        self.answers.iter().map(move |&answer| mark(length, guess, &spellings[answer as usize]))
    }

    /// This position on the sheet of the whole lists.
    pub(super) fn node<'n, C: Cell>(&'n self, sheet: &'n Sheet<'n, C>) -> Node<'n, C> {
        Node { sheet, answers: &self.answers, demands: self.demands, left: self.left }
    }
}
