//! Writes the SQLite files that the library reads in place, one for each first letter.

use std::fs;
use std::path::Path;

use anyhow::Result;
use rusqlite::{Connection, params};

use crate::entry::{Entry, Form};

const SCHEMA: &str = "
    CREATE TABLE entries (
        word TEXT, place INTEGER, type TEXT NOT NULL, definition TEXT NOT NULL,
        weight INTEGER NOT NULL, PRIMARY KEY (word, place)
    ) WITHOUT ROWID;
    CREATE TABLE forms (
        word TEXT, relation TEXT, base TEXT, PRIMARY KEY (word, relation, base)
    ) WITHOUT ROWID;";

pub(crate) fn write(out: &Path, entries: &[Entry], forms: &[Form]) -> Result<()> {
    for letter in 'A'..='Z' {
        let mut db = Connection::open_in_memory()?;
        db.execute_batch(SCHEMA)?;
        let rows = db.transaction()?;
        fill(&rows, letter, entries, forms)?;
        rows.commit()?;
        db.execute_batch("VACUUM")?;
        fs::write(out.join(format!("{letter}.sqlite")), &*db.serialize(rusqlite::MAIN_DB)?)?;
    }
    Ok(())
}

fn fill(db: &Connection, letter: char, entries: &[Entry], forms: &[Form]) -> Result<()> {
    let belongs = |word: &str| word.starts_with([letter, letter.to_ascii_lowercase()]);
    let mut insert = db.prepare("INSERT INTO entries VALUES (upper(?), ?, ?, ?, ?)")?;
    for (place, entry) in (0..).zip(entries.iter().filter(|entry| belongs(&entry.word))) {
        insert.execute(params![
            entry.word,
            place,
            entry.kind.name(),
            entry.definition,
            entry.weight
        ])?;
    }
    let mut insert = db.prepare("INSERT OR IGNORE INTO forms VALUES (upper(?), ?, upper(?))")?;
    for form in forms.iter().filter(|form| belongs(&form.word)) {
        insert.execute(params![form.word, form.relation.name(), form.base])?;
    }
    Ok(())
}
