//! The sums, the racks and the notes in full, for which the sheet's cells have no room.

use egui::{Align2, Ui, vec2};
use parlour_games::scrabble::Line;
use parlour_play::scrabble::Session;

use super::numbered;
use crate::kit::{access, layout, paint, text};
use crate::theme::{Theme, font, size, space};

/// The most characters of a note that a tooltip shows.
const EXCERPT: usize = 400;
const ROW: f32 = 28.0;
/// Where the turn's number, the name, the rack, the entry and the points begin and end, as shares
/// of the width.
const EDGES: [f32; 6] = [0.0, 0.05, 0.36, 0.56, 0.9, 1.0];
/// In less than this width they take two lines: each one's line, beginning and end.
const ONE_LINE: f32 = 460.0;
const TWO_LINES: [(f32, f32, f32); 5] =
    [(0.0, 0.0, 0.1), (0.0, 0.1, 1.0), (1.0, 0.53, 0.85), (1.0, 0.1, 0.53), (1.0, 0.85, 1.0)];

fn has_details(line: &Line) -> bool {
    line.placed().is_some()
        || !line.annotation.rack.is_empty()
        || !line.annotation.note().is_empty()
}

/// Whether any line has a sum, a rack or a note.
pub(in crate::scrabble) fn any(session: &Session) -> bool {
    session.position().lines().iter().any(has_details)
}

/// How a word that was placed on the board came to its score.
pub(in crate::scrabble) fn sum(line: &Line) -> Option<String> {
    line.placed().map(|placed| format!("Points: {}", placed.breakdown()))
}

/// The start of a note on a line of its own, or nothing.
pub(super) fn excerpt(note: &str) -> String {
    match note.char_indices().nth(EXCERPT) {
        Some((end, _)) => format!("\n{}…", &note[..end]),
        None if note.is_empty() => String::new(),
        None => format!("\n{note}"),
    }
}

/// Lists each line that has a sum, a rack or a note, in a space of this height.
pub(in crate::scrabble) fn show(ui: &mut Ui, height: f32, session: &Session) {
    layout::scrolled(ui, "details", height, |ui| {
        layout::scroll_by_keys(ui, height);
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 0.0;
        for (number, line) in numbered(session).filter(|(_, line)| has_details(line)) {
            heading(ui, session, number, line);
            let note = Some(line.annotation.note()).filter(|note| !note.is_empty());
            for note in sum(line).into_iter().chain(note) {
                let margin = ui.available_width()
                    * if ui.available_width() < ONE_LINE { TWO_LINES[1].1 } else { EDGES[1] };
                ui.horizontal_top(|ui| {
                    ui.add_space(margin);
                    text::soft(ui, &note);
                });
                ui.add_space(space::S);
            }
            let rule = (size::HAIRLINE, Theme::of(ui).colours.line);
            ui.painter().hline(ui.max_rect().x_range(), ui.cursor().top(), rule);
        }
    });
}

fn heading(ui: &mut Ui, session: &Session, number: usize, line: &Line) {
    let is_narrow = ui.available_width() < ONE_LINE;
    let height = if is_narrow { 2.0 * ROW - space::S } else { ROW };
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), height));
    let (name, rack) = (session.round().name(line.seat).as_str(), &line.annotation.rack);
    let (label, points) = (line.label(), text::figure(line.points));
    let from = if rack.is_empty() { String::new() } else { format!(", rack {rack}") };
    access::cell(ui, row, id, &format!("Turn {number}, {name}: {label}, {points}{from}"));
    if !ui.is_rect_visible(row) {
        return;
    }
    let (colours, left) = (Theme::of(ui).colours, Align2::LEFT_CENTER);
    let cells = [
        (&*number.to_string(), font::regular(font::SMALL), colours.ink_soft, left),
        (name, font::regular(font::BODY), colours.ink, left),
        (rack, font::regular(font::BODY), colours.ink, left),
        (&label, font::bold(font::BODY), colours.ink, left),
        (&points, font::bold(font::BODY), colours.ink, Align2::RIGHT_CENTER),
    ];
    let x = |share: f32| row.left() + row.width() * share;
    for (index, (text, font, ink, align)) in cells.into_iter().enumerate() {
        let (line, from, to) =
            if is_narrow { TWO_LINES[index] } else { (0.0, EDGES[index], EDGES[index + 1]) };
        let top = row.top() + line * (ROW - space::S);
        let cell = egui::Rect::from_x_y_ranges(x(from)..=x(to) - space::S, top..=top + ROW);
        paint::fitted(ui.painter(), cell, align, text, font, ink);
    }
}
