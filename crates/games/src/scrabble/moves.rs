//! The moves, as they are stored.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Annotation, NotARack, Placement, Points, Rack, SettlementRule};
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
    /// A play is doubted, and the players let it stand whatever the word list says. Nobody pays.
    Allow(Challenge),
    /// Points that another program's record gives to this seat or takes from it.
    Adjust(Adjustment, i16),
    /// The game ends.
    Finish(Finish),
    /// One of the others, with the racks and notes of the lines that it writes. See [`Self::bare`].
    Annotated(Box<Move>, Vec<Annotation>),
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
    pub rule: SettlementRule,
    /// Who used their last tile, if anyone did.
    pub out: Option<Seat>,
    /// What each seat holds.
    pub racks: Vec<Leftover>,
    /// Whether level totals are a draw, and do not go to whoever led before the racks. It is stored
    /// because format 1 broke ties under either rule, and its results stand.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ties_stand: bool,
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
