//! The keys that are not the menu's or the columns'.

use egui::{Event, Key, Modifiers, Ui};
use parlour_games::connect_four::Column;

use super::Game;
use super::controls::Offered;
use super::intent::{Exit, Intent};
use crate::kit::focus;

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
pub(super) fn take(ui: &Ui, game: &mut Game) -> Vec<Intent> {
    if !focus::keys_reach(ui) {
        return Vec::new();
    }
    let can = Offered::now(game);
    let typed = |c: char| match c.to_ascii_lowercase() {
        'p' if can.pause => Some(Intent::Pause(!game.paused)),
        'h' if can.hint => Some(Intent::Hint),
        'f' if can.forecasts => Some(Intent::Forecasts(!game.table.shows_forecasts())),
        'r' if can.review => Some(Intent::Review(game.table.moves().len())),
        digit => Column::from_digit(digit).map(Intent::Type),
    };
    // Text and not keys, so that a French keyboard's shifted digits count. A key that is held down
    // repeats its text, and must not fill a column.
    let mut repeats = false;
    let mut intents = Vec::new();
    for event in ui.input(|input| input.events.clone()) {
        intents.extend(game.paste.pasted(&event).map(|text| Intent::AskForPosition(Some(text))));
        match event {
            Event::Key { repeat, .. } => repeats = repeat,
            Event::Text(text) if !repeats => intents.extend(text.chars().filter_map(typed)),
            Event::Copy => intents.push(Intent::Copy),
            _ => {}
        }
    }
    if focus::shortcut(ui, Modifiers::NONE, Key::Escape) {
        intents.push(match (game.paused, game.reviewing) {
            (true, _) => Intent::Pause(false),
            (_, Some(_)) => Intent::EndReview,
            _ => Intent::Leave(Exit::Menu),
        });
    }
    intents
}
