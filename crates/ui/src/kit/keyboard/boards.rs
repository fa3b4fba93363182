//! A key that stands for its letter on several boards.

use egui::{Align2, Rect, Response, Ui, Vec2};
use parlour_games::wordle::Mark;

use super::KeyFace;
use crate::kit::{access, paint};
use crate::theme::size;

const CORNERS: [Align2; 4] =
    [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM];
/// A corner's mark, as a share of the key's width and of its height.
const SHARE: Vec2 = Vec2::new(0.42, 0.3);

/// The key's face, and the marks for its corners. A letter that no board has is just grey.
pub(super) fn face(marks: Vec<Option<Mark>>) -> (KeyFace, Vec<Option<Mark>>) {
    let best = marks.iter().copied().max().flatten();
    if marks.len() == 1 || best <= Some(Mark::Grey) {
        (KeyFace { mark: best, ..KeyFace::FRESH }, Vec::new())
    } else {
        (KeyFace::FRESH, marks)
    }
}

/// Paints each board's mark in its own corner of `key`, and says them after its name.
pub(super) fn mark(ui: &Ui, response: &Response, key: Rect, marks: &[Option<Mark>]) {
    let face = key.with_max_y(key.bottom() - size::LIP).shrink(size::HAIRLINE);
    let side = Vec2::splat((face.size() * SHARE).min_elem().floor());
    let mut said = Vec::new();
    for ((number, mark), corner) in (1..).zip(marks).zip(CORNERS) {
        let Some(mark) = *mark else { continue };
        said.push(format!("board {number} {}", mark.meaning()));
        if mark != Mark::Grey {
            paint::mark_sample(ui.painter(), corner.align_size_within_rect(side, face), mark);
        }
    }
    if !said.is_empty() {
        access::describe(response, &said.join(", "));
    }
}
