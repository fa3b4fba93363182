//! A game of any variant, as the player sees it.

use std::sync::atomic::AtomicBool;

use parlour_games::Word;
use parlour_games::wordle::{GUESSES, Row};
use serde::{Deserialize, Serialize};

use super::advice::{Advice, Breadth};
use super::boards::Boards;
use super::demands::Mode;
use super::evasive::Evasive;
use super::lists::Lists;
use super::position::{Position, PositionError};
use super::verdict::Verdict;

/// What the coach must know of a variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// Which guesses are allowed. It must be normal with several boards, or a word that dodges.
    pub mode: Mode,
    /// How many guesses the player has.
    pub guesses: usize,
    /// Whether the word dodges.
    pub is_evasive: bool,
}

impl From<Mode> for Rules {
    /// The classic game.
    fn from(mode: Mode) -> Self {
        Self { mode, guesses: GUESSES, is_evasive: false }
    }
}

/// The boards that are not yet solved.
#[derive(Clone, Debug)]
pub struct Puzzle<'a> {
    open: Vec<Position<'a>>,
    /// The place of each among all the boards.
    places: Vec<usize>,
    is_evasive: bool,
}

impl<'a> Puzzle<'a> {
    /// The game with these rows on each board. A solved board's rows end with its word.
    pub fn new(
        lists: &'a Lists,
        rules: Rules,
        boards: &[impl AsRef<[Row]>],
    ) -> Result<Self, PositionError> {
        let mut puzzle =
            Self { open: Vec::new(), places: Vec::new(), is_evasive: rules.is_evasive };
        for (place, rows) in boards.iter().map(AsRef::as_ref).enumerate() {
            if !rows.last().is_some_and(Row::is_solved) {
                puzzle.open.push(Position::within(rules.guesses, lists, rules.mode, rows)?);
                puzzle.places.push(place);
            }
        }
        Ok(puzzle)
    }

    /// Each board that is not yet solved, with its place among all the boards.
    pub fn open_boards(&self) -> impl Iterator<Item = (usize, &Position<'a>)> {
        self.places.iter().copied().zip(&self.open)
    }

    /// A good guess, as for [`Position::advise`].
    pub fn advise(&self, stop: &AtomicBool) -> Option<Advice> {
        match &self.open[..] {
            [first, ..] if first.guesses_left() == 0 => None,
            [only] if self.is_evasive => Evasive(only).advise(stop),
            [only] => only.advise(stop),
            several => Boards(several).advise(stop),
        }
    }

    /// Only one board with a word that stays put has wider searches than the first.
    pub(super) fn judge(
        &self,
        guess: &Word,
        breadth: Breadth,
        stop: &AtomicBool,
    ) -> Option<Verdict> {
        match &self.open[..] {
            [only] if !self.is_evasive => only.judge(guess, breadth, stop),
            _ if breadth != Breadth::One => None,
            [only] => Evasive(only).judge(guess, stop),
            several => Boards(several).judge(guess, stop),
        }
    }
}
