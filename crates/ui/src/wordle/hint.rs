//! The hint, in the card beside the grid or on a line under it.

use egui::{Align2, Rect, Sense, Ui, vec2};
use parlour_play::wordle::Session;
use parlour_play::wordle::coach::{Hint, HintStep};

use crate::kit::{access, icons, paint, text};
use crate::theme::{Theme, font, size, space};

/// What the button that takes the next step is called.
pub(super) fn label(session: &Session) -> &'static str {
    if session.hint_step() == Some(HintStep::Count) { "Next Hint" } else { "Hint" }
}

/// The whole hint as a sentence in `room`.
pub(super) fn show_line(ui: &Ui, room: Rect, hint: &Hint) {
    let (colours, plate) = (Theme::of(ui).colours, room.shrink2(vec2(0.0, size::STROKE)));
    ui.painter().rect_filled(plate, size::RADIUS, colours.wash);
    let (words, bold) = (format!("{} {}", icons::LIGHTBULB, hint.text()), font::bold(font::SMALL));
    paint::wrapped(ui.painter(), plate, Align2::CENTER_CENTER, &words, bold, colours.ink);
    access::cell(ui, plate, ui.scope_id().with("hint"), &format!("Hint: {}", hint.text()));
}

pub(super) fn show(ui: &mut Ui, hint: &Hint) {
    let colours = Theme::of(ui).colours;
    let count = hint.count_text().unwrap_or_else(|| "Counting…".to_owned());
    let count = format!("{} {}", icons::LIGHTBULB, count.trim_end_matches('.'));
    let count =
        ui.painter().layout(count, font::bold(font::BODY), colours.ink, ui.available_width());
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), count.size().y));
    ui.painter().galley(line.min, count, colours.ink);
    access::cell(ui, line, ui.scope_id().with("hint"), &format!("Hint: {}", hint.text()));

    let Some(advice) = hint.advice() else {
        text::caption(ui, &hint.advice_text());
        return;
    };
    let (plate, _) = ui.allocate_exact_size(vec2(line.width(), size::ROW), Sense::hover());
    ui.painter().rect_filled(plate, size::RADIUS - space::XS, colours.wash);
    let (word, room) = (advice.guess.to_string(), plate.shrink2(vec2(space::XS, 0.0)));
    let (large, ink) = (font::bold(font::HEADING), colours.accent.fill);
    paint::fitted(ui.painter(), room, Align2::CENTER_CENTER, &word, large, ink);
    text::caption(ui, hint.advice_text().trim_start_matches(&word).trim_start());
}
