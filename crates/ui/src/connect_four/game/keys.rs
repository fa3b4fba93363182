//! The keys that are not the menu's or the columns'.

use egui::{Event, Key, Modifiers, Ui};
use parlour_games::connect_four::Column;
use parlour_play::connect_four::Session;

use super::controls::Available;
use super::intent::{Destination, Intent};
use super::state::BoardState;
use crate::frame::Command;
use crate::kit::{focus, typed_keys};

/// Notices Ctrl+V. With an empty clipboard, all that arrives of it is the modifier, and then the
/// release of a key that was never pressed.
#[derive(Debug, Default)]
pub(super) struct PasteWatch {
    may_be_swallowed: bool,
}

impl PasteWatch {
    /// What has been pasted, if `event` ends a paste.
    fn pasted(&mut self, event: &Event) -> Option<String> {
        match event {
            Event::ModifiersChanged(held) => self.may_be_swallowed |= held.command,
            Event::Key { key: Key::V, pressed, .. } => {
                return (std::mem::take(&mut self.may_be_swallowed) && !pressed).then(String::new);
            }
            Event::Paste(text) => {
                self.may_be_swallowed = false;
                return Some(text.clone());
            }
            _ => {}
        }
        None
    }
}

/// What this frame's keys ask for, in the order pressed.
pub(super) fn take(ui: &Ui, session: &Session, game: &mut BoardState) -> Vec<Intent> {
    if !focus::keys_reach(ui) {
        return Vec::new();
    }
    let can = Available::now(session, game);
    let typed = |c: char| match c {
        'p' if can.pause => Some(Intent::Pause(!game.paused)),
        'h' if can.hint => Some(Command::Hint.into()),
        'f' if can.forecasts => Some(Intent::Forecasts(!session.shows_forecasts())),
        'r' if can.review => Some(Intent::OpenReview),
        'w' if game.reviewing.is_some() => Some(Intent::Watch(!game.is_watching())),
        digit => Column::from_digit(digit).map(Intent::Type),
    };
    let mut intents: Vec<_> = typed_keys(ui).into_iter().filter_map(typed).collect();
    for event in ui.input(|input| input.events.clone()) {
        intents.extend(game.paste.pasted(&event).map(|text| Intent::AskForPosition(Some(text))));
        if event == Event::Copy {
            intents.push(Intent::Copy);
        }
    }
    if focus::shortcut(ui, Modifiers::NONE, Key::Escape) {
        intents.push(match (game.paused, game.reviewing) {
            (true, _) => Intent::Pause(false),
            _ if game.analysis.is_some() => Intent::EndAnalysis,
            (_, Some(_)) => Intent::EndReview,
            _ if session.puzzle().is_some() => Intent::Leave(Destination::Puzzles),
            _ => Intent::Leave(Destination::Menu),
        });
    }
    intents
}
