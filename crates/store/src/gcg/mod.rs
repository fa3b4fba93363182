//! GCG, the text format in which Quackle, Macondo and Woogles exchange Scrabble games.
//!
//! A record is replayed through the rules, so every score in the result is Parlour's own. What the
//! format cannot say, such as who challenged, is written in notes that other programs pass over.

mod parse;
mod replay;
#[cfg(test)]
mod tests;
mod write;

use std::fmt;

use parlour_games::scrabble::{Move, Scrabble, Setup};
use parlour_games::{PlayerName, Seat};

pub use self::write::write;

/// Starts the line that holds the setup, as JSON.
const SETUP_PREFIX: &str = "#description Kept with Parlour: ";
/// Starts a line that holds the seat and the move, as JSON, that the next events come from.
const MOVE_PREFIX: &str = "#note Parlour: ";

/// A recorded game, replayed.
#[derive(Clone, Debug)]
pub struct Recorded {
    /// Who sat in each seat.
    pub names: Vec<PlayerName>,
    /// What they agreed, as far as the record tells.
    pub setup: Setup,
    /// The moves, each with the seat that made it.
    pub moves: Vec<(Seat, Move)>,
    /// The position after them.
    pub position: Scrabble,
    /// Where the record disagrees with the rules, and what was left out.
    pub remarks: Vec<Remark>,
}

/// Something to say about one line of a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {text}")]
pub struct Remark {
    /// The line, from one.
    pub line: usize,
    /// What there is to say.
    pub text: String,
}

impl Remark {
    fn new(line: usize, text: impl fmt::Display) -> Self {
        Self { line, text: text.to_string() }
    }
}

/// Replays a record, or says which line makes that impossible. A game with another language's
/// tiles, or another board, is read as scores only.
pub fn read(bytes: &[u8]) -> Result<Recorded, Remark> {
    replay::replay(parse::parse(bytes)?)
}
