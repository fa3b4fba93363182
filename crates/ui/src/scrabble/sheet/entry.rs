//! One entry on the sheet: what was done and from which rack, its points, and the running total.

use egui::{Align2, Rect, Ui};
use parlour_games::scrabble::{Adjustment, EntryKind, Line};

use crate::kit::text::figure;
use crate::kit::{icons, paint};
use crate::theme::{Theme, font, size, space};

/// The width of a column of figures, or its share of a wide entry.
const FIGURE: f32 = 38.0;
const FIGURE_SHARE: f32 = 0.22;

/// The least room in which a word is worth cutting short, against a column of figures.
const LEAST_WORD: f32 = 1.5;

/// On one line.
pub(super) fn paint(ui: &Ui, rect: Rect, line: &Line, zoom: f32) {
    let (left, column) = paint_figures(ui, rect, line, zoom);
    paint_words(ui, rect.with_max_x(left - space::XS), line, zoom, column * LEAST_WORD);
}

/// With the words over the figures, so that a narrow column has room for both.
pub(super) fn paint_tall(ui: &Ui, rect: Rect, line: &Line, zoom: f32) {
    let is_bare =
        line.play().is_some_and(|play| play.word.is_none()) && line.annotation.tiles.is_empty();
    if is_bare {
        return paint(ui, rect, line, zoom);
    }
    let (words, figures) =
        rect.shrink2(egui::Vec2::Y * space::XS).split_top_bottom_at_fraction(0.5);
    paint_figures(ui, figures, line, zoom);
    paint_words(ui, words, line, zoom, 0.0);
}

/// The points and the total, against the right. Returns where they begin, and the width of each.
fn paint_figures(ui: &Ui, rect: Rect, line: &Line, zoom: f32) -> (f32, f32) {
    let (colours, painter, right) = (Theme::of(ui).colours, ui.painter(), Align2::RIGHT_CENTER);
    let column = (FIGURE * zoom).max(rect.width() * FIGURE_SHARE).min(rect.width() / 2.0);
    let (rest, total) = rect.split_left_right_at_x(rect.right() - column);
    let body = font::BODY * zoom;
    let sum = figure(line.total);
    let mut written = paint::fitted(painter, total, right, &sum, font::bold(body), colours.ink);

    let ink = if line.points < 0 { colours.bad } else { colours.ink_soft };
    if line.points != 0 || line.play().is_some() {
        let room = rest.with_max_x(rest.right().min(written.left() - space::XS));
        let points = format!("{}{}", if line.points < 0 { "" } else { "+" }, figure(line.points));
        written = paint::fitted(painter, room, right, &points, font::regular(body), ink);
        if line.play().is_some() && !line.stood() {
            painter.hline(written.x_range(), written.center().y, (size::STROKE, colours.bad));
        }
    }
    (written.left(), column)
}

/// What was done, a mark if there is a note on it, and the rack if there is room left. A word is
/// left out where it has less than the `least` width.
fn paint_words(ui: &Ui, mut room: Rect, line: &Line, zoom: f32, least: f32) {
    let (colours, painter) = (Theme::of(ui).colours, ui.painter());
    let small = font::regular(font::SMALL * zoom);
    let width = |text: &str| paint::line(painter, text, small.clone(), f32::INFINITY).size().x;
    if !line.annotation.note().is_empty() && width(icons::CHAT_TEXT) <= room.width() {
        let (right, ink) = (Align2::RIGHT_CENTER, colours.accent.fill);
        let mark = paint::fitted(painter, room, right, icons::CHAT_TEXT, small.clone(), ink);
        room.max.x = mark.left() - space::XS;
    }
    let words = match &line.kind {
        EntryKind::Play(play) if line.annotation.tiles.is_empty() => {
            play.word.as_ref().map(ToString::to_string).unwrap_or_default()
        }
        _ => line.label(),
    };
    let shown = match sign(&line.kind) {
        _ if width(&words) <= room.width() => Some(words.as_str()),
        Some(sign) => Some(sign).filter(|sign| width(sign) <= room.width()),
        None => Some(words.as_str()).filter(|_| room.width() >= least),
    };
    let Some(shown) = shown else { return };
    let ink = if line.points < 0 { colours.bad } else { colours.ink_soft };
    let written = paint::fitted(painter, room, Align2::LEFT_CENTER, shown, small.clone(), ink);

    let (rack, room) =
        (format!("({})", line.annotation.rack), room.with_min_x(written.right() + space::S));
    if line.is_turn() && !line.annotation.rack.is_empty() && width(&rack) <= room.width() {
        paint::fitted(painter, room, Align2::LEFT_CENTER, &rack, small, colours.ink_soft);
    }
}

/// What stands for an entry where its words do not fit. A played word is cut short instead.
fn sign(kind: &EntryKind) -> Option<&'static str> {
    Some(match kind {
        EntryKind::Play(_) => return None,
        EntryKind::Pass | EntryKind::LostTurn => icons::SKIP_FORWARD,
        EntryKind::Exchange(_) => icons::ARROWS_CLOCKWISE,
        EntryKind::Withdrawn(_)
        | EntryKind::Allowed(_)
        | EntryKind::FailedChallenge
        | EntryKind::ChallengeBonus
        | EntryKind::Adjusted(Adjustment::Challenge) => icons::GAVEL,
        EntryKind::Overtime(_) | EntryKind::Adjusted(Adjustment::Time) => icons::TIMER,
        EntryKind::Rack(_) => icons::SQUARES_FOUR,
        EntryKind::WentOut(_) => icons::FLAG_CHECKERED,
    })
}
