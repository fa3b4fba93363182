//! A round in play, with its clock. Every event is stored before the call returns.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use parlour_games::round::{Entry, Event, Practice, Record, Refused};
use parlour_games::{Game, Round, RoundId, Seat};
use parlour_store::{Change, RoundState, sav};

use crate::host::random_id;
use crate::{Clock, Host};

/// Why nothing happened, worded for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError<R> {
    /// The rules or the round refused it.
    #[error(transparent)]
    Refused(#[from] Refused<R>),
    /// Another copy of the program had moved in this round. The session now shows its moves.
    #[error("This round has gone on in another copy of Parlour. Here it is as it now stands.")]
    Reloaded,
}

type Played<G> = Result<(), PlayError<<G as Game>::Refusal>>;

/// A round in play. Its clock runs until it is paused or the round ends.
#[derive(Debug)]
pub struct Session<G: Game> {
    round: Round<G>,
    clock: Arc<dyn Clock>,
    /// The play time when the clock was last started or stopped.
    banked: Duration,
    /// The clock's reading when it was started, while it runs.
    running_since: Option<Duration>,
    /// The play time that the store has.
    stored: Duration,
}

impl<G: Game> Session<G> {
    pub(crate) fn new(host: &Host, round: Round<G>, clock: Duration) -> Self {
        let banked = clock.max(round.last_event_at());
        let running_since = round.outcome().is_none().then(|| host.clock.monotonic());
        Self { round, clock: Arc::clone(&host.clock), banked, running_since, stored: banked }
    }

    /// The round.
    pub fn round(&self) -> &Round<G> {
        &self.round
    }

    /// The position now.
    pub fn position(&self) -> &G {
        self.round.position()
    }

    /// Whether the round has ended.
    pub fn is_over(&self) -> bool {
        self.round.outcome().is_some()
    }

    /// The round's clock, in whole milliseconds as it is stored.
    fn clock(&self) -> Duration {
        let running = self.running_since.map(|since| self.clock.monotonic().saturating_sub(since));
        let millis = (self.banked + running.unwrap_or_default()).as_millis();
        Duration::from_millis(u32::try_from(millis).unwrap_or(u32::MAX).into())
    }

    /// The play time since the round was dealt or last reset.
    pub fn elapsed(&self) -> Duration {
        self.round.since_reset(self.clock())
    }

    /// The time that `seat` has spent on its own turns.
    pub fn time_of(&self, seat: Seat) -> Duration {
        self.round.time_of(seat, self.clock())
    }

    /// Whether the clock is running.
    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// Stops the clock and stores it. Call this on the way home and before quitting.
    pub fn pause(&mut self, host: &mut Host) {
        if self.is_running() {
            (self.banked, self.running_since) = (self.clock(), None);
            let _ = self.store(host);
        }
    }

    /// Starts the clock again, unless the round is over.
    pub fn unpause(&mut self) {
        if !self.is_running() && !self.is_over() {
            self.running_since = Some(self.clock.monotonic());
        }
    }

    /// Stores the clock if it has passed a whole second. A game whose time matters calls this at
    /// least once a second, because a longer silence is taken for sleep.
    pub fn tick(&mut self, host: &mut Host) {
        if self.clock().as_secs() != self.stored.as_secs() {
            let _ = self.store(host);
        }
    }

    /// Writes the round to a `.sav` file.
    pub fn save(&self, path: &Path) -> Result<(), sav::Error> {
        sav::write(path, &self.record())
    }

    /// Whether a file is at `path` that is not an earlier save of this round.
    pub fn would_overwrite(&self, path: &Path) -> bool {
        sav::holds_other(path, &self.record())
    }

    /// Makes a move.
    pub(crate) fn play(&mut self, host: &mut Host, seat: Seat, mv: G::Move) -> Played<G> {
        self.append(host, Event::Move { seat, mv })
    }

    /// Adds any event. An undo, a correction or a reset after the end forks a practice round, and
    /// the finished one stays as it was.
    pub(crate) fn append(&mut self, host: &mut Host, event: Event<G::Move>) -> Played<G> {
        let entry = Entry { at: self.clock(), event };
        let at = entry.at;
        if self.is_over() && entry.event.rewrites() {
            let mut fork = self.round.fork(RoundId(random_id()), Practice::Replayed);
            fork.append(entry)?;
            *self = Self::new(host, fork, at);
        } else {
            self.round.append(entry)?;
        }
        if self.is_over() {
            (self.banked, self.running_since) = (at, None);
        }
        self.store(host)
    }

    fn record(&self) -> Record {
        self.round.record(self.clock())
    }

    pub(crate) fn store(&mut self, host: &mut Host) -> Played<G> {
        let record = self.record();
        self.stored = record.clock;
        let finished_at = self.is_over().then(|| host.timestamp());
        let state = RoundState { record, finished_at, scores: self.round.scores() };
        if host.store.apply(Change::Round(Box::new(state))).is_ok() {
            return Ok(());
        }
        let paused = !self.is_running() && !self.is_over();
        if let Some(record) = host.store.round(self.round.header().id)
            && let Ok(round) = Round::replay(&record)
        {
            *self = Self::new(host, round, record.clock);
            self.running_since = self.running_since.filter(|_| !paused);
        }
        Err(PlayError::Reloaded)
    }
}
