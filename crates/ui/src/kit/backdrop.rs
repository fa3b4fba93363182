//! The materials that screens stand on.

use egui::epaint::Vertex;
use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Rangef, Rect, TextureHandle, TextureOptions,
    Vec2, pos2, vec2,
};

use super::paint::darken;
use crate::theme::Theme;

/// The side of a tile of grain, in texels and in points.
const GRAIN: usize = 256;
/// The lamplight is shaded between the corners of this many patches each way.
const PATCHES: u32 = 12;
/// Where the lamp hangs, as a share of the width and height.
const LAMP: Vec2 = vec2(0.5, 0.35);

/// A material, lit from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Backdrop {
    /// Write on it in `ink`.
    Paper,
    /// Write on it in `felt.ink`.
    Felt,
    /// Write on it in `wood.ink`.
    Wood,
}

impl Backdrop {
    /// Fills what is left of `ui` with the material, and returns that room.
    pub fn fill(self, ui: &egui::Ui) -> Rect {
        let room = ui.available_rect_before_wrap();
        self.paint(ui.painter(), room);
        room
    }

    /// Fills `rect` with the material.
    pub fn paint(self, painter: &Painter, rect: Rect) {
        self.paint_around(painter, rect, &[]);
    }

    /// Fills `rect` but for `holes`, which will be covered. A software driver pays for every pixel.
    pub fn paint_around(self, painter: &Painter, rect: Rect, holes: &[Rect]) {
        let theme = Theme::of(painter.ctx());
        let (colour, corner_shade) = match self {
            Self::Paper => (theme.colours.paper, if theme.dark { 0.5 } else { 0.07 }),
            Self::Felt => (theme.colours.felt.fill, 0.6),
            Self::Wood => (theme.colours.wood.fill, 0.25),
        };
        if theme.high_contrast {
            painter.rect_filled(rect, 0.0, colour);
            return;
        }
        let [xs, ys] = [Rect::x_range, Rect::y_range].map(|range| cuts(rect, holes, range));
        // The grain multiplies the colour, so the whole backdrop is one pass over its pixels.
        let mut mesh = Mesh::with_texture(self.grain(painter.ctx()).id());
        for (row, &y) in ys.iter().enumerate() {
            for (column, &x) in xs.iter().enumerate() {
                let pos = pos2(x, y);
                let share = (pos - rect.min) / rect.size();
                let color = darken(colour, corner_shade * (share - LAMP).length_sq());
                mesh.vertices.push(Vertex { pos, uv: pos / GRAIN as f32, color });
                let is_covered = || {
                    let patch = Rect::from_min_max(pos2(xs[column - 1], ys[row - 1]), pos);
                    holes.iter().any(|hole| hole.contains_rect(patch))
                };
                if row > 0 && column > 0 && !is_covered() {
                    let here = (row * xs.len() + column) as u32;
                    let above = here - xs.len() as u32;
                    mesh.add_triangle(above - 1, above, here);
                    mesh.add_triangle(above - 1, here, here - 1);
                }
            }
        }
        painter.add(mesh);
    }

    fn grain(self, ctx: &Context) -> TextureHandle {
        let id = Id::unique(self);
        ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
            let texel = |at| Color32::from_gray(u8::MAX - self.depth(at % GRAIN, at / GRAIN) as u8);
            let image = ColorImage::new([GRAIN; 2], (0..GRAIN * GRAIN).map(texel).collect());
            let texture = ctx.load_texture("grain", image, TextureOptions::LINEAR_REPEAT);
            ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
            texture
        })
    }

    /// How much darker than the colour a texel is, out of 255.
    fn depth(self, x: usize, y: usize) -> f32 {
        let fibres = |across, down| noise(x, y, across, down);
        match self {
            Self::Paper => 4.0 * speck(x, y) + 2.0 * fibres(4, 2),
            Self::Felt => 22.0 * speck(x, y) + 10.0 * fibres(2, 2),
            Self::Wood => 34.0 * fibres(128, 2) + 22.0 * fibres(64, 8) + 14.0 * fibres(16, 1),
        }
    }
}

/// Where `rect` is cut into patches along one axis: evenly, and at the edges of `holes`.
fn cuts(rect: Rect, holes: &[Rect], range: fn(&Rect) -> Rangef) -> Vec<f32> {
    let whole = range(&rect);
    let even = (0..=PATCHES).map(|cut| egui::lerp(whole, cut as f32 / PATCHES as f32));
    let edges = holes.iter().map(range).flat_map(|hole| [hole.min, hole.max]);
    let mut cuts: Vec<f32> = even.chain(edges.filter(|&edge| whole.contains(edge))).collect();
    cuts.sort_by(f32::total_cmp);
    cuts.dedup();
    cuts
}

/// Smooth noise from 0 to 1 whose features are `across` by `down` texels. Both divide [`GRAIN`],
/// so it tiles.
fn noise(x: usize, y: usize, across: usize, down: usize) -> f32 {
    let corner = |i, j| speck((x / across + i) % (GRAIN / across), (y / down + j) % (GRAIN / down));
    let (u, v) = ((x % across) as f32 / across as f32, (y % down) as f32 / down as f32);
    let edge = |j| egui::lerp(corner(0, j)..=corner(1, j), u);
    egui::lerp(edge(0)..=edge(1), v)
}

/// A number from 0 to 1 that looks random and depends only on the place.
fn speck(x: usize, y: usize) -> f32 {
    const GOLDEN: u32 = 0x9E37_79B9;
    let mix = |bits: u32| (bits ^ (bits >> 15)).wrapping_mul(GOLDEN);
    mix(mix(mix((y * GRAIN + x + 1) as u32))) as f32 / u32::MAX as f32
}
