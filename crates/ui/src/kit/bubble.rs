//! A speech bubble that points at something.

use egui::{Align2, Id, LayerId, Order, Rect, Response, Shape, Stroke, Ui, Vec2, vec2};

use crate::theme::{Theme, font, size, space};

const WIDEST: f32 = 260.0;

/// Whether the pointer is over `response`, or it was the last thing tapped: a finger cannot hover.
pub fn is_pointed(response: &Response) -> bool {
    let (ctx, id) = (&response.ctx, response.id.with("tapped"));
    let (pressed, touched, typed) = ctx.input(|input| {
        let typed = input.events.iter().any(|event| matches!(event, egui::Event::Key { .. }));
        (input.pointer.any_pressed(), input.any_touches(), typed)
    });
    if pressed || typed {
        let is_tapped = touched && response.contains_pointer();
        ctx.data_mut(|data| data.insert_temp(id, is_tapped));
    }
    response.hovered() || ctx.data(|data| data.get_temp(id)).unwrap_or(false)
}

/// Shows `text` at once under `target`, or over it at the foot of the screen. Screen readers do not meet it, so put the same words in
/// the target's name.
pub fn bubble(ui: &Ui, target: Rect, text: &str) {
    let theme = Theme::of(ui);
    let (fill, ink) = (theme.colours.ink, theme.colours.surface);
    let painter = ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("bubble")));
    let words = painter.layout(text.to_owned(), font::bold(font::SMALL), ink, WIDEST);
    let (screen, padding) = (ui.content_rect().shrink(space::XS), vec2(space::M, space::S));
    let extent = words.size() + 2.0 * padding;
    let (tip, way, anchor) = if target.bottom() + space::S + extent.y <= screen.bottom() {
        (target.center_bottom(), 1.0, Align2::CENTER_TOP)
    } else {
        (target.center_top(), -1.0, Align2::CENTER_BOTTOM)
    };
    let base = tip + Vec2::Y * way * space::S;
    let body = anchor.anchor_size(base, extent);
    let shift = (screen.left() - body.left()).max(0.0) + (screen.right() - body.right()).min(0.0);
    let body = body.translate(Vec2::X * shift);
    painter.add(theme.shadow().as_shape(body, size::RADIUS));
    painter.rect_filled(body, size::RADIUS, fill);
    let wing = |side: f32| base + vec2(side * space::S, way * size::HAIRLINE);
    painter.add(Shape::convex_polygon(vec![tip, wing(way), wing(-way)], fill, Stroke::NONE));
    painter.galley(body.min + padding, words, ink);
}
