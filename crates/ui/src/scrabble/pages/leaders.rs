//! The leader board.

use egui::Ui;
use parlour_games::PlayerId;
use parlour_games::ranking::ScoreTable;

use super::with_buttons;
use crate::kit::{Button, card, icons, score_table, text};
use crate::scrabble::intent::Navigation;
use crate::theme::{Theme, size};

/// `winner` is marked, and `has_results` says whether there are results to go back to.
pub(in crate::scrabble) fn show(
    ui: &mut Ui,
    table: &ScoreTable,
    winner: Option<PlayerId>,
    has_results: bool,
) -> Option<Navigation> {
    let body = |ui: &mut Ui| {
        card(ui, |ui| {
            text::heading(ui, "Leader Board");
            score_table(ui, table, winner);
        });
        None
    };
    with_buttons(ui, "leaders", size::PAGE, body, |ui| {
        let back = has_results && Button::new("Results").icon(icons::ARROW_LEFT).clicked(ui);
        let start = Button::new("Return To Start").painted(Theme::of(ui).colours.brass);
        let start = start.autofocus().clicked(ui).then_some(Navigation::Start);
        start.or(back.then_some(Navigation::Results))
    })
}
