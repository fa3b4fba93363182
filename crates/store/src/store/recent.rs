//! A second copy of each finished round, kept in a small file until a backup holds it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use parlour_games::RoundId;
use rusqlite::Connection;

use super::backups;
use crate::db::{Result, rounds};
use crate::{Change, RoundState};

fn folder(dir: &Path) -> PathBuf {
    backups::folder(dir).join("recent")
}

/// Runs `write`, which makes `changes` in `db` and returns the rounds that they finished, and brings
/// the files into step.
pub(super) fn follow(
    dir: &Path,
    db: &Connection,
    changes: &[Change],
    write: impl FnOnce() -> Result<Vec<RoundState>>,
) -> Result<()> {
    let removes_rounds = changes.iter().any(|change| matches!(change, Change::RemovePlayer(_)));
    let before = if removes_rounds { split_by(dir, db)?.held } else { Vec::new() };
    for state in write()? {
        // It is in the database, so a failure here loses nothing.
        let _ = keep(dir, &state);
    }
    remove(before.iter().filter(|path| is_held(path, db).is_ok_and(|held| !held)));
    Ok(())
}

fn keep(dir: &Path, state: &RoundState) -> io::Result<()> {
    fs::create_dir_all(folder(dir))?;
    let path = folder(dir).join(format!("{}.json", state.record.header.id));
    fs::write(path, serde_json::to_vec(state)?)
}

/// The files, by whether a database has their rounds.
#[derive(Default)]
pub(super) struct Split {
    pub(super) held: Vec<PathBuf>,
    pub(super) missing: Vec<PathBuf>,
}

pub(super) fn split_by(dir: &Path, db: &Connection) -> Result<Split> {
    let mut split = Split::default();
    let paths = fs::read_dir(folder(dir)).into_iter().flatten().flatten().map(|it| it.path());
    for path in paths.filter(|path| round_of(path).is_some()) {
        if is_held(&path, db)? { &mut split.held } else { &mut split.missing }.push(path);
    }
    Ok(split)
}

fn is_held(path: &Path, db: &Connection) -> Result<bool> {
    round_of(path).map_or(Ok(false), |id| rounds::is_finished(db, id))
}

fn round_of(path: &Path) -> Option<RoundId> {
    path.file_name()?.to_str()?.strip_suffix(".json")?.parse().ok()
}

pub(super) fn read(path: &Path) -> Option<RoundState> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

pub(super) fn remove<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) {
    for path in paths {
        let _ = fs::remove_file(path);
    }
}
