//! Players' own packs.

use parlour_games::GameKind;
use rusqlite::{Connection, OptionalExtension, Row};

use super::column::Text;
use super::{Result, results};
use crate::KeptPack;

fn name_key(name: &str) -> String {
    name.trim().to_lowercase()
}

/// The name of the score table for a player's own pack.
pub fn pack_table(pack: &str) -> String {
    format!("pack:{}", name_key(pack))
}

pub(super) fn from_row(row: &Row<'_>) -> rusqlite::Result<KeptPack> {
    let (Text(game), name, entries) = row.try_into()?;
    Ok(KeptPack { game, name, entries })
}

pub(crate) fn names(db: &Connection, game: GameKind) -> Result<Vec<String>> {
    let mut query = db.prepare_cached("SELECT name FROM packs WHERE game = ? ORDER BY name_key")?;
    Ok(query.query_map([game.key()], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

pub(crate) fn named(db: &Connection, game: GameKind, name: &str) -> Result<Option<KeptPack>> {
    let sql = "SELECT game, name, entries FROM packs WHERE game = ? AND name_key = ?";
    Ok(db.query_row(sql, (game.key(), name_key(name)), from_row).optional()?)
}

pub(super) fn keep(db: &Connection, pack: &KeptPack) -> Result<()> {
    db.execute(
        "INSERT OR REPLACE INTO packs (game, name_key, name, entries) VALUES (?, ?, ?, ?)",
        (pack.game.key(), name_key(&pack.name), &pack.name, &pack.entries),
    )?;
    Ok(())
}

pub(super) fn replace(db: &Connection, old: &str, pack: &KeptPack) -> Result<()> {
    remove(db, pack.game, old)?;
    keep(db, pack)?;
    results::move_table(db, pack.game, &pack_table(old), &pack_table(&pack.name))
}

pub(super) fn remove(db: &Connection, game: GameKind, name: &str) -> Result<()> {
    db.execute("DELETE FROM packs WHERE game = ? AND name_key = ?", (game.key(), name_key(name)))?;
    Ok(())
}
