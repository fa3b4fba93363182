//! Rounds from GCG files.

use parlour_formats::gcg::{self, Recorded};
use parlour_formats::text::Region;
use parlour_formats::{File, FileError};
use parlour_games::Participant;
use parlour_games::scrabble::Scrabble;

use crate::Deal;
use crate::round::Imported;

/// Whether the name of a file says that it is GCG.
pub fn is_gcg(name: &str) -> bool {
    File::new(name, []).has_ending(gcg::ENDING)
}

/// The game in `file`, with the remarks on its lines. Its players are visitors.
pub(super) fn import(file: &File, region: Option<Region>) -> Result<Imported<Scrabble>, FileError> {
    let Recorded { names, setup, moves, remarks, .. } =
        gcg::read_with(&file.bytes, None, region).map_err(|cause| file.error(cause))?;
    let seats = names.into_iter().map(Participant::Visitor).collect();
    let remarks = remarks.into_iter().map(|remark| (remark.line, remark.text));
    Ok((Deal { moves, ..Deal::new(setup, seats) }, remarks.collect()))
}
