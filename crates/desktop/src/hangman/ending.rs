//! What takes the keyboard's place when a round is over.

use egui::{Label, RichText, Ui};

use super::intent::Intent;
use super::live::Live;
use super::wording;
use crate::kit::{Button, card_frame, dictionary_entry, icons, layout, motion, text};
use crate::theme::{Theme, font, size, space};

/// How many senses of the word are shown.
const SENSES: usize = 3;

/// Draws the answer, the points, the meaning and the coach's round, over the buttons to go on.
pub(super) fn show(ui: &mut Ui, live: &Live, text_size: f32) -> Option<Intent> {
    let theme = Theme::of(ui);
    let game = live.table.position();
    let room = ui.available_rect_before_wrap();
    let (card, buttons) = room.split_top_bottom_at_y(room.bottom() - size::CONTROL);
    let card = card.with_max_y(card.bottom() - space::M);
    ui.painter().add(card_frame(&theme).inner_margin(0.0).paint(card));
    let inside = card.shrink(space::M);
    layout::at(ui, inside, |ui| {
        layout::scrolled(ui, "ending", inside.height(), |ui| {
            let verdict = RichText::new(wording::ending(game)).font(font::bold(text_size));
            ui.add(Label::new(verdict).wrap());
            if let Some(points) = game.points() {
                text::subheading(ui, &format!("{} points", points.total()));
                text::soft(ui, &wording::points(points, game.time_limit().is_some()));
            }
            if let Some(fared) = live.comparison.words() {
                text::with_icon(ui, icons::LIGHTBULB, fared, theme.colours.ink);
            }
            if let Some(entry) = &live.meaning {
                ui.separator();
                let senses = entry.senses.iter().take(SENSES);
                dictionary_entry(ui, senses.map(|sense| (sense.heading(), &sense.definition)));
            }
        });
    });

    // The key that made the last move must not start the next round too.
    let has_settled = live.drops.ended.age(ui) >= motion::SLOW;
    if !has_settled {
        ui.request_repaint_after_secs(motion::SLOW);
    }
    let again = Button::new("Play Again").primary().icon(icons::ARROW_CLOCKWISE);
    let again = if has_settled { again.autofocus() } else { again };
    let row = |ui: &mut Ui| {
        let again = again.clicked(ui).then_some(Intent::NewGame);
        let scores = Button::new("See Scores").icon(icons::TROPHY);
        scores.clicked(ui).then_some(Intent::ScoreTable).or(again)
    };
    layout::at(ui, buttons, |ui| layout::row(ui, row))
}
