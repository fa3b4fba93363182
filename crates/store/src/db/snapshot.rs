//! A whole database as the bytes of a file.

use std::io::Read;
use std::ops::Range;

use rusqlite::{Connection, MAIN_DB};

use super::{Result, open};
use crate::error::Fault;

/// The header's bytes that say whether the file has a write-ahead log, and their value for no.
const JOURNAL_MODE: Range<usize> = 18..20;
const NO_LOG: [u8; 2] = [1, 1];

/// A checked copy of `db`, with an identity of its own.
pub(crate) fn to_bytes(db: &Connection) -> Result<Vec<u8>> {
    let copy = open::copy_of(db)?;
    copy.execute("UPDATE identity SET id = hex(randomblob(8))", [])?;
    compact(copy)
}

/// A checked copy of `db` in the format that it has now.
pub(crate) fn to_bytes_unmigrated(db: &Connection) -> Result<Vec<u8>> {
    compact(open::exact_copy_of(db)?)
}

/// The bytes of a database in memory, with no trace of what has been removed.
fn compact(mut db: Connection) -> Result<Vec<u8>> {
    db.execute_batch("PRAGMA temp_store = MEMORY; VACUUM")?;
    let mut bytes = db.serialize(MAIN_DB)?.to_vec();
    bytes[JOURNAL_MODE].copy_from_slice(&NO_LOG);
    Ok(bytes)
}

/// An up-to-date database in memory, from a backup or a copy of a database's file.
pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Connection> {
    let rest = bytes.get(JOURNAL_MODE.end..).ok_or(Fault::Foreign)?;
    let without_log = bytes[..JOURNAL_MODE.start].chain(NO_LOG.as_slice()).chain(rest);
    let mut source = Connection::open_in_memory()?;
    source.deserialize_read_exact(MAIN_DB, without_log, bytes.len(), true)?;
    open::copy_of(&source)
}
