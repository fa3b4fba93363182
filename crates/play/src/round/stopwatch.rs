//! A round's play time.

use std::sync::Arc;
use std::time::Duration;

use crate::clock::Clock;

/// Time that adds up while it runs, however seldom it is read.
#[derive(Debug)]
pub(super) struct Stopwatch {
    clock: Arc<dyn Clock>,
    /// Its reading when it was last started or stopped.
    banked: Duration,
    /// The clock's reading when it was started, while it runs.
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub(super) fn stopped_at(reading: Duration, clock: Arc<dyn Clock>) -> Self {
        Self { clock, banked: reading, running_since: None }
    }

    /// The reading in whole milliseconds, as it is stored.
    pub(super) fn read(&self) -> Duration {
        let running = self.running_since.map(|since| self.clock.monotonic().saturating_sub(since));
        let millis = (self.banked + running.unwrap_or_default()).as_millis();
        Duration::from_millis(u32::try_from(millis).unwrap_or(u32::MAX).into())
    }

    pub(super) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn start(&mut self) {
        self.running_since.get_or_insert_with(|| self.clock.monotonic());
    }

    pub(super) fn stop_at(&mut self, reading: Duration) {
        (self.banked, self.running_since) = (reading, None);
    }
}
