//! The `.sav` file: one round of any game, as three parts of plain text.
//!
//! The first line names the format and its version. The round's JSON follows in Base64, which keeps
//! the secret from a glance, and the last line is a checksum of that JSON.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use parlour_games::round::Record;
use serde_json::{Value, json};

/// The version of the format that this program writes.
pub const VERSION: u32 = 2;
/// The ending of a saved game's name.
pub const ENDING: &str = "sav";
/// The most bytes that a saved game may have, which is as many as a GCG record may.
pub const LARGEST: u64 = crate::gcg::LARGEST;

const TITLE: &str = "Parlour saved game, format ";
const CHECKSUM: &str = "crc32 ";
/// The bytes that fill a line of 76 characters.
const LINE_BYTES: usize = 57;

/// What is wrong with a saved game.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// It does not start as a saved game does.
    #[error("it is not a Parlour saved game")]
    NotASave,
    /// Its format is later than [`VERSION`].
    #[error("it was saved by a newer version of Parlour (format {0}); update Parlour to open it")]
    Newer(u32),
    /// It was cut short or altered.
    #[error("it is damaged: {0}")]
    Damaged(String),
}

/// The text of the file for `record`.
pub fn encode(record: &Record) -> String {
    let json = serde_json::to_vec(record).expect("a record is plain data");
    let body: String = json.chunks(LINE_BYTES).map(|line| BASE64.encode(line) + "\n").collect();
    format!("{TITLE}{VERSION}\n{body}{CHECKSUM}{:08x}\n", crc32fast::hash(&json))
}

/// The round in a file's bytes. Only replaying it shows that it is a possible one.
pub fn decode(bytes: &[u8]) -> Result<Record, Error> {
    let damaged = |cause: &str| Error::Damaged(cause.to_owned());
    // Mail and editors add a byte-order mark and change line ends; neither is damage.
    let text = String::from_utf8_lossy(bytes);
    let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']);
    let mut lines = lines.map(str::trim).filter(|line| !line.is_empty());
    let version = lines.next().and_then(|line| line.strip_prefix(TITLE)).ok_or(Error::NotASave)?;
    let version = match version.parse() {
        Ok(known @ 1..=VERSION) => known,
        Ok(newer @ 1..) => return Err(Error::Newer(newer)),
        _ => return Err(damaged("its format number cannot be read")),
    };
    let checksum = lines.next_back().and_then(|line| line.strip_prefix(CHECKSUM));
    let checksum = checksum.ok_or_else(|| damaged("its last line is missing"))?;
    let json = BASE64.decode(lines.collect::<String>()).ok();
    let json = json.filter(|json| format!("{:08x}", crc32fast::hash(json)) == checksum);
    let json = json.ok_or_else(|| damaged("its content does not match its checksum"))?;
    let record = if version == 1 { from_format_1(&json) } else { serde_json::from_slice(&json) };
    record.map_err(|error| Error::Damaged(error.to_string()))
}

/// Format 1 wrote each seat as a name, with a player's id or without.
fn from_format_1(json: &[u8]) -> serde_json::Result<Record> {
    let mut round: Value = serde_json::from_slice(json)?;
    let seats = round.pointer_mut("/header/seats").and_then(Value::as_array_mut);
    for seat in seats.into_iter().flatten() {
        *seat = match &seat["player"] {
            Value::Null => json!({"visitor": seat["name"]}),
            id => json!({"player": {"id": id, "name": seat["name"]}}),
        };
    }
    let mut record: Record = serde_json::from_value(round)?;
    record.upgrade_from_format_1();
    Ok(record)
}
