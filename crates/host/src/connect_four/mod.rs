//! Connect Four at the table: the computer's moves, undo and redo, hints and the review.

mod coaching;
mod computer;
mod lineup;
mod review;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use parlour_coach::connect_four::{Analyst, Options};
pub use parlour_coach::connect_four::{ColumnScores, Forecast, Mistake, Review, Score, ThrownAway};
use parlour_games::connect_four::{
    Board, COMPUTER, Column, ConnectFour, Level, Move, Moves, Refusal, Side, opponent,
};
use parlour_games::round::{Entry, Event, Practice, Refused};
use parlour_games::{Game, Outcome, Seat};

pub use self::coaching::Advice;
use self::coaching::Asked;
use self::computer::Thought;
pub use self::lineup::Lineup;
pub use self::review::deciding_move;
use crate::{Host, PlayError, Session};

/// Called from another thread when the computer or the coach has found something.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Whether something happened, or why not.
pub type Played = Result<(), PlayError<Refusal>>;

/// A run of games between the same players.
///
/// The computer thinks as soon as it is its turn, but its disc drops only in
/// [`reply`](Self::reply), and only on the position that it thought about.
pub struct Table {
    session: Session<ConnectFour>,
    lineup: Lineup,
    wins: [u32; 2],
    wake: Wake,
    thought: Option<Thought>,
    analyst: Analyst,
    asked: Asked,
}

impl Table {
    /// Starts a game, in place of any that these players have not finished.
    pub fn deal(host: &mut Host, lineup: Lineup, wake: Wake) -> Self {
        let session = begin(host, &lineup, lineup.starter(host), &Moves::default(), None);
        Self::open(host, session, wake)
    }

    /// Starts a game in which the first of two players starts, whoever started their last.
    pub fn deal_in_order(host: &mut Host, lineup: Lineup, wake: Wake) -> Self {
        let session = begin(host, &lineup, lineup.first_starter(), &Moves::default(), None);
        Self::open(host, session, wake)
    }

    /// Goes on with a round that was resumed or loaded.
    pub fn open(host: &mut Host, session: Session<ConnectFour>, wake: Wake) -> Self {
        let lineup = Lineup::of(host, session.round());
        let analyst = Analyst::new(Options::default(), {
            let wake = Arc::clone(&wake);
            move || wake()
        });
        let asked = Asked::default();
        let mut table = Self { session, lineup, wins: [0; 2], wake, thought: None, analyst, asked };
        table.think(host);
        table
    }

    /// Starts the same players' next game.
    pub fn next_game(&mut self, host: &mut Host) {
        self.restart(host, self.lineup.starter(host), &Moves::default(), None);
    }

    /// Starts a practice game from a position. Against the computer, the player is to move. A
    /// game that is over is only there to be reviewed, and replaces no unfinished one.
    pub fn set_up(&mut self, host: &mut Host, moves: &Moves) {
        let board = moves.board();
        let swapped = self.level().is_some() && !board.is_over() && board.to_move() == Side::Second;
        let starter = if swapped { COMPUTER } else { Seat::FIRST };
        self.restart(host, starter, moves, Some(Practice::Chosen));
    }

    /// Starts a practice game from where this one stood after `discs` moves.
    pub fn try_again(&mut self, host: &mut Host, discs: usize) {
        let (starter, moves) = (self.session.round().setup().starter, self.moves().first(discs));
        self.restart(host, starter, &moves, Some(Practice::Replayed));
    }

    fn restart(&mut self, host: &mut Host, starter: Seat, moves: &Moves, why: Option<Practice>) {
        self.session.pause(host);
        self.session = begin(host, &self.lineup, starter, moves, why);
        (self.thought, self.asked) = (None, Asked::default());
        self.think(host);
    }

    /// The round and its clock.
    pub fn session(&self) -> &Session<ConnectFour> {
        &self.session
    }

    /// Who plays.
    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// The moves so far.
    pub fn moves(&self) -> &Moves {
        self.session.position().moves()
    }

    /// The ranked games that `seat` has won since these players sat down.
    pub fn wins(&self, seat: Seat) -> u32 {
        self.wins.get(seat.index()).copied().unwrap_or(0)
    }

    /// Whether the next disc is the computer's.
    pub fn is_computers_turn(&self) -> bool {
        !self.session.is_over() && self.is_computer(self.session.position().to_move())
    }

    /// Drops the disc of the person whose turn it is.
    pub fn drop_disc(&mut self, host: &mut Host, column: Column) -> Played {
        if self.is_computers_turn() {
            return Err(Refused::Rule(Refusal::OutOfTurn).into());
        }
        self.play(host, column)
    }

    /// Drops the computer's disc if it has chosen, and says whether it did. It never waits.
    pub fn reply(&mut self, host: &mut Host) -> Result<bool, PlayError<Refusal>> {
        if !self.is_computers_turn() || !self.session.is_running() {
            return Ok(false);
        }
        let chosen = match &mut self.thought {
            Some(thought) => thought.answer(),
            None => self.analyst.columns(self.board()).choose(&mut host.dice),
        };
        chosen.map_or(Ok(false), |column| self.play(host, column).map(|()| true))
    }

    /// Blocks until the computer has chosen, and drops its disc. It does nothing on a person's turn.
    pub fn await_reply(&mut self, host: &mut Host) -> Played {
        if !self.reply(host)? && self.is_computers_turn() {
            match &mut self.thought {
                Some(thought) => thought.wait(),
                None => self.analyst.wait(),
            }
            self.reply(host)?;
        }
        Ok(())
    }

    /// Whether a person has a move to take back.
    pub fn can_undo(&self) -> bool {
        self.moves_to_undo() > 0
    }

    /// Takes back a person's last move, and the computer's answer to it. After the end it does so
    /// in a practice copy, and the result stands.
    pub fn undo(&mut self, host: &mut Host) -> Played {
        self.append(host, Event::Undo { moves: self.moves_to_undo() })
    }

    /// Whether a person has a move to make again.
    pub fn can_redo(&self) -> bool {
        self.session.round().next_redo().is_some_and(|turn| !self.is_computer(turn.seat))
    }

    /// Makes again what the last [`undo`](Self::undo) took back, if anything.
    pub fn redo(&mut self, host: &mut Host) -> Played {
        let mut goes_on = self.can_redo();
        while goes_on && let Some(turn) = self.session.round().next_redo() {
            let Move::Drop(column) = turn.mv;
            self.play(host, column)?;
            goes_on = self.is_computers_turn();
        }
        Ok(())
    }

    /// Stops the clock, the computer and the coach.
    pub fn pause(&mut self, host: &mut Host) {
        self.session.pause(host);
        self.think(host);
    }

    /// Starts them again.
    pub fn unpause(&mut self, host: &mut Host) {
        self.session.unpause();
        self.think(host);
    }

    /// Stores the clock. Call it at least once a second.
    pub fn tick(&mut self, host: &mut Host) {
        self.session.tick(host);
        // Storing brings in any moves that another copy of the program has made.
        self.think(host);
    }

    fn board(&self) -> Board {
        self.moves().board()
    }

    fn level(&self) -> Option<Level> {
        self.lineup.level()
    }

    fn is_computer(&self, seat: Seat) -> bool {
        self.level().is_some() && seat == COMPUTER
    }

    fn moves_to_undo(&self) -> usize {
        let mut latest_first = self.session.round().turns().iter().rev();
        latest_first.position(|turn| !self.is_computer(turn.seat)).map_or(0, |later| later + 1)
    }

    fn play(&mut self, host: &mut Host, column: Column) -> Played {
        let seat = self.session.position().to_move();
        self.append(host, Event::Move { seat, mv: Move::Drop(column) })?;
        let round = self.session.round();
        if round.log().len() == 1 {
            self.lineup.note_start(host, seat);
        }
        if round.practice().is_none() && round.outcome() == Some(Outcome::Won(seat)) {
            self.wins[seat.index()] += 1;
        }
        Ok(())
    }

    fn append(&mut self, host: &mut Host, event: Event<Move>) -> Played {
        let played = self.session.append(host, event);
        self.think(host);
        played
    }

    /// Sets the computer and the coach to whatever is needed now, and stops all else.
    fn think(&mut self, host: &mut Host) {
        let (moves, running) = (self.session.position().moves(), self.session.is_running());
        let (its_turn, perfect) = (self.is_computers_turn(), self.level() == Some(Level::Perfect));
        let searcher = self.level().filter(|_| running && its_turn && !perfect);
        self.thought.take_if(|thought| searcher.is_none() || !thought.is_about(moves));
        if let (Some(level), None) = (searcher, &self.thought) {
            self.thought = Some(Thought::start(level, moves, host.dice.fork(), self.wake.clone()));
        }
        let board = moves.board();
        self.asked.forget_stale(board);
        match (running, perfect, its_turn) {
            _ if self.asked.review => self.analyst.start_review(moves),
            (true, true, true) => self.analyst.analyse(board),
            (true, true, false) => self.analyst.ponder(board),
            (true, false, false) if self.asked.needs_columns() => self.analyst.analyse(board),
            _ => self.analyst.stop(),
        }
    }
}

/// Stores a new round in which `moves` have been played.
fn begin(
    host: &mut Host,
    lineup: &Lineup,
    starter: Seat,
    moves: &Moves,
    practice: Option<Practice>,
) -> Session<ConnectFour> {
    let deal = crate::Deal { practice, ..lineup.deal(starter) };
    let mut round = host.prepare(deal).expect("a lineup fills both seats");
    let seats = [starter, opponent(starter)].into_iter().cycle();
    for (&column, seat) in moves.columns().iter().zip(seats) {
        let event = Event::Move { seat, mv: Move::Drop(column) };
        round.append(Entry { at: Duration::ZERO, event }).expect("a run of moves is legal");
    }
    host.put_in_play(round, Duration::ZERO)
}
