//! Connect Four: drop discs into seven columns, and be first to have four in a line.

mod board;
mod column;
mod level;
mod moves;
mod puzzle;
mod rating;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::board::{Board, Line, Side};
pub use self::column::{COLUMNS, Column, NotAColumn, Place, ROWS};
pub use self::level::Level;
pub use self::moves::{BadMove, Moves, as_digits};
pub use self::puzzle::{Goal, Puzzle};
pub use self::rating::Rating;
use crate::ranking::Figures;
use crate::{Game, GameKind, NameError, Outcome, PlayerName, Round, Seat, Turn};

/// Where the computer sits, when it plays.
pub const COMPUTER: Seat = Seat::SECOND;

/// The name of the score table for games against a level. Two players have the main table.
pub const fn table_key(level: Option<Level>) -> &'static str {
    match level {
        Some(level) => level.key(),
        None => "",
    }
}

/// Refuses the one name that could not be told from the computer's in a game against it.
pub fn check_lone_name(name: &PlayerName) -> Result<(), NameError> {
    if *name == PlayerName::computer() { Err(NameError::Computer) } else { Ok(()) }
}

/// Who plays, and who starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The computer's level, or none between two players.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// The seat that drops the first disc.
    pub starter: Seat,
    /// The puzzle that the first seat is to solve, in place of a game from the empty board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Puzzle>,
    /// Whether the second seat is a friend's, whose moves come by link.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_link: bool,
}

impl Setup {
    /// A game from the empty board, at one computer.
    pub const fn new(level: Option<Level>, starter: Seat) -> Self {
        Self { level, starter, puzzle: None, by_link: false }
    }

    /// Whether it is neither a puzzle nor played by link.
    pub const fn is_ordinary(&self) -> bool {
        self.puzzle.is_none() && !self.by_link
    }
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// A disc is dropped in a column.
    Drop(Column),
}

/// Why a setup or a move is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// What was typed names no column.
    #[error(transparent)]
    NotAColumn(#[from] NotAColumn),
    /// The column has six discs.
    #[error("Column {0} is full.")]
    ColumnFull(Column),
    /// A side has won, or the board is full.
    #[error("The game is already over.")]
    GameOver,
    /// The other seat is to move.
    #[error("It is the other side's turn.")]
    OutOfTurn,
    /// The setup's starter is neither of the two seats.
    #[error("One of the two players must start.")]
    NoSuchStarter,
    /// The move does not solve the puzzle.
    #[error("Column {0} is not the answer.")]
    NotTheAnswer(Column),
    /// The setup's puzzle cannot be solved by the first seat.
    #[error("The puzzle's answer cannot be played.")]
    BadPuzzle,
}

/// A game between two seats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConnectFour {
    setup: Setup,
    moves: Moves,
}

impl ConnectFour {
    /// Whether the time that a win takes can count.
    pub fn is_timed(&self) -> bool {
        self.setup.is_ordinary()
    }

    /// The moves so far.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// The board now.
    pub fn board(&self) -> Board {
        self.moves.board()
    }

    /// The seat that plays `side`.
    pub fn seat_of(&self, side: Side) -> Seat {
        match side {
            Side::First => self.setup.starter,
            Side::Second => opponent(self.setup.starter),
        }
    }
}

/// The seat across the board from `seat`.
pub fn opponent(seat: Seat) -> Seat {
    if seat == Seat::FIRST { Seat::SECOND } else { Seat::FIRST }
}

impl Game for ConnectFour {
    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Result<Self, Refusal> {
        if setup.starter > Seat::SECOND {
            return Err(Refusal::NoSuchStarter);
        }
        let moves = setup.puzzle.as_ref().map(|it| it.position.clone()).unwrap_or_default();
        let game = Self { setup: setup.clone(), moves };
        match &setup.puzzle {
            Some(puzzle) if !puzzle.is_playable() || game.to_move() != Seat::FIRST => {
                Err(Refusal::BadPuzzle)
            }
            _ => Ok(game),
        }
    }

    fn play(&mut self, turn: &Turn<Move>) -> Result<(), Refusal> {
        if turn.seat != self.to_move() {
            return Err(Refusal::OutOfTurn);
        }
        let Move::Drop(column) = turn.mv;
        self.board().after(column)?;
        match &self.setup.puzzle {
            Some(puzzle) if !puzzle.accepts(&self.moves, column) => {
                Err(Refusal::NotTheAnswer(column))
            }
            _ => self.moves.push(column),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.setup.puzzle.as_ref().is_some_and(|puzzle| puzzle.moves_left(&self.moves) == 0) {
            return Some(Outcome::Won(Seat::FIRST));
        }
        let board = self.board();
        let won = board.winner().map(|side| Outcome::Won(self.seat_of(side)));
        won.or(board.is_over().then_some(Outcome::Draw))
    }

    fn kind(&self) -> GameKind {
        GameKind::ConnectFour
    }

    fn seats(&self) -> usize {
        2
    }

    fn to_move(&self) -> Seat {
        self.seat_of(self.board().to_move())
    }

    /// The discs that the seat has played.
    fn figures(round: &Round<Self>, seat: Seat) -> Figures {
        let game = round.position();
        Figures::of((game.moves.len() + usize::from(seat == game.setup.starter)) / 2)
    }
}
