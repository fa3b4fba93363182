//! Settings, each a piece of JSON under a name.

use rusqlite::{Connection, OptionalExtension};

use super::Result;

pub(crate) fn get(db: &Connection, key: &str) -> Result<Option<String>> {
    let mut query = db.prepare_cached("SELECT value FROM settings WHERE key = ?")?;
    Ok(query.query_row([key], |row| row.get(0)).optional()?)
}

pub(super) fn set(db: &Connection, key: &str, value: &str) -> Result<()> {
    db.execute("INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", [key, value])?;
    Ok(())
}
