//! A host on a scratch folder.

use parlour_games::Player;
use parlour_host::{Host, ManualClock};
use tempfile::TempDir;

pub(crate) struct Room {
    pub(crate) host: Host,
    pub(crate) clock: ManualClock,
    pub(crate) dir: TempDir,
}

impl Room {
    pub(crate) fn new() -> Self {
        let (clock, dir) = (ManualClock::default(), tempfile::tempdir().unwrap());
        Self { host: Host::open(dir.path(), clock.clone()).unwrap().with_dice(1), clock, dir }
    }

    /// Quits, and starts the program again.
    pub(crate) fn restart(self) -> Self {
        let Self { host, clock, dir } = self;
        drop(host);
        Self { host: Host::open(dir.path(), clock.clone()).unwrap().with_dice(1), clock, dir }
    }

    pub(crate) fn player(&mut self, name: &str) -> Player {
        self.host.player_named(name.parse().unwrap())
    }
}
