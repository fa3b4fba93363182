//! Players' word files in the terminal: reading one, and saying what became of its lines.

use std::path::Path;

use anyhow::Result;
use parlour_games::GameKind;
use parlour_host::packs::{Pack, Remark, Report, Vetted};

use crate::output::tell;

/// A long list with many repeats would otherwise bury what was left out.
const NOTES_SHOWN: usize = 20;

/// Reads the file given to `--words`, and says what was left out of it.
pub(crate) fn read(game: GameKind, file: &Path) -> Result<Pack> {
    let Vetted { pack, report } = Pack::from_file(game, file)?;
    tell_losses(file, &report);
    Ok(pack)
}

pub(crate) fn tell_losses(file: &Path, report: &Report) {
    for Remark { line, text, reason } in &report.left_out {
        tell(format_args!("{}:{line}: left out \"{text}\": {reason}", file.display()));
    }
}

pub(crate) fn tell_notes(file: &Path, report: &Report) {
    let file = file.display();
    for Remark { line, text, reason } in report.notes.iter().take(NOTES_SHOWN) {
        tell(format_args!("{file}:{line}: note: \"{text}\" {reason}"));
    }
    if let Some(more @ 1..) = report.notes.len().checked_sub(NOTES_SHOWN) {
        tell(format_args!("{file}: and {more} more notes, which --json lists"));
    }
}
