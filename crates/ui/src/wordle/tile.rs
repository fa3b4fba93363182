//! How one tile looks.

use egui::{Painter, Rect, Stroke, StrokeKind, Vec2};
use parlour_games::Letter;
use parlour_games::wordle::Mark;

use crate::kit::paint;
use crate::theme::{Theme, size};

/// Lengths as shares of a tile's side.
pub(super) const CORNER: f32 = 0.13;
const LETTER: f32 = 0.54;
/// A letter is this large even on the smallest tile.
const LEAST_LETTER: f32 = 10.5;
/// A flat tile has the letter of a square one this many times its height.
const FLAT: f32 = 1.45;
/// On a smaller tile than this, the letter and the mark's shape make way for each other.
const CROWDED: f32 = 28.0;

/// What a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face<'a> {
    /// In a row still to come.
    Waiting,
    /// Empty, in the row being typed.
    Open,
    Typed(Letter),
    Marked(Letter, Mark),
    /// With its mark's colour but not its shape, in a picture too small for both.
    Tinted(Letter, Mark),
    /// In the winning row, where a letter wears its accents.
    Solved(&'a str),
}

/// Paints a tile in `rect`, stretched about its middle.
pub(super) fn paint_tile(painter: &Painter, rect: Rect, face: Face<'_>, stretch: Vec2) {
    let theme = Theme::of(painter.ctx());
    let (colours, side) = (theme.colours, rect.width().min(rect.height() * FLAT));
    let (radius, rect) = (side * CORNER, rect.scale_from_center2(stretch));
    let outlined = |fill, width, edge| {
        painter.rect(rect, radius, fill, Stroke::new(width, edge), StrokeKind::Inside);
    };
    let write = |letter: &str, top: Rect, ink| {
        let size = (side * LETTER).max(LEAST_LETTER);
        paint::stretched_letter(painter, top.center(), letter, size, ink, stretch);
    };
    let marked = |letter: &str, mark| {
        let swatch = paint::mark_swatch(&theme, mark);
        let top = paint::block(painter, rect, radius, swatch.fill, 0.0);
        let has_shape = !matches!(face, Face::Tinted(..));
        let is_crowded = has_shape && mark != Mark::Grey && rect.size().max_elem() < CROWDED;
        let apart = if is_crowded { size::STROKE } else { 0.0 };
        if stretch.y >= 1.0 && has_shape {
            paint::mark_shape(painter, top.expand(apart), mark);
        }
        write(letter, top.translate(-Vec2::X * apart / 2.0), swatch.ink);
    };
    match face {
        Face::Waiting => outlined(colours.sunken, size::HAIRLINE, colours.line),
        Face::Open => outlined(colours.surface, size::STROKE, colours.outline),
        Face::Typed(letter) => {
            outlined(colours.surface, size::STROKE, colours.ink);
            write(&letter.to_string(), rect, colours.ink);
        }
        Face::Marked(letter, mark) | Face::Tinted(letter, mark) => {
            marked(&letter.to_string(), mark)
        }
        Face::Solved(spelt) => marked(spelt, Mark::Green),
    }
}
