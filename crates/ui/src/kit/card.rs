//! Cards: sheets that lie on the backdrop.

use egui::{Frame, Stroke, Ui, vec2};

use super::{paint, text};
use crate::theme::{Theme, font, size, space};

/// A card's fill, border, shadow and padding. Its `paint` draws one at a given place.
pub fn card_frame(theme: &Theme) -> Frame {
    Frame::new()
        .fill(theme.colours.surface)
        .stroke(Stroke::new(size::HAIRLINE, theme.colours.line))
        .corner_radius(size::RADIUS)
        .shadow(theme.shadow())
        .inner_margin(space::L)
}

/// A card as wide as the room that it is given.
pub fn card<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let theme = Theme::of(ui);
    let shown = card_frame(&theme).show(ui, |ui| {
        text::set_ink(ui, theme.colours.ink);
        ui.set_width(ui.available_width());
        add(ui)
    });
    shown.inner
}

/// A kind word where a table or a chart has nothing to show yet.
pub fn empty_state(ui: &mut Ui, icon: &str, headline: &str, encouragement: &str) {
    let colours = Theme::of(ui).colours;
    ui.vertical_centered(|ui| {
        ui.add_space(space::L);
        let (_, badge) = ui.allocate_space(vec2(1.0, 1.0) * (font::TITLE + space::XXL));
        ui.painter().circle_filled(badge.center(), badge.width() / 2.0, colours.wash);
        paint::letter(ui.painter(), badge.center(), icon, font::TITLE, colours.accent.fill);
        text::subheading(ui, headline);
        text::soft(ui, encouragement);
        ui.add_space(space::L);
    });
}
