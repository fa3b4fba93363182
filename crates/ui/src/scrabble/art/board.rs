//! The empty board: its frame, its coordinates and its premium squares.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};
use parlour_games::scrabble::{Premium, SIDE, Square};

use crate::kit::paint;
use crate::theme::{Swatch, Theme, size};

/// The width of the frame, in squares: wider where it bears the coordinates.
const LETTERED_FRAME: f32 = 0.68;
const PLAIN_FRAME: f32 = 0.32;
// Shares of a square's side.
const GAP: f32 = 0.035;
const CORNER: f32 = 0.1;
const LABEL: f32 = 0.36;
/// Squares smaller than this, in points, have no room for a label.
const LEAST_LABELLED: f32 = 21.0;

/// The colours of the squares.
pub(in crate::scrabble) struct Squares {
    pub(in crate::scrabble) lines: Color32,
    plain: Swatch,
    /// In the order of [`Premium`].
    premiums: [Swatch; 4],
}

const fn swatch(fill: u32, ink: u32) -> Swatch {
    const fn rgb(hex: u32) -> Color32 {
        let [_, r, g, b] = hex.to_be_bytes();
        Color32::from_rgb(r, g, b)
    }
    Swatch { fill: rgb(fill), ink: rgb(ink) }
}

const BY_DAY: Squares = Squares {
    lines: Color32::from_rgb(0xEE, 0xEF, 0xE3),
    plain: swatch(0xC2CEBB, 0x2E241C),
    premiums: [
        swatch(0xA8D0E2, 0x133A50),
        swatch(0x2B6CA3, 0xFFFFFF),
        swatch(0xF0AFA6, 0x5E1912),
        swatch(0xBB3B30, 0xFFFFFF),
    ],
};

const BY_LAMPLIGHT: Squares = Squares {
    lines: Color32::from_rgb(0x18, 0x1E, 0x1B),
    plain: swatch(0x2E3A34, 0xF4EADA),
    premiums: [
        swatch(0x35566A, 0xD5EAF5),
        swatch(0x2468A6, 0xFFFFFF),
        swatch(0x744645, 0xFBDDD8),
        swatch(0xAC362C, 0xFFFFFF),
    ],
};

impl Squares {
    pub(in crate::scrabble) fn of(theme: &Theme) -> &'static Self {
        if theme.dark { &BY_LAMPLIGHT } else { &BY_DAY }
    }

    /// Paints one square, which may be of a board or of a picture.
    pub(in crate::scrabble) fn paint(&self, painter: &Painter, cell: Rect, square: Square) {
        let side = cell.width();
        let Swatch { fill, ink } =
            square.premium().map_or(self.plain, |p| self.premiums[p as usize]);
        painter.rect_filled(cell.shrink((side * GAP).max(0.5)), side * CORNER, fill);
        let Some(premium) = square.premium() else { return };
        let label = match premium {
            Premium::DoubleLetter => "2L",
            Premium::TripleLetter => "3L",
            Premium::DoubleWord => "2W",
            Premium::TripleWord => "3W",
        };
        if square == Square::CENTRE {
            star(painter, cell.center(), side * LABEL, ink);
        } else if side >= LEAST_LABELLED {
            paint::letter(painter, cell.center(), label, side * LABEL, ink);
        }
    }
}

fn star(painter: &Painter, centre: Pos2, reach: f32, colour: Color32) {
    const CORNERS: u32 = 10;
    const WAIST: f32 = 0.42;
    let corner = |index: u32| {
        let out = if index.is_multiple_of(2) { reach } else { reach * WAIST };
        centre + Vec2::angled(TAU * (index as f32 / CORNERS as f32 - 0.25)) * out
    };
    let mut mesh = Mesh::default();
    for index in 0..CORNERS {
        mesh.colored_vertex(corner(index), colour);
        mesh.add_triangle(index, (index + 1) % CORNERS, CORNERS);
    }
    mesh.colored_vertex(centre, colour);
    painter.add(mesh);
    painter.add(Shape::closed_line((0..CORNERS).map(corner).collect(), (size::HAIRLINE, colour)));
}

/// Where the squares of a board lie.
#[derive(Clone, Copy)]
pub(in crate::scrabble) struct Grid {
    frame: Rect,
    origin: Pos2,
    pub(in crate::scrabble) side: f32,
}

impl Grid {
    /// The board that fills a square.
    pub(in crate::scrabble) fn filling(frame: Rect) -> Self {
        let side = frame.width() / Self::width_for(1.0);
        Self { frame, origin: frame.min + Vec2::splat(side * LETTERED_FRAME), side }
    }

    /// The width of a board whose squares have this side.
    pub(in crate::scrabble) fn width_for(side: f32) -> f32 {
        side * (SIDE as f32 + LETTERED_FRAME + PLAIN_FRAME)
    }

    pub(in crate::scrabble) fn cell(self, square: Square) -> Rect {
        let corner = self.origin + vec2(square.column() as f32, square.row() as f32) * self.side;
        Rect::from_min_size(corner, Vec2::splat(self.side))
    }

    pub(in crate::scrabble) fn paint(self, painter: &Painter) {
        let theme = Theme::of(painter.ctx());
        let (wood, squares) = (theme.colours.wood, Squares::of(&theme));
        painter.add(theme.high_shadow().as_shape(self.frame, size::RADIUS));
        let bevel = Stroke::new(size::STROKE, paint::lighten(wood.fill, 0.16));
        painter.rect(self.frame, size::RADIUS, wood.fill, bevel, StrokeKind::Inside);
        let field = Rect::from_min_size(self.origin, Vec2::splat(self.side * SIDE as f32));
        let trim = Stroke::new(size::HAIRLINE, theme.colours.brass.fill);
        let field = field.expand(self.side * GAP);
        painter.rect(field, self.side * CORNER, squares.lines, trim, StrokeKind::Outside);

        let margin = self.frame.min + Vec2::splat(self.side * LETTERED_FRAME / 2.0);
        for square in Square::all() {
            let cell = self.cell(square);
            squares.paint(painter, cell, square);
            let label =
                |at, text: String| paint::letter(painter, at, &text, self.side * LABEL, wood.ink);
            if square.row() == square.column() && self.side >= LEAST_LABELLED {
                label(pos2(cell.center().x, margin.y), square.column_letter().to_string());
                label(pos2(margin.x, cell.center().y), (square.row() + 1).to_string());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theme::contrast;

    #[test]
    fn every_squares_label_can_be_read() {
        for Swatch { fill, ink } in BY_DAY.premiums.into_iter().chain(BY_LAMPLIGHT.premiums) {
            assert!(contrast(fill, ink) >= 4.5, "{ink:?} on {fill:?}");
        }
    }
}
