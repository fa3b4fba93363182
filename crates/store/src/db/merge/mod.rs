//! Merging one database into another, so that nothing is lost and nothing is doubled.

mod lists;
mod players;

use std::fmt;
use std::ops::AddAssign;

use parlour_games::round::Practice;
use rusqlite::Connection;

pub(super) use self::lists::free_name;
use super::history::History;
use super::{Result, class, garbled, occasions, open, results, rounds};
use crate::RoundState;
use crate::error::Fault;

/// What restoring a backup added. It is displayed as a sentence or two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Players who were not here.
    pub players: usize,
    /// Rounds that were not here, had gone further in the backup, or had lost a player.
    pub rounds: usize,
    /// Word lists that were not here.
    pub lists: usize,
    /// Hand-ins that were not here, or are later than those that were.
    pub hand_ins: usize,
    /// Rounds that are damaged in the backup, and were left out.
    pub unreadable: usize,
}

impl fmt::Display for Restored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { players, rounds, lists, hand_ins, unreadable } = self;
        write!(f, "New players: {players}, rounds: {rounds}, word lists: {lists}.")?;
        if *hand_ins > 0 {
            write!(f, " Hand-ins: {hand_ins}.")?;
        }
        if *unreadable > 0 {
            write!(f, " Damaged rounds that were left out: {unreadable}.")?;
        }
        Ok(())
    }
}

impl AddAssign for Restored {
    fn add_assign(&mut self, more: Self) {
        self.players += more.players;
        self.rounds += more.rounds;
        self.lists += more.lists;
        self.hand_ins += more.hand_ins;
        self.unreadable += more.unreadable;
    }
}

/// Adds to `db` all that `source` has and it lacks. Settings that `db` has stay as they are.
///
/// `source` is a copy in memory. Its players and word lists first take the ids and names that they are
/// to have in `db`, so that all that refers to them follows.
pub(crate) fn merge(db: &Connection, source: Connection) -> Result<Restored> {
    let mut restored = Restored {
        players: players::merge(db, &source)?,
        lists: lists::merge(db, &source)?,
        hand_ins: class::merge(db, &source)?,
        ..Restored::default()
    };
    for state in rounds::all(&source)? {
        match state {
            Ok(state) => {
                garbled::remove(db, state.record.header.id)?;
                restored.rounds += usize::from(merge_round(db, state)?);
            }
            Err(_) => restored.unreadable += 1,
        }
    }
    occasions::rank_first_tries(db, None)?;
    results::recount(db)?;
    for table in ["settings", "dealt"] {
        let mut insert = db.prepare(&format!("INSERT OR IGNORE INTO {table} VALUES (?, ?)"))?;
        let mut query = source.prepare(&format!("SELECT * FROM {table}"))?;
        for row in query.query_map([], |row| <(String, String)>::try_from(row))? {
            insert.execute(row?)?;
        }
    }
    History::of(&source)?.add_to(db)?;
    Ok(restored)
}

/// Whether `other` holds a player, a move, a word list or a hand-in that `db` lacks.
pub(crate) fn lacks_anything(db: &Connection, other: &Connection) -> Result<bool> {
    let other = open::copy_of(other)?;
    other.execute("DELETE FROM rounds WHERE number NOT IN (SELECT round FROM events)", [])?;
    let added = merge(&open::copy_of(db)?, other)?;
    Ok(added.players + added.rounds + added.lists + added.hand_ins > 0)
}

/// Stores a round that was played elsewhere, and says whether that added anything. If it went
/// another way here, both ways are kept, and the one from elsewhere becomes practice.
pub(crate) fn merge_round(db: &Connection, mut state: RoundState) -> Result<bool> {
    let reseated = rounds::reseat(db, &state.record.header)?;
    match rounds::write(db, &state, None) {
        Err(Fault::Conflict) => {}
        written => return Ok(written? || reseated),
    }
    let record = &mut state.record;
    if rounds::by_id(db, record.header.id)?.is_some_and(|here| here.log.starts_with(&record.log)) {
        return Ok(reseated);
    }
    // The new id follows from the log, so that merging it again finds it already here.
    let log = serde_json::to_vec(&record.log).unwrap_or_default();
    record.header.id.0 ^= u128::from(crc32fast::hash(&log)) << 1 | 1;
    record.header.practice = Some(Practice::Replayed);
    state.scores.clear();
    Ok(merge_round(db, state)? || reseated)
}

/// `name (number)`, with the name cut short if the whole would be over `most` characters.
fn numbered(name: &str, number: u32, most: usize) -> String {
    let ending = format!(" ({number})");
    let start: String = name.chars().take(most - ending.len()).collect();
    format!("{}{ending}", start.trim_end())
}
