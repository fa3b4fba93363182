//! Where the time comes from.

use std::fmt::Debug;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use jiff::civil::Date;
use jiff::{Timestamp, Zoned};

/// A source of time.
pub trait Clock: Debug + Send + Sync {
    /// The time since some fixed moment, which never goes back. It runs on whether or not it
    /// is read, and leaves out only the computer's sleep. All play is timed by this.
    fn monotonic(&self) -> Duration;

    /// The local date and time, which only date a round and pick the daily word.
    fn now(&self) -> Zoned;

    /// The local date at some other moment.
    fn date_at(&self, moment: Timestamp) -> Date {
        moment.to_zoned(self.now().time_zone().clone()).date()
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
        let noon = Timestamp::constant(1_710_504_000, 0).to_zoned(jiff::tz::TimeZone::UTC);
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
