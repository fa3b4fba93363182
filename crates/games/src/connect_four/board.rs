//! The discs on the board, and the lines that they make.

use serde::{Deserialize, Serialize};

use super::{COLUMNS, Column, Place, ROWS, Refusal};

/// How many discs in a line win.
const LINE: usize = 4;
/// The bits that a column takes. The top one is always clear, so no line runs on from one column
/// into the next.
const STRIDE: usize = ROWS + 1;
/// The distance in bits between neighbours: up, across, and along the two diagonals.
const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// A side, named by when it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Drops the first disc.
    First,
    /// Drops the second.
    Second,
}

impl Side {
    /// The side whose turn it is once `discs` have been played.
    pub const fn after(discs: usize) -> Self {
        if discs.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    /// Its opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// An unbroken run of four or more discs of one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line(Vec<Place>);

impl Line {
    /// Its places, from one end to the other.
    pub fn places(&self) -> &[Place] {
        &self.0
    }
}

/// A position that can be reached by legal play. The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    sides: [u64; 2],
}

impl Board {
    /// How many discs have been played.
    pub const fn discs(self) -> usize {
        self.filled().count_ones() as usize
    }

    /// Whose turn it is.
    pub const fn to_move(self) -> Side {
        Side::after(self.discs())
    }

    /// The discs of `side`, with bit `7 * column + row` for each, both counted from zero.
    pub const fn bits(self, side: Side) -> u64 {
        self.sides[side as usize]
    }

    /// The one of those bits that stands for `place`.
    pub const fn bit(place: Place) -> u64 {
        1 << (place.column().index() * STRIDE + place.row())
    }

    /// Whose disc is at `place`.
    pub fn at(self, place: Place) -> Option<Side> {
        [Side::First, Side::Second]
            .into_iter()
            .find(|&side| self.bits(side) & Self::bit(place) != 0)
    }

    /// Where a disc dropped in `column` would rest, unless the column is full.
    pub fn landing(self, column: Column) -> Option<Place> {
        let height = (self.filled() >> (column.index() * STRIDE)).trailing_ones();
        Place::new(column, height as usize)
    }

    /// The columns that are not full, from left to right.
    pub fn open_columns(self) -> impl Iterator<Item = Column> + Clone {
        Column::ALL.into_iter().filter(move |&column| self.landing(column).is_some())
    }

    /// The board after the side to move has dropped a disc in `column`.
    pub fn after(mut self, column: Column) -> Result<Self, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let place = self.landing(column).ok_or(Refusal::ColumnFull(column))?;
        self.sides[self.to_move() as usize] |= Self::bit(place);
        Ok(self)
    }

    /// Whether a disc of `side` in `column` would make four, whoever's turn it is.
    pub fn would_win(self, side: Side, column: Column) -> bool {
        self.landing(column).is_some_and(|place| has_line(self.bits(side) | Self::bit(place)))
    }

    /// The side that has four in a line.
    pub fn winner(self) -> Option<Side> {
        let last = self.to_move().other();
        has_line(self.bits(last)).then_some(last)
    }

    /// Whether a side has won or the board is full.
    pub fn is_over(self) -> bool {
        self.discs() == COLUMNS * ROWS || self.winner().is_some()
    }

    /// The winner's lines. One disc can complete several.
    pub fn winning_lines(self) -> Vec<Line> {
        let Some(winner) = self.winner() else { return Vec::new() };
        let mut lines = Vec::new();
        let own = |index: usize| place_of(index).filter(|&place| self.at(place) == Some(winner));
        for step in STEPS {
            let first_of_run = |&index: &usize| index.checked_sub(step).and_then(own).is_none();
            for start in (0..COLUMNS * STRIDE).filter(first_of_run) {
                let run: Vec<Place> = (start..).step_by(step).map_while(own).collect();
                if run.len() >= LINE {
                    lines.push(Line(run));
                }
            }
        }
        lines
    }

    const fn filled(self) -> u64 {
        self.sides[0] | self.sides[1]
    }
}

fn place_of(index: usize) -> Option<Place> {
    Place::new(Column::new(index / STRIDE)?, index % STRIDE)
}

fn has_line(discs: u64) -> bool {
    STEPS.into_iter().any(|step| {
        let pairs = discs & (discs >> step);
        pairs & (pairs >> (2 * step)) != 0
    })
}
