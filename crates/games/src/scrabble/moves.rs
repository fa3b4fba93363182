//! The moves, as they are stored.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{NotARack, Placement, Rack, Settling};
use crate::{Seat, Word};

/// One entry on the sheet. The first five take a turn; the others can come from any seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// A play of which only the score is told.
    Score(Points),
    /// A play on the board, scored by the rules.
    Place(Placement),
    /// A play on the board whose score the players have corrected.
    PlaceFor(Placement, Points),
    /// No play.
    Pass,
    /// This many tiles are swapped, or zero where the number is not told.
    Exchange(u8),
    /// A play is doubted, by the seat that makes this move.
    Challenge(Challenge),
    /// Points that another program's record gives to this seat or takes from it.
    Adjust(Adjustment, i16),
    /// The game ends.
    Finish(Finish),
}

/// A challenge and its verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// The doubted play's place among the moves that stand, from zero.
    pub play: usize,
    /// The words that were looked up.
    pub words: Vec<Word>,
    /// Those that are not words. The play stands if there are none.
    pub phonies: Vec<Word>,
}

/// What an adjustment in a record was for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Adjustment {
    /// A challenge, under a rule that Parlour does not have.
    Challenge,
    /// Running over time.
    Time,
}

/// What is counted at the end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// The racks, if the players settle them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub settlement: Option<Settlement>,
    /// The started minutes by which each seat overran its clock. Empty without clocks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub minutes_over: Vec<u32>,
}

/// The tiles left at the end, and how they count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settlement {
    /// How they count.
    pub rule: Settling,
    /// Who used their last tile, if anyone did.
    pub out: Option<Seat>,
    /// What each seat holds.
    pub racks: Vec<Leftover>,
}

/// What a player holds at the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Leftover {
    /// These tiles.
    Tiles(Rack),
    /// Tiles worth this much, as from a set in another language.
    Worth(Points),
}

impl Leftover {
    /// What it is worth.
    pub fn value(&self) -> i64 {
        match self {
            Self::Tiles(rack) => rack.value(),
            Self::Worth(points) => points.get(),
        }
    }

    /// Whether it is known to hold no tile.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Default for Leftover {
    fn default() -> Self {
        Self::Tiles(Rack::default())
    }
}

/// Tiles, as in `QA?`, or their value as a number.
impl FromStr for Leftover {
    type Err = NotARack;

    fn from_str(text: &str) -> Result<Self, NotARack> {
        text.parse().map(Self::Worth).or_else(|_| text.parse().map(Self::Tiles))
    }
}

/// A score that a player can type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "i64", try_from = "i64")]
pub struct Points(u16);

/// Why some text is not a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotPoints {
    /// Nothing was typed.
    #[error("Type the play’s score: a whole number from 0 to 2,000. Zero is a pass.")]
    Empty,
    /// It is not a whole number.
    #[error("A score is a whole number from 0 to 2,000, in digits alone.")]
    NotWhole,
    /// It is below zero.
    #[error("A score cannot be below zero: it is a whole number from 0 to 2,000.")]
    Negative,
    /// It is above the limit.
    #[error("No play scores that much: a score is a whole number from 0 to 2,000.")]
    TooHigh,
}

impl Points {
    /// Nothing, which is a pass.
    pub const ZERO: Self = Self(0);
    const MOST: u16 = 2000;

    /// The number.
    pub fn get(self) -> i64 {
        self.0.into()
    }
}

impl TryFrom<i64> for Points {
    type Error = NotPoints;

    fn try_from(points: i64) -> Result<Self, NotPoints> {
        match u16::try_from(points) {
            Ok(points) if points <= Self::MOST => Ok(Self(points)),
            _ if points < 0 => Err(NotPoints::Negative),
            _ => Err(NotPoints::TooHigh),
        }
    }
}

impl From<Points> for i64 {
    fn from(points: Points) -> Self {
        points.get()
    }
}

impl FromStr for Points {
    type Err = NotPoints;

    fn from_str(text: &str) -> Result<Self, NotPoints> {
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        match text.trim() {
            "" => Err(NotPoints::Empty),
            text if is_number(text) => text.parse::<i64>().unwrap_or(i64::MAX).try_into(),
            text if text.strip_prefix('-').is_some_and(is_number) => Err(NotPoints::Negative),
            _ => Err(NotPoints::NotWhole),
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
