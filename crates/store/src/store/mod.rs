//! The open database, which keeps play going whatever happens to the disk.
//!
//! When the file cannot be written, the store carries on with a copy in memory and a journal of
//! what the file lacks. It tries the file again at every change, and replays the journal into it.

mod read;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use crate::copies::Copies;
use crate::db::{self, Restored, open};
use crate::error::Fault;
use crate::{Change, Conflict, Error, Notice, backups};

/// The database's name in the data folder.
pub const DATABASE: &str = "parlour.db";

/// How long to wait for another program's lock when opening and closing, where no frame is due.
const LONG_WAIT: Duration = Duration::from_secs(5);
/// How long to wait for it when it has already outlasted the store's patience.
const SHORT_WAIT: Duration = Duration::from_millis(10);

/// Players' data.
#[derive(Debug)]
pub struct Store {
    dir: PathBuf,
    patience: Duration,
    /// The file, or a copy in memory while there is something `unsaved`.
    db: Connection,
    unsaved: Option<Unsaved>,
    copies: Copies,
    backup_due: bool,
    /// What went wrong in a read, until [`Store::tend`] deals with it.
    read_fault: RefCell<Option<Fault>>,
    notices: Vec<Notice>,
}

#[derive(Debug)]
struct Unsaved {
    cause: Error,
    journal: Vec<Change>,
}

impl Store {
    /// Opens the database in `dir`, making both if need be. A write waits up to `patience` for
    /// another copy of the program.
    ///
    /// Only a database from a newer version is an error. A damaged one is set aside with a
    /// [`Notice`], and one that cannot be written leaves the store [not saving](Self::not_saving).
    pub fn open(dir: &Path, patience: Duration) -> Result<Self, Error> {
        let path = dir.join(DATABASE);
        let mut notices = Vec::new();
        let (db, unsaved) = match connect(dir, LONG_WAIT, patience, &mut notices) {
            Ok(db) => (db, None),
            Err(fault @ Fault::Newer(_)) => return Err(fault.at(path)),
            Err(fault) => {
                let copy = match open::copy_of_file(&path) {
                    Err(newer @ Fault::Newer(_)) => Err(newer),
                    copy => copy.or_else(|_| open::empty()),
                };
                let copy = copy.map_err(|fault| fault.at(&path))?;
                (copy, Some(Unsaved { cause: fault.at(path), journal: Vec::new() }))
            }
        };
        Ok(Self {
            dir: dir.to_owned(),
            patience,
            db,
            unsaved,
            copies: Copies::new(dir),
            backup_due: false,
            read_fault: RefCell::new(None),
            notices,
        })
    }

    /// Makes a change. If the file will not take it, it is kept in memory until the file will.
    pub fn apply(&mut self, change: Change) -> Result<(), Conflict> {
        self.settle_read_fault();
        let precious = change.is_precious();
        let mut written = self.write(&change, precious);
        if self.unsaved.is_none() {
            match written {
                Ok(()) => {
                    self.backup_due = true;
                    return Ok(());
                }
                Err(Fault::Conflict) => return Err(Conflict),
                Err(fault) => self.leave_file(fault),
            }
            written = self.write(&change, precious);
        }
        if matches!(written, Err(Fault::Conflict)) {
            return Err(Conflict);
        }
        if let Some(Unsaved { journal, .. }) = &mut self.unsaved {
            journal.retain(|earlier| !change.supersedes(earlier));
            journal.push(change);
        }
        self.return_to_file(SHORT_WAIT);
        Ok(())
    }

    fn write(&mut self, change: &Change, precious: bool) -> db::Result<()> {
        let copy = self.copies.announce();
        db::transact(&self.db, precious, |db| db::apply(db, change, copy))
    }

    /// Why changes are not reaching the disk, if they are not.
    pub fn not_saving(&self) -> Option<&Error> {
        self.unsaved.as_ref().map(|unsaved| &unsaved.cause)
    }

    /// Tries again to save what has not been, and hands over what the player should be told.
    pub fn tend(&mut self) -> Vec<Notice> {
        self.settle_read_fault();
        self.return_to_file(SHORT_WAIT);
        std::mem::take(&mut self.notices)
    }

    /// Makes a last, patient try at saving, and renews the automatic backup if anything changed.
    /// Dropping the store does the same.
    pub fn flush(&mut self) {
        if self.unsaved.as_ref().is_some_and(|unsaved| !unsaved.journal.is_empty()) {
            self.return_to_file(LONG_WAIT);
        }
        if self.unsaved.is_none() && std::mem::take(&mut self.backup_due) {
            // A backup that fails loses nothing, but one that meets damage is how that is found.
            let damage = backups::daily(&self.db, &self.dir).err().filter(Fault::is_damage);
            *self.read_fault.get_mut() = damage;
        }
    }

    /// Writes all players' data to one file, or leaves the old file there as it was.
    pub fn back_up(&self, to: &Path) -> Result<(), Error> {
        let live = self.path().canonicalize().ok();
        if live.is_some() && to.canonicalize().ok() == live {
            return Err(Fault::InUse.at(to));
        }
        backups::write(&self.db, to)
            .map_err(|fault| if fault.is_damage() { fault.at(self.path()) } else { fault.at(to) })
    }

    /// Merges a backup into the database. Doing so twice adds nothing the second time.
    pub fn restore(&mut self, from: &Path) -> Result<Restored, Error> {
        let source = open::copy_of_file(from).map_err(|fault| fault.at(from))?;
        self.return_to_file(self.patience);
        if let Some(cause) = self.not_saving() {
            return Err(cause.again());
        }
        let merged = db::transact(&self.db, true, |db| db::merge(db, &source));
        self.backup_due |= merged.is_ok();
        merged.map_err(|fault| match fault {
            Fault::Sql(rusqlite::Error::SqliteFailure(..)) => fault.at(self.path()),
            Fault::Sql(unreadable) => Fault::Damaged(unreadable.to_string()).at(from),
            _ => fault.at(self.path()),
        })
    }

    fn path(&self) -> PathBuf {
        self.dir.join(DATABASE)
    }

    fn settle_read_fault(&mut self) {
        match self.read_fault.take() {
            Some(fault) if fault.is_damage() && self.unsaved.is_none() => self.leave_file(fault),
            Some(fault) => self.notices.push(Notice::Unreadable(fault.at(self.path()))),
            None => {}
        }
    }

    /// Goes over to a copy in memory, having set the file aside if it is damaged.
    fn leave_file(&mut self, fault: Fault) {
        let copy = open::copy_of(&self.db);
        let damaged = fault.is_damage() || copy.as_ref().is_err_and(Fault::is_damage);
        let Ok(copy) = copy.or_else(|_| open::empty()) else { return };
        let _ = open::leave_log_on_close(&self.db, damaged);
        self.db = copy;
        if damaged {
            self.notices.extend(set_aside(&self.dir).ok());
        }
        self.unsaved = Some(Unsaved { cause: fault.at(self.path()), journal: Vec::new() });
    }

    /// Replays the journal into the file, in one transaction, and goes back to it if that works.
    fn return_to_file(&mut self, wait: Duration) {
        let path = self.path();
        let Some(unsaved) = &mut self.unsaved else { return };
        let file = connect(&self.dir, wait, wait, &mut self.notices).and_then(|file| {
            let copy = self.copies.announce();
            let replay = |db: &Connection| {
                unsaved.journal.iter().try_for_each(|change| replay(db, change, copy))
            };
            db::transact(&file, true, replay)?;
            file.busy_timeout(self.patience)?;
            Ok(file)
        });
        match file {
            Ok(file) => {
                self.backup_due |= !unsaved.journal.is_empty();
                (self.db, self.unsaved) = (file, None);
            }
            Err(fault) => unsaved.cause = fault.at(path),
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}

/// Opens the file, waiting up to `wait` for a lock, and starts a new one if it is damaged.
fn connect(
    dir: &Path,
    wait: Duration,
    patience: Duration,
    notices: &mut Vec<Notice>,
) -> db::Result<Connection> {
    let keep_old_format = |db: &Connection, version| backups::before_migration(db, dir, version);
    let attempt = || open::on_disk(&dir.join(DATABASE), wait, keep_old_format);
    let db = match attempt() {
        Err(fault) if fault.is_damage() => {
            notices.push(set_aside(dir)?);
            attempt()
        }
        opened => opened,
    }?;
    db.busy_timeout(patience)?;
    Ok(db)
}

fn set_aside(dir: &Path) -> db::Result<Notice> {
    Ok(Notice::SetAside { moved_to: backups::set_aside(dir)?, backup: backups::rescue(dir) })
}

/// Makes a change late. Another copy may have got there first, and then neither's work is lost.
fn replay(db: &Connection, change: &Change, copy: &str) -> db::Result<()> {
    match (db::apply(db, change, copy), change) {
        (Err(Fault::Conflict), Change::Round(state)) => db::absorb(db, (**state).clone()).map(drop),
        (Err(Fault::Conflict), _) => Ok(()),
        (done, _) => done,
    }
}
