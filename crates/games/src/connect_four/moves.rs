//! Games written as move strings, such as `4453`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Board, Column, NotAColumn, Place, Refusal};

/// A legal run of moves from the empty board. It is written as the columns in the order played,
/// and `-` where there are none; spaces and commas between them are ignored.
///
/// ```
/// use parlour_games::connect_four::{Moves, Side};
///
/// let moves: Moves = "1212121".parse()?;
/// assert_eq!(moves.board().winner(), Some(Side::First));
/// let error = "4444444".parse::<Moves>().unwrap_err();
/// assert_eq!(error.to_string(), "move 7: Column 4 is full.");
/// # Ok::<(), parlour_games::connect_four::BadMove>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Moves {
    columns: Vec<Column>,
    board: Board,
}

/// The first move of a move string that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {cause}")]
pub struct BadMove {
    /// Which move it is, from one.
    pub number: usize,
    /// What is wrong with it.
    pub cause: Refusal,
}

impl Moves {
    /// The columns in the order played.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The move string without its dash, and so empty for the empty board.
    pub fn digits(&self) -> String {
        self.columns.iter().map(Column::to_string).collect()
    }

    /// How many moves there are.
    pub fn len(&self) -> usize {
        self.columns.len()
    }

    /// Whether the board is still empty.
    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    /// The board after the last move.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Adds a move, or refuses it and changes nothing.
    pub fn push(&mut self, column: Column) -> Result<(), Refusal> {
        self.board = self.board.after(column)?;
        self.columns.push(column);
        Ok(())
    }

    /// The first `count` moves, or all of them if there are fewer.
    pub fn first(&self, count: usize) -> Self {
        let mut start = Self::default();
        for &column in self.columns.iter().take(count) {
            start.push(column).expect("the start of a legal game is legal");
        }
        start
    }

    /// Where the latest disc rests.
    pub fn last_place(&self) -> Option<Place> {
        let column = *self.columns.last()?;
        Place::in_column(column).rfind(|&place| self.board.at(place).is_some())
    }
}

impl FromStr for Moves {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        let mut moves = Self::default();
        if text.trim() == "-" {
            return Ok(moves);
        }
        for digit in text.chars().filter(|&c| !c.is_whitespace() && c != ',') {
            let column = Column::from_digit(digit).ok_or_else(|| NotAColumn(digit.into()).into());
            let played = column.and_then(|column| moves.push(column));
            played.map_err(|cause| BadMove { number: moves.len() + 1, cause })?;
        }
        Ok(moves)
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() { f.pad("-") } else { f.pad(&self.digits()) }
    }
}

/// Stores [`Moves`] as a move string, which is checked as it is read: `#[serde(with = "as_digits")]`.
pub mod as_digits {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use super::Moves;

    /// Writes the string.
    pub fn serialize<S: Serializer>(moves: &Moves, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&moves.digits())
    }

    /// Plays the string through the rules.
    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Moves, D::Error> {
        String::deserialize(input)?.parse().map_err(de::Error::custom)
    }
}
