//! The banner over the board: whose turn it is, the hint, or how the game ended.

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use parlour_games::{Game as _, Outcome};
use parlour_host::connect_four::Table;

use super::words;
use crate::connect_four::scene::Scene;
use crate::kit::{Chip, access, icons, layout, paint};
use crate::theme::{Swatch, Theme, font, size, space};

// Shares of the banner's height.
const TEXT: f32 = 0.48;
const EMBLEM: f32 = 0.76;
/// The width that is left on each side for the practice badge.
const BADGE: f32 = 112.0;

/// Draws the banner in the middle of `rect`, and as tall.
pub(super) fn show(ui: &mut Ui, rect: Rect, table: &Table, scene: Scene) {
    let (theme, round, height) = (Theme::of(ui), table.session().round(), rect.height());
    let (colours, advice) = (theme.colours, table.advice());
    let plain = Swatch { fill: colours.surface, ink: colours.ink };
    let (Swatch { fill, ink }, icon) = match round.outcome() {
        Some(Outcome::Won(_)) => (colours.brass, Some(icons::TROPHY)),
        Some(_) => (colours.brass, Some(icons::HANDSHAKE)),
        None => (plain, advice.and(Some(icons::LIGHTBULB))),
    };
    let sentence = advice.map_or_else(|| words::status(table), words::advice);
    let sentence = sentence.trim_end_matches('.');

    // The emblem has a square at the left end, and the right end is a half circle.
    let (painter, bold, ends) = (ui.painter(), font::bold(height * TEXT), 1.5 * height);
    let text = paint::line(painter, sentence, bold.clone(), f32::INFINITY);
    let width = (text.size().x + ends).ceil().min(rect.width() - 2.0 * BADGE);
    let banner = Rect::from_center_size(rect.center(), vec2(width, height));
    let edge = Stroke::new(size::HAIRLINE, colours.line);
    painter.add(theme.shadow().as_shape(banner, height / 2.0));
    painter.rect(banner, height / 2.0, fill, edge, StrokeKind::Inside);
    let (emblem, rest) = banner.split_left_right_at_x(banner.left() + height);
    match icon {
        Some(icon) => paint::letter(painter, emblem.center(), icon, bold.size, ink),
        None => {
            let mover = round.position().to_move();
            scene.paint_disc(painter, mover, emblem.center(), height * EMBLEM, 1.0);
        }
    }
    let room = rest.with_max_x(rest.right() - height / 3.0);
    paint::fitted(painter, room, Align2::LEFT_CENTER, sentence, bold, ink);
    access::cell(ui, banner, ui.id().with("status"), sentence);

    if let Some(why) = round.practice() {
        let beside = rect.with_min_x(banner.right() + space::S);
        let beside = beside.shrink2(Vec2::Y * (height - size::CHIP) / 2.0);
        layout::at(ui, beside, |ui| ui.add(Chip::practice(why)));
    }
}
