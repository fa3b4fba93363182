//! Asking which game a list is for, when it is dropped outside any that has words.

use std::path::Path;

use egui::Context;
use parlour_games::GameKind;

use super::{READ, wording};
use crate::kit::{Button, Dialog, access, text};
use crate::shell::Listing;
use crate::theme::space;

const DEALERS: [GameKind; 3] = [GameKind::Hangman, GameKind::TimedHangman, GameKind::Wordle];

/// Whether the name of a file says that it may be a list.
pub(crate) fn may_be_list(path: &Path) -> bool {
    READ.matches(path) || path.extension().is_none() && path.is_file()
}

/// Whether a list that is dropped on `game` is meant for it.
pub(crate) fn takes_lists(game: &Listing) -> bool {
    DEALERS.contains(&game.kind) || game.kind == GameKind::Scrabble
}

/// Shows the question, and answers with the game, or with none if the player backs out.
pub(crate) fn which_game(ctx: &Context, file: &Path) -> Option<Option<GameKind>> {
    let mut chosen = None;
    let answer = Dialog::new("Which game is this list for?").cancel("Cancel").show(ctx, |ui| {
        text::strong(ui, &file.file_name().unwrap_or_default().to_string_lossy());
        for game in DEALERS {
            ui.add_space(space::XS);
            let button = Button::new(game.title()).width(ui.available_width()).autofocus();
            let response = ui.add(button);
            access::describe(&response, wording::of(game).takes);
            text::caption(ui, wording::of(game).takes);
            chosen = chosen.or(response.clicked().then_some(game));
        }
    });
    chosen.map(Some).or(answer.map(|_| None))
}
