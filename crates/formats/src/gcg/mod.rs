//! GCG, the text format in which Quackle, Macondo, MAGPIE and Woogles exchange Scrabble games.
//!
//! A record is replayed through the rules, so every score in the result is Parlour's own. All else
//! that it holds is kept with the setup and the moves, and written back. What the format cannot
//! say, such as who challenged, is written in notes that other programs pass over.

mod bag;
mod event;
mod infer;
mod language;
mod parse;
mod players;
mod racks;
mod replay;
#[cfg(test)]
mod tests;
mod warnings;
mod write;

use std::fmt;

use parlour_games::scrabble::{Move, Scrabble, Setup};
use parlour_games::{PlayerName, Seat};

pub use self::write::{Written, write};
use crate::text::{self, Encoding, Region};

/// The ending of a record's name.
pub const ENDING: &str = "gcg";
/// The most bytes that a record may have. The longest sheet that the rules allow fits.
pub const LARGEST: u64 = 16 << 20;

/// Comes before the setup, as JSON, at the end of the `#description` line.
const SETUP_MARK: &str = "Kept with Parlour: ";
/// Starts a note of Parlour's own: what was not recorded, or the seat and the move, as JSON, that
/// the next events come from.
const OWN_NOTE: &str = "#note Parlour: ";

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
    // The format's own default is the Western encoding.
    read_with(bytes, None, Region::of_locale("en-US"))
}

/// [`read`] in the `encoding` that the user chose, or else in the one that the record declares, or
/// else in the likeliest for a user in `region`.
pub fn read_with(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    region: Option<Region>,
) -> Result<Recorded, Remark> {
    if bytes.len() as u64 > LARGEST {
        return Err(Remark::new(1, format!("a record has {} MB at most", LARGEST >> 20)));
    }
    let encoding = encoding.or_else(|| parse::declared_encoding(bytes));
    let parsed = parse::parse(&text::decode(bytes, encoding, region))?;
    let game = replay::replay(&parsed, parsed.foreign.as_ref());
    let agrees = game.as_ref().is_ok_and(|game| game.remarks == parsed.remarks);
    match &parsed.unknown_lexicon {
        Some(why) if parsed.foreign.is_none() && !agrees => replay::replay(&parsed, Some(why)),
        _ => game,
    }
}

/// A `#` line's first word, and the rest.
fn split_pragma(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(name, value)| (name, value.trim()))
}
