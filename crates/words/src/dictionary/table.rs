//! The embedded SQLite tables, read in place.

use std::sync::{LazyLock, Mutex, PoisonError};

use rusqlite::{Connection, MAIN_DB, Row};

use super::{Base, PartOfSpeech, Relation};

static BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/dictionary.sqlite"));
static DATABASE: LazyLock<rusqlite::Result<Mutex<Connection>>> = LazyLock::new(|| {
    let mut db = Connection::open_in_memory()?;
    db.deserialize_bytes(MAIN_DB, BYTES)?;
    Ok(Mutex::new(db))
});

/// A sense as it is stored.
pub(super) struct Stored {
    pub(super) kind: PartOfSpeech,
    pub(super) definition: String,
    /// How common it is. A last resort, such as Webster's, weighs nothing.
    pub(super) weight: u32,
}

/// The senses that are filed under `word` itself.
pub(super) fn senses(word: &str) -> Vec<Stored> {
    let sql = "SELECT type, definition, weight FROM entries WHERE word = ? ORDER BY place";
    rows(sql, word, |row| {
        let kind = PartOfSpeech::named(row.get_ref(0).ok()?.as_str().ok()?)?;
        Some(Stored { kind, definition: row.get(1).ok()?, weight: row.get(2).ok()? })
    })
}

/// The bases of `word` that no rule gives. It is its own base where a rule would mislead.
pub(super) fn irregular_bases(word: &str) -> Vec<Base> {
    rows("SELECT relation, base FROM forms WHERE word = ?", word, |row| {
        let relation = Relation::named(row.get_ref(0).ok()?.as_str().ok()?)?;
        Some(Base { word: row.get(1).ok()?, relation })
    })
}

/// Only a lack of memory can fail a read of embedded data, and a game goes on without a meaning.
fn rows<T>(sql: &str, word: &str, read: impl Fn(&Row<'_>) -> Option<T>) -> Vec<T> {
    let Ok(db) = &*DATABASE else { return Vec::new() };
    let db = db.lock().unwrap_or_else(PoisonError::into_inner);
    let found = db.prepare_cached(sql).and_then(|mut query| {
        Ok(query.query_map([word], |row| Ok(read(row)))?.flatten().flatten().collect())
    });
    found.unwrap_or_default()
}
