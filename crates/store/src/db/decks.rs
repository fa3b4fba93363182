//! What has been dealt from each deck, so that nothing comes twice before the rest.

use std::collections::HashSet;

use rusqlite::Connection;

use super::Result;

pub(crate) fn dealt(db: &Connection, deck: &str) -> Result<HashSet<String>> {
    let mut query = db.prepare_cached("SELECT item FROM dealt WHERE deck = ?")?;
    Ok(query.query_map([deck], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

pub(super) fn add(db: &Connection, deck: &str, item: &str) -> Result<()> {
    db.execute("INSERT OR IGNORE INTO dealt (deck, item) VALUES (?, ?)", [deck, item])?;
    Ok(())
}

pub(super) fn remove(db: &Connection, deck: &str, items: &[String]) -> Result<()> {
    let mut delete = db.prepare("DELETE FROM dealt WHERE deck = ? AND item = ?")?;
    for item in items {
        delete.execute([deck, item])?;
    }
    Ok(())
}
