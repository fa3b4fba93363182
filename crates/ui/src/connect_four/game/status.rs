//! The banner over the board: whose turn it is, the hint, or how the game ended.

use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use parlour_games::{Game as _, Outcome};
use parlour_play::connect_four::Session;

use super::areas::{Areas, Buttons};
use super::words;
use crate::connect_four::scene::Scene;
use crate::kit::{Chip, access, icons, layout, paint};
use crate::theme::{Swatch, Theme, font, size, space};

// Shares of the banner's height.
const TEXT: f32 = 0.48;
const EMBLEM: f32 = 0.76;
/// The tallest that a banner on one line is, before it grows with the window.
const LINE: f32 = 40.0;
/// The width that is left for the practice badge.
const BADGE: f32 = 112.0;

/// Draws the banner, and the practice badge if there is one.
pub(super) fn show(ui: &mut Ui, areas: &Areas, session: &Session, scene: Scene) {
    let (theme, round, rect) = (Theme::of(ui), session.round(), areas.banner);
    let height = rect.height().min(LINE * areas.scale);
    // No hint is being worked out while the clock is stopped.
    let (colours, advice) = (theme.colours, session.advice().filter(|_| !session.is_stopped()));
    let plain = Swatch { fill: colours.surface, ink: colours.ink };
    let (Swatch { fill, ink }, icon) = match round.outcome() {
        Some(Outcome::Won(_)) => (colours.brass, Some(icons::TROPHY)),
        Some(_) => (colours.brass, Some(icons::HANDSHAKE)),
        None => (plain, advice.and(Some(icons::LIGHTBULB))),
    };
    let sentence = advice.map_or_else(|| words::status(session), words::advice);
    let sentence = sentence.trim_end_matches('.');

    // The emblem has a square at the left end, and the right end is a half circle.
    let (painter, bold, ends) = (ui.painter(), font::bold(height * TEXT), 1.5 * height);
    let text = paint::line(painter, sentence, bold.clone(), f32::INFINITY);
    // Nobody takes a puzzle or a game by link for one that could be ranked.
    let practice = round.practice().filter(|_| round.setup().is_ordinary());
    let (natural, has_badge) = ((text.size().x + ends).ceil(), practice.is_some());
    let banner = match (&areas.buttons, areas.badge) {
        (_, Some(_)) => rect,
        (Buttons::Strip(_), None) => centred(rect.shrink2(Vec2::X * BADGE), natural),
        (Buttons::Toolbar(_), None) if has_badge => {
            centred(rect.with_max_x(rect.right() - BADGE), natural)
        }
        (Buttons::Toolbar(_), None) => centred(rect, natural),
    };
    let radius = if areas.badge.is_some() { size::RADIUS } else { height / 2.0 };
    let edge = Stroke::new(size::HAIRLINE, colours.line);
    painter.add(theme.shadow().as_shape(banner, radius));
    painter.rect(banner, radius, fill, edge, StrokeKind::Inside);
    let (emblem, rest) = banner.split_left_right_at_x(banner.left() + height);
    match icon {
        Some(icon) => paint::letter(painter, emblem.center(), icon, bold.size, ink),
        None => {
            let mover = round.position().to_move();
            scene.paint_disc(painter, mover, emblem.center(), height * EMBLEM, 1.0);
        }
    }
    let room = rest.with_max_x(rest.right() - radius / 2.0);
    write(painter, room, sentence, bold, ink);
    access::cell(ui, banner, ui.scope_id().with("status"), sentence);

    if let Some(why) = practice {
        let beside = rect.with_min_x(banner.right() + space::S);
        let beside = beside.shrink2(Vec2::Y * (height - size::CHIP) / 2.0);
        layout::at(ui, areas.badge.unwrap_or(beside), |ui| ui.add(Chip::practice(why)));
    }
}

fn centred(room: Rect, width: f32) -> Rect {
    Rect::from_center_size(room.center(), vec2(width.min(room.width()), room.height()))
}

/// On one line if that can be read with ease, and otherwise in small type on as many as fit.
fn write(painter: &Painter, room: Rect, sentence: &str, bold: FontId, ink: Color32) {
    if !paint::line(painter, sentence, font::bold(font::BODY), room.width()).elided {
        paint::fitted(painter, room, Align2::LEFT_CENTER, sentence, bold, ink);
        return;
    }
    let small = font::bold(font::SMALL);
    let rows = room.height() / paint::line(painter, "H", small.clone(), room.width()).size().y;
    let mut job = LayoutJob::simple(sentence.to_owned(), small, ink, room.width());
    job.wrap.max_rows = rows as usize;
    let lines = painter.layout_job(job);
    painter.galley(Align2::LEFT_CENTER.align_size_within_rect(lines.size(), room).min, lines, ink);
}
