//! A key that stands for its letter on several boards.

use egui::{Rect, Response, Ui, Vec2, vec2};
use parlour_games::wordle::Mark;

use super::KeyFace;
use crate::kit::{access, paint};
use crate::theme::size;

/// The most that one board's mark takes of the key's width, and of its height.
const SHARE: Vec2 = Vec2::new(0.42, 0.3);

/// The key's face, and the marks for its edges. A letter that no board has is just grey.
pub(super) fn face(marks: Vec<Option<Mark>>) -> (KeyFace, Vec<Option<Mark>>) {
    let best = marks.iter().copied().max().flatten();
    if marks.len() == 1 || best <= Some(Mark::Grey) {
        (KeyFace { mark: best, ..KeyFace::FRESH }, Vec::new())
    } else {
        (KeyFace::FRESH, marks)
    }
}

/// Paints the marks around `key` as the boards stand, in `columns`, and says them after its name.
pub(super) fn mark(
    ui: &Ui,
    response: &Response,
    key: Rect,
    marks: &[Option<Mark>],
    columns: usize,
) {
    let face = key.with_max_y(key.bottom() - size::LIP).shrink(size::HAIRLINE);
    let side = (face.size() * SHARE).min_elem().min(face.width() / columns as f32).floor();
    let step = (face.size() - Vec2::splat(side)) / vec2((columns - 1).max(1) as f32, 1.0);
    let mut said = Vec::new();
    for (index, mark) in marks.iter().enumerate() {
        let Some(mark) = *mark else { continue };
        said.push(format!("board {} {}", index + 1, mark.meaning()));
        if mark != Mark::Grey {
            let corner = face.min + step * vec2((index % columns) as f32, (index / columns) as f32);
            paint::mark_sample(ui.painter(), Rect::from_min_size(corner, Vec2::splat(side)), mark);
        }
    }
    if !said.is_empty() {
        access::describe(response, &said.join(", "));
    }
}
