//! What may befall a database, whatever its copies are doing at that moment.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};

use super::DATABASE;
use crate::harness::Parlour;

const PAGE: u64 = 4_096;

/// Does some harm and says what, unless a file that it needs is not there just now.
pub(super) fn at_random(parlour: &Parlour, dice: &mut fastrand::Rng) -> Option<String> {
    let (kind, page) = (dice.u32(..9), dice.u64(..));
    let other = if dice.bool() { "earlier.db" } else { "nightly.db" };
    let (database, moved) = (parlour.path(DATABASE), parlour.path("moved.db"));
    let file = File::options().write(true).open(&database).ok()?;
    let offset = page % (file.metadata().ok()?.len() / PAGE).clamp(1, 30) * PAGE;
    let copy_to = |to| fs::copy(parlour.path(other), to).map(drop);
    let spoil =
        |bytes, at| (&file).seek(SeekFrom::Start(at)).and_then(|_| (&file).write_all(bytes));
    let (what, done) = match kind {
        0 => ("spoil the header", spoil(&[0; 16], 0)),
        1 | 2 => ("spoil a page", spoil(&[0xff; PAGE as usize], offset)),
        3 => ("cut short", file.set_len(offset)),
        4 => ("empty", file.set_len(0)),
        5 => ("delete", fs::remove_file(&database)),
        6 => ("delete the log", fs::remove_file(parlour.path("data/parlour.db-wal"))),
        7 => ("copy over", copy_to(&database)),
        _ => ("move over", copy_to(&moved).and_then(|()| fs::rename(&moved, &database))),
    };
    done.ok().map(|()| format!("{what} (offset {offset}, other file {other})"))
}
