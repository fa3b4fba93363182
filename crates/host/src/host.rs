//! The one value through which a front end reaches the store, the clock and the dice.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use parlour_games::ranking::{ScoreTable, Tally};
use parlour_games::{GameKind, PlayerId};
use parlour_store::{Change, Notice, Restored, Store};

use crate::packs::VettedPacks;
use crate::{Clock, StoreError};

/// How long a write waits for another copy of the program before play goes on without it.
const PATIENCE: Duration = Duration::from_millis(250);

/// Players, settings, rounds and scores, with the clock and the dice.
///
/// Every question goes to the database, which takes microseconds: ask when something has
/// happened, not in every frame.
#[derive(Debug)]
pub struct Host {
    pub(crate) store: Store,
    pub(crate) clock: Arc<dyn Clock>,
    pub(crate) dice: fastrand::Rng,
    /// Whether a player chose the dice's seed.
    pub(crate) seeded: bool,
    pub(crate) vetted_packs: VettedPacks,
}

/// The system's folder for the program's data, if the user has a home.
pub fn default_data_dir() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Parlour").map(|dirs| dirs.data_dir().to_owned())
}

impl Host {
    /// Opens the data in `data_dir`. Only a database from a newer version is refused.
    pub fn open(data_dir: &Path, clock: impl Clock + 'static) -> Result<Self, StoreError> {
        let store = Store::open(data_dir, PATIENCE)?;
        let dice = fastrand::Rng::with_seed(random_id() as u64);
        Ok(Self {
            store,
            clock: Arc::new(clock),
            dice,
            seeded: false,
            vetted_packs: VettedPacks::default(),
        })
    }

    /// Fixes the dice, for a test or a picture. Rounds stay ranked.
    pub fn with_dice(mut self, seed: u64) -> Self {
        self.dice.seed(seed);
        self
    }

    /// Fixes the dice at a player's wish. The same seed then deals the same round in any store,
    /// and every round is practice.
    pub fn choose_seed(&mut self, seed: u64) {
        self.dice.seed(seed);
        self.seeded = true;
    }

    /// The local date.
    pub fn today(&self) -> Date {
        self.clock.now().date()
    }

    /// One of a game's score tables. The main table's name is empty.
    pub fn score_table(&self, game: GameKind, table: &str) -> ScoreTable {
        self.store.score_table(game, table)
    }

    /// The names of a game's score tables that hold a result.
    pub fn score_tables(&self, game: GameKind) -> Vec<String> {
        self.store.score_tables(game)
    }

    /// A player's record in one score table.
    pub fn tally(&self, game: GameKind, table: &str, player: PlayerId) -> Tally {
        self.store.tally(game, table, player)
    }

    /// Why play is not being saved, if it is not. It is kept in memory meanwhile.
    pub fn not_saving(&self) -> Option<&StoreError> {
        self.store.not_saving()
    }

    /// Tries again to save what has not been, and hands over what the player should be told. It
    /// costs nothing while all is well.
    pub fn tend(&mut self) -> Vec<Notice> {
        self.store.tend()
    }

    /// Makes a last try at saving, and renews the automatic backup. Dropping the host does too.
    pub fn flush(&mut self) {
        self.store.flush();
    }

    /// Writes all players' data to one file.
    pub fn back_up(&self, to: &Path) -> Result<(), StoreError> {
        self.store.back_up(to)
    }

    /// Merges a backup into the data.
    pub fn restore(&mut self, from: &Path) -> Result<Restored, StoreError> {
        self.store.restore(from)
    }

    /// Stores a change that cannot conflict, or whose conflict leaves nothing to do.
    pub(crate) fn keep(&mut self, change: Change) {
        let _ = self.store.apply(change);
    }

    /// Milliseconds since 1970.
    pub(crate) fn timestamp(&self) -> i64 {
        self.clock.now().timestamp().as_millisecond()
    }
}

/// 128 bits from the system's randomness. Ids never come from the dice, which can be seeded.
pub(crate) fn random_id() -> u128 {
    let keys = RandomState::new();
    u128::from(keys.hash_one(0)) << 64 | u128::from(keys.hash_one(1))
}
