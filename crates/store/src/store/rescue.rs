//! Finding what the database has lost, and gathering it into one backup to offer.

use std::path::Path;

use rusqlite::Connection;

use super::incident::Incident;
use super::lock::Lock;
use super::{backups, recent};
use crate::db::history::History;
use crate::db::{self, Result, open};

/// What is known of a loss that has not been dealt with yet.
#[derive(Debug, Default)]
pub(super) struct Loss {
    /// Whether the file is known to be new or another one. All that it lacks is then offered, even
    /// what was offered after an earlier loss.
    pub(super) is_certain: bool,
    pub(super) incident: Option<Incident>,
}

impl Loss {
    pub(super) fn incident(&mut self, dir: &Path, lock: &Lock) -> &Incident {
        self.is_certain = true;
        self.incident.get_or_insert_with(|| Incident::record(dir, lock))
    }

    /// Moves the database's files that have these suffixes into the incident. Windows moves none
    /// while another copy has it open, and then there is nothing to tell until a later try.
    pub(super) fn set_aside(&mut self, dir: &Path, suffixes: &[&str], lock: &Lock) -> Result<()> {
        let is_new = self.incident.is_none();
        let moved = self.incident(dir, lock).set_aside(suffixes, lock);
        let is_void = |it: &mut Incident| is_new && moved.is_err() && !it.has_damaged_file();
        if let Some(incident) = self.incident.take_if(is_void) {
            incident.mark_told();
        }
        moved
    }
}

/// Compares `db` with the copy that the store held in `memory`, the latest backups and the recent
/// results. If they hold more, it is kept in an incident's backup, which is never replaced.
pub(super) fn run(
    dir: &Path,
    db: &Connection,
    memory: Option<&Connection>,
    loss: &mut Loss,
    lock: &Lock,
) -> Result<()> {
    let mut search =
        Search { db, is_certain: loss.is_certain, seen: History::of(db)?, found: None };
    let all = backups::newest_first(dir);
    if !loss.is_certain {
        for offered in all.iter().filter(|path| backups::is(backups::RESCUED, path)) {
            search.seen.extend(open::history_of_file(offered).unwrap_or_default());
        }
    }
    // Those before the latest sound daily one hold nothing more that a player wanted kept.
    let latest =
        all.iter().find(|it| search.add_file(it).is_ok() && backups::is(backups::DAILY, it));
    // Today's is about to be replaced, and is not the latest if the clock has been changed.
    let todays = backups::todays(dir, db)?;
    if todays.exists() && latest != Some(&todays) {
        search.add_file(&todays).or_else(|it| if it.is_damage() { Ok(()) } else { Err(it) })?;
    }
    // It comes after the backups because it may be a mixture of two files, whose history is false.
    if let Some(memory) = memory {
        search.add(open::copy_of(memory)?)?;
    }
    let missing_results = recent::split_by(dir, db)?.missing;
    for state in missing_results.iter().filter_map(|path| recent::read(path)) {
        let found = search.found.take().map_or_else(open::empty, Ok)?;
        db::merge_round(search.found.insert(found), state)?;
    }
    if let Some(found) = search.found {
        backups::write(&loss.incident(dir, lock).backup(), &found)?;
    }
    recent::remove(&missing_results);
    Ok(())
}

struct Search<'a> {
    db: &'a Connection,
    is_certain: bool,
    /// The changes that are in `db` or `found`, or were offered before.
    seen: History,
    found: Option<Connection>,
}

impl Search<'_> {
    fn add_file(&mut self, path: &Path) -> Result<()> {
        if open::history_of_file(path).is_ok_and(|history| self.seen.covers(&history)) {
            return Ok(());
        }
        self.add(open::copy_of_file(path)?)
    }

    fn add(&mut self, source: Connection) -> Result<()> {
        let history = History::of(&source)?;
        if self.seen.covers(&history) || !(self.is_certain || db::lacks_anything(self.db, &source)?)
        {
            return Ok(());
        }
        match &self.found {
            Some(found) => drop(db::transact(found, false, |found| db::merge(found, source))?),
            None => self.found = Some(source),
        }
        self.seen.extend(history);
        Ok(())
    }
}
