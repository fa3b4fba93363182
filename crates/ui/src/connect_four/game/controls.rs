//! The game's menu, and what can be asked for.

use egui::{Key, Modifiers};
use parlour_play::connect_four::Session;

use super::intent::{Destination, Intent};
use super::state::BoardState;
use crate::kit::{Menu, MenuItem};

/// What can be asked for at this moment.
pub(super) struct Available {
    pub pause: bool,
    pub undo: bool,
    pub redo: bool,
    pub hint: bool,
    pub forecasts: bool,
    pub review: bool,
}

impl Available {
    pub(super) fn now(session: &Session, game: &BoardState) -> Self {
        let setup = session.round().setup();
        Self {
            pause: !game.has_ended(session) && setup.is_ordinary(),
            undo: !game.paused && session.can_undo(),
            redo: !game.paused && session.can_redo(),
            hint: !game.paused && session.can_hint(),
            forecasts: !game.paused && !session.is_over() && setup.is_ordinary(),
            review: game.has_ended(session) && game.reviewing.is_none(),
        }
    }
}

pub(in crate::connect_four) fn menu(session: Option<&Session>) -> Menu<Intent> {
    let (item, command) = (MenuItem::new, Modifiers::COMMAND);
    let by_link = session.filter(|session| session.round().setup().by_link);
    let give_up =
        by_link.map(|session| item("Give Up", Intent::GiveUp).enabled(!session.is_over()));
    Menu::new(
        "More",
        [
            item("Copy Moves", Intent::Copy).shortcut(command, Key::C),
            item("Set Up a Position", Intent::AskForPosition(None)).shortcut(command, Key::V),
            item("Themes", Intent::Leave(Destination::Themes)),
            item("Settings", Intent::Leave(Destination::Settings)),
        ]
        .into_iter()
        .chain(give_up),
    )
}
