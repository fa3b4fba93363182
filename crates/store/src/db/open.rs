//! Opening a database: checking what it is, and bringing its schema up to date.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use parlour_games::round::Record;
use rusqlite::backup::{Backup, StepResult};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::history::History;
use super::{Result, rounds, transact};
use crate::error::Fault;

/// Each takes the schema from the version that is its index to the next. They are only added to.
const MIGRATIONS: &[Migration] = &[
    |db| Ok(db.execute_batch(include_str!("migrations/1.sql"))?),
    |db| {
        db.execute_batch(include_str!("migrations/2.sql"))?;
        super::migrations::packs::migrate(db)?;
        rounds::rewrite_all(db, Record::upgrade_from_format_1)
    },
];

type Migration = fn(&Connection) -> Result<()>;

/// The version of the schema that this program writes.
pub const SCHEMA_VERSION: u32 = MIGRATIONS.len() as u32;

/// "Parl", in the header of every database and backup.
const APPLICATION_ID: u32 = 0x5061_726c;

/// Up to this size a file is checked whole at every start, which takes a few milliseconds. Damage
/// in a larger one shows when the page is read, or at the next automatic backup.
const CHECKED_WHOLE: u64 = 1 << 20;

/// Opens the database at `path` for writing, making it if need be. `before_migration` is given the
/// database and its version before an older schema is changed.
pub(crate) fn on_disk(
    path: &Path,
    patience: Duration,
    before_migration: impl FnOnce(&Connection, u32) -> Result<()>,
) -> Result<Connection> {
    open_with(path, patience, MIGRATIONS, before_migration)
}

fn open_with(
    path: &Path,
    patience: Duration,
    migrations: &[Migration],
    before_migration: impl FnOnce(&Connection, u32) -> Result<()>,
) -> Result<Connection> {
    let has_log = beside(path, "-wal").exists();
    let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI;
    let db = Connection::open_with_flags(path, flags)?;
    db.busy_timeout(patience)?;
    // On macOS a plain fsync stops at the drive's cache.
    db.pragma_update(None, "fullfsync", true)?;
    // Until the file is known to be ours and sound, closing must not fold its log into it.
    leave_log_on_close(&db, has_log)?;
    let version = version_of(&db, migrations)?;
    if fs::metadata(path)?.len() <= CHECKED_WHOLE {
        check(&db)?;
    }
    leave_log_on_close(&db, false)?;
    if db.is_readonly("main")? {
        return Err(Fault::ReadOnly);
    }
    db.pragma_update(None, "journal_mode", "WAL")?;
    if (1..migrations.len() as u32).contains(&version) {
        before_migration(&db, version)?;
    }
    migrate(&db, migrations)?;
    Ok(db)
}

/// A database in memory that holds nothing yet.
pub(crate) fn empty() -> Result<Connection> {
    let db = Connection::open_in_memory()?;
    migrate(&db, MIGRATIONS)?;
    Ok(db)
}

/// An up-to-date copy in memory of `source`.
pub(crate) fn copy_of(source: &Connection) -> Result<Connection> {
    let db = exact_copy_of(source)?;
    migrate(&db, MIGRATIONS)?;
    Ok(db)
}

/// A checked copy in memory of `source`, in the format that it has.
pub(crate) fn exact_copy_of(source: &Connection) -> Result<Connection> {
    if version_of(source, MIGRATIONS)? == 0 {
        return Err(Fault::Foreign);
    }
    let mut db = Connection::open_in_memory()?;
    if Backup::new(source, &mut db)?.step(-1)? != StepResult::Done {
        return Err(Fault::Busy);
    }
    check(&db)?;
    Ok(db)
}

/// An up-to-date copy in memory of the file at `path`, which is not written to.
pub(crate) fn copy_of_file(path: &Path) -> Result<Connection> {
    // Reading a log takes a file beside it. Where there is no log, the database is all there is.
    if fs::metadata(beside(path, "-wal")).is_ok_and(|log| log.len() > 0) {
        copy_of(&read_only(path, "")?)
    } else {
        copy_of(&without_log(path)?)
    }
}

/// A backup's history, for which little of it is read. Format 1 has none until it is copied.
pub(crate) fn history_of_file(path: &Path) -> Result<History> {
    History::of(&without_log(path)?)
}

/// The file at `path` as it is on the disk, with no lock taken and no log laid over it.
pub(crate) fn without_log(path: &Path) -> Result<Connection> {
    read_only(path, "immutable=1")
}

fn read_only(path: &Path, parameters: &str) -> Result<Connection> {
    match fs::metadata(path)? {
        file if file.is_dir() => return Err(io::Error::from(ErrorKind::IsADirectory).into()),
        file if !file.is_file() => return Err(Fault::Foreign),
        _ => {}
    }
    let path = std::path::absolute(path)?;
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Connection::open_with_flags(format!("file:{escaped}?{parameters}"), flags)
        // SQLite does not say why.
        .map_err(|error| fs::File::open(&path).map_or_else(Fault::from, |_| error.into()))
}

/// The path of one of the files that SQLite keeps beside a database.
pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(crate) fn leave_log_on_close(db: &Connection, leave: bool) -> Result<()> {
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, leave)?;
    Ok(())
}

/// The schema's version, which is 0 for a database that holds nothing.
fn version_of(db: &Connection, migrations: &[Migration]) -> Result<u32> {
    // One statement, so that all three are from before or after another copy makes the schema.
    let (owner, version, objects): (i64, i64, i64) = db.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match u32::try_from(version) {
        Ok(0) if objects == 0 => Ok(0),
        _ if owner != i64::from(APPLICATION_ID) => Err(Fault::Foreign),
        Ok(version) if version as usize > migrations.len() => Err(Fault::Newer(version)),
        Ok(version @ 1..) => Ok(version),
        _ => Err(Fault::Foreign),
    }
}

pub(crate) fn check(db: &Connection) -> Result<()> {
    let finding: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    match finding.lines().next_back() {
        Some("ok") => Ok(()),
        fault => Err(Fault::Damaged(fault.unwrap_or_default().to_owned())),
    }
}

fn migrate(db: &Connection, migrations: &[Migration]) -> Result<()> {
    if (version_of(db, migrations)? as usize) < migrations.len() {
        transact(db, false, |db| {
            // Read again under the lock: another copy may have got here first.
            for migration in &migrations[version_of(db, migrations)? as usize..] {
                migration(db)?;
            }
            db.pragma_update(None, "application_id", APPLICATION_ID)?;
            Ok(db.pragma_update(None, "user_version", migrations.len() as u32)?)
        })?;
    }
    Ok(db.pragma_update(None, "foreign_keys", true)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const WAIT: Duration = Duration::from_secs(1);

    fn old_database(dir: &Path) -> PathBuf {
        let path = dir.join("old.db");
        let db = on_disk(&path, WAIT, |_, _| panic!("a new file needs no backup")).unwrap();
        db.execute("INSERT INTO settings VALUES ('volume', '7')", []).unwrap();
        path
    }

    fn with_next(next: Migration) -> Vec<Migration> {
        [MIGRATIONS, &[next]].concat()
    }

    #[test]
    fn a_backup_is_taken_before_a_migration() {
        let dir = tempfile::tempdir().unwrap();
        let path = old_database(dir.path());
        let migrations =
            with_next(|db| Ok(db.execute_batch("ALTER TABLE settings RENAME TO options")?));
        let db = open_with(&path, WAIT, &migrations, |db, version| {
            crate::store::backups::before_migration(db, dir.path(), version)
        })
        .unwrap();

        let value = |db: &Connection, table| -> String {
            db.query_row(&format!("SELECT value FROM {table}"), [], |row| row.get(0)).unwrap()
        };
        assert_eq!(value(&db, "options"), "7");
        let backup = dir.path().join(format!("backups/format-{SCHEMA_VERSION}.db"));
        assert_eq!(value(&copy_of_file(&backup).unwrap(), "settings"), "7");
    }

    #[test]
    fn a_sync_asks_for_the_disk_itself() {
        let dir = tempfile::tempdir().unwrap();
        let db = on_disk(&old_database(dir.path()), WAIT, |_, _| Ok(())).unwrap();
        assert_eq!(db.pragma_query_value(None, "fullfsync", |row| row.get(0)).ok(), Some(true));
    }

    #[test]
    fn a_failed_backup_or_migration_leaves_the_old_schema() {
        let dir = tempfile::tempdir().unwrap();
        let path = old_database(dir.path());
        let no_backup = |_: &Connection, _| Err(Fault::Full);
        assert!(
            open_with(
                &path,
                WAIT,
                &with_next(|db| Ok(db.execute_batch("DROP TABLE settings")?)),
                no_backup
            )
            .is_err()
        );
        let half = with_next(|db| Ok(db.execute_batch("DROP TABLE settings; DROP TABLE missing")?));
        assert!(open_with(&path, WAIT, &half, |_, _| Ok(())).is_err());

        let db = on_disk(&path, WAIT, |_, _| panic!("it is up to date")).unwrap();
        assert_eq!(crate::db::settings::get(&db, "volume").unwrap().as_deref(), Some("7"));
    }
}
