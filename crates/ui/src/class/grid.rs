//! The grid of pupils by words, with the hardest words on the left.

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use egui::epaint::TextShape;
use egui::{Align2, Rect, Ui, Vec2, pos2, vec2};
use parlour_play::class::{ClassReport, Mark, PupilResults};

use crate::kit::{Button, Dialog, Shape, access, icons, layout, paint};
use crate::theme::{Swatch, Theme, font, size, space};

/// The side of a cell, with its gap.
const CELL: f32 = 26.0;
/// The width of the names, upright and otherwise.
const NAMES: (f32, f32) = (104.0, 168.0);
const LEAST_ROWS: f32 = 5.0;
const SCORE: f32 = 52.0;
/// The most height that the words take.
const HEAD: f32 = 108.0;
/// What the dialog and its scroll bars take of its width.
const MARGINS: f32 = 80.0;

const LEGEND: [(Mark, &str); 4] = [
    (Mark::Found, "Found"),
    (Mark::Helped, "With help"),
    (Mark::Mixed, "Found and missed"),
    (Mark::Missed, "Missed"),
];

/// A find is quiet, so that the misses stand out.
fn paint_mark(ui: &Ui, mark: Mark, cell: Rect) {
    let colours = Theme::of(ui).colours;
    let (swatch, icon) = match mark {
        Mark::Found => (Swatch { fill: colours.wash, ink: colours.good }, icons::CHECK),
        Mark::Helped => (Swatch { fill: colours.wash, ink: colours.warn }, icons::LIGHTBULB),
        Mark::Mixed => (colours.near, icons::CIRCLE_HALF),
        Mark::Missed => (colours.danger, icons::X),
    };
    ui.painter().rect_filled(cell, space::XS, swatch.fill);
    paint::letter(ui.painter(), cell.center(), icon, font::SMALL, swatch.ink);
}

/// The width of a dialog that shows every word at once.
pub(super) fn width(report: &ClassReport) -> f32 {
    NAMES.1 + SCORE + CELL * report.words.len() as f32 + MARGINS
}

/// Draws as many words as there is room for, from `first`, with buttons that lead to the others.
pub(super) fn show(ui: &mut Ui, report: &ClassReport, first: &mut usize) {
    let names = if Shape::of(ui) == Shape::Upright { NAMES.0 } else { NAMES.1 };
    let room = ((ui.available_width() - names - SCORE - space::L) / CELL).max(1.0) as usize;
    *first = (*first).min(report.words.len().saturating_sub(1)) / room * room;
    let shown = *first..report.words.len().min(*first + room);
    legend(ui);
    let corner = head(ui, report, shown.clone(), names + SCORE + space::XS);
    if shown.len() < report.words.len() {
        let buttons = |ui: &mut Ui| {
            let harder = Button::icon_only(icons::CARET_LEFT, "Harder words").enabled(*first > 0);
            let easier = Button::icon_only(icons::CARET_RIGHT, "Easier words");
            if harder.clicked(ui) {
                *first -= room;
            }
            if easier.enabled(shown.end < report.words.len()).clicked(ui) {
                *first += room;
            }
        };
        layout::at(ui, corner.with_min_y(corner.bottom() - size::CONTROL), |ui| {
            layout::row(ui, buttons)
        });
    }
    // The words stay in view over the rows, unless that leaves too few of them.
    let left = Dialog::body_height(ui) - ui.min_rect().height();
    let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
    ui.add_space(-spacing);
    let all = CELL * report.pupils.len() as f32 + space::S;
    let height = if left < LEAST_ROWS * CELL { all } else { left };
    layout::scrolled(ui, "pupils", height, |ui| {
        layout::scroll_by_keys(ui, height);
        report.pupils.iter().for_each(|pupil| row(ui, pupil, shown.clone(), names));
    });
}

fn legend(ui: &mut Ui) {
    let ink = Theme::of(ui).colours.ink_soft;
    let labels = LEGEND.map(|(mark, label)| {
        (mark, paint::line(ui.painter(), label, font::regular(font::SMALL), f32::INFINITY))
    });
    let (width, mut at) = (ui.available_width(), Vec2::ZERO);
    for (mark, label) in labels {
        let length = CELL + label.size().x;
        if at.x + length > width {
            at = vec2(0.0, at.y + CELL);
        }
        let cell = Rect::from_min_size(ui.cursor().min + at, Vec2::splat(CELL - 2.0 * size::LIP));
        paint_mark(ui, mark, cell);
        let start = pos2(cell.left() + CELL, cell.center().y - label.size().y / 2.0);
        ui.painter().galley(start, label, ink);
        at.x += length + space::M;
    }
    ui.allocate_space(vec2(width, at.y + CELL - 2.0 * size::LIP));
}

/// Draws the words on their sides after `indent`, and returns the corner that is left free.
fn head(ui: &mut Ui, report: &ClassReport, shown: Range<usize>, indent: f32) -> Rect {
    let (ink, words) = (Theme::of(ui).colours.ink, &report.words[shown]);
    let line = |word: &str| paint::line(ui.painter(), word, font::bold(font::SMALL), HEAD);
    let lines: Vec<_> = words.iter().map(|summary| line(&summary.word)).collect();
    let height = lines.iter().map(|line| line.size().x).fold(size::CONTROL, f32::max);
    let (id, head) = ui.allocate_space(vec2(ui.available_width(), height));
    let (corner, columns) = head.split_left_right_at_x(head.left() + indent);
    for (place, line) in lines.into_iter().enumerate() {
        let left = columns.left() + CELL * place as f32 + (CELL - line.size().y) / 2.0;
        ui.painter()
            .add(TextShape::new(pos2(left, head.bottom()), line, ink).with_angle(-FRAC_PI_2));
    }
    let words: Vec<&str> = words.iter().map(|summary| summary.word.as_str()).collect();
    access::cell(ui, columns, id, &format!("Words, the hardest first: {}", words.join(", ")));
    corner
}

fn row(ui: &mut Ui, pupil: &PupilResults, shown: Range<usize>, names: f32) {
    let colours = Theme::of(ui).colours;
    let (id, line) = ui.allocate_space(vec2(ui.available_width(), CELL));
    let (played, found) = pupil.score();
    if access::passage(ui, line, id, &spoken(pupil)).gained_focus() {
        ui.scroll_to_rect(line, None);
    }
    if !ui.is_rect_visible(line) {
        return;
    }
    let (name, rest) = line.split_left_right_at_x(line.left() + names);
    let (score, cells) = rest.split_left_right_at_x(rest.left() + SCORE);
    let (painter, small) = (ui.painter(), font::regular(font::SMALL));
    let ink = if played > 0 { colours.ink } else { colours.ink_soft };
    paint::fitted(
        painter,
        name,
        Align2::LEFT_CENTER,
        pupil.name.as_str(),
        font::regular(font::BODY),
        ink,
    );
    let figures = if played > 0 { format!("{found}/{played}") } else { "–".to_owned() };
    let score = score.with_max_x(score.right() - space::S);
    paint::fitted(painter, score, Align2::RIGHT_CENTER, &figures, small, colours.ink_soft);
    for (place, result) in pupil.results[shown].iter().enumerate() {
        let cell =
            Rect::from_min_size(cells.min + Vec2::X * CELL * place as f32, Vec2::splat(CELL));
        let cell = cell.shrink(size::HAIRLINE);
        match Mark::of(result) {
            Some(mark) => paint_mark(ui, mark, cell),
            None => _ = painter.circle_filled(cell.center(), size::STROKE, colours.line),
        }
    }
}

/// "North: found 8 of 10. because: missed (wrote becos). friend: found with help."
fn spoken(pupil: &PupilResults) -> String {
    let (played, found) = pupil.score();
    if played == 0 {
        return format!("{}: nothing yet.", pupil.name);
    }
    let notable = pupil.results.iter().filter(|it| Mark::of(it) != Some(Mark::Found));
    let notes =
        notable.filter_map(|it| Some(format!(" {}: {}.", it.label(), ClassReport::describe(it)?)));
    format!("{}: found {found} of {played}.{}", pupil.name, notes.collect::<String>())
}
