//! The plumbing that every game shares: the log, undo, redo, corrections, time and results.

mod error;
mod migration;
mod record;
#[cfg(test)]
mod tests;

use std::time::Duration;

use serde::Deserialize;

pub use self::error::{Impossible, Refused};
pub use self::record::{Entry, Event, Header, Practice, Record, milliseconds};
use crate::ranking::{Score, Verdict};
use crate::{Game, Outcome, Participant, PlayerName, RoundId, Seat, Turn};

const PLAIN: &str = "setups and moves are plain data";

/// A setup and a log that only grows. The position, the result and whether the round is practice
/// all follow from them, so a round that has been read back is one that could have been played.
#[derive(Clone, Debug)]
pub struct Round<G: Game> {
    header: Header,
    setup: G::Setup,
    log: Vec<Entry<G::Move>>,
    start: G,
    position: G,
    turns: Vec<Turn<G::Move>>,
    /// Moves taken back, the next to redo last.
    undone: Vec<Turn<G::Move>>,
    /// Each seat's thinking time up to the last event.
    spent: Vec<Duration>,
    reset_at: Duration,
    practice: Option<Practice>,
    abandoned: bool,
}

impl<G: Game> Round<G> {
    /// A round in which nothing has happened yet.
    pub fn new(header: Header, setup: G::Setup) -> Result<Self, Refused<G::Refusal>> {
        let start = G::start(&setup).map_err(Refused::Rule)?;
        if header.seats.len() != start.seats() {
            return Err(Refused::NoSuchSeat);
        }
        Ok(Self {
            spent: vec![Duration::ZERO; header.seats.len()],
            practice: header.practice,
            header,
            setup,
            log: Vec::new(),
            position: start.clone(),
            start,
            turns: Vec::new(),
            undone: Vec::new(),
            reset_at: Duration::ZERO,
            abandoned: false,
        })
    }

    /// Plays a stored round through the rules.
    pub fn replay(record: &Record) -> Result<Self, Impossible> {
        let header = &record.header;
        let setup = G::Setup::deserialize(&record.setup);
        let setup = setup.map_err(|error| Impossible::Setup(error.to_string()))?;
        let mut round = Self::new(header.clone(), setup)
            .map_err(|refused| Impossible::Setup(refused.to_string()))?;
        if round.start.kind() != header.game {
            return Err(Impossible::OtherGame(round.start.kind()));
        }
        for (number, entry) in (1..).zip(&record.log) {
            let impossible = |cause| Impossible::Event { number, cause };
            let entry = entry.convert(|mv| G::Move::deserialize(mv));
            let entry = entry.map_err(|error| impossible(error.to_string()))?;
            round.append(entry).map_err(|refused| impossible(refused.to_string()))?;
        }
        Ok(round)
    }

    /// The round as it is stored, with its clock at `clock`.
    pub fn record(&self, clock: Duration) -> Record {
        Record {
            header: self.header.clone(),
            setup: serde_json::to_value(&self.setup).expect(PLAIN),
            log: self.stored_log(0),
            clock: clock.max(self.last_event_at()),
        }
    }

    /// The log as it is stored, without its first `skipped` entries.
    pub fn stored_log(&self, skipped: usize) -> Vec<Entry<serde_json::Value>> {
        let as_json = |entry: &Entry<G::Move>| entry.convert(|mv| serde_json::to_value(mv));
        self.log.iter().skip(skipped).map(|entry| as_json(entry).expect(PLAIN)).collect()
    }

    /// Adds an event to the log, or refuses it and changes nothing.
    pub fn append(&mut self, entry: Entry<G::Move>) -> Result<(), Refused<G::Refusal>> {
        let waited = entry.at.checked_sub(self.last_event_at()).ok_or(Refused::Backwards)?;
        // Only a fork may go on after the end: a result, once recorded, stands.
        let reopens = self.header.practice.is_some() && entry.event.rewrites();
        if self.abandoned || (self.outcome().is_some() && !reopens) {
            return Err(Refused::Over);
        }
        let thinker = self.position.to_move();
        self.apply(&entry)?;
        if let Some(spent) = self.spent.get_mut(thinker.index()) {
            *spent += waited;
        }
        self.log.push(entry);
        Ok(())
    }

    fn apply(&mut self, entry: &Entry<G::Move>) -> Result<(), Refused<G::Refusal>> {
        match &entry.event {
            Event::Move { seat, mv } => {
                self.make(Turn { seat: *seat, at: entry.at - self.reset_at, mv: mv.clone() })?;
            }
            Event::Undo { moves } => {
                let kept = self.turns.len().checked_sub(*moves).filter(|_| *moves > 0);
                let kept = kept.ok_or(Refused::NothingToUndo)?;
                self.position = self.play_through(&self.turns[..kept])?;
                self.undone.extend(self.turns.drain(kept..).rev());
                self.helped(Practice::Undo);
            }
            Event::Correct { turn, mv } => {
                let mut turns = self.turns.clone();
                turns.get_mut(*turn).ok_or(Refused::NoSuchTurn)?.mv = mv.clone();
                self.position = self.play_through(&turns)?;
                self.turns = turns;
                self.undone.clear();
                self.helped(Practice::Undo);
            }
            Event::Hint => self.helped(Practice::Hint),
            Event::Reset => {
                self.position = self.start.clone();
                self.turns.clear();
                self.undone.clear();
                self.reset_at = entry.at;
                self.helped(Practice::Reset);
            }
            Event::Abandon => self.abandoned = true,
        }
        Ok(())
    }

    fn make(&mut self, turn: Turn<G::Move>) -> Result<(), Refused<G::Refusal>> {
        if turn.seat.index() >= self.header.seats.len() {
            return Err(Refused::NoSuchSeat);
        }
        self.position.play(&turn).map_err(Refused::Rule)?;
        // Making the very move that was taken back is a redo, and the ones after it stay on offer.
        if !self.undone.pop().is_some_and(|undone| undone.mv == turn.mv) {
            self.undone.clear();
        }
        self.turns.push(turn);
        Ok(())
    }

    fn helped(&mut self, how: Practice) {
        if !(self.start.is_mendable() && how == Practice::Undo) {
            self.practice.get_or_insert(how);
        }
    }

    fn play_through(&self, turns: &[Turn<G::Move>]) -> Result<G, Refused<G::Refusal>> {
        let mut position = self.start.clone();
        for turn in turns {
            if position.outcome().is_some() {
                return Err(Refused::Over);
            }
            position.play(turn).map_err(Refused::Rule)?;
        }
        Ok(position)
    }

    /// A practice copy under a new id, which may go on although this round is over.
    pub fn fork(&self, id: RoundId, why: Practice) -> Self {
        let mut fork = self.clone();
        fork.header.id = id;
        fork.header.practice = Some(why);
        fork.practice = Some(why);
        if std::mem::take(&mut fork.abandoned) {
            fork.log.pop();
        }
        fork
    }

    /// The id, the game, the seats and the table.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The name of whoever sits in `seat`, which must be one of this round's.
    pub fn name(&self, seat: Seat) -> &PlayerName {
        self.header.seats[seat.index()].name()
    }

    /// Whether the computer holds `seat`.
    pub fn is_computer(&self, seat: Seat) -> bool {
        self.header.seats.get(seat.index()) == Some(&Participant::Computer)
    }

    /// What was dealt.
    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// The position now.
    pub fn position(&self) -> &G {
        &self.position
    }

    /// All that has happened.
    pub fn log(&self) -> &[Entry<G::Move>] {
        &self.log
    }

    /// The moves that stand, after undos, corrections and resets.
    pub fn turns(&self) -> &[Turn<G::Move>] {
        &self.turns
    }

    /// The move that a redo would make.
    pub fn next_redo(&self) -> Option<&Turn<G::Move>> {
        self.undone.last()
    }

    /// How the round ended, once it has. One that was given up is [`Outcome::Lost`].
    pub fn outcome(&self) -> Option<Outcome> {
        if self.abandoned { Some(Outcome::Lost) } else { self.position.outcome() }
    }

    /// Whether the round was given up.
    pub fn is_abandoned(&self) -> bool {
        self.abandoned
    }

    /// Whether a person has done anything in it. The computer's opening move does not count.
    pub fn has_begun(&self) -> bool {
        self.log.iter().any(|entry| match &entry.event {
            Event::Move { seat, .. } => !self.is_computer(*seat),
            Event::Abandon => false,
            _ => true,
        })
    }

    /// Why the round is not ranked, if it is not.
    pub fn practice(&self) -> Option<Practice> {
        self.practice
    }

    /// Whether giving up now would be recorded as a loss: a lone player's ranked round has begun.
    pub fn abandoning_loses(&self) -> bool {
        self.practice.is_none() && self.has_begun() && self.header.players().count() == 1
    }

    /// The play time at the latest event.
    pub fn last_event_at(&self) -> Duration {
        self.log.last().map_or(Duration::ZERO, |entry| entry.at)
    }

    /// The play time since the round was dealt or last reset, when its clock reads `clock`.
    pub fn since_reset(&self, clock: Duration) -> Duration {
        clock.saturating_sub(self.reset_at)
    }

    /// The time that `seat` has spent on its own turns, when the round's clock reads `clock`.
    pub fn time_of(&self, seat: Seat, clock: Duration) -> Duration {
        let spent = self.spent.get(seat.index()).copied().unwrap_or_default();
        let thinking = self.outcome().is_none() && self.position.to_move() == seat;
        if thinking { spent + clock.saturating_sub(self.last_event_at()) } else { spent }
    }

    /// Each player's result. There are none while the round goes on, for practice, or where
    /// several people gave a round up.
    pub fn scores(&self) -> Vec<Score> {
        let counts = self.practice.is_none() && (!self.abandoned || self.abandoning_loses());
        let Some(outcome) = self.outcome().filter(|_| counts) else { return Vec::new() };
        let score = |seat: Seat| {
            let verdict = match outcome {
                Outcome::Won(winner) if winner == seat => Verdict::Won,
                Outcome::Draw if self.position.shares_draw(seat) => Verdict::Drew,
                _ => Verdict::Lost,
            };
            let player = self.header.seats[seat.index()].player_id()?;
            let time = self.time_of(seat, self.last_event_at());
            Some(Score { player, verdict, figures: G::figures(self, seat), time })
        };
        Seat::all(self.header.seats.len()).filter_map(score).collect()
    }
}
