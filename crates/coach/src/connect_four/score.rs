//! Exact scores, and what they mean to a player.

use std::fmt;
use std::ops::Neg;

use parlour_games::connect_four::{Board, COLUMNS, ROWS};
use serde::{Deserialize, Serialize};

/// One more than the discs that a side has.
const BASE: i32 = (COLUMNS * ROWS / 2 + 1) as i32;

/// The result of perfect play, for one side: zero for a draw, else 22 less the discs that the
/// winner will have played, and positive if that side wins. Higher is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Score(i8);

/// A score in a player's terms. It counts the winner's moves from now, the winning one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    /// The side to move wins.
    Win(u8),
    /// The board fills with no four.
    Draw,
    /// The other side wins.
    Loss(u8),
}

impl Score {
    /// Neither side can force a win.
    pub const DRAW: Self = Self(0);
    /// A win with the fourth disc, than which nothing scores more.
    pub const MAX: Self = Self(BASE as i8 - 4);

    /// The score with this value, if there is one.
    pub fn new(value: i32) -> Option<Self> {
        (-Self::MAX.get()..=Self::MAX.get()).contains(&value).then_some(Self(value as i8))
    }

    /// From -18 to 18.
    pub const fn get(self) -> i32 {
        self.0 as i32
    }

    /// What this means to the side to move on `board`, as the score of it or of one of its columns.
    ///
    /// ```
    /// use parlour_coach::connect_four::Score;
    /// use parlour_games::connect_four::Board;
    ///
    /// let forecast = Score::new(1).map(|score| score.forecast(Board::default()).to_string());
    /// assert_eq!(forecast.as_deref(), Some("win in 21"));
    /// ```
    pub fn forecast(self, board: Board) -> Forecast {
        let moves_after = |played: usize| (BASE - self.get().abs() - played as i32).max(0) as u8;
        match self.0 {
            1.. => Forecast::Win(moves_after(board.discs() / 2)),
            0 => Forecast::Draw,
            _ => Forecast::Loss(moves_after(board.discs().div_ceil(2))),
        }
    }

    /// The score of the side that would move next, if the game is over.
    pub fn of_finished(board: Board) -> Option<Self> {
        let lost = Self::found(board.discs().div_ceil(2) as i32 - BASE);
        board.is_over().then(|| board.winner().map_or(Self::DRAW, |_| lost))
    }

    /// A score that a search has returned.
    pub const fn found(value: i32) -> Self {
        Self(value as i8)
    }
}

/// The same result, for the other side.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(moves) => f.pad(&format!("win in {moves}")),
            Self::Draw => f.pad("draw"),
            Self::Loss(moves) => f.pad(&format!("loss in {moves}")),
        }
    }
}
