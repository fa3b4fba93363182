//! Results, each player's running tally of them, and the score tables made from those.

mod table;
mod tally;
#[cfg(test)]
mod tests;
mod time;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::table::{Cell, Column, Ranking, Row, ScoreTable, TopScore};
pub use self::tally::Tally;
pub use self::time::clock_face;
use crate::PlayerId;

/// One player's result in one ranked round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// Whose it is.
    pub player: PlayerId,
    /// How it went for them.
    pub verdict: Verdict,
    /// What it is ranked by.
    pub figures: Figures,
    /// The time spent on their own turns.
    pub time: Duration,
}

/// How a round went for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// They won.
    Won,
    /// They shared the lead.
    Drew,
    /// They lost, or gave up.
    Lost,
}

/// What a game says of a result, beyond who won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    /// What the game's [`Ranking`] reads: points, chances spared, guesses, discs or a total.
    pub figure: i64,
    /// A second figure to show beside it, such as the highest single play.
    pub highlight: i64,
}

impl Figures {
    /// A result with one figure.
    pub fn of(figure: impl TryInto<i64>) -> Self {
        Self { figure: figure.try_into().unwrap_or(i64::MAX), highlight: 0 }
    }
}
