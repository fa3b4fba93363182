//! Text in the theme's sizes. Each wraps to the width that it is given.

use egui::{Color32, Label, Response, RichText, TextStyle, Ui};

pub use super::problem::{note_attempt, problem};
use crate::theme::{Theme, font, space};

fn put(ui: &mut Ui, text: RichText) -> Response {
    ui.add(Label::new(text).wrap())
}

/// The title of a page.
pub fn title(ui: &mut Ui, text: &str) -> Response {
    put(ui, RichText::new(text).font(font::bold(font::TITLE)))
}

/// The title of a card or a dialog.
pub fn heading(ui: &mut Ui, text: &str) -> Response {
    put(ui, RichText::new(text).font(font::bold(font::HEADING)))
}

/// The title of a group within a card.
pub fn subheading(ui: &mut Ui, text: &str) -> Response {
    put(ui, RichText::new(text).font(font::bold(font::LEAD)))
}

/// Running text.
pub fn body(ui: &mut Ui, text: &str) -> Response {
    put(ui, RichText::new(text))
}

/// Running text in bold.
pub fn strong(ui: &mut Ui, text: &str) -> Response {
    put(ui, RichText::new(text).font(font::bold(font::BODY)))
}

/// Running text that matters less. Only for paper and cards.
pub fn soft(ui: &mut Ui, text: &str) -> Response {
    put(ui, RichText::new(text).color(Theme::of(ui).colours.ink_soft))
}

/// Small print. Only for paper and cards.
pub fn caption(ui: &mut Ui, text: &str) -> Response {
    put(ui, RichText::new(text).small().color(Theme::of(ui).colours.ink_soft))
}

/// A sentence after an icon, which screen readers do not meet.
pub fn with_icon(ui: &mut Ui, icon: &str, text: &str, colour: Color32) -> Response {
    let line = ui.horizontal_top(|ui| {
        let glyph = ui.painter().layout_no_wrap(icon.into(), font::regular(body_size(ui)), colour);
        let (_, place) = ui.allocate_space(glyph.size());
        ui.painter().galley(place.min, glyph, colour);
        ui.add_space(-space::XS / 2.0);
        put(ui, RichText::new(text).color(colour))
    });
    line.inner
}

/// Sets the colour of the text and quiet buttons that follow in `ui`, for felt, wood or a picture.
pub fn set_ink(ui: &mut Ui, ink: Color32) {
    ui.visuals_mut().override_text_color = Some(ink);
}

/// Makes the running text and small print that follow in `ui` larger, to suit a large board.
pub fn magnify(ui: &mut Ui, zoom: f32) {
    let sizes = [(TextStyle::Body, font::BODY), (TextStyle::Small, font::SMALL)];
    ui.style_mut()
        .text_styles
        .extend(sizes.map(|(style, size)| (style, font::regular(size * zoom))));
}

/// The size of running text in `ui`.
pub(super) fn body_size(ui: &Ui) -> f32 {
    TextStyle::Body.resolve(ui.style()).size
}

/// A number with a true minus sign.
pub fn figure(number: i64) -> String {
    number.to_string().replace('-', "−")
}
