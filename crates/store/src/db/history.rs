//! Which changes a database has seen, so that losing data can be told from removing it.
//!
//! Each connection is a run with a random name, and counts the changes that it makes. A database
//! whose counts are all at least a backup's has had everything in that backup, and lacks only what
//! a player has removed since.

use std::collections::HashMap;

use rusqlite::Connection;

use super::Result;

/// How many changes each run has made.
#[derive(Debug, Default)]
pub(crate) struct History(HashMap<String, i64>);

pub(crate) fn new_run(db: &Connection) -> Result<String> {
    Ok(db.query_row("SELECT hex(randomblob(8))", [], |row| row.get(0))?)
}

/// Counts one more change by `run`.
pub(crate) fn count(db: &Connection, run: &str) -> Result<()> {
    db.prepare_cached("UPDATE identity SET changes = changes + 1")?.execute([])?;
    let sql = "INSERT INTO history (run, changes) VALUES (?, 1)
               ON CONFLICT DO UPDATE SET changes = changes + 1";
    db.prepare_cached(sql)?.execute([run])?;
    Ok(())
}

impl History {
    pub(crate) fn of(db: &Connection) -> Result<Self> {
        let mut query = db.prepare("SELECT run, changes FROM history")?;
        Ok(Self(query.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?))
    }

    /// The part that one run made.
    pub(crate) fn only(mut self, run: &str) -> Self {
        self.0.retain(|other, _| other == run);
        self
    }

    pub(crate) fn covers(&self, other: &Self) -> bool {
        other.0.iter().all(|(run, changes)| self.0.get(run).is_some_and(|seen| seen >= changes))
    }

    pub(crate) fn extend(&mut self, other: Self) {
        for (run, changes) in other.0 {
            let seen = self.0.entry(run).or_default();
            *seen = changes.max(*seen);
        }
    }

    /// Records that `db` now holds all of these changes.
    pub(crate) fn add_to(&self, db: &Connection) -> Result<()> {
        let mut insert = db.prepare(
            "INSERT INTO history (run, changes) VALUES (?, ?)
             ON CONFLICT DO UPDATE SET changes = max(changes, excluded.changes)",
        )?;
        for row in &self.0 {
            insert.execute(row)?;
        }
        Ok(())
    }
}
