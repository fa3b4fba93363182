//! Asking for a file to load a game from, or to save one to.

use egui::{Key, Modifiers};

use crate::kit::{FileChooser, MenuItem};
use crate::shell::{LOADING, SAVES};

/// What a file is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Filing {
    Load,
    Save,
}

impl Filing {
    pub(super) fn menu_item<T>(self, intent: impl FnOnce(Self) -> T) -> MenuItem<T> {
        let (label, key) = match self {
            Self::Load => ("Load Game", Key::O),
            Self::Save => ("Save Game", Key::S),
        };
        MenuItem::new(label, intent(self)).shortcut(Modifiers::COMMAND, key)
    }

    pub(super) fn chooser(self) -> FileChooser {
        match self {
            Self::Load => FileChooser::open(LOADING, SAVES),
            Self::Save => FileChooser::save("Save Game", SAVES, "connect-four"),
        }
    }
}
