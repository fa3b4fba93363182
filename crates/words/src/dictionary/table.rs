//! The embedded SQLite tables, read in place.

use std::sync::{LazyLock, Mutex, PoisonError};

use rusqlite::{Connection, MAIN_DB, Row};

use super::{Base, PartOfSpeech, Relation};

/// What words mean. The default defines nothing, and stands in until the data has come.
#[derive(Debug, Default)]
pub struct Definitions(Option<Mutex<Connection>>);

/// A sense as it is stored.
pub(super) struct Stored {
    pub(super) kind: PartOfSpeech,
    pub(super) definition: String,
    /// How common it is. A last resort, such as Webster's, weighs nothing.
    pub(super) weight: u32,
}

impl Definitions {
    /// Reads the database that the build made, in place.
    pub fn new(bytes: &'static [u8]) -> Self {
        let open = || {
            let mut db = Connection::open_in_memory()?;
            db.deserialize_bytes(MAIN_DB, bytes).map(|()| Mutex::new(db))
        };
        Self(open().ok())
    }

    /// Those that are compiled into the program.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Definitions> = LazyLock::new(|| {
            Definitions::new(include_bytes!(concat!(env!("OUT_DIR"), "/dictionary.sqlite")))
        });
        &BUILT_IN
    }

    /// The senses that are filed under `word` itself.
    pub(super) fn stored_senses(&self, word: &str) -> Vec<Stored> {
        let sql = "SELECT type, definition, weight FROM entries WHERE word = ? ORDER BY place";
        self.rows(sql, word, |row| {
            let kind = PartOfSpeech::named(row.get_ref(0).ok()?.as_str().ok()?)?;
            Some(Stored { kind, definition: row.get(1).ok()?, weight: row.get(2).ok()? })
        })
    }

    /// The bases of `word` that no rule gives. It is its own base where a rule would mislead.
    pub(super) fn irregular_bases(&self, word: &str) -> Vec<Base> {
        self.rows("SELECT relation, base FROM forms WHERE word = ?", word, |row| {
            let relation = Relation::named(row.get_ref(0).ok()?.as_str().ok()?)?;
            Some(Base { word: row.get(1).ok()?, relation })
        })
    }

    /// Only a lack of memory can fail a read of embedded data, and a game goes on without a meaning.
    fn rows<T>(&self, sql: &str, word: &str, read: impl Fn(&Row<'_>) -> Option<T>) -> Vec<T> {
        let Some(db) = &self.0 else { return Vec::new() };
        let db = db.lock().unwrap_or_else(PoisonError::into_inner);
        let found = db.prepare_cached(sql).and_then(|mut query| {
            Ok(query.query_map([word], |row| Ok(read(row)))?.flatten().flatten().collect())
        });
        found.unwrap_or_default()
    }
}
