//! Opening and saving GCG files.

use std::path::{Path, PathBuf};
use std::time::Duration;

use parlour_games::Sitter;
use parlour_games::round::{Entry, Event, Practice};
use parlour_games::scrabble::Scrabble;
use parlour_store::file;
use parlour_store::gcg::{self, Recorded};

use super::Table;
use crate::{Deal, Host};

/// A game with long notes on every turn takes a hundredth of this.
const LARGEST: u64 = 1 << 20;

/// A GCG file that cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct GcgError {
    path: PathBuf,
    cause: String,
}

impl GcgError {
    fn new(path: &Path, cause: impl ToString) -> Self {
        Self { path: path.to_owned(), cause: cause.to_string() }
    }
}

/// Whether the name of a file says that it is GCG.
pub fn is_gcg(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(GcgFile::ENDING))
}

/// A GCG file that has been read and replayed, and not yet put into play.
#[derive(Clone, Debug)]
pub struct GcgFile {
    path: PathBuf,
    recorded: Recorded,
}

impl GcgFile {
    /// The ending of such a file's name.
    pub const ENDING: &str = "gcg";

    /// Reads the file. Nothing is changed.
    pub fn read(path: &Path) -> Result<Self, GcgError> {
        let bytes = file::read(path, LARGEST).map_err(|e| GcgError::new(path, file::cause(&e)))?;
        let recorded = gcg::read(&bytes).map_err(|remark| GcgError::new(path, remark))?;
        Ok(Self { path: path.to_owned(), recorded })
    }

    /// The game in it, with any remarks on its figures.
    pub fn recorded(&self) -> &Recorded {
        &self.recorded
    }
}

impl Table {
    /// Puts a recorded game into play. Its players are visitors, and it is never ranked.
    pub fn import(host: &mut Host, file: &GcgFile) -> Result<Self, GcgError> {
        let Recorded { names, setup, moves, .. } = file.recorded.clone();
        let seats = names.into_iter().map(Sitter::visitor).collect();
        let deal = Deal { practice: Some(Practice::Loaded), ..Deal::new(setup, seats) };
        let refused = |refused| GcgError::new(&file.path, refused);
        let mut round = host.prepare::<Scrabble>(deal).map_err(refused)?;
        for (seat, mv) in moves {
            round
                .append(Entry { at: Duration::ZERO, event: Event::Move { seat, mv } })
                .map_err(refused)?;
        }
        let session = host.put_in_play(round, Duration::ZERO);
        Ok(Self::of(host, session))
    }

    /// Writes the game as it stands to a GCG file, or leaves the old file as it was.
    pub fn export(&self, path: &Path) -> Result<(), GcgError> {
        let written = file::write(path, gcg::write(self.round()).as_bytes());
        written.map_err(|error| GcgError::new(path, file::cause(&error)))
    }
}
