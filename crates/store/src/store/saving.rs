//! Writing to the file, leaving it for a copy in memory, and going back.

use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;

use super::backups::Due;
use super::incident::Incident;
use super::lock::Lock;
use super::watch::Watch;
use super::{LONG_WAIT, SHORT_WAIT, Store, connect, recent};
use crate::db::history::History;
use crate::db::{self, Result, open};
use crate::error::Fault;
use crate::{Change, Conflict, Database, Error};

/// Where the store's database is.
#[derive(Debug)]
pub(super) enum Backing {
    File(Watch),
    Memory(Unsaved),
}

#[derive(Debug)]
pub(super) struct Unsaved {
    pub(super) cause: Error,
    pub(super) journal: Vec<Change>,
    /// Whether the database in memory began as a true copy of the file.
    pub(super) has_the_files_data: bool,
}

impl Backing {
    pub(super) fn unsaved(&self) -> Option<&Unsaved> {
        match self {
            Self::File(_) => None,
            Self::Memory(unsaved) => Some(unsaved),
        }
    }
}

impl Unsaved {
    /// A stand-in for a file that could not be opened for writing.
    pub(super) fn at_start(path: &Path, fault: Fault) -> Result<(Database, Self)> {
        let copy = match (&fault, open::copy_of_file(path)) {
            (&Fault::Newer(format), _) | (_, Err(Fault::Newer(format))) => {
                return Err(Fault::Newer(format));
            }
            (_, copy) => copy.ok().filter(|_| !fault.is_loss()),
        };
        // Whoever holds the lock may be part of the way through a write.
        let is_true_copy = copy.is_some() && !matches!(fault, Fault::Busy);
        Self::new(copy, is_true_copy, fault.at(path))
    }

    fn new(copy: Option<Connection>, is_true_copy: bool, cause: Error) -> Result<(Database, Self)> {
        let database = Database::new(copy.map_or_else(open::empty, Ok)?)?;
        Ok((database, Self { cause, journal: Vec::new(), has_the_files_data: is_true_copy }))
    }
}

impl Store {
    /// Locks the folder, if the open file is still the one at the path.
    pub(super) fn lock_file(&mut self, wait: Duration) -> Result<Lock> {
        let Backing::File(watch) = &mut self.backing else { return Err(Fault::Replaced) };
        let lock = Lock::take(&self.dir, wait)?;
        watch.check(&self.dir, self.database.connection(), &lock)?;
        Ok(lock)
    }

    pub(super) fn write_to_file(&mut self, change: &Change) -> Result<()> {
        let _lock = self.lock_file(self.patience)?;
        let (database, copy) = (&self.database, self.copies.announce());
        let changes = std::slice::from_ref(change);
        recent::follow(&self.dir, database.connection(), changes, || database.apply(change, copy))?;
        self.backup_due = self.backup_due.after(change);
        Ok(())
    }

    pub(super) fn write_to_memory(&mut self, change: Change) -> std::result::Result<(), Conflict> {
        if let Err(Fault::Conflict) = self.database.apply(&change, self.copies.announce()) {
            return Err(Conflict);
        }
        if let Backing::Memory(Unsaved { journal, .. }) = &mut self.backing {
            let change = self.database.whole(change);
            journal.retain(|earlier| !change.supersedes(earlier));
            journal.push(change);
        }
        Ok(())
    }

    /// Deals with whatever has happened to the file since it was last written.
    pub(super) fn check_file(&mut self) {
        self.handle_read_fault();
        if matches!(&self.backing, Backing::File(watch) if watch.has_changed(&self.dir)) {
            match self.lock_file(SHORT_WAIT) {
                Ok(_) | Err(Fault::Busy) => {}
                Err(fault) => self.recover(fault),
            }
        }
    }

    pub(super) fn handle_read_fault(&mut self) {
        match (self.database.take_fault(), &self.backing) {
            (Some(fault), Backing::File(_)) if fault.is_damage() => self.recover(fault),
            (Some(fault), _) => self.unreadable.push(fault.at(self.path())),
            (None, _) => {}
        }
    }

    pub(super) fn recover(&mut self, fault: Fault) {
        self.leave_file(fault);
        self.return_to_file(LONG_WAIT);
    }

    /// Goes over to a copy in memory, and sets the file aside if it is damaged and still in place.
    pub(super) fn leave_file(&mut self, fault: Fault) {
        let Backing::File(watch) = &self.backing else { return };
        let copy = open::copy_of(self.database.connection());
        let is_damaged = fault.is_damage() || copy.as_ref().is_err_and(Fault::is_damage);
        let lock = is_damaged.then(|| Lock::take(&self.dir, LONG_WAIT).ok()).flatten();
        let is_replaced = matches!(fault, Fault::Replaced) || watch.is_replaced(&self.dir);
        // Once the file has been overwritten, what is read is a mixture of it and the old log.
        let copy = copy.ok().filter(|_| !(is_replaced && watch.is_modified()));
        let is_true_copy = copy.is_some();
        let Ok((copy, unsaved)) = Unsaved::new(copy, is_true_copy, fault.at(self.path())) else {
            return;
        };
        (self.database, self.backing) = (copy, Backing::Memory(unsaved));
        if is_replaced {
            // If another copy has found the loss, its notice serves for this one too.
            self.collect_incidents();
            self.loss.is_certain |= Incident::untold(&self.dir).is_empty();
        } else if let Some(lock) = lock {
            // If it cannot be moved, it is found to be damaged again.
            let _ = connect::set_aside(&self.dir, &mut self.loss, &lock);
        }
    }

    /// Replays the journal into the file, in one transaction, and goes back to it if that works.
    pub(super) fn return_to_file(&mut self, wait: Duration) {
        let path = self.path();
        if self.backing.unsaved().is_some()
            && let Err(fault) = self.try_return_to_file(wait)
            && let Backing::Memory(unsaved) = &mut self.backing
        {
            unsaved.cause = fault.at(path);
            self.collect_incidents();
        }
    }

    fn try_return_to_file(&mut self, wait: Duration) -> Result<()> {
        let Backing::Memory(Unsaved { journal, .. }) = &self.backing else { return Ok(()) };
        let lock = Lock::take(&self.dir, wait)?;
        let (file, watch) = connect::connect(&self.dir, wait, &mut self.loss, &lock)?;
        let copy = self.copies.announce();
        let mut forked = Vec::new();
        let replay_all = |db: &Connection| {
            for change in journal {
                forked.extend(db::replay(db, change, copy)?);
            }
            History::of(self.database.connection())?.only(self.database.run()).add_to(db)?;
            db::finished_by(db, journal)
        };
        let write = || file.write(true, replay_all);
        if let Err(fault) = recent::follow(&self.dir, file.connection(), journal, write) {
            if fault.is_damage() {
                drop(file);
                connect::set_aside(&self.dir, &mut self.loss, &lock)?;
            }
            return Err(fault);
        }
        self.backup_due = journal.iter().fold(self.backup_due, Due::after);
        self.forked.extend(forked);
        self.backing = Backing::File(watch);
        let memory = std::mem::replace(&mut self.database, file);
        let _ = self.rescue(Some(&memory), &lock);
        Ok(self.database.connection().busy_timeout(self.patience)?)
    }
}
