//! The card beside the analysis board: how the position stands, and the ways back and on.

use egui::{Rect, Ui};
use parlour_games::connect_four::Column;
use parlour_play::connect_four::Session;

use super::analysis::Analysis;
use super::intent::Intent;
use crate::kit::{self, Button, icons, layout, text};
use crate::theme::{Theme, size, space};

/// The card is no taller than this.
const TALLEST: f32 = 340.0;

pub(super) fn show(
    ui: &mut Ui,
    place: Rect,
    session: &Session,
    analysis: &Analysis,
    is_watching: bool,
) -> Option<Intent> {
    let (theme, board) = (Theme::of(ui), &analysis.board);
    let place = place.shrink2(egui::Vec2::Y * (place.height() - TALLEST).max(0.0) / 2.0);
    ui.painter().add(kit::card_frame(&theme).inner_margin(0.0).paint(place.shrink(size::HAIRLINE)));
    text::set_ink(ui, theme.colours.ink);
    let inside = place.shrink(space::M);
    let (body, foot) =
        inside.split_top_bottom_at_y(inside.bottom() - 2.0 * size::CONTROL - space::S);
    layout::at(ui, body, |ui| {
        layout::scrolled(ui, "analysis", body.height() - space::XS, |ui| {
            text::subheading(ui, "Analysis");
            text::body(ui, &analysis.standing(session));
            let tried: Vec<String> = board.tried().iter().map(Column::to_string).collect();
            match board.moves().len() - tried.len() {
                _ if tried.is_empty() => text::caption(ui, "Drop a disc for either side."),
                0 => text::caption(
                    ui,
                    &format!("Columns tried from the start: {}", tried.join(", ")),
                ),
                kept => text::caption(
                    ui,
                    &format!("Columns tried after move {kept}: {}", tried.join(", ")),
                ),
            };
        });
    });
    let goes_on = !board.moves().board().is_over();
    let (watch, icon) = if is_watching { ("Stop", icons::PAUSE) } else { ("Watch", icons::PLAY) };
    let buttons = [
        (
            Button::new("Take back").icon(icons::CARET_LEFT).enabled(!board.moves().is_empty()),
            Intent::TakeBack,
        ),
        (Button::new("Best move").icon(icons::CARET_RIGHT).enabled(goes_on), Intent::BestMove),
        (
            Button::new("Review").icon(icons::ARROW_LEFT).named("Back to the review"),
            Intent::EndAnalysis,
        ),
        (
            Button::new(watch).icon(icon).primary().enabled(goes_on).autofocus(),
            Intent::Watch(!is_watching),
        ),
    ];
    let (places, mut pressed) = (layout::grid(foot, buttons.len(), 2, space::S), None);
    for (index, ((button, intent), rect)) in buttons.into_iter().zip(places).enumerate() {
        let show = |ui: &mut Ui| button.width(rect.width()).clicked(ui);
        if layout::at(ui, rect, |ui| ui.push_id(("analysis", index), show).inner) {
            pressed = Some(intent);
        }
    }
    pressed
}
