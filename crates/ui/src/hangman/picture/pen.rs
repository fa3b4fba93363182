//! Marks, which are how the pictures are written down, and the pen that draws them.

use egui::{Color32, Mesh, Pos2, Rect, pos2};
use kurbo::{Affine, BezPath, Ellipse, PathEl, Point, Shape};

use super::mesh;
use super::paints::{INK, Wash};

/// The side of the square that every picture is drawn in.
pub(super) const SIDE: f64 = 400.0;
/// The width of an ordinary outline.
pub(super) const OUTLINE: f32 = 2.1;
/// The width of hatching, stitches and grain.
pub(super) const FINE: f32 = 1.1;
/// The longest straight step of a line, so that the nib has points to swell at.
const STEP: f64 = 5.0;
/// How far a flattened curve may stray, in pixels.
const TOLERANCE: f64 = 0.15;

#[derive(Clone, Copy)]
enum Outline {
    /// In the notation of SVG.
    Path(&'static str),
    /// A centre and two radii.
    Oval([f64; 4]),
}

/// An outline that is washed with colour, inked, or both.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    outline: Outline,
    wash: Option<Wash>,
    ink: Option<(f32, Color32)>,
}

/// Colour with no outline.
pub(super) const fn wash(wash: Wash, path: &'static str) -> Mark {
    Mark { outline: Outline::Path(path), wash: Some(wash), ink: None }
}

/// Colour inside an ink outline.
pub(super) const fn shape(colour: Wash, path: &'static str) -> Mark {
    wash(colour, path).inked(OUTLINE)
}

/// A line of ink.
pub(super) const fn line(width: f32, path: &'static str) -> Mark {
    brush(INK, width, path)
}

/// A line of colour.
pub(super) const fn brush(colour: Wash, width: f32, path: &'static str) -> Mark {
    Mark { outline: Outline::Path(path), wash: None, ink: Some((width, colour[1])) }
}

/// An oval of colour, from its centre and radii.
pub(super) const fn oval(wash: Wash, oval: [f64; 4]) -> Mark {
    Mark { outline: Outline::Oval(oval), wash: Some(wash), ink: None }
}

impl Mark {
    /// The same with an ink outline.
    pub(super) const fn inked(self, width: f32) -> Self {
        Self { ink: Some((width, INK[1])), ..self }
    }

    fn path(self) -> BezPath {
        match self.outline {
            Outline::Path(path) => BezPath::from_svg(path).expect("a test draws every picture"),
            Outline::Oval([x, y, rx, ry]) => Ellipse::new((x, y), (rx, ry), 0.0).to_path(0.02),
        }
    }
}

/// Draws marks into a mesh that fills a square of the screen.
pub(super) struct Pen {
    mesh: Mesh,
    to_screen: Affine,
    pixel: f32,
}

impl Pen {
    pub(super) fn new(square: Rect, pixels_per_point: f32) -> Self {
        let to_screen = Affine::scale(f64::from(square.width()) / SIDE)
            .then_translate((f64::from(square.left()), f64::from(square.top())).into());
        Self { mesh: Mesh::default(), to_screen, pixel: pixels_per_point.recip() }
    }

    pub(super) fn finish(self) -> Mesh {
        self.mesh
    }

    /// Draws marks where they were written.
    pub(super) fn draw(&mut self, marks: &[Mark]) {
        self.place(marks, Affine::IDENTITY);
    }

    /// Draws marks moved, turned or scaled.
    pub(super) fn place(&mut self, marks: &[Mark], at: Affine) {
        self.trace(marks, at, 1.0, 1.0);
    }

    /// Draws the first `share` of the marks' ink, a line after another, as the colour soaks in.
    pub(super) fn draw_in(&mut self, marks: &[Mark], at: Affine, share: f32) {
        self.trace(marks, at, share, 1.0);
    }

    /// Draws marks faintly.
    pub(super) fn fade(&mut self, marks: &[Mark], at: Affine, opacity: f32) {
        self.trace(marks, at, 1.0, opacity);
    }

    /// Inks a line that is worked out, not written down.
    pub(super) fn curve(&mut self, path: &BezPath, width: f32, opacity: f32) {
        for line in self.flatten(path, Affine::IDENTITY) {
            let width = width * self.to_screen.determinant().sqrt() as f32;
            mesh::ink(
                &mut self.mesh,
                &line,
                1.0,
                width,
                INK[1].gamma_multiply(opacity),
                self.pixel,
            );
        }
    }

    fn trace(&mut self, marks: &[Mark], at: Affine, share: f32, opacity: f32) {
        if share <= 0.0 || opacity <= 0.0 {
            return;
        }
        // A smaller thing is drawn with a finer nib, but not in proportion, or it would vanish.
        let scale =
            (self.to_screen.determinant().sqrt() * at.determinant().abs().powf(0.25)) as f32;
        let flat: Vec<_> =
            marks.iter().map(|mark| (mark, self.flatten(&mark.path(), at))).collect();
        let inked = flat.iter().filter(|(mark, _)| mark.ink.is_some()).flat_map(|(_, lines)| lines);
        let total: f32 = inked.map(|line| mesh::length(line)).sum();
        let mut ink_left = if share >= 1.0 { f32::INFINITY } else { total * share };
        let soaked = share.min(1.0).powi(3) * opacity;
        for (mark, lines) in &flat {
            for line in lines {
                if let Some(wash) = mark.wash {
                    let wash = wash.map(|colour| colour.gamma_multiply(soaked));
                    mesh::wash(&mut self.mesh, line, wash, self.pixel);
                }
                if let Some((width, colour)) = mark.ink.filter(|_| ink_left > 0.0) {
                    let length = mesh::length(line);
                    let (share, colour) =
                        ((ink_left / length).min(1.0), colour.gamma_multiply(opacity));
                    mesh::ink(&mut self.mesh, line, share, width * scale, colour, self.pixel);
                    ink_left -= length;
                }
            }
        }
    }

    fn flatten(&self, path: &BezPath, at: Affine) -> Vec<Vec<Pos2>> {
        let step = (STEP * self.to_screen.determinant().sqrt()) as f32;
        let on_screen = |point: Point| pos2(point.x as f32, point.y as f32);
        let mut lines: Vec<Vec<Pos2>> = Vec::new();
        kurbo::flatten(self.to_screen * at * path, TOLERANCE * f64::from(self.pixel), |element| {
            let (line, to) = match (element, lines.last_mut()) {
                (PathEl::MoveTo(to), _) => return lines.push(vec![on_screen(to)]),
                (PathEl::LineTo(to), Some(line)) => (line, on_screen(to)),
                (PathEl::ClosePath, Some(line)) => {
                    let start = line[0];
                    (line, start)
                }
                _ => return,
            };
            let from = line[line.len() - 1];
            let steps = (from.distance(to) / step).ceil() as usize;
            line.extend((1..=steps).map(|n| from.lerp(to, n as f32 / steps as f32)));
        });
        lines
    }
}

/// Moves what is drawn about the origin to (`x`, `y`), at `scale`, turned clockwise by `degrees`.
pub(super) fn at(x: f64, y: f64, scale: f64, degrees: f64) -> Affine {
    Affine::translate((x, y)) * Affine::rotate(degrees.to_radians()) * Affine::scale(scale)
}

/// The value `share` of the way from `from` to `to`.
pub(super) fn between(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share.clamp(0.0, 1.0)
}
