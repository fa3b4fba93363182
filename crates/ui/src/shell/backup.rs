//! Writing all players' data to a file.

use crate::context::Services;
use crate::kit::{FileChooser, FileKind, FileRef};

pub(super) const BACKUPS: FileKind = FileKind { name: "Parlour backups (.db)", endings: &["db"] };

pub(super) fn chooser(services: &Services) -> FileChooser {
    FileChooser::save("Back up", BACKUPS, &format!("parlour-{}", services.host.today()))
}

/// Says how it went, and whether it was written.
pub(super) fn write(services: &mut Services, file: &FileRef) -> bool {
    let written = services.host.storage().backup().and_then(|bytes| file.write_backup(&bytes));
    match &written {
        Ok(()) => services.toast(format!("Backed up to {}.", file.name())),
        Err(cause) => services.cannot_save(cause),
    }
    written.is_ok()
}
