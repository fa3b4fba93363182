//! What play asks of the place where its data is kept.

use std::fmt::Debug;

use parlour_games::RoundId;

use crate::{Change, Conflict, Database, Error, Notice, Restored};

/// Players' data, wherever it is kept.
pub trait Storage: Debug {
    /// The data as it stands, with any changes that are not saved yet.
    fn database(&self) -> &Database;

    /// Makes a change. One that cannot be saved is held in memory until it can be.
    fn apply(&mut self, change: Change) -> Result<(), Conflict>;

    /// Whether the last to write a round was another copy of the program that is still running.
    fn is_in_play_elsewhere(&self, id: RoundId) -> bool;

    /// Why changes are not being saved, if they are not.
    fn not_saving(&self) -> Option<&Error>;

    /// Whether any change is waiting to be saved, and would be lost by quitting.
    fn has_unsaved(&self) -> bool;

    /// Tries again to save, and hands over what the player must be told. It is cheap enough for
    /// every frame. Call it only where the notices can be shown: those that are never asked for
    /// come at the next start.
    fn poll(&mut self) -> Vec<Notice>;

    /// Makes a last, patient try at saving, and renews the automatic backup.
    fn flush(&mut self);

    /// All the data as one file, unsaved changes included. It needs no room on a disk.
    fn backup(&self) -> Result<Vec<u8>, Error>;

    /// Merges in a backup, whose `name` is for messages. Doing so twice adds nothing more.
    fn restore(&mut self, name: &str, bytes: &[u8]) -> Result<Restored, Error>;

    /// Merges in every backup that a [`Notice`] has offered.
    fn restore_offered(&mut self) -> Result<Restored, Error> {
        Ok(Restored::default())
    }
}
