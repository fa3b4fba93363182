//! Players.

use parlour_games::{Player, PlayerId, PlayerName};
use rusqlite::{Connection, OptionalExtension, Row};

use super::Result;
use super::column::Text;
use crate::error::Fault;

/// Reads a player from the first two columns of `row`: the id and the name.
pub(super) fn from_row(row: &Row<'_>) -> rusqlite::Result<Player> {
    let (Text(id), Text(name)) = (row.get(0)?, row.get(1)?);
    Ok(Player { id, name })
}

pub(crate) fn all(db: &Connection) -> Result<Vec<Player>> {
    let mut query = db.prepare_cached("SELECT id, name FROM players ORDER BY name_key")?;
    Ok(query.query_map([], from_row)?.collect::<rusqlite::Result<_>>()?)
}

pub(crate) fn with_id(db: &Connection, id: PlayerId) -> Result<Option<Player>> {
    let mut query = db.prepare_cached("SELECT id, name FROM players WHERE id = ?")?;
    Ok(query.query_row([Text(id)], from_row).optional()?)
}

pub(crate) fn named(db: &Connection, name: &PlayerName) -> Result<Option<Player>> {
    let mut query = db.prepare_cached("SELECT id, name FROM players WHERE name_key = ?")?;
    Ok(query.query_row([name.key()], from_row).optional()?)
}

/// The id that `player` has in this database: their own, else that of the player with their name,
/// else their own once they are added.
pub(super) fn resolve(db: &Connection, player: &Player) -> Result<PlayerId> {
    if db.prepare_cached("SELECT 1 FROM players WHERE id = ?")?.exists([Text(player.id)])? {
        return Ok(player.id);
    }
    if let Some(namesake) = named(db, &player.name)? {
        return Ok(namesake.id);
    }
    let values = (Text(player.id), player.name.as_str(), player.name.key());
    db.execute("INSERT INTO players (id, name, name_key) VALUES (?, ?, ?)", values)?;
    Ok(player.id)
}

pub(super) fn rename(db: &Connection, player: &Player) -> Result<()> {
    if named(db, &player.name)?.is_some_and(|namesake| namesake.id != player.id) {
        return Err(Fault::Conflict);
    }
    let values = (player.name.as_str(), player.name.key(), Text(player.id));
    db.execute("UPDATE players SET name = ?, name_key = ? WHERE id = ?", values)?;
    Ok(())
}

pub(super) fn remove(db: &Connection, id: PlayerId) -> Result<()> {
    for statement in [
        "DELETE FROM rounds WHERE number IN (SELECT round FROM seats WHERE player = ?1)
         AND (finished_at IS NULL
              OR NOT EXISTS (SELECT 1 FROM seats WHERE round = rounds.number AND player <> ?1))",
        "UPDATE seats SET player = NULL, name = 'Former player ' || (seat + 1) WHERE player = ?1",
        "DELETE FROM settings WHERE key LIKE '% ' || ?1",
        "DELETE FROM players WHERE id = ?1",
    ] {
        db.execute(statement, [Text(id)])?;
    }
    Ok(())
}
