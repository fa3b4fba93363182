//! The one value through which rounds and front ends reach the platform.

use std::fmt::Debug;
use std::sync::Arc;

use jiff::civil::Date;
use parlour_formats::text::Region;
use parlour_games::ranking::{ScoreTable, Tally};
use parlour_games::round::Record;
use parlour_games::{GameKind, PlayerId};
use parlour_store::{Change, Database, Storage};

use crate::background::{Background, Search, Searcher, Workers};
use crate::clock::Clock;
use crate::data::Data;
use crate::lists::ListCache;

/// A source of numbers that nobody can foresee.
pub trait Entropy: Debug {
    /// 128 random bits.
    fn random(&self) -> u128;
}

/// All that play needs of the world outside.
#[derive(Debug)]
pub struct Platform {
    /// Where players' data is kept.
    pub storage: Box<dyn Storage>,
    /// The time.
    pub clock: Arc<dyn Clock>,
    /// For ids, and to seed the dice.
    pub entropy: Box<dyn Entropy>,
    /// The definitions and the opening book.
    pub data: Arc<dyn Data>,
    /// For searches and other long work.
    pub workers: Arc<dyn Workers>,
    /// The user's country, by which text in an old encoding is read.
    pub region: Option<Region>,
}

/// Players, settings, rounds and scores, with the clock and the dice.
///
/// Every question goes to the database, which takes microseconds: ask when something has
/// happened, not in every frame.
#[derive(Debug)]
pub struct Host {
    pub(crate) storage: Box<dyn Storage>,
    pub(crate) clock: Arc<dyn Clock>,
    entropy: Box<dyn Entropy>,
    pub(crate) data: Arc<dyn Data>,
    region: Option<Region>,
    pub(crate) background: Background,
    pub(crate) dice: fastrand::Rng,
    /// Whether a player chose the dice's seed.
    pub(crate) seeded: bool,
    /// Who is playing in this copy of the program.
    pub(crate) player: Option<PlayerId>,
    pub(crate) lists: ListCache,
}

impl Host {
    /// A host on `platform`.
    pub fn new(Platform { storage, clock, entropy, data, workers, region }: Platform) -> Self {
        let mut host = Self {
            storage,
            player: None,
            clock,
            dice: fastrand::Rng::with_seed(entropy.random() as u64),
            entropy,
            background: Background::new(workers, Arc::clone(&data)),
            data,
            region,
            seeded: false,
            lists: ListCache::default(),
        };
        host.recall_player();
        host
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

    /// Has `wake` called whenever background work has something to show.
    pub fn wake_with(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        self.background = self.background.waking(wake);
    }

    /// For starting background work.
    pub fn background(&self) -> &Background {
        &self.background
    }

    /// For backups, and for how saving goes.
    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// For restoring, flushing and collecting notices.
    pub fn storage_mut(&mut self) -> &mut dyn Storage {
        &mut *self.storage
    }

    /// The user's country, by which text in an old encoding is read.
    pub fn region(&self) -> Option<Region> {
        self.region
    }

    /// The local date.
    pub fn today(&self) -> Date {
        self.clock.now().date()
    }

    /// One of a game's score tables. The main table's name is empty.
    pub fn score_table(&self, game: GameKind, table: &str) -> ScoreTable {
        self.database().score_table(game, table)
    }

    /// The names of a game's score tables that hold a result.
    pub fn score_tables(&self, game: GameKind) -> Vec<String> {
        let mut tables = self.database().score_tables(game);
        tables.sort();
        tables
    }

    /// A player's record in one score table.
    pub fn tally(&self, game: GameKind, table: &str, player: PlayerId) -> Tally {
        self.database().tally(game, table, player)
    }

    /// Whether a player has any round of a game in their history.
    pub fn has_played(&self, game: GameKind, player: PlayerId) -> bool {
        !self.database().played(game, Some(player), 0, 1).is_empty()
    }

    /// A game's unfinished rounds, the last played first.
    pub fn unfinished(&self, game: GameKind) -> Vec<Record> {
        self.database().unfinished(game)
    }

    pub(crate) fn database(&self) -> &Database {
        self.storage.database()
    }

    /// Stores a change that cannot conflict, or whose conflict leaves nothing to do.
    pub(crate) fn keep(&mut self, change: Change) {
        let _ = self.storage.apply(change);
    }

    /// Milliseconds since 1970.
    pub(crate) fn timestamp(&self) -> i64 {
        self.clock.now().timestamp().as_millisecond()
    }

    /// Ids never come from the dice, which can be seeded.
    pub(crate) fn new_id(&self) -> u128 {
        self.entropy.random()
    }

    pub(crate) fn searcher<S: Search, K: PartialEq>(&self) -> Searcher<S, K> {
        self.background.searcher()
    }
}
