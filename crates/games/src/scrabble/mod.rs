//! Scrabble's score sheet: plays, challenges and the settling at the end, with or without a board.

mod board;
mod challenge;
mod finish;
mod moves;
mod placement;
mod points;
mod refusal;
mod results;
mod setup;
mod sheet;
mod square;
#[cfg(test)]
mod tests;
mod tile;

pub use self::board::{Board, Laid, Misplaced, ScoredWord};
pub use self::moves::{Adjustment, Challenge, Finish, Leftover, Move, Settlement};
pub use self::placement::{NotAPlacement, Placement};
pub use self::points::{NotPoints, Points};
pub use self::refusal::Refusal;
pub use self::setup::{CLOCK_MINUTES, FailedChallenge, HouseRules, PLAYERS, Settling, Setup};
pub use self::sheet::{Deed, Fate, Line, Play};
pub use self::square::{Direction, Premium, SIDE, Square};
pub use self::tile::{Face, NotARack, RACK, Rack, Tile};
use crate::ranking::Figures;
use crate::{Game, GameKind, Outcome, Round, Seat, Turn};

/// A position: the sheet, and the board as far as it is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scrabble {
    rules: HouseRules,
    lines: Vec<Line>,
    totals: Vec<i64>,
    /// The turns that each seat has still to lose.
    forfeits: Vec<u32>,
    to_move: Seat,
    board: Board,
    /// Whether every play so far was placed.
    board_known: bool,
    moves_made: usize,
    finished: bool,
}

impl Scrabble {
    /// The house rules.
    pub fn rules(&self) -> &HouseRules {
        &self.rules
    }

    /// The sheet, oldest line first.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The lines of the sheet that the latest move wrote.
    pub fn latest_lines(&self) -> &[Line] {
        &self.lines[self.lines.partition_point(|line| line.source + 1 < self.moves_made)..]
    }

    /// The total of one of this game's seats.
    pub fn total(&self, seat: Seat) -> i64 {
        self.totals[seat.index()]
    }

    /// The board, where it was chosen or the plays have been placed on it.
    pub fn board(&self) -> Option<&Board> {
        let in_use = self.rules.board || self.latest_play().is_some();
        (self.board_known && in_use).then_some(&self.board)
    }

    /// The line of the latest play by anyone, withdrawn or not.
    pub fn latest_play(&self) -> Option<&Line> {
        self.lines.iter().rfind(|line| line.play().is_some())
    }

    /// Works out a placement without making it.
    pub fn lay(&self, placement: &Placement) -> Result<Laid, Refusal> {
        if !self.board_known {
            return Err(Refusal::BoardUnknown);
        }
        Ok(self.board.lay(placement)?)
    }

    fn take_turn(&mut self, seat: Seat, deed: Deed, points: i64) -> Result<(), Refusal> {
        if seat != self.to_move {
            return Err(Refusal::OutOfTurn);
        }
        match &deed {
            Deed::Play(Play { laid: Some(laid), .. }) => self.board.put(&laid.tiles),
            Deed::Play(_) => self.board_known = false,
            _ => {}
        }
        self.write(seat, deed, points);
        self.pass_the_turn();
        self.skip_lost_turns();
        Ok(())
    }

    fn place(&mut self, seat: Seat, at: &Placement, agreed: Option<Points>) -> Result<(), Refusal> {
        let laid = self.lay(at)?;
        let points = agreed.map_or(laid.score(), Points::get);
        let word = laid.words.first().map(|main| main.word.clone());
        let play = Play { laid: Some(laid), word, fate: Fate::Unchallenged };
        self.take_turn(seat, Deed::Play(play), points)
    }

    fn pass_the_turn(&mut self) {
        let last = self.to_move.index() + 1 == self.seats();
        self.to_move = if last { Seat::FIRST } else { Seat(self.to_move.0 + 1) };
    }

    fn skip_lost_turns(&mut self) {
        while self.forfeits[self.to_move.index()] > 0 {
            self.forfeits[self.to_move.index()] -= 1;
            self.write(self.to_move, Deed::LostTurn, 0);
            self.pass_the_turn();
        }
    }

    fn write(&mut self, seat: Seat, deed: Deed, points: i64) {
        let total = &mut self.totals[seat.index()];
        *total += points;
        self.lines.push(Line { source: self.moves_made, seat, deed, points, total: *total });
    }
}

impl Game for Scrabble {
    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;

    const MENDABLE: bool = true;

    fn start(setup: &Setup) -> Result<Self, Refusal> {
        if !PLAYERS.contains(&setup.players) {
            return Err(Refusal::Players(setup.players));
        }
        if setup.first.index() >= setup.players {
            return Err(Refusal::Seats);
        }
        if let Some(minutes) = setup.rules.clock_minutes.filter(|m| !CLOCK_MINUTES.contains(m)) {
            return Err(Refusal::Clock(minutes));
        }
        Ok(Self {
            rules: setup.rules.clone(),
            lines: Vec::new(),
            totals: vec![0; setup.players],
            forfeits: vec![0; setup.players],
            to_move: setup.first,
            board: Board::default(),
            board_known: true,
            moves_made: 0,
            finished: false,
        })
    }

    fn play(&mut self, turn: &Turn<Move>) -> Result<(), Refusal> {
        let seat = turn.seat;
        match &turn.mv {
            Move::Score(_) if self.rules.board => return Err(Refusal::BoardNeeded),
            Move::Score(points) => {
                let play = Play { laid: None, word: None, fate: Fate::Unchallenged };
                self.take_turn(seat, Deed::Play(play), points.get())?;
            }
            Move::Place(placement) => self.place(seat, placement, None)?,
            Move::PlaceFor(placement, points) => self.place(seat, placement, Some(*points))?,
            Move::Pass => self.take_turn(seat, Deed::Pass, 0)?,
            Move::Exchange(tiles) if usize::from(*tiles) > RACK => {
                return Err(Refusal::ExchangeTooBig);
            }
            Move::Exchange(tiles) => self.take_turn(seat, Deed::Exchange(*tiles), 0)?,
            Move::Challenge(challenge) => self.challenge(seat, challenge)?,
            Move::Adjust(why, points) => self.write(seat, Deed::Adjusted(*why), (*points).into()),
            Move::Finish(finish) => self.finish(finish)?,
        }
        self.moves_made += 1;
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.finished.then(|| match self.leaders()[..] {
            [winner] => Outcome::Won(winner),
            _ => Outcome::Draw,
        })
    }

    fn kind(&self) -> GameKind {
        GameKind::Scrabble
    }

    fn seats(&self) -> usize {
        self.totals.len()
    }

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn shares_draw(&self, seat: Seat) -> bool {
        self.leaders().contains(&seat)
    }

    fn figures(round: &Round<Self>, seat: Seat) -> Figures {
        let game = round.position();
        Figures { figure: game.total(seat), highlight: game.best(seat) }
    }
}
