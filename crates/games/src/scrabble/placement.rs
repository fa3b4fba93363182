//! Where a word goes, in the notation that players and their programs share.

use std::fmt;
use std::str::FromStr;

use super::{Direction, Misplaced, Square, Tile};
use crate::stored::stored_as_text;

/// A word and its place. `8D WINDY` (row first) runs across and `D8 WINDY` down. A small letter
/// is a blank. A tile that is already there is a dot, its letter, or its letter in brackets.
///
/// ```
/// use parlour_games::scrabble::{Board, Placement};
///
/// let jog: Placement = "8G JOG".parse()?;
/// assert_eq!(Board::default().evaluate(&jog)?.score(), 22);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The square of the first letter.
    pub start: Square,
    /// The way that it reads.
    pub direction: Direction,
    /// A tile for each square, or none to pass over the one that is there.
    pub tiles: Vec<Option<Tile>>,
}

/// Why some text is not a placement.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAPlacement {
    /// It is not a square followed by a word.
    #[error("Give a square and a word: 8D WINDY runs across, and D8 WINDY runs down.")]
    Shape,
    /// The square is not one of the board's.
    #[error("{0:?} is off the board: the columns are A to O, and the rows 1 to 15.")]
    Square(String),
    /// The word holds something that is on no tile.
    #[error("{0:?} is not on a tile. Use capitals, and a small letter for a blank.")]
    Character(char),
}

impl Placement {
    /// The placement of tiles that were put down one by one, in any order.
    pub fn of_tiles(tiles: &[(Square, Tile)]) -> Result<Self, Misplaced> {
        let squares = || tiles.iter().map(|&(square, _)| square);
        let (start, end) = squares().min().zip(squares().max()).ok_or(Misplaced::NothingNew)?;
        let direction = if start.row() == end.row() { Direction::Across } else { Direction::Down };
        let tile_on = |square| tiles.iter().find(|(at, _)| *at == square).map(|&(_, tile)| tile);
        let line: Vec<_> =
            start.onwards(direction).take_while(|&at| at <= end).map(tile_on).collect();
        let has_all = line.iter().flatten().count() == tiles.len();
        has_all.then_some(Self { start, direction, tiles: line }).ok_or(Misplaced::NotInLine)
    }

    /// The square and the direction in one, as `8D` or `D8`.
    pub fn position(&self) -> String {
        match self.direction {
            Direction::Across => format!("{}{}", self.start.row() + 1, self.start.column_letter()),
            Direction::Down => self.start.to_string(),
        }
    }
}

fn position(text: &str) -> Option<(Square, Direction)> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let (row, column, direction) = match text.strip_prefix(is_letter) {
        Some(row) => (row, text.bytes().next()?, Direction::Down),
        None => (text.strip_suffix(is_letter)?, text.bytes().last()?, Direction::Across),
    };
    let row = row.parse::<usize>().ok()?.checked_sub(1)?;
    Some((Square::new(row, usize::from(column.to_ascii_uppercase() - b'A'))?, direction))
}

impl FromStr for Placement {
    type Err = NotAPlacement;

    fn from_str(text: &str) -> Result<Self, NotAPlacement> {
        let [place, word] = text.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(NotAPlacement::Shape);
        };
        let (start, direction) =
            position(place).ok_or_else(|| NotAPlacement::Square(place.to_owned()))?;
        let tile = |c| match c {
            '.' => Ok(None),
            _ => Tile::new(c).map(Some).ok_or(NotAPlacement::Character(c)),
        };
        let tiles = word.chars().filter(|c| !matches!(c, '(' | ')')).map(tile);
        let tiles: Vec<_> = tiles.collect::<Result<_, _>>()?;
        if tiles.is_empty() {
            return Err(NotAPlacement::Shape);
        }
        Ok(Self { start, direction, tiles })
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.position())?;
        self.tiles.iter().try_for_each(|tile| match tile {
            Some(tile) => tile.fmt(f),
            None => f.write_str("."),
        })
    }
}

stored_as_text!(Placement);
