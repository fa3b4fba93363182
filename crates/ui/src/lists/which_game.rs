//! Asking which game a list is to be played in, on the home screen.

use egui::{Context, Ui};
use parlour_games::GameKind;
use parlour_play::lists::{WORD_GAMES, WordList};

use super::wording::sentence;
use crate::kit::{Button, Dialog, Shape, access, text};
use crate::theme::space;

pub(super) struct WhichGame {
    /// The list's name.
    pub(super) list: String,
    /// Each game with how much of the list it can use, or why it can use none.
    games: [(GameKind, Result<String, String>); WORD_GAMES.len()],
}

impl WhichGame {
    pub(super) fn of(list: &WordList) -> Self {
        let fit = |game| match list.check_suits(game) {
            Ok(()) if game == GameKind::Scrabble => Ok(format!("{} allowed", list.size_for(game))),
            Ok(()) => Ok(list.size_for(game)),
            Err(cause) => Err(sentence(&cause.to_string())),
        };
        Self { list: list.name.clone(), games: WORD_GAMES.map(|game| (game, fit(game))) }
    }

    /// Shows the question, and answers with the game, or with none if the player backs out.
    pub(super) fn show(&self, ctx: &Context) -> Option<Option<GameKind>> {
        let mut chosen = None;
        let answer = Dialog::new("Play it in which game?").cancel("Back").show(ctx, |ui| {
            text::strong(ui, &self.list);
            let across = if Shape::of(ui) == Shape::Sideways { 2 } else { 1 };
            for games in self.games.chunks(across) {
                ui.add_space(space::XS);
                ui.columns(across, |columns| {
                    for (ui, (game, fit)) in columns.iter_mut().zip(games) {
                        chosen = chosen.or(offer(ui, *game, fit).then_some(*game));
                    }
                });
            }
        });
        chosen.map(Some).or(answer.map(|_| None))
    }
}

/// A game's button, and under it how much of the list it can use. True when it is pressed.
fn offer(ui: &mut Ui, game: GameKind, fit: &Result<String, String>) -> bool {
    let (Ok(detail) | Err(detail)) = fit;
    let name = format!("Play in {game}");
    let button = Button::new(game.title()).named(&name).width(ui.available_width());
    ui.spacing_mut().item_spacing.y = space::XS;
    let response = ui.add(button.enabled(fit.is_ok()).autofocus());
    access::describe(&response, detail);
    ui.vertical_centered(|ui| text::caption(ui, detail));
    response.clicked()
}
