//! An open database, and what can be asked of it.

use std::cell::RefCell;
use std::collections::HashSet;

use parlour_games::ranking::{ScoreTable, Tally, Verdict};
use parlour_games::round::Record;
use parlour_games::{GameKind, ListId, Player, PlayerId, PlayerName, RoundId};
use rusqlite::Connection;

use crate::db::history;
use crate::db::occasions::{self, OccasionResult};
use crate::db::{self, class, decks, lists, players, results, rounds, settings};
use crate::error::Fault;
use crate::{Change, KeptHandIn, ListContent, ListSummary, Restored, RoundState, SharedRound};

/// Players' data, for reading. A read that fails gives nothing, so that play goes on, and
/// [`Storage::poll`](crate::Storage::poll) reports why.
#[derive(Debug)]
pub struct Database {
    connection: Connection,
    /// The name under which this connection's changes are counted in the history.
    run: String,
    fault: RefCell<Option<Fault>>,
}

impl Database {
    /// Every player, by name.
    pub fn players(&self) -> Vec<Player> {
        self.read(players::all)
    }

    /// The player who has `id`.
    pub fn player(&self, id: PlayerId) -> Option<Player> {
        self.read(|db| players::with_id(db, id))
    }

    /// The player who has `name`.
    pub fn player_named(&self, name: &PlayerName) -> Option<Player> {
        self.read(|db| players::named(db, name))
    }

    /// The games under way that other people would lose if `player` were removed.
    pub fn unfinished_with_others(&self, player: PlayerId) -> Vec<SharedRound> {
        self.read(|db| rounds::shared_by(db, player))
    }

    /// A setting's JSON.
    pub fn setting(&self, key: &str) -> Option<String> {
        self.read(|db| settings::get(db, key))
    }

    /// What has been dealt from `deck`.
    pub fn dealt(&self, deck: &str) -> HashSet<String> {
        self.read(|db| decks::dealt(db, deck))
    }

    /// Every word list by name, the deleted ones last.
    pub fn lists(&self) -> Vec<ListSummary> {
        self.read(lists::all)
    }

    /// What a word list holds, unless it is deleted.
    pub fn list_content(&self, id: ListId) -> Option<ListContent> {
        self.read(|db| lists::content(db, id))
    }

    /// The class, by name.
    pub fn pupils(&self) -> Vec<Player> {
        self.read(class::pupils)
    }

    /// What has been handed in for one list, or for all.
    pub fn hand_ins(&self, list: Option<ListId>) -> Vec<KeptHandIn> {
        self.read(|db| class::hand_ins(db, list))
    }

    /// The finished rounds of any game that count for `table`, the first first.
    pub fn finished_for(&self, table: &str, player: Option<PlayerId>) -> Vec<Record> {
        self.read(|db| rounds::finished_for(db, table, player))
    }

    /// A player's latest round for `table` whose occasion sorts from `first` to `last`.
    pub fn latest_occasion(
        &self,
        (game, table): (GameKind, &str),
        player: PlayerId,
        (first, last): (&str, &str),
    ) -> Option<Record> {
        self.read(|db| rounds::latest_occasion(db, (game, table), player, (first, last)))
    }

    /// One round.
    pub fn round(&self, id: RoundId) -> Option<Record> {
        self.read(|db| rounds::by_id(db, id))
    }

    /// A game's unfinished rounds, the last played first.
    pub fn unfinished(&self, game: GameKind) -> Vec<Record> {
        self.read(|db| rounds::unfinished(db, game))
    }

    /// Up to `most` of the rounds that `player`, or anyone, has played in a game, after the first
    /// `skipped`. The unfinished come first, and then the newest.
    pub fn played(
        &self,
        game: GameKind,
        player: Option<PlayerId>,
        skipped: u32,
        most: u32,
    ) -> Vec<Record> {
        self.read(|db| rounds::played(db, game, player, skipped, most))
    }

    /// A player's rounds whose occasions sort from `first` to `last`, first tries before replays.
    pub fn occasions(&self, player: PlayerId, first: &str, last: &str) -> Vec<Record> {
        self.read(|db| rounds::for_occasions(db, player, first, last))
    }

    /// A player's ranked results at the occasions from `first` to `last`, in that order.
    pub fn occasion_results(
        &self,
        player: PlayerId,
        first: &str,
        last: &str,
    ) -> Vec<OccasionResult> {
        self.read(|db| occasions::results_of(db, player, first, last))
    }

    /// One of a game's score tables.
    pub fn score_table(&self, game: GameKind, table: &str) -> ScoreTable {
        let (tallies, top) = self
            .read(|db| Ok((results::tallies(db, game, table)?, results::top(db, game, table)?)));
        game.ranking().table(&tallies, &top)
    }

    /// The names of a game's score tables that hold a result.
    pub fn score_tables(&self, game: GameKind) -> Vec<String> {
        self.read(|db| results::tables(db, game))
    }

    /// How each of a player's ranked rounds of a game ended, with its score table, the first first.
    pub fn verdicts(&self, game: GameKind, player: PlayerId) -> Vec<(String, Verdict)> {
        self.read(|db| results::verdicts(db, game, player))
    }

    /// A player's record in one score table.
    pub fn tally(&self, game: GameKind, table: &str, player: PlayerId) -> Tally {
        self.read(|db| results::tally(db, game, table, player))
    }
}

/// What the stores do with it.
impl Database {
    pub(crate) fn new(connection: Connection) -> db::Result<Self> {
        let run = history::new_run(&connection)?;
        Ok(Self { connection, run, fault: RefCell::default() })
    }

    pub(crate) fn connection(&self) -> &Connection {
        &self.connection
    }

    pub(crate) fn run(&self) -> &str {
        &self.run
    }

    /// Runs `query` on one snapshot of the database.
    pub(crate) fn read<T: Default>(&self, query: impl FnOnce(&Connection) -> db::Result<T>) -> T {
        let snapshot = self.connection.unchecked_transaction().map_err(Into::into);
        snapshot.and_then(|snapshot| query(&snapshot)).unwrap_or_else(|fault| {
            self.report(fault);
            T::default()
        })
    }

    /// Runs `work` in one transaction, which is counted in the history.
    pub(crate) fn write<T>(
        &self,
        fsync: bool,
        work: impl FnOnce(&Connection) -> db::Result<T>,
    ) -> db::Result<T> {
        db::transact(&self.connection, fsync, |db| {
            history::count(db, &self.run)?;
            work(db)
        })
    }

    /// Makes one change for the running program `copy`, and returns any round that it finished.
    pub(crate) fn apply(&self, change: &Change, copy: &str) -> db::Result<Vec<RoundState>> {
        let work = |db: &Connection| {
            db::apply(db, change, copy)?;
            db::finished_by(db, std::slice::from_ref(change))
        };
        match change {
            // It comes every second, and a backup is none the worse for lacking it.
            Change::Clock { .. } => db::transact(&self.connection, false, work),
            _ => self.write(change.needs_fsync(), work),
        }
    }

    /// A change that has been made here, in a form that can be made in any database.
    pub(crate) fn whole(&self, change: Change) -> Change {
        match change {
            Change::Events { round, .. } => match self.read(|db| rounds::state(db, round)) {
                Some(state) => Change::Round(Box::new(state)),
                None => change,
            },
            _ => change,
        }
    }

    pub(crate) fn merge(&self, source: Connection) -> db::Result<Restored> {
        self.write(true, |db| db::merge(db, source))
    }

    /// Holds a fault that could not be returned, until the store takes it.
    pub(crate) fn report(&self, fault: Fault) {
        self.fault.borrow_mut().get_or_insert(fault);
    }

    pub(crate) fn take_fault(&self) -> Option<Fault> {
        self.fault.take()
    }
}
