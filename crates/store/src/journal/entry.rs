//! A journal's entries as bytes, and the database that they add up to.
//!
//! An entry is a letter for its kind, a byte for the database's format, and its content.

use std::collections::HashSet;

use parlour_games::RoundId;

use crate::db::{self, open, snapshot};
use crate::error::Fault;
use crate::{Change, Database, SCHEMA_VERSION};

/// A whole database, in place of all before it.
const SNAPSHOT: u8 = b'S';
/// A backup to merge in.
const BACKUP: u8 = b'B';
/// A change, as JSON.
const CHANGE: u8 = b'C';

fn entry(kind: u8, content: &[u8]) -> Vec<u8> {
    [&[kind, SCHEMA_VERSION as u8], content].concat()
}

pub(super) fn of_change(change: &Change) -> Vec<u8> {
    entry(CHANGE, &serde_json::to_vec(change).expect("a change is plain data"))
}

pub(super) fn of_backup(bytes: &[u8]) -> Vec<u8> {
    entry(BACKUP, bytes)
}

pub(super) fn of_snapshot(database: &Database) -> db::Result<Vec<u8>> {
    Ok(entry(SNAPSHOT, &snapshot::to_bytes(database.connection())?))
}

/// What came of reading a journal from its start.
pub(super) struct Replayed {
    pub(super) database: Database,
    /// Rounds that went two ways.
    pub(super) forked: HashSet<RoundId>,
    /// Why an entry was passed over, if one was.
    pub(super) unreadable: Option<Fault>,
}

/// Only an entry from a newer version is an error.
pub(super) fn replay<'a>(entries: impl Iterator<Item = &'a [u8]>) -> db::Result<Replayed> {
    let mut entries = entries.peekable();
    let first = entries.next_if(|entry| entry.first() == Some(&SNAPSHOT));
    let (start, mut unreadable) = match first.map(|it| snapshot::from_bytes(content(it)?)) {
        Some(Ok(start)) => (start, None),
        Some(Err(newer @ Fault::Newer(_))) => return Err(newer),
        Some(Err(fault)) => (open::empty()?, Some(fault)),
        None => (open::empty()?, None),
    };
    let (database, mut forked) = (Database::new(start)?, HashSet::new());
    for entry in entries {
        match add(&database, entry) {
            Ok(round) => forked.extend(round),
            Err(newer @ Fault::Newer(_)) => return Err(newer),
            Err(fault) => unreadable = Some(fault),
        }
    }
    Ok(Replayed { database, forked, unreadable })
}

fn add(database: &Database, entry: &[u8]) -> db::Result<Option<RoundId>> {
    let content = content(entry)?;
    if entry[0] != CHANGE {
        return database.merge(snapshot::from_bytes(content)?).map(|_| None);
    }
    let change = serde_json::from_slice(content).map_err(|why| Fault::Damaged(why.to_string()))?;
    database.write(false, |db| db::replay(db, &change, ""))
}

fn content(entry: &[u8]) -> db::Result<&[u8]> {
    match *entry {
        [_, format, ..] if u32::from(format) > SCHEMA_VERSION => Err(Fault::Newer(format.into())),
        [_, _, ref content @ ..] => Ok(content),
        _ => Err(Fault::Foreign),
    }
}
