//! What several of the review's pages draw.

use egui::{Color32, FontId, Rect, Ui, Vec2, vec2};
use parlour_games::wordle::{Mark, Row};

use super::super::tile::{Face, paint_tile};
use crate::kit::{access, segmented};
use crate::theme::{Theme, font};

pub(super) const TILE: f32 = 36.0;
pub(super) const TILE_GAP: f32 = 3.0;

/// A row of tiles from the left of `cell`.
pub(super) fn paint_tiles(ui: &Ui, cell: Rect, faces: &[Face<'_>]) {
    let pitch = ((cell.width() + TILE_GAP) / faces.len() as f32).min(TILE + TILE_GAP);
    let side = (pitch - TILE_GAP).floor();
    for (place, &face) in faces.iter().enumerate() {
        let centre = cell.left_center() + Vec2::X * (place as f32 * pitch.floor() + side / 2.0);
        // A long word's tiles keep their height, which keeps each mark's shape clear of its letter.
        paint_tile(ui.painter(), Rect::from_center_size(centre, vec2(side, TILE)), face, Vec2::ONE);
    }
}

pub(super) fn marked(row: &Row) -> Vec<Face<'static>> {
    row.tiles().map(|(letter, mark)| Face::Marked(letter, mark)).collect()
}

/// Marks as they are read out.
pub(super) fn marks_text(marks: &[Mark]) -> String {
    let meaning = |mark: &Mark| match mark {
        Mark::Grey => "absent",
        Mark::Yellow => "elsewhere",
        Mark::Green => "right",
    };
    marks.iter().map(meaning).collect::<Vec<_>>().join(" ")
}

/// Running text that a screen reader can stop at.
pub(super) fn paragraph(ui: &mut Ui, text: &str) {
    styled(ui, text, text, font::regular(font::BODY), Theme::of(ui).colours.ink);
}

/// The same in small print.
pub(super) fn small_print(ui: &mut Ui, text: &str) {
    styled(ui, text, text, font::regular(font::SMALL), Theme::of(ui).colours.ink_soft);
}

/// A [`paragraph`] in any type, which is read out as `name`.
pub(super) fn styled(ui: &mut Ui, text: &str, name: &str, font: FontId, ink: Color32) {
    let galley = ui.painter().layout(text.to_owned(), font, ink, ui.available_width());
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), galley.size().y));
    ui.painter().galley(rect.min, galley, ink);
    access::passage(ui, rect, id, name);
}

/// Offers a choice among `boards`, if there are several.
pub(super) fn choose_board(ui: &mut Ui, chosen: &mut usize, boards: impl Iterator<Item = usize>) {
    let names: Vec<_> = boards.map(|board| (board, format!("Board {}", board + 1))).collect();
    let choices: Vec<_> = names.iter().map(|(board, name)| (*board, name.as_str())).collect();
    if choices.len() > 1 {
        segmented(ui, "Show", chosen, &choices);
    }
}
