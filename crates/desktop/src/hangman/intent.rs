//! What a player can ask for, and the menus that offer it.

use egui::{Key, Modifiers};
use parlour_games::{GameKind, Letter};

use crate::kit::{Menu, MenuItem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    Letter(Letter),
    /// Guess what is typed in the field.
    WholeWord,
    Hint,
    /// Have a screen reader say how the round stands.
    ReadOut,
    NewGame,
    /// Type a word for another player to find.
    HideWord,
    Reset,
    Save,
    Load,
    ScoreTable,
    Options,
    Rules,
    About,
    Quit,
}

pub(super) fn menus(game: GameKind) -> Vec<Menu<Intent>> {
    let item = |label, intent, key| MenuItem::new(label, intent).shortcut(Modifiers::COMMAND, key);
    let new_game = item("New Game", Intent::NewGame, Key::N);
    if game == GameKind::TimedHangman {
        let file = [
            new_game,
            item("Reset Game", Intent::Reset, Key::R),
            item("Score Table", Intent::ScoreTable, Key::T),
            item("Quit", Intent::Quit, Key::Q),
        ];
        let rules = MenuItem::new("Rules", Intent::Rules).shortcut(Modifiers::NONE, Key::F1);
        let help = [rules, MenuItem::new("About", Intent::About)];
        vec![Menu::new("File", file), Menu::new("Help", help)]
    } else {
        let file = [
            new_game,
            item("Save Game", Intent::Save, Key::S),
            item("Load Game", Intent::Load, Key::O),
            item("Exit", Intent::Quit, Key::Q),
        ];
        let options = MenuItem::new("Options…", Intent::Options);
        vec![Menu::new("File", file), Menu::direct("Options", options)]
    }
}
