//! The store for a browser, where nothing can be written without waiting.
//!
//! The database is in memory. Each change is also added to a [`Journal`], which all tabs share, and
//! the data is whatever the journal's entries add up to, in their order. A tab that finds entries
//! from another reads the journal again. Now and then a snapshot takes the place of all the entries.

mod entry;

use std::collections::HashSet;
use std::fmt::Debug;

use parlour_games::RoundId;

use crate::db::snapshot;
use crate::error::Fault;
use crate::{Change, Conflict, Database, Error, Notice, Restored, Storage};

/// What messages call the journal.
const PLACE: &str = "this browser's storage";
/// With this many entries it is time for a snapshot, so that starting stays quick.
const MOST_ENTRIES: usize = 120;

/// A list of entries that lasts, and that several stores may add to.
pub trait Journal: Debug {
    /// Starts to add entries at the end, all or none.
    fn write(&mut self, batch: Batch);

    /// How the last write went, once it has ended.
    fn take_outcome(&mut self) -> Option<Outcome>;

    /// Whether another store is known to have written, so that even an empty write is worth making.
    fn has_news(&self) -> bool;
}

/// What to write.
#[derive(Debug)]
pub struct Batch {
    /// The entries to add.
    pub entries: Vec<Vec<u8>>,
    /// One entry to take the place of the whole journal and of these, unless another store has
    /// written since this one last did.
    pub snapshot: Option<Vec<u8>>,
    /// Whether it is worth waiting for the disk itself, against a power cut.
    pub needs_fsync: bool,
}

/// How a write went.
#[derive(Debug)]
pub enum Outcome {
    /// It is stored.
    Written,
    /// It is stored, after another store's entries. This is the whole journal.
    Overtaken(Vec<Vec<u8>>),
    /// None of it is stored, for this reason.
    Failed(String),
}

/// An entry that is not yet known to be stored.
#[derive(Debug)]
struct Unsaved {
    entry: Vec<u8>,
    /// None for a backup.
    change: Option<Change>,
}

/// Players' data in a [`Journal`]. Changes are written at each [flush](Storage::flush), and count as
/// [unsaved](Storage::has_unsaved) until a [poll](Storage::poll) finds that they are stored.
#[derive(Debug)]
pub struct JournalStore {
    database: Database,
    journal: Box<dyn Journal>,
    waiting: Vec<Unsaved>,
    /// What the write that is under way holds.
    writing: Option<Vec<Unsaved>>,
    /// How many entries the journal will then have.
    length: usize,
    /// No snapshot may replace an entry that could not be read.
    is_all_read: bool,
    /// Rounds that went another way in another tab while this one was playing them.
    forked: HashSet<RoundId>,
    failure: Option<Error>,
}

impl JournalStore {
    /// A store on `journal`, of which `read` is the first reading. Only data from a newer version is
    /// an error.
    pub fn open(journal: Box<dyn Journal>, read: Outcome) -> Result<Self, Error> {
        let (entries, failure) = match read {
            Outcome::Written => (Vec::new(), None),
            Outcome::Overtaken(entries) => (entries, None),
            Outcome::Failed(cause) => (Vec::new(), Some(Fault::Refused(cause).at(PLACE))),
        };
        let read = entry::replay(entries.iter().map(Vec::as_slice)).map_err(|it| it.at(PLACE))?;
        let store = Self {
            is_all_read: read.unreadable.is_none(),
            database: read.database,
            journal,
            waiting: Vec::new(),
            writing: None,
            length: entries.len(),
            forked: HashSet::new(),
            failure,
        };
        read.unreadable.into_iter().for_each(|fault| store.database.report(fault));
        Ok(store)
    }

    fn unsaved(&self) -> impl Iterator<Item = &Unsaved> {
        self.writing.iter().flatten().chain(&self.waiting)
    }

    fn settle(&mut self, outcome: Outcome) {
        let mut written = self.writing.take().unwrap_or_default();
        match outcome {
            Outcome::Written => self.failure = None,
            Outcome::Overtaken(entries) => {
                self.failure = None;
                self.read_again(&entries, &written);
            }
            Outcome::Failed(cause) => {
                self.failure = Some(Fault::Refused(cause).at(PLACE));
                // Whatever its length now is, the next snapshot can wait.
                self.length = 0;
                written.append(&mut self.waiting);
                self.waiting = written;
            }
        }
    }

    fn read_again(&mut self, entries: &[Vec<u8>], written: &[Unsaved]) {
        let all = entries.iter().chain(self.waiting.iter().map(|unsaved| &unsaved.entry));
        match entry::replay(all.map(Vec::as_slice)) {
            Ok(read) => {
                let own = written.iter().chain(&self.waiting);
                let own = own.filter_map(|unsaved| match &unsaved.change {
                    Some(Change::Round(state)) => Some(state.record.header.id),
                    _ => None,
                });
                self.forked.extend(own.filter(|round| read.forked.contains(round)));
                self.is_all_read = read.unreadable.is_none();
                (self.database, self.length) = (read.database, entries.len());
            }
            // A newer version is open in another tab. It reads what this one goes on to add.
            Err(_) => self.is_all_read = false,
        }
    }
}

impl Storage for JournalStore {
    fn database(&self) -> &Database {
        &self.database
    }

    fn apply(&mut self, change: Change) -> Result<(), Conflict> {
        if let Change::Events { round, .. } | Change::Clock { round, .. } = &change
            && self.forked.remove(round)
        {
            // The stored log may be as long as the caller's, and yet another.
            return Err(Conflict);
        }
        match self.database.apply(&change, "") {
            Err(Fault::Conflict) => return Err(Conflict),
            Err(fault) => self.database.report(fault),
            Ok(_) => {}
        }
        let change = self.database.whole(change);
        self.waiting.retain(|it| !it.change.as_ref().is_some_and(|old| change.supersedes(old)));
        self.waiting.push(Unsaved { entry: entry::of_change(&change), change: Some(change) });
        Ok(())
    }

    /// A page cannot tell which tabs are still open, so any of them may go on with a round.
    fn is_in_play_elsewhere(&self, _: RoundId) -> bool {
        false
    }

    fn not_saving(&self) -> Option<&Error> {
        self.failure.as_ref()
    }

    /// A clock's last second is not worth waiting for.
    fn has_unsaved(&self) -> bool {
        self.unsaved().any(|unsaved| !matches!(unsaved.change, Some(Change::Clock { .. })))
    }

    fn poll(&mut self) -> Vec<Notice> {
        if let Some(outcome) = self.journal.take_outcome() {
            self.settle(outcome);
        }
        Vec::from_iter(self.database.take_fault().map(|it| Notice::Unreadable(it.at(PLACE))))
    }

    fn flush(&mut self) {
        let is_due = !self.waiting.is_empty() || self.failure.is_some() || self.journal.has_news();
        if self.writing.is_some() || !is_due {
            return;
        }
        let unsaved = std::mem::take(&mut self.waiting);
        // Neither a large entry nor a removed player's data is left lying in the journal.
        let is_weighty = |unsaved: &Unsaved| {
            use Change::{KeepList, RemoveList, RemovePlayer};
            matches!(unsaved.change, None | Some(KeepList(_) | RemoveList(_) | RemovePlayer(_)))
        };
        self.length += unsaved.len();
        let wants_snapshot = self.length >= MOST_ENTRIES || unsaved.iter().any(is_weighty);
        let may_snapshot = self.is_all_read && self.failure.is_none();
        let snapshot = (wants_snapshot && may_snapshot).then(|| entry::of_snapshot(&self.database));
        let snapshot = snapshot.and_then(Result::ok);
        if snapshot.is_some() {
            self.length = 1;
        }
        let mut changes = unsaved.iter().filter_map(|unsaved| unsaved.change.as_ref());
        self.journal.write(Batch {
            needs_fsync: snapshot.is_some() || changes.any(Change::needs_fsync),
            entries: unsaved.iter().map(|unsaved| unsaved.entry.clone()).collect(),
            snapshot,
        });
        self.writing = Some(unsaved);
    }

    fn backup(&self) -> Result<Vec<u8>, Error> {
        snapshot::to_bytes(self.database.connection()).map_err(|fault| fault.at(PLACE))
    }

    fn restore(&mut self, name: &str, bytes: &[u8]) -> Result<Restored, Error> {
        let merged = snapshot::from_bytes(bytes).and_then(|source| self.database.merge(source));
        let restored = merged.map_err(|fault| fault.at(name))?;
        self.waiting.push(Unsaved { entry: entry::of_backup(bytes), change: None });
        Ok(restored)
    }
}
