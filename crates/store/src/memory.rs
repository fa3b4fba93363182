//! A store with no file.

use parlour_games::RoundId;

use crate::db::{open, snapshot};
use crate::error::Fault;
use crate::{Change, Conflict, DATABASE, Database, Error, Notice, Restored, Storage};

/// Players' data that lasts as long as this value. Memory is its home, so nothing is ever unsaved.
#[derive(Debug)]
pub struct MemoryStore {
    database: Database,
}

impl MemoryStore {
    /// An empty store.
    pub fn new() -> Result<Self, Error> {
        let database = open::empty().and_then(Database::new).map_err(|fault| fault.at(DATABASE))?;
        Ok(Self { database })
    }
}

impl Storage for MemoryStore {
    fn database(&self) -> &Database {
        &self.database
    }

    fn apply(&mut self, change: Change) -> Result<(), Conflict> {
        match self.database.apply(&change, "") {
            Err(Fault::Conflict) => return Err(Conflict),
            Err(fault) => self.database.report(fault),
            Ok(_) => {}
        }
        Ok(())
    }

    fn is_in_play_elsewhere(&self, _: RoundId) -> bool {
        false
    }

    fn not_saving(&self) -> Option<&Error> {
        None
    }

    fn has_unsaved(&self) -> bool {
        false
    }

    fn poll(&mut self) -> Vec<Notice> {
        Vec::from_iter(self.database.take_fault().map(|it| Notice::Unreadable(it.at(DATABASE))))
    }

    fn flush(&mut self) {}

    fn backup(&self) -> Result<Vec<u8>, Error> {
        snapshot::to_bytes(self.database.connection()).map_err(|fault| fault.at(DATABASE))
    }

    fn restore(&mut self, name: &str, bytes: &[u8]) -> Result<Restored, Error> {
        let merged = snapshot::from_bytes(bytes).and_then(|source| self.database.merge(source));
        merged.map_err(|fault| fault.at(name))
    }
}
