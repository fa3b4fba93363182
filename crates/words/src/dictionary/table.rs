//! The SQLite tables of definitions, read in place. They are in parts, one for each first letter.

use std::collections::btree_map::{BTreeMap, Entry};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use rusqlite::{Connection, MAIN_DB, Row};

use super::{Base, PartOfSpeech, Relation};

/// Gives the part for the words that begin with a capital letter, unless it has yet to come.
pub type Parts = fn(char) -> Option<&'static [u8]>;

/// What words mean. The default defines nothing.
#[derive(Debug, Default)]
pub struct Definitions {
    parts: Option<Parts>,
    open: Mutex<BTreeMap<char, Connection>>,
    /// How often a part was wanted and had not come.
    misses: AtomicUsize,
}

/// A sense as it is stored.
pub(super) struct StoredSense {
    pub(super) kind: PartOfSpeech,
    pub(super) definition: String,
    /// How common it is. A last resort, such as Webster's, weighs nothing.
    pub(super) weight: u32,
}

impl Definitions {
    /// Asks for each part when a word first needs it, and again until it has come.
    pub const fn new(parts: Parts) -> Self {
        Self { parts: Some(parts), open: Mutex::new(BTreeMap::new()), misses: AtomicUsize::new(0) }
    }

    /// Those that are compiled into the program.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: Definitions = Definitions::new(Definitions::built_in_part);
        &BUILT_IN
    }

    /// One of the parts that are compiled into the program.
    pub fn built_in_part(letter: char) -> Option<&'static [u8]> {
        macro_rules! parts {
            ($($letter:literal)*) => {
                match letter {
                    $($letter => Some(include_bytes!(
                        concat!(env!("OUT_DIR"), "/", $letter, ".sqlite")
                    )),)*
                    _ => None,
                }
            };
        }
        parts!('A' 'B' 'C' 'D' 'E' 'F' 'G' 'H' 'I' 'J' 'K' 'L' 'M'
               'N' 'O' 'P' 'Q' 'R' 'S' 'T' 'U' 'V' 'W' 'X' 'Y' 'Z')
    }

    pub(super) fn misses(&self) -> usize {
        self.misses.load(Relaxed)
    }

    /// The senses that are filed under `word` itself.
    pub(super) fn stored_senses(&self, word: &str) -> Vec<StoredSense> {
        let sql = "SELECT type, definition, weight FROM entries WHERE word = ? ORDER BY place";
        self.rows(sql, word, |row| {
            let kind = PartOfSpeech::named(row.get_ref(0).ok()?.as_str().ok()?)?;
            Some(StoredSense { kind, definition: row.get(1).ok()?, weight: row.get(2).ok()? })
        })
    }

    /// The bases of `word` that no rule gives. It is its own base where a rule would mislead.
    pub(super) fn irregular_bases(&self, word: &str) -> Vec<Base> {
        self.rows("SELECT relation, base FROM forms WHERE word = ?", word, |row| {
            let relation = Relation::named(row.get_ref(0).ok()?.as_str().ok()?)?;
            Some(Base { word: row.get(1).ok()?, relation })
        })
    }

    /// Only a lack of memory can fail a read of this data, and a game goes on without a meaning.
    fn rows<T>(&self, sql: &str, word: &str, read: impl Fn(&Row<'_>) -> Option<T>) -> Vec<T> {
        let query = |db: &Connection| {
            let mut query = db.prepare_cached(sql).ok()?;
            Some(query.query_map([word], |row| Ok(read(row))).ok()?.flatten().flatten().collect())
        };
        self.with_part(word, query).unwrap_or_default()
    }

    fn with_part<T>(&self, word: &str, ask: impl FnOnce(&Connection) -> Option<T>) -> Option<T> {
        let letter = word.chars().next().filter(char::is_ascii_uppercase)?;
        match self.open.lock().unwrap_or_else(PoisonError::into_inner).entry(letter) {
            Entry::Occupied(open) => ask(open.get()),
            Entry::Vacant(place) => {
                let bytes = self.parts?(letter);
                self.misses.fetch_add(usize::from(bytes.is_none()), Relaxed);
                let (bytes, mut db) = (bytes?, Connection::open_in_memory().ok()?);
                db.deserialize_bytes(MAIN_DB, bytes).ok()?;
                ask(place.insert(db))
            }
        }
    }
}
