//! Columns, and the places in them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The width of the board.
pub const COLUMNS: usize = 7;
/// The height of the board.
pub const ROWS: usize = 6;

/// One of the seven columns. People, move strings and stored rounds count them from 1 at the left.
///
/// ```
/// use parlour_games::connect_four::Column;
///
/// assert_eq!("4".parse(), Ok(Column::CENTRE));
/// assert_eq!(Column::CENTRE.index(), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Column(u8);

/// Something other than 1 to 7 where a column was needed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a column; the columns are 1 to {COLUMNS}.")]
pub struct NotAColumn(pub String);

impl Column {
    /// From left to right.
    pub const ALL: [Self; COLUMNS] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    /// The middle column.
    pub const CENTRE: Self = Self(3);

    /// The column at `index`, counted from zero.
    pub const fn new(index: usize) -> Option<Self> {
        if index < COLUMNS { Some(Self(index as u8)) } else { None }
    }

    /// The column that a digit from 1 to 7 names.
    pub fn from_digit(digit: char) -> Option<Self> {
        Self::new((digit.to_digit(10)? as usize).checked_sub(1)?)
    }

    /// Its place in a list that has an item for each column.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The column `steps` to the right, or to the left if negative.
    pub fn offset(self, steps: isize) -> Option<Self> {
        Self::new(self.index().checked_add_signed(steps)?)
    }

    /// How many columns away `other` is.
    pub const fn distance(self, other: Self) -> usize {
        self.0.abs_diff(other.0) as usize
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        u8::from(*self).fmt(f)
    }
}

impl FromStr for Column {
    type Err = NotAColumn;

    fn from_str(text: &str) -> Result<Self, NotAColumn> {
        let text = text.trim();
        text.parse().ok().and_then(Self::from_digit).ok_or_else(|| NotAColumn(text.to_owned()))
    }
}

impl From<Column> for u8 {
    fn from(column: Column) -> Self {
        column.0 + 1
    }
}

impl TryFrom<u8> for Column {
    type Error = NotAColumn;

    fn try_from(number: u8) -> Result<Self, NotAColumn> {
        let column = usize::from(number).checked_sub(1).and_then(Self::new);
        column.ok_or_else(|| NotAColumn(number.to_string()))
    }
}

/// One of the 42 holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    column: Column,
    row: u8,
}

impl Place {
    /// The place in `column` that has `row` places under it.
    pub const fn new(column: Column, row: usize) -> Option<Self> {
        if row < ROWS { Some(Self { column, row: row as u8 }) } else { None }
    }

    /// The places of one column, from the bottom up.
    pub fn in_column(column: Column) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..ROWS as u8).map(move |row| Self { column, row })
    }

    /// Every place, a column at a time.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Column::ALL.into_iter().flat_map(Self::in_column)
    }

    /// Its column.
    pub const fn column(self) -> Column {
        self.column
    }

    /// Its row, from zero at the bottom.
    pub const fn row(self) -> usize {
        self.row as usize
    }
}
