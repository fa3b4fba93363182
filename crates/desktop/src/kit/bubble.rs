//! A speech bubble that points at something.

use egui::{Align2, Id, LayerId, Order, Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::theme::{Theme, font, size, space};

const WIDEST: f32 = 260.0;

/// Shows `text` at once under `target`. Screen readers do not meet it, so put the same words in
/// the target's name.
pub(crate) fn bubble(ui: &Ui, target: Rect, text: &str) {
    let theme = Theme::of(ui);
    let (fill, ink) = (theme.colours.ink, theme.colours.surface);
    let painter = ui.layer_painter(LayerId::new(Order::Tooltip, Id::new("bubble")));
    let words = painter.layout(text.to_owned(), font::bold(font::SMALL), ink, WIDEST);
    let (tip, padding) = (target.center_bottom(), vec2(space::M, space::S));
    let base = tip + Vec2::Y * space::S;
    let body = Align2::CENTER_TOP.anchor_size(base, words.size() + 2.0 * padding);
    painter.add(theme.shadow().as_shape(body, size::RADIUS));
    painter.rect_filled(body, size::RADIUS, fill);
    let wing = |side: f32| base + vec2(side * space::S, size::HAIRLINE);
    painter.add(Shape::convex_polygon(vec![tip, wing(1.0), wing(-1.0)], fill, Stroke::NONE));
    painter.galley(body.min + padding, words, ink);
}
