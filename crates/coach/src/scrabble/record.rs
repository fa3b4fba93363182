//! The positions of a game, from its score sheet.

use parlour_games::scrabble::{EntryKind, Line, RACK, Rack, Scrabble};
use parlour_games::{Game, Outcome, Seat};
use serde::{Deserialize, Serialize};

use super::play::Action;
use super::position::{Impossible, Position, Squares};
use super::tiles::{SET, of_tile};

/// A lead that is taken in the first of so many parts of a game has not yet decided it.
const EARLY_PART: usize = 4;

/// A game, made ready for review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub(super) turns: Vec<Turn>,
    /// The line at which the winner took the lead for good, and who that is.
    pub(super) last_lead: Option<(usize, Seat)>,
    /// The line of the winner's highest score from then on, if that lead came too early to tell.
    pub(super) breakaway: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Turn {
    pub(super) line: usize,
    pub(super) seat: Seat,
    pub(super) position: Position,
    pub(super) played: Played,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Played {
    Known(Action),
    /// An exchange of this many tiles, which are not named. Zero is any number.
    Exchange(u8),
}

impl Record {
    /// The turns whose board and rack are known and possible. A withdrawn play counts as a pass.
    pub fn of(game: &Scrabble) -> Self {
        let (mut replay, mut turns) = (Replay::new(game), Vec::new());
        let winner = match game.outcome() {
            Some(Outcome::Won(seat)) => Some(seat),
            _ => None,
        };
        let (mut last_lead, mut last_turn) = (None, None);
        for (number, line) in game.lines().iter().enumerate() {
            let rack = line.annotation.rack.parse().ok();
            let position = rack.and_then(|rack| replay.position(line.seat, &rack).ok());
            if let Some((position, played)) = position.zip(played(line)) {
                turns.push(Turn { line: number, seat: line.seat, position, played });
            }
            replay.step(line);
            if line.is_turn() && Some(line.seat) == winner {
                last_turn = Some(number);
            }
            let leading = winner.filter(|&winner| replay.lead(winner) > 0);
            last_lead = leading.and_then(|winner| last_lead.or(Some((last_turn?, winner))));
        }
        let lines = game.lines();
        let early_lead = last_lead.filter(|&(line, _)| line < lines.len() / EARLY_PART);
        let breakaway = early_lead.and_then(|(first, winner)| {
            let own =
                (first..lines.len()).filter(|&at| lines[at].seat == winner && lines[at].stood());
            own.rev().max_by_key(|&at| lines[at].points)
        });
        Self { turns, last_lead, breakaway }
    }
}

fn played(line: &Line) -> Option<Played> {
    Some(match &line.kind {
        EntryKind::Play(_) if line.stood() => {
            Played::Known(Action::Place(line.placed()?.placement.clone()))
        }
        EntryKind::Play(_) | EntryKind::Pass => Played::Known(Action::Pass),
        EntryKind::Exchange(count) => match line.annotation.tiles.parse::<Rack>() {
            Ok(tiles) if !tiles.faces().is_empty() => Played::Known(Action::Exchange(tiles)),
            _ => Played::Exchange(*count),
        },
        _ => return None,
    })
}

impl Position {
    /// The position in which a line of the sheet was played from `rack`. Past the last line, it is
    /// the position now.
    pub fn before(game: &Scrabble, line: usize, rack: &Rack) -> Result<Self, Impossible> {
        let mut replay = Replay::new(game);
        game.lines().iter().take(line).for_each(|line| replay.step(line));
        replay.position(game.lines().get(line).map_or(game.to_move(), |line| line.seat), rack)
    }
}

/// The game as it stood after some of its lines.
struct Replay {
    /// None once a play has been only a score.
    squares: Option<Squares>,
    totals: Vec<i64>,
    /// How many tiles each seat holds.
    held: Vec<usize>,
    bag: usize,
    scoreless: usize,
}

impl Replay {
    fn new(game: &Scrabble) -> Self {
        let (totals, held) = (vec![0; game.seats()], vec![RACK; game.seats()]);
        Self {
            squares: Some(Squares::default()),
            totals,
            held,
            bag: SET - RACK * game.seats(),
            scoreless: 0,
        }
    }

    fn step(&mut self, line: &Line) {
        self.totals[line.seat.index()] = line.total;
        if !line.stood() {
            self.scoreless += usize::from(line.is_turn());
            return;
        }
        self.scoreless = if line.points == 0 { self.scoreless + 1 } else { 0 };
        let (Some(squares), Some(placed)) = (&mut self.squares, line.placed()) else {
            self.squares = None;
            return;
        };
        for &(square, tile) in &placed.tiles {
            squares[square.row()][square.column()] = of_tile(tile);
        }
        let (drawn, held) = (placed.tiles.len().min(self.bag), &mut self.held[line.seat.index()]);
        (*held, self.bag) = ((*held + drawn).saturating_sub(placed.tiles.len()), self.bag - drawn);
    }

    fn lead(&self, seat: Seat) -> i64 {
        let others = self.totals.iter().enumerate().filter(|&(other, _)| other != seat.index());
        self.totals[seat.index()] - others.map(|(_, &total)| total).max().unwrap_or(0)
    }

    fn position(&self, seat: Seat, rack: &Rack) -> Result<Position, Impossible> {
        let (squares, players) = (self.squares.ok_or(Impossible::BoardUnknown)?, self.totals.len());
        let position =
            Position::checked(squares, rack.into(), players, self.lead(seat), self.scoreless)?;
        let is_partial = position.is_partial || rack.faces().len() < self.held[seat.index()];
        Ok(Position { is_partial, ..position })
    }
}
