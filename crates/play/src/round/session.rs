//! A round in play, with its clock. Every event is stored before the call returns.

use std::sync::Arc;
use std::time::Duration;

use parlour_formats::sav;
use parlour_games::round::{Entry, Event, Practice, Record};
use parlour_games::{Game, Round, RoundId, Seat};
use parlour_store::{Change, RoundState};

use super::action::Error;
use super::adapter::{Adapter, Move};
use super::stopwatch::Stopwatch;
use crate::host::Host;

/// The round that a [`Match`](super::Match) has in play, for a front end to read. Each game adds
/// what is its own.
#[derive(Debug)]
pub struct Session<A: Adapter> {
    pub(crate) round: Round<A::Rules>,
    stopwatch: Stopwatch,
    /// The play time that the store has.
    stored: Duration,
    /// Goes up whenever the round changes.
    pub(crate) version: usize,
    /// How many steps of the hint have been asked for in this position.
    pub(crate) hints: usize,
    pub(crate) forecasts: bool,
    pub(crate) reviewing: bool,
    pub(crate) adapter: A,
}

impl<A: Adapter> Session<A> {
    /// Its clock is stopped.
    pub(super) fn new(host: &Host, round: Round<A::Rules>, clock: Duration, adapter: A) -> Self {
        let clock = clock.max(round.last_event_at());
        let hints = round.log().iter().rev().take_while(|entry| entry.event == Event::Hint).count();
        Self {
            round,
            stopwatch: Stopwatch::stopped_at(clock, Arc::clone(&host.clock)),
            stored: clock,
            version: 0,
            hints: hints.min(A::HINT_STEPS),
            forecasts: false,
            reviewing: false,
            adapter,
        }
    }

    /// The round.
    pub fn round(&self) -> &Round<A::Rules> {
        &self.round
    }

    /// The position now.
    pub fn position(&self) -> &A::Rules {
        self.round.position()
    }

    /// Whether the round has ended.
    pub fn is_over(&self) -> bool {
        self.round.outcome().is_some()
    }

    /// Whether it goes on, and its result will be ranked.
    pub fn is_ranked(&self) -> bool {
        !self.is_over() && self.round.practice().is_none()
    }

    /// Whether the next move is the computer's.
    pub fn is_computers_turn(&self) -> bool {
        !self.is_over() && self.round.is_computer(self.position().to_move())
    }

    /// The play time since the round was dealt or last reset.
    pub fn elapsed(&self) -> Duration {
        self.round.since_reset(self.stopwatch.read())
    }

    /// The time that `seat` has spent on its own turns.
    pub fn time_of(&self, seat: Seat) -> Duration {
        self.round.time_of(seat, self.stopwatch.read())
    }

    /// Whether the clock is running.
    pub fn is_running(&self) -> bool {
        self.stopwatch.is_running()
    }

    /// Whether the round goes on, and its clock stands still.
    pub fn is_stopped(&self) -> bool {
        !self.is_over() && !self.is_running()
    }

    /// Whether the board must be hidden, since a ranked round's stopped clock is no time to think in.
    pub fn is_concealed(&self) -> bool {
        self.is_stopped() && self.is_ranked()
    }

    /// How long it is until a clock that counts in the result shows another second.
    pub fn next_tick(&self) -> Option<Duration> {
        let shown = match self.position().seats() {
            1 => self.elapsed(),
            _ => self.time_of(self.position().to_move()),
        };
        let ticks = self.is_running() && A::is_timed(self.position());
        ticks.then(|| Duration::from_secs(shown.as_secs() + 1) - shown)
    }

    /// Whether a person has a move to take back.
    pub fn can_undo(&self) -> bool {
        self.moves_to_undo() > 0 && !self.round.is_abandoned() && A::allows_help(&self.round)
    }

    /// Whether a person has a move to make again.
    pub fn can_redo(&self) -> bool {
        let next = self.round.next_redo().filter(|_| !self.is_over());
        next.is_some_and(|turn| !self.round.is_computer(turn.seat))
    }

    /// Whether a hint can be asked for.
    pub fn can_hint(&self) -> bool {
        A::HINT_STEPS > 0
            && !self.is_over()
            && !self.is_computers_turn()
            && A::allows_help(&self.round)
    }

    /// Whether the coach's view of every move is shown. A round starts without it, and so ranked.
    pub fn shows_forecasts(&self) -> bool {
        self.forecasts
    }

    /// Whether `bytes` are an earlier save of this round, which a new save loses nothing of.
    pub fn continues_save(&self, bytes: &[u8]) -> bool {
        let now = self.record();
        sav::decode(bytes).is_ok_and(|old| old.setup == now.setup && now.log.starts_with(&old.log))
    }

    pub(super) fn moves_to_undo(&self) -> usize {
        let mut latest_first = self.round.turns().iter().rev();
        latest_first
            .position(|turn| !self.round.is_computer(turn.seat))
            .map_or(0, |later| later + 1)
    }

    pub(super) fn record(&self) -> Record {
        self.round.record(self.stopwatch.read())
    }

    /// Starts or stops the clock. It is stored as it stops, and each second where it counts.
    pub(super) fn run_clock(&mut self, host: &mut Host, runs: bool) -> Result<(), Error> {
        let (clock, was_running) = (self.stopwatch.read(), self.is_running());
        let is_due = if runs && !self.is_over() {
            self.stopwatch.start();
            A::is_timed(self.position()) && clock.as_secs() != self.stored.as_secs()
        } else {
            self.stopwatch.stop_at(clock);
            was_running
        };
        if !is_due {
            return Ok(());
        }
        let (round, events) = (self.round.header().id, self.round.log().len());
        self.store(host, Change::Clock { round, events, clock }, clock)
    }

    /// Adds an event. An undo, a correction or a reset after the end forks a practice round, and
    /// the finished one stays as it was, unless it is corrected in place.
    pub(super) fn append(&mut self, host: &mut Host, event: Event<Move<A>>) -> Result<(), Error> {
        let (at, is_hint) = (self.stopwatch.read(), event == Event::Hint);
        let entry = Entry { at, event };
        let forks = self.is_over() && entry.event.rewrites() && !self.is_corrected_in_place(&entry);
        if forks {
            let mut fork = self.round.fork(RoundId(host.new_id()), Practice::Replayed);
            fork.append(entry).map_err(Error::refused)?;
            self.round = fork;
        } else {
            self.round.append(entry).map_err(Error::refused)?;
        }
        self.version += 1;
        if !is_hint {
            (self.hints, self.reviewing) = (0, false);
        }
        if self.is_over() {
            self.stopwatch.stop_at(at);
        }
        if forks { self.store_whole(host) } else { self.store_last_event(host, at) }
    }

    /// A practice round has no result to protect, so it takes a correction that leaves it finished.
    fn is_corrected_in_place(&self, entry: &Entry<Move<A>>) -> bool {
        let mut corrected = self.round.clone();
        matches!(entry.event, Event::Correct { .. })
            && corrected.append(entry.clone()).is_ok()
            && corrected.outcome().is_some()
    }

    pub(super) fn store_whole(&mut self, host: &mut Host) -> Result<(), Error> {
        let (record, scores) = (self.record(), self.round.scores());
        let (clock, finished_at) = (record.clock, self.is_over().then(|| host.timestamp()));
        self.store(host, Change::Round(Box::new(RoundState { record, finished_at, scores })), clock)
    }

    fn store_last_event(&mut self, host: &mut Host, clock: Duration) -> Result<(), Error> {
        let after = self.round.log().len() - 1;
        let change = Change::Events {
            round: self.round.header().id,
            after,
            entries: self.round.stored_log(after),
            clock,
            finished_at: self.is_over().then(|| host.timestamp()),
            scores: self.round.scores(),
        };
        self.store(host, change, clock)
    }

    /// Where another copy of the program has got in first, takes up its moves instead.
    fn store(&mut self, host: &mut Host, change: Change, clock: Duration) -> Result<(), Error> {
        self.stored = clock;
        let was_whole = matches!(change, Change::Round(_));
        if host.storage.apply(change).is_ok() {
            return Ok(());
        }
        let stored = host.database().round(self.round.header().id);
        let is_behind = |stored: &Record| self.record().log.starts_with(&stored.log);
        if !was_whole && stored.as_ref().is_none_or(is_behind) {
            // The store has started afresh, or another copy has discarded the round.
            return self.store_whole(host);
        }
        let record = stored.ok_or(Error::Reloaded)?;
        self.round = Round::replay(&record)?;
        self.stored = record.clock.max(self.round.last_event_at());
        self.stopwatch.stop_at(self.stored);
        (self.version, self.hints, self.reviewing) = (self.version + 1, 0, false);
        Err(Error::Reloaded)
    }
}
