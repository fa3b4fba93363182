//! Where the time comes from.

use std::fmt::Debug;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use jiff::Zoned;

/// A source of time.
pub trait Clock: Debug + Send + Sync {
    /// The time since some fixed moment, which never goes back. All play is timed by this.
    fn monotonic(&self) -> Duration;

    /// The local date and time, which only date a round and pick the daily word.
    fn now(&self) -> Zoned;
}

/// The computer's clock, less any time for which the program was not running.
///
/// Some systems' monotonic clocks run on during sleep. A timed round reads this one every second,
/// so a far longer gap between readings was sleep or a stopped process, and is not counted.
#[derive(Debug)]
pub struct SystemClock(Mutex<Awake>);

#[derive(Debug)]
struct Awake {
    last_read: Instant,
    total: Duration,
}

impl Awake {
    const LONGEST_GAP: Duration = Duration::from_secs(3);

    fn read(&mut self, now: Instant) -> Duration {
        let gap = now.saturating_duration_since(std::mem::replace(&mut self.last_read, now));
        if gap <= Self::LONGEST_GAP {
            self.total += gap;
        }
        self.total
    }
}

impl Default for SystemClock {
    fn default() -> Self {
        Self(Mutex::new(Awake { last_read: Instant::now(), total: Duration::ZERO }))
    }
}

impl Clock for SystemClock {
    fn monotonic(&self) -> Duration {
        lock(&self.0).read(Instant::now())
    }

    fn now(&self) -> Zoned {
        Zoned::now()
    }
}

/// A clock that moves only when it is told to, for tests and pictures. Clones share one time.
#[derive(Clone, Debug)]
pub struct ManualClock(Arc<Mutex<(Duration, Zoned)>>);

impl ManualClock {
    /// Lets time pass. The date stays.
    pub fn advance(&self, by: Duration) {
        lock(&self.0).0 += by;
    }

    /// Sets the date and time, as someone might in the system's settings. No time passes.
    pub fn set_now(&self, now: Zoned) {
        lock(&self.0).1 = now;
    }
}

impl Default for ManualClock {
    /// Noon on 15 March 2024, UTC.
    fn default() -> Self {
        let noon = jiff::Timestamp::constant(1_710_504_000, 0).to_zoned(jiff::tz::TimeZone::UTC);
        Self(Arc::new(Mutex::new((Duration::ZERO, noon))))
    }
}

impl Clock for ManualClock {
    fn monotonic(&self) -> Duration {
        lock(&self.0).0
    }

    fn now(&self) -> Zoned {
        lock(&self.0).1.clone()
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_is_not_play_time() {
        let start = Instant::now();
        let mut awake = Awake { last_read: start, total: Duration::ZERO };
        let mut at = |seconds| awake.read(start + Duration::from_secs(seconds)).as_secs();
        assert_eq!([at(1), at(2), at(3602), at(3603)], [1, 2, 2, 3]);
    }
}
