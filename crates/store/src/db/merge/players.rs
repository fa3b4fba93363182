//! Telling which of a backup's players are here already.

use std::collections::HashSet;

use parlour_games::{Player, PlayerId, PlayerName};
use rusqlite::{Connection, OptionalExtension};

use super::numbered;
use crate::db::column::Text;
use crate::db::{Result, players};

/// Adds the players whom `db` lacks, and counts them. A player is the one here with their id, else
/// the one in their seat of a round that both have, else their namesake; but two never become one.
pub(super) fn merge(db: &Connection, source: &Connection) -> Result<usize> {
    let here: HashSet<PlayerId> = players::all(db)?.iter().map(|player| player.id).collect();
    let mut unmatched = players::all(source)?;
    let mut taken: HashSet<PlayerId> = unmatched.iter().map(|player| player.id).collect();
    unmatched.retain(|player| !here.contains(&player.id));
    for find in [in_same_seat, namesake] {
        for player in std::mem::take(&mut unmatched) {
            match find(db, source, &player)? {
                Some(id) if taken.insert(id) => change_id(source, player.id, id)?,
                _ => unmatched.push(player),
            }
        }
    }
    for player in &unmatched {
        players::resolve(db, &Player { id: player.id, name: free_name(db, &player.name)? })?;
    }
    Ok(unmatched.len())
}

fn in_same_seat(db: &Connection, source: &Connection, player: &Player) -> Result<Option<PlayerId>> {
    let mut seats = source
        .prepare("SELECT id, seat FROM seats JOIN rounds ON number = round WHERE player = ?")?;
    let mut holder = db.prepare(
        "SELECT player FROM rounds JOIN seats ON round = number
         WHERE id = ? AND seat = ? AND player IS NOT NULL",
    )?;
    for seat in seats.query_map([Text(player.id)], |row| <(String, i64)>::try_from(row))? {
        if let Some(Text(id)) = holder.query_row(seat?, |row| row.get(0)).optional()? {
            return Ok(Some(id));
        }
    }
    Ok(None)
}

fn namesake(db: &Connection, _: &Connection, player: &Player) -> Result<Option<PlayerId>> {
    Ok(players::named(db, &player.name)?.map(|namesake| namesake.id))
}

fn change_id(source: &Connection, from: PlayerId, to: PlayerId) -> Result<()> {
    source.pragma_update(None, "foreign_keys", false)?;
    for statement in [
        "UPDATE players SET id = ?2 WHERE id = ?1",
        "UPDATE seats SET player = ?2 WHERE player = ?1",
        "UPDATE results SET player = ?2 WHERE player = ?1",
        "UPDATE pupils SET player = ?2 WHERE player = ?1",
        "UPDATE hand_ins SET player = ?2 WHERE player = ?1",
        // An id is too long and random to be in a text by chance.
        "UPDATE OR IGNORE settings SET key = replace(key, ?1, ?2), value = replace(value, ?1, ?2)",
        "UPDATE OR IGNORE dealt SET deck = replace(deck, ?1, ?2) WHERE instr(deck, ?1)",
    ] {
        source.execute(statement, [Text(from), Text(to)])?;
    }
    Ok(())
}

fn free_name(db: &Connection, wanted: &PlayerName) -> Result<PlayerName> {
    let (mut name, mut number) = (wanted.clone(), 1);
    while players::named(db, &name)?.is_some() {
        number += 1;
        let next = numbered(wanted.as_str(), number, PlayerName::LONGEST);
        name = next.parse().unwrap_or_else(|_| PlayerName::guest());
    }
    Ok(name)
}
