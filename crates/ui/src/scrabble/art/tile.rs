//! The wooden tile.

use std::f32::consts::FRAC_PI_2;
use std::sync::LazyLock;

use egui::emath::Rot2;
use egui::epaint::TextShape;
use egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke, Ui, Vec2, vec2};
use parlour_games::scrabble::Face;

use crate::kit::{access, paint};
use crate::theme::{Swatch, Theme, font, space};

// Lengths are shares of the tile's side.
const CORNER: f32 = 0.13;
const THICKNESS: f32 = 0.07;
const SHADOW: Vec2 = vec2(0.025, 0.06);
const LETTER: f32 = 0.57;
const LETTER_AT: Vec2 = vec2(-0.05, -0.05);
const VALUE: f32 = 0.23;
const VALUE_AT: Vec2 = vec2(0.3, 0.3);
const BLANK_RING: f32 = 0.37;
/// Below this side, in points, the value would be a smudge.
const LEAST_WITH_VALUE: f32 = 22.0;
const GRAIN_LINES: u32 = 5;

/// One tile, ready to paint.
#[derive(Clone, Copy)]
pub(in crate::scrabble) struct TileArt {
    letter: char,
    blank: bool,
    wood: Swatch,
    angle: f32,
}

impl TileArt {
    /// The tile of a letter. `?` is a bare blank.
    pub(in crate::scrabble) fn new(theme: &Theme, letter: char) -> Self {
        Self { letter, blank: false, wood: theme.colours.tile, angle: 0.0 }
    }

    /// A blank that stands for the letter.
    pub(in crate::scrabble) fn blank(self, blank: bool) -> Self {
        Self { blank, ..self }
    }

    pub(in crate::scrabble) fn wood(self, wood: Swatch) -> Self {
        Self { wood, ..self }
    }

    pub(in crate::scrabble) fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub(in crate::scrabble) fn paint(self, painter: &Painter, centre: Pos2, side: f32) {
        let (theme, turn, fill) =
            (Theme::of(painter.ctx()), Rot2::from_angle(self.angle), self.wood.fill);
        let top = centre - Vec2::Y * side * THICKNESS / 2.0;
        let on_face = |at: Vec2| top + turn * (at * side);
        let outline =
            |drop: Vec2| OUTLINE.iter().map(|&at| on_face(at) + drop * side).collect::<Vec<_>>();
        let solid = |drop, colour| Shape::convex_polygon(outline(drop), colour, Stroke::NONE);
        painter.add(solid(Vec2::Y * THICKNESS + SHADOW, theme.colours.shadow));
        painter.add(solid(Vec2::Y * THICKNESS, paint::darken(fill, 0.33)));

        let (lit, shaded) = (paint::lighten(fill, 0.28), paint::darken(fill, 0.06));
        let mut face = Mesh::default();
        for (index, &at) in (0..).zip(OUTLINE.iter()) {
            face.colored_vertex(
                on_face(at),
                lit.lerp_to_gamma(shaded, 0.5 + 0.35 * at.x + 0.65 * at.y),
            );
            if index > 1 {
                face.add_triangle(0, index - 1, index);
            }
        }
        painter.add(face);
        if !theme.high_contrast {
            self.paint_grain(painter, on_face, side);
        }
        let edge = if theme.high_contrast { self.wood.ink } else { paint::darken(fill, 0.14) };
        painter.add(Shape::closed_line(outline(Vec2::ZERO), Stroke::new(1.0, edge)));

        let write = |text: String, at, height| {
            turned_text(painter, on_face(at), &text, side * height, self.angle, self.wood.ink);
        };
        match Face::new(self.letter) {
            Some(Face::BLANK) => {}
            _ if self.blank => {
                let ring = Stroke::new((side * 0.035).max(1.0), self.wood.ink);
                painter.circle_stroke(top, side * BLANK_RING, ring);
                write(self.letter.to_string(), Vec2::ZERO, LETTER * 0.8);
            }
            Some(face) if side >= LEAST_WITH_VALUE => {
                write(self.letter.to_string(), LETTER_AT, LETTER);
                write(face.value().to_string(), VALUE_AT, VALUE);
            }
            _ => write(self.letter.to_string(), Vec2::ZERO, LETTER),
        }
    }

    /// A few faint, wavering lines, which differ from letter to letter.
    fn paint_grain(self, painter: &Painter, on_face: impl Fn(Vec2) -> Pos2, side: f32) {
        const STEPS: u32 = 6;
        const REACH: f32 = 0.41;
        let ink = paint::darken(self.wood.fill, 0.4).gamma_multiply(0.11);
        for line in 0..GRAIN_LINES {
            let phase = (u32::from(self.letter) * 7 + line * 13) as f32;
            let x = egui::lerp(
                -REACH..=REACH,
                (line as f32 + 0.5 + 0.35 * phase.sin()) / GRAIN_LINES as f32,
            );
            let along =
                (0..=STEPS).map(|step| egui::lerp(-REACH..=REACH, step as f32 / STEPS as f32));
            let points = along.map(|y| on_face(vec2(x + 0.018 * (phase + 5.0 * y).sin(), y)));
            painter.line(points.collect(), Stroke::new(side * (0.014 + 0.008 * phase.cos()), ink));
        }
    }
}

/// The rounded face of a tile whose side is one, clockwise around its centre.
static OUTLINE: LazyLock<Vec<Vec2>> = LazyLock::new(|| {
    const STEPS: u32 = 4;
    let half = vec2(0.5, 0.5 - THICKNESS / 2.0) - Vec2::splat(CORNER);
    let corners = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
    let points = (0..).zip(corners).flat_map(move |(quarter, corner): (u32, Vec2)| {
        let angle = move |step| FRAC_PI_2 * (quarter as f32 + step as f32 / STEPS as f32);
        (0..=STEPS).map(move |step| corner * half + Vec2::angled(angle(step)) * CORNER)
    });
    points.collect()
});

fn turned_text(painter: &Painter, centre: Pos2, text: &str, height: f32, angle: f32, ink: Color32) {
    if angle == 0.0 {
        return paint::letter(painter, centre, text, height, ink);
    }
    let line = |text| paint::line(painter, text, font::bold(height), f32::INFINITY);
    let (galley, capital) = (line(text), line("H"));
    let middle = vec2(galley.size().x / 2.0, capital.mesh_bounds.center().y);
    let corner = centre - Rot2::from_angle(angle) * middle;
    painter.add(TextShape::new(corner, galley, ink).with_angle(angle));
}

/// A word in tiles across the width, which shrink to fit it.
pub(in crate::scrabble) fn word_in_tiles(ui: &mut Ui, word: &str) {
    const SIDE: f32 = 44.0;
    /// More than the board is wide.
    const MOST: usize = 24;
    let letters: Vec<char> = word.chars().take(MOST).collect();
    let step = (ui.available_width() / letters.len().max(1) as f32).min(SIDE + space::XS);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), step));
    access::cell(ui, rect, id, word);
    let side = step * SIDE / (SIDE + space::XS);
    for (index, letter) in letters.into_iter().enumerate() {
        let centre = rect.left_center() + Vec2::X * (step * index as f32 + side / 2.0);
        TileArt::new(&Theme::of(ui), letter).paint(ui.painter(), centre, side);
    }
}
