//! Moves as players read them.

use std::fmt;

use parlour_games::scrabble::{Direction, Placement, RACK, Rack, SIDE, Square, Tile};
use serde::{Deserialize, Serialize};

use super::grid::{Grid, Move};
use super::leaves::POINT;
use super::tiles::{Tiles, as_char, letter, of_tile};

/// What a player does with a turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// The whole word, with dots for the tiles that are there already.
    Place(Placement),
    /// The tiles thrown back.
    Exchange(Rack),
    /// Nothing.
    Pass,
}

/// A play, and what it is worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Play {
    /// What is done.
    pub action: Action,
    /// A placement's main word in full, with a small letter for a blank. Otherwise it is empty.
    pub word: String,
    /// The points that it scores.
    pub score: i64,
    /// The tiles kept.
    pub leave: Rack,
    /// Its worth in points, as the [`Basis`](super::Basis) of its list has it.
    pub equity: f32,
}

impl Play {
    /// Whether it puts seven tiles down.
    pub fn is_bingo(&self) -> bool {
        matches!(&self.action, Action::Place(at) if at.tiles.iter().flatten().count() == RACK)
    }
}

/// `8D WINDY`, `Exchange QUV` or `Pass`.
impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match &self.action {
            Action::Place(placement) => format!("{} {}", placement.position(), self.word),
            Action::Exchange(tiles) => format!("Exchange {tiles}"),
            Action::Pass => "Pass".to_owned(),
        })
    }
}

impl Grid {
    /// A move from this rack, as players read it.
    pub fn describe(&self, mv: &Move, rack: Tiles) -> Play {
        let (number, first) = (usize::from(mv.line), usize::from(mv.start));
        let there = &self.lines[number].tiles;
        let squares = || mv.places().zip(mv.word).map(|(place, tile)| (there[place], tile));
        let (start, direction) = match number.checked_sub(SIDE) {
            None => (Square::new(number, first), Direction::Across),
            Some(column) => (Square::new(first, column), Direction::Down),
        };
        let action = match start.filter(|_| mv.is_placement()) {
            Some(start) => {
                let tiles =
                    squares().map(|(old, new)| Tile::new(as_char(new)).filter(|_| old == 0));
                Action::Place(Placement { start, direction, tiles: tiles.collect() })
            }
            None if mv.used == 0 => Action::Pass,
            None => Action::Exchange(rack.part(mv.used).to_rack()),
        };
        Play {
            action,
            word: squares().map(|(old, new)| as_char(if old == 0 { new } else { old })).collect(),
            score: mv.score.into(),
            leave: rack.without(mv.used).to_rack(),
            equity: mv.equity as f32 / POINT as f32,
        }
    }

    /// The move of an action, with no equity yet, if the rack can make it. No word is looked up.
    pub fn interpret(&self, action: &Action, rack: Tiles) -> Option<Move> {
        let Placement { start, direction, tiles } = match action {
            Action::Place(placement) => placement,
            Action::Pass => return Some(Move::default()),
            Action::Exchange(tiles) => {
                let used = rack.find(Tiles::from(tiles).as_slice().iter().copied())?;
                return Some(Move { used, ..Move::default() });
            }
        };
        let (line, first) = match direction {
            Direction::Across => (start.row(), start.column()),
            Direction::Down => (SIDE + start.column(), start.row()),
        };
        let mut new = Vec::new();
        for (place, tile) in (first..).zip(tiles) {
            match (*self.lines[line].tiles[..SIDE].get(place)?, tile.map(of_tile)) {
                (0, tile) => new.push((place, tile?)),
                (old, Some(tile)) if letter(old) != letter(tile) => return None,
                _ => {}
            }
        }
        self.lay(line, &new, rack)
    }
}
