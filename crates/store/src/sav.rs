//! The `.sav` file: one round of any game, as three parts of plain text.
//!
//! The first line names the format and its version. The round's JSON follows in Base64, which keeps
//! the secret from a glance, and the last line is a checksum of that JSON.

use std::io;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use parlour_games::round::{Impossible, Record};

use crate::file;

/// The version of the format that this program writes.
pub const VERSION: u32 = 1;
/// The ending of a saved game's name.
pub const ENDING: &str = "sav";

const TITLE: &str = "Parlour saved game, format ";
const CHECKSUM: &str = "crc32 ";
const LARGEST: u64 = 4 << 20;
/// The bytes that fill a line of 76 characters.
const LINE_BYTES: usize = 57;

/// A saved game that cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct Error {
    /// The file.
    pub path: PathBuf,
    /// What is wrong.
    pub fault: Fault,
}

/// What is wrong with a saved game.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// The system refused.
    #[error("{}", file::cause(.0))]
    Io(#[from] io::Error),
    /// It does not start as a saved game does.
    #[error("it is not a Parlour saved game")]
    NotASave,
    /// Its format is later than [`VERSION`].
    #[error("it was saved by a newer version of Parlour (format {0}); update Parlour to open it")]
    Newer(u32),
    /// It was cut short or altered.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// It is whole, but the rules refuse it.
    #[error("{0}")]
    Impossible(#[from] Impossible),
}

/// The text of the file for `record`.
pub fn encode(record: &Record) -> String {
    let json = serde_json::to_vec(record).expect("a record is plain data");
    let body: String = json.chunks(LINE_BYTES).map(|line| BASE64.encode(line) + "\n").collect();
    format!("{TITLE}{VERSION}\n{body}{CHECKSUM}{:08x}\n", crc32fast::hash(&json))
}

/// The round in a file's bytes. Only replaying it shows that it is a possible one.
pub fn decode(bytes: &[u8]) -> Result<Record, Fault> {
    let damaged = |cause: &str| Fault::Damaged(cause.to_owned());
    // Mail and editors add a byte-order mark and change line ends; neither is damage.
    let text = String::from_utf8_lossy(bytes);
    let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']);
    let mut lines = lines.map(str::trim).filter(|line| !line.is_empty());
    let version = lines.next().and_then(|line| line.strip_prefix(TITLE)).ok_or(Fault::NotASave)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(newer) if newer > VERSION => return Err(Fault::Newer(newer)),
        _ => return Err(damaged("its format number cannot be read")),
    }
    let checksum = lines.next_back().and_then(|line| line.strip_prefix(CHECKSUM));
    let checksum = checksum.ok_or_else(|| damaged("its last line is missing"))?;
    let json = BASE64.decode(lines.collect::<String>()).ok();
    let json = json.filter(|json| format!("{:08x}", crc32fast::hash(json)) == checksum);
    let json = json.ok_or_else(|| damaged("its content does not match its checksum"))?;
    serde_json::from_slice(&json).map_err(|error| Fault::Damaged(error.to_string()))
}

/// Reads a saved game.
pub fn read(path: &Path) -> Result<Record, Error> {
    let record = file::read(path, LARGEST).map_err(Fault::Io).and_then(|bytes| decode(&bytes));
    record.map_err(|fault| Error { path: path.to_owned(), fault })
}

/// Writes a saved game, or leaves the old file as it was.
pub fn write(path: &Path, record: &Record) -> Result<(), Error> {
    let written = file::write(path, encode(record).as_bytes());
    written.map_err(|error| Error { path: path.to_owned(), fault: error.into() })
}

/// Whether `path` holds anything that writing `record` there would lose. An earlier save of the same
/// play does not.
pub fn holds_other(path: &Path, record: &Record) -> bool {
    let is_earlier = |old: Record| old.setup == record.setup && record.log.starts_with(&old.log);
    path.is_file() && !read(path).is_ok_and(is_earlier)
}

/// `path`, with `.sav` added where it was left off.
pub fn with_ending(path: &Path) -> PathBuf {
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(ENDING)) {
        path.to_owned()
    } else {
        path.with_added_extension(ENDING)
    }
}
