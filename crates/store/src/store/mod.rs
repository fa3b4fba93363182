//! The store on a disk, which keeps play going whatever happens to its file.
//!
//! When the file cannot be written, is damaged, or is no longer the one at the path, the store goes
//! on with a copy in memory and a journal of what the file lacks. It tries the path again at every
//! change, replays the journal there, and rescues what that database turns out to have lost.

pub(crate) mod backups;
mod connect;
mod copies;
mod incident;
mod lock;
mod recent;
mod rescue;
mod saving;
mod watch;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use parlour_games::RoundId;
use rusqlite::Connection;

use self::backups::Due;
use self::copies::Copies;
use self::incident::Incident;
use self::lock::Lock;
use self::rescue::Loss;
use self::saving::{Backing, Unsaved};
use crate::db::{self, open, rounds, snapshot};
use crate::error::Fault;
use crate::{Change, Conflict, Database, Error, Notice, Restored, Storage};

/// The database's name in the data folder.
pub const DATABASE: &str = "parlour.db";
/// The folder for what the running copies share.
const RUNNING: &str = "running";

/// How long to wait for another program's lock when opening and closing, where no frame is due.
const LONG_WAIT: Duration = Duration::from_secs(5);
/// How long to wait for it when it has already outlasted the store's patience.
const SHORT_WAIT: Duration = Duration::from_millis(10);

/// Players' data in a folder, which several copies of the program may share.
#[derive(Debug)]
pub struct Store {
    dir: PathBuf,
    patience: Duration,
    database: Database,
    backing: Backing,
    copies: Copies,
    backup_due: Due,
    /// Rounds that went another way in the file while this copy was playing them in memory.
    forked: HashSet<RoundId>,
    loss: Loss,
    unreadable: Vec<Error>,
    untold: Vec<Incident>,
    /// Handed over by `poll`. They count as told at the next flush, in case of a kill before.
    told: Vec<Incident>,
    offered: Vec<PathBuf>,
}

impl Store {
    /// Opens the database in `dir`, making both if need be. A write waits up to `patience` for
    /// another copy of the program.
    ///
    /// Only a database from a newer version is an error. Damage gives a [`Notice`], and a file that
    /// cannot be written leaves the store [not saving](Storage::not_saving).
    pub fn open(dir: &Path, patience: Duration) -> Result<Self, Error> {
        let (path, mut loss) = (dir.join(DATABASE), Loss::default());
        let opened = Lock::take(dir, LONG_WAIT).and_then(|lock| {
            let (database, watch) = connect::connect(dir, LONG_WAIT, &mut loss, &lock)?;
            database.connection().busy_timeout(patience)?;
            Ok((database, watch, lock))
        });
        let (database, backing, lock) = match opened {
            Ok((database, watch, lock)) => (database, Backing::File(watch), Some(lock)),
            Err(fault) => {
                let (copy, unsaved) = Unsaved::at_start(&path, fault).map_err(|it| it.at(&path))?;
                (copy, Backing::Memory(unsaved), None)
            }
        };
        let mut store = Self {
            dir: dir.to_owned(),
            patience,
            database,
            backing,
            copies: Copies::new(dir),
            backup_due: Due::No,
            forked: HashSet::new(),
            loss,
            unreadable: Vec::new(),
            untold: Vec::new(),
            told: Vec::new(),
            offered: Vec::new(),
        };
        match lock {
            Some(lock) => drop(store.rescue(None, &lock)),
            None => store.collect_incidents(),
        }
        Ok(store)
    }

    /// Whether `dir` holds a database, or backups of one.
    pub fn exists(dir: &Path) -> bool {
        // A folder that cannot be looked into is left for `open` to explain.
        [dir.join(DATABASE), backups::folder(dir)].iter().any(|it| it.try_exists().unwrap_or(true))
    }

    fn path(&self) -> PathBuf {
        self.dir.join(DATABASE)
    }

    /// Keeps what the file has lost. After a failure it is all still there, for the next try.
    fn rescue(&mut self, memory: Option<&Database>, lock: &Lock) -> db::Result<()> {
        let (db, memory) = (self.database.connection(), memory.map(Database::connection));
        let rescued = rescue::run(&self.dir, db, memory, &mut self.loss, lock);
        self.collect_incidents();
        self.loss = Loss::default();
        rescued
    }

    fn collect_incidents(&mut self) {
        for incident in Incident::untold(&self.dir).into_iter().chain(self.loss.incident.clone()) {
            if !self.untold.contains(&incident) && !self.told.contains(&incident) {
                self.untold.push(incident);
            }
        }
    }

    fn back_up_daily(&mut self) -> db::Result<()> {
        let due = std::mem::take(&mut self.backup_due);
        let lock = self.lock_file(LONG_WAIT)?;
        self.rescue(None, &lock)?;
        backups::daily(&self.dir, self.database.connection(), due, &lock)
    }

    fn merge(&mut self, name: &Path, source: db::Result<Connection>) -> Result<Restored, Error> {
        let source = source.map_err(|fault| fault.at(name))?;
        self.check_file();
        self.return_to_file(LONG_WAIT);
        if let Some(cause) = self.not_saving() {
            return Err(cause.again());
        }
        let merged = self.lock_file(LONG_WAIT).and_then(|_lock| self.database.merge(source));
        if merged.is_ok() {
            self.backup_due = Due::Always;
        }
        merged.map_err(|fault| {
            if fault.is_unreadable_value() {
                Fault::Damaged(fault.to_string()).at(name)
            } else {
                self.note_damage(fault)
            }
        })
    }

    /// An error for the caller. Damage is also left for the next poll to deal with.
    fn note_damage(&self, fault: Fault) -> Error {
        if fault.is_damage() {
            self.database.report(Fault::Damaged(fault.to_string()));
        }
        fault.at(self.path())
    }
}

impl Storage for Store {
    fn database(&self) -> &Database {
        &self.database
    }

    fn apply(&mut self, change: Change) -> Result<(), Conflict> {
        self.handle_read_fault();
        if let Change::Events { round, .. } | Change::Clock { round, .. } = &change
            && self.forked.remove(round)
        {
            // The stored log may be as long as the caller's, and yet another.
            return Err(Conflict);
        }
        let mut wait = SHORT_WAIT;
        if let Backing::File(_) = self.backing {
            match self.write_to_file(&change) {
                Ok(()) => return Ok(()),
                Err(Fault::Conflict) => return Err(Conflict),
                Err(fault) => {
                    // Another copy may be dealing with the same loss.
                    wait = if fault.is_loss() { LONG_WAIT } else { wait };
                    self.leave_file(fault);
                }
            }
        }
        let written = self.write_to_memory(change);
        self.return_to_file(wait);
        written
    }

    fn is_in_play_elsewhere(&self, id: RoundId) -> bool {
        let copy = self.database.read(|db| rounds::copy_of(db, id));
        copy.is_some_and(|copy| self.copies.is_another_running(&copy))
    }

    fn not_saving(&self) -> Option<&Error> {
        self.backing.unsaved().map(|unsaved| &unsaved.cause)
    }

    fn has_unsaved(&self) -> bool {
        self.backing.unsaved().is_some_and(|unsaved| !unsaved.journal.is_empty())
    }

    fn poll(&mut self) -> Vec<Notice> {
        self.check_file();
        self.return_to_file(SHORT_WAIT);
        let mut notices: Vec<_> = self.unreadable.drain(..).map(Notice::Unreadable).collect();
        notices.extend(self.untold.iter().map(Incident::notice));
        self.told.append(&mut self.untold);
        // A backup that is rescued from now on needs a notice of its own.
        self.loss.incident = None;
        self.offered.extend(notices.iter().filter_map(Notice::backup).map(Path::to_owned));
        notices
    }

    fn flush(&mut self) {
        self.told.drain(..).for_each(|incident| incident.mark_told());
        self.check_file();
        if self.has_unsaved() {
            self.return_to_file(LONG_WAIT);
        }
        if self.not_saving().is_none() && self.backup_due != Due::No {
            // A backup that fails loses nothing, but one that meets damage is how that is found.
            if let Some(fault) = self.back_up_daily().err().filter(Fault::is_loss) {
                self.recover(fault);
            }
        }
    }

    fn backup(&self) -> Result<Vec<u8>, Error> {
        match self.backing.unsaved() {
            Some(unsaved) if !unsaved.has_the_files_data && unsaved.journal.is_empty() => {
                Err(unsaved.cause.again())
            }
            _ => snapshot::to_bytes(self.database.connection()).map_err(|it| self.note_damage(it)),
        }
    }

    fn restore(&mut self, name: &str, bytes: &[u8]) -> Result<Restored, Error> {
        self.merge(Path::new(name), snapshot::from_bytes(bytes))
    }

    fn restore_offered(&mut self) -> Result<Restored, Error> {
        let mut restored = Restored::default();
        while let Some(path) = self.offered.last().cloned() {
            restored += self.merge(&path, open::copy_of_file(&path))?;
            self.offered.pop();
        }
        Ok(restored)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
        if let Ok(lock) = self.lock_file(self.patience)
            && let Ok(nothing) = Connection::open_in_memory()
            && let Ok(nothing) = Database::new(nothing)
        {
            connect::close(&self.dir, std::mem::replace(&mut self.database, nothing), &lock);
        }
    }
}

/// Whether `path` is where a data folder keeps its database.
pub(crate) fn is_live_database(path: &Path) -> bool {
    // Windows and macOS do not tell letter cases apart.
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(DATABASE))
        && path.with_file_name(RUNNING).is_dir()
}
