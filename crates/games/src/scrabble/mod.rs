//! Scrabble's score sheet: plays, challenges and the settling at the end, with or without a board.

mod annotation;
mod bag;
mod board;
mod challenge;
mod dealt;
mod finish;
mod level;
mod moves;
mod placement;
mod points;
mod refusal;
mod results;
mod setup;
mod sheet;
mod square;
mod steps;
mod tally;
#[cfg(test)]
mod tests;
mod tile;

pub use self::annotation::Annotation;
pub use self::bag::{Bag, NotABag};
pub use self::board::{Board, Misplaced, ScoredPlay, ScoredWord};
pub use self::dealt::COMPUTER;
use self::dealt::Dealt;
pub use self::finish::OVERTIME_PENALTY;
pub use self::level::Level;
pub use self::moves::{Adjustment, Challenge, Finish, Leftover, Move, Settlement};
pub use self::placement::{NotAPlacement, Placement};
pub use self::points::{NotPoints, Points};
pub use self::refusal::Refusal;
pub use self::setup::{
    CLOCK_MINUTES, FailedChallenge, HouseRules, Opponent, PLAYERS, SettlementRule, Setup,
};
pub use self::sheet::{ChallengeStatus, EntryKind, Line, Play};
pub use self::square::{Direction, Premium, SIDE, Square};
pub use self::steps::{SCORELESS_TURNS, Step};
use self::tally::Tally;
pub use self::tile::{Face, NotARack, RACK, Rack, Tile};
use crate::ranking::Figures;
use crate::{Game, GameKind, Outcome, Round, Seat, Turn};

/// The most entries on a sheet, besides the one that finishes it. A real game has about fifty.
pub const MOST_ENTRIES: usize = 20_000;
/// The most bytes of notes, racks and preamble in one game.
pub const MOST_TEXT: usize = 1 << 20;

/// A position: the sheet, and the board as far as it is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scrabble {
    rules: HouseRules,
    lines: Vec<Line>,
    tallies: Vec<Tally>,
    /// The index of the latest play by anyone.
    latest_play: Option<usize>,
    to_move: Seat,
    board: Board,
    /// Whether every play so far was placed.
    board_known: bool,
    moves_made: usize,
    /// The bytes that count towards [`MOST_TEXT`].
    text: usize,
    finished: bool,
    /// Whether a tie goes to whoever led before the racks were settled.
    breaks_ties: bool,
    /// The bag and the racks, in a game against the computer.
    dealt: Option<Dealt>,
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
        self.tallies[seat.index()].total
    }

    /// The board, where it was chosen or the plays have been placed on it.
    pub fn board(&self) -> Option<&Board> {
        let in_use = self.rules.board || self.dealt.is_some() || self.latest_play().is_some();
        (self.board_known && in_use).then_some(&self.board)
    }

    /// The line of the latest play by anyone, withdrawn or not.
    pub fn latest_play(&self) -> Option<&Line> {
        self.latest_play.map(|index| &self.lines[index])
    }

    /// Works out a placement without making it.
    pub fn evaluate(&self, placement: &Placement) -> Result<ScoredPlay, Refusal> {
        if !self.board_known {
            return Err(Refusal::BoardUnknown);
        }
        Ok(self.board.evaluate(placement)?)
    }

    fn take_turn(&mut self, seat: Seat, kind: EntryKind, points: i64) -> Result<(), Refusal> {
        if seat != self.to_move {
            return Err(Refusal::OutOfTurn);
        }
        match &kind {
            EntryKind::Play(Play { placed: Some(placed), .. }) => self.board.put(&placed.tiles),
            EntryKind::Play(_) => self.board_known = false,
            _ => {}
        }
        self.write(seat, kind, points);
        self.pass_the_turn();
        self.skip_lost_turns();
        Ok(())
    }

    fn place(&mut self, seat: Seat, at: &Placement, agreed: Option<Points>) -> Result<(), Refusal> {
        let placed = self.evaluate(at)?;
        let points = agreed.map_or(placed.score(), Points::get);
        let word = placed.words.first().map(|main| main.word.clone());
        let play = Play { placed: Some(placed), word, status: ChallengeStatus::Unchallenged };
        self.take_turn(seat, EntryKind::Play(play), points)
    }

    fn pass_the_turn(&mut self) {
        let last = self.to_move.index() + 1 == self.seats();
        self.to_move = if last { Seat::FIRST } else { Seat(self.to_move.0 + 1) };
    }

    fn skip_lost_turns(&mut self) {
        while self.tallies[self.to_move.index()].forfeits > 0 {
            self.tallies[self.to_move.index()].forfeits -= 1;
            self.write(self.to_move, EntryKind::LostTurn, 0);
            self.pass_the_turn();
        }
    }

    fn write(&mut self, seat: Seat, kind: EntryKind, points: i64) {
        let (source, total) = (self.moves_made, self.total(seat) + points);
        let line = Line { source, seat, kind, points, total, annotation: Annotation::default() };
        self.tallies[seat.index()].add(self.lines.len(), &line);
        if line.play().is_some() {
            self.latest_play = Some(self.lines.len());
        }
        self.lines.push(line);
    }

    /// Makes a move, and gives its lines their annotations.
    fn record(&mut self, seat: Seat, mv: &Move) -> Result<(), Refusal> {
        let first = self.lines.len();
        self.make(seat, mv)?;
        for (line, annotation) in self.lines[first..].iter_mut().zip(mv.annotations()) {
            line.annotation = annotation.clone();
        }
        Ok(())
    }

    fn make(&mut self, seat: Seat, mv: &Move) -> Result<(), Refusal> {
        match mv {
            Move::Score(_) if self.rules.board => return Err(Refusal::BoardNeeded),
            Move::Score(points) => {
                let play = Play { placed: None, word: None, status: ChallengeStatus::Unchallenged };
                self.take_turn(seat, EntryKind::Play(play), points.get())?;
            }
            Move::Place(placement) => self.place(seat, placement, None)?,
            Move::PlaceFor(placement, points) => self.place(seat, placement, Some(*points))?,
            Move::Pass => self.take_turn(seat, EntryKind::Pass, 0)?,
            Move::Exchange(tiles) if usize::from(*tiles) > RACK => {
                return Err(Refusal::ExchangeTooBig);
            }
            Move::Exchange(tiles) => self.take_turn(seat, EntryKind::Exchange(*tiles), 0)?,
            Move::Challenge(challenge) => self.challenge(seat, challenge)?,
            Move::Allow(challenge) => self.allow(seat, challenge)?,
            Move::Adjust(why, points) => {
                self.write(seat, EntryKind::Adjusted(*why), (*points).into());
            }
            Move::Finish(finish) => self.finish(finish)?,
            Move::Annotated(mv, _) => self.make(seat, mv)?,
        }
        Ok(())
    }
}

impl Game for Scrabble {
    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Result<Self, Refusal> {
        if !PLAYERS.contains(&setup.players) {
            return Err(Refusal::Players(setup.players));
        }
        if setup.first.index() >= setup.players || (setup.opponent.is_some() && setup.players != 2)
        {
            return Err(Refusal::Seats);
        }
        if let Some(minutes) = setup.rules.clock_minutes.filter(|m| !CLOCK_MINUTES.contains(m)) {
            return Err(Refusal::Clock(minutes));
        }
        let text = setup.preamble.iter().map(String::len).sum();
        if text > MOST_TEXT {
            return Err(Refusal::TooMuchText);
        }
        Ok(Self {
            rules: setup.rules.clone(),
            lines: Vec::new(),
            tallies: vec![Tally::default(); setup.players],
            latest_play: None,
            to_move: setup.first,
            board: Board::default(),
            board_known: true,
            moves_made: 0,
            text,
            finished: false,
            breaks_ties: false,
            dealt: setup.opponent.as_ref().map(Dealt::new),
        })
    }

    fn play(&mut self, turn: &Turn<Move>) -> Result<(), Refusal> {
        if self.moves_made >= MOST_ENTRIES && !matches!(turn.mv.bare(), Move::Finish(_)) {
            return Err(Refusal::TooManyEntries);
        }
        let annotations = turn.mv.annotations();
        let text = self.text + annotations.iter().map(Annotation::size).sum::<usize>();
        if text > MOST_TEXT {
            return Err(Refusal::TooMuchText);
        }
        match self.dealt.clone() {
            Some(dealt) => self.dealt = Some(self.play_dealt(dealt, turn.seat, &turn.mv)?),
            None => self.record(turn.seat, &turn.mv)?,
        }
        self.text = text;
        self.moves_made += 1;
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.finished.then(|| match self.leaders()[..] {
            [winner] => Outcome::Won(winner),
            _ => Outcome::Draw,
        })
    }

    fn is_mendable(&self) -> bool {
        self.dealt.is_none()
    }

    fn kind(&self) -> GameKind {
        GameKind::Scrabble
    }

    fn seats(&self) -> usize {
        self.tallies.len()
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
