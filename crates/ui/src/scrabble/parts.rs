//! Small parts that several pages have.

use egui::{Rect, Ui};
use parlour_play::scrabble::Session;

use crate::kit::{Chip, DropDown, card_frame, layout};
use crate::theme::{Theme, size};

/// Paints an empty card that fills `rect`.
pub(super) fn paint_card(ui: &Ui, rect: Rect) {
    let frame = card_frame(&Theme::of(ui)).inner_margin(0.0);
    ui.painter().add(frame.paint(rect.shrink(size::HAIRLINE)));
}

/// Shows the badge of a game that is not ranked, at the top right of `rect`, and returns its place.
pub(super) fn practice_badge(ui: &mut Ui, rect: Rect, session: &Session) -> Option<Rect> {
    let chip = Chip::practice(session.round().practice()?);
    Some(layout::at(ui, rect, |ui| layout::right_row(ui, "badge", |ui| ui.add(chip))).rect)
}

/// The choice between the built-in words and the players' own `lists`.
pub(super) fn word_list_choice(
    ui: &mut Ui,
    width: f32,
    chosen: &mut Option<String>,
    lists: &[String],
) {
    let own = lists.iter().map(|name| (Some(name.clone()), name.as_str()));
    let choices: Vec<_> = [(None, "Built-in list")].into_iter().chain(own).collect();
    DropDown::new("Word list").width(width).show(ui, chosen, &choices);
}
