//! What can be asked of the store.
//!
//! A read that fails gives nothing, so that play goes on, and [`Store::tend`] reports why.

use std::collections::HashSet;

use parlour_games::ranking::{ScoreTable, Tally};
use parlour_games::round::Record;
use parlour_games::{GameKind, Player, PlayerId, PlayerName, RoundId};
use rusqlite::Connection;

use super::Store;
use crate::KeptPack;
use crate::db::{self, decks, packs, players, results, rounds, settings};

impl Store {
    /// Runs `query` on one snapshot of the database.
    fn read<T: Default>(&self, query: impl FnOnce(&Connection) -> db::Result<T>) -> T {
        let snapshot = self.db.unchecked_transaction().map_err(Into::into);
        snapshot.and_then(|snapshot| query(&snapshot)).unwrap_or_else(|fault| {
            self.read_fault.borrow_mut().get_or_insert(fault);
            T::default()
        })
    }

    /// Every player, by name.
    pub fn players(&self) -> Vec<Player> {
        self.read(players::all)
    }

    /// The player who has `name`.
    pub fn player_named(&self, name: &PlayerName) -> Option<Player> {
        self.read(|db| players::named(db, name))
    }

    /// A setting's JSON.
    pub fn setting(&self, key: &str) -> Option<String> {
        self.read(|db| settings::get(db, key))
    }

    /// What has been dealt from `deck`.
    pub fn dealt(&self, deck: &str) -> HashSet<String> {
        self.read(|db| decks::dealt(db, deck))
    }

    /// The names of the players' own packs for a game.
    pub fn pack_names(&self, game: GameKind) -> Vec<String> {
        self.read(|db| packs::names(db, game))
    }

    /// One of the players' own packs, whatever the letter case of `name`.
    pub fn pack(&self, game: GameKind, name: &str) -> Option<KeptPack> {
        self.read(|db| packs::named(db, game, name))
    }

    /// One round.
    pub fn round(&self, id: RoundId) -> Option<Record> {
        self.read(|db| rounds::by_id(db, id))
    }

    /// A game's unfinished rounds, the last played first.
    pub fn unfinished(&self, game: GameKind) -> Vec<Record> {
        self.read(|db| rounds::latest(db, game, true, u32::MAX))
    }

    /// Up to `most` of a game's finished or abandoned rounds, the latest first.
    pub fn finished(&self, game: GameKind, most: u32) -> Vec<Record> {
        self.read(|db| rounds::latest(db, game, false, most))
    }

    /// A player's rounds whose occasions sort from `first` to `last`, the earliest dealt first.
    pub fn occasions(&self, player: PlayerId, first: &str, last: &str) -> Vec<Record> {
        self.read(|db| rounds::for_occasions(db, player, first, last))
    }

    /// Whether the last to write a round was another copy of the program that is still running.
    pub fn is_in_play_elsewhere(&self, id: RoundId) -> bool {
        let copy = self.read(|db| rounds::copy_of(db, id));
        copy.is_some_and(|copy| self.copies.is_another_running(&copy))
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

    /// A player's record in one score table.
    pub fn tally(&self, game: GameKind, table: &str, player: PlayerId) -> Tally {
        self.read(|db| results::tally(db, game, table, player))
    }
}
