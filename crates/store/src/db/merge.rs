//! Merging one database into another, so that nothing is lost and nothing is doubled.

use parlour_games::round::Practice;
use rusqlite::Connection;

use super::{Result, packs, players, results, rounds};
use crate::error::Fault;
use crate::{KeptPack, RoundState};

/// What restoring a backup added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Players who were not here.
    pub players: usize,
    /// Rounds that were not here, or had gone further in the backup.
    pub rounds: usize,
    /// Own packs that were not here.
    pub packs: usize,
}

/// Adds to `db` all that `source` has and it lacks. Settings that `db` has stay as they are.
pub(crate) fn merge(db: &Connection, source: &Connection) -> Result<Restored> {
    let mut restored = Restored::default();
    let players_before = players::all(db)?.len();
    for player in players::all(source)? {
        players::resolve(db, &player)?;
    }
    restored.players = players::all(db)?.len() - players_before;
    rounds::for_each(source, |state| {
        restored.rounds += usize::from(absorb(db, state)?);
        Ok(())
    })?;
    results::recount(db)?;
    for pack in
        source.prepare("SELECT game, name, entries FROM packs")?.query_map([], packs::from_row)?
    {
        restored.packs += usize::from(absorb_pack(db, pack?)?);
    }
    for table in ["settings", "dealt"] {
        let mut insert = db.prepare(&format!("INSERT OR IGNORE INTO {table} VALUES (?, ?)"))?;
        let mut query = source.prepare(&format!("SELECT * FROM {table}"))?;
        for row in query.query_map([], |row| <(String, String)>::try_from(row))? {
            insert.execute(row?)?;
        }
    }
    Ok(restored)
}

/// Stores a round that was played elsewhere, and says whether that added anything. If it went
/// another way here, both ways are kept, and the one from elsewhere becomes practice.
pub(crate) fn absorb(db: &Connection, mut state: RoundState) -> Result<bool> {
    match rounds::write(db, &state, None) {
        Err(Fault::Conflict) => {}
        written => return written,
    }
    let record = &mut state.record;
    if rounds::by_id(db, record.header.id)?.is_some_and(|here| here.log.starts_with(&record.log)) {
        return Ok(false);
    }
    // The new id follows from the log, so that absorbing it again finds it already here.
    let log = serde_json::to_vec(&record.log).unwrap_or_default();
    record.header.id.0 ^= u128::from(crc32fast::hash(&log)) << 1 | 1;
    record.header.practice = Some(Practice::Replayed);
    state.scores.clear();
    absorb(db, state)
}

/// A pack that differs from its namesake here is kept beside it, under a numbered name.
fn absorb_pack(db: &Connection, mut pack: KeptPack) -> Result<bool> {
    let name = pack.name.clone();
    let mut number = 1;
    while let Some(here) = packs::named(db, pack.game, &pack.name)? {
        if here.entries == pack.entries {
            return Ok(false);
        }
        number += 1;
        pack.name = format!("{name} ({number})");
    }
    packs::keep(db, &pack).map(|()| true)
}
