//! Pictures of the screen with no display: egui's triangles, filled one pixel at a time.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::File;
use std::path::Path;
use std::rc::Rc;

use egui::epaint::{ImageData, Primitive, Vertex};
use egui::{Color32, Pos2, Rect, TextureId, TextureWrapMode, TexturesDelta, pos2};

use crate::harness::Parlour;

struct Texture {
    size: [usize; 2],
    pixels: Vec<Color32>,
    repeats: bool,
}

/// The textures that egui has handed over.
#[derive(Clone, Default)]
pub(crate) struct Textures(Rc<RefCell<HashMap<TextureId, Texture>>>);

impl egui_kittest::TestRenderer for Textures {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        let mut textures = self.0.borrow_mut();
        for (id, changes) in &delta.set {
            for change in changes {
                let ImageData::Color(patch) = &change.image;
                let Some([left, top]) = change.pos else {
                    let repeats = change.options.wrap_mode != TextureWrapMode::ClampToEdge;
                    textures.insert(
                        *id,
                        Texture {
                            size: patch.resolution(),
                            pixels: patch.pixels().to_vec(),
                            repeats,
                        },
                    );
                    continue;
                };
                let texture = textures.get_mut(id).unwrap();
                for (y, row) in patch.pixels().chunks(patch.width().max(1)).enumerate() {
                    let start = (top + y) * texture.size[0] + left;
                    texture.pixels[start..start + row.len()].copy_from_slice(row);
                }
            }
        }
        delta.clear();
    }
}

impl Texture {
    /// The nearest texel: glyphs and scenery are made at the size at which they are drawn.
    fn at(&self, u: f32, v: f32) -> [u8; 4] {
        let [width, height] = self.size;
        let (u, v) = if self.repeats { (u - u.floor(), v - v.floor()) } else { (u, v) };
        let (x, y) = ((u * width as f32) as usize, (v * height as f32) as usize);
        self.pixels[y.min(height - 1) * width + x.min(width - 1)].to_array()
    }
}

/// Rows of red, green and blue bytes.
pub(crate) struct Picture {
    pub(crate) width: usize,
    pub(crate) bytes: Vec<u8>,
}

impl Parlour {
    /// The last frame, at a pixel to the point.
    pub(crate) fn picture(&self) -> Picture {
        let (ctx, textures) = (&self.harness.ctx, self.textures.0.borrow());
        let screen = ctx.content_rect();
        let (width, height) = (screen.width() as usize, screen.height() as usize);
        let mut picture = Picture { width, bytes: vec![0; 3 * width * height] };
        for clipped in ctx.tessellate(self.harness.output().shapes.clone(), 1.0) {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            let (clip, texture) =
                (clipped.clip_rect.intersect(screen), &textures[&mesh.texture_id]);
            for corners in mesh.triangles() {
                picture.fill(corners.map(|index| mesh.vertices[index as usize]), clip, texture);
            }
        }
        picture
    }
}

impl Picture {
    pub(crate) fn save(&self, path: &Path) {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        let (width, height) = (self.width as u32, (self.bytes.len() / 3 / self.width) as u32);
        let mut encoder = png::Encoder::new(File::create(path).unwrap(), width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&self.bytes).unwrap();
    }

    fn fill(&mut self, mut corners: [Vertex; 3], clip: Rect, texture: &Texture) {
        corners.sort_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
        let [a, b, c] = corners.map(|corner| corner.pos);
        let area =
            |p: Pos2, q: Pos2, r: Pos2| (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
        let whole = area(a, b, c);
        if whole == 0.0 {
            return;
        }
        let values = corners.map(|Vertex { uv, color, .. }| {
            let [red, green, blue, alpha] = Color32::to_array(&color).map(f32::from);
            [red, green, blue, alpha, uv.x, uv.y]
        });
        let values_at = |p: Pos2| -> [f32; 6] {
            let (u, v) = (area(p, b, c) / whole, area(a, p, c) / whole);
            std::array::from_fn(|i| {
                values[2][i] + u * (values[0][i] - values[2][i]) + v * (values[1][i] - values[2][i])
            })
        };
        // A pixel belongs to the triangle that holds its centre, so neighbours never share one.
        let pixels = |from: f32, to: f32| (from - 0.5).ceil() as usize..(to - 0.5).ceil() as usize;
        for y in pixels(a.y.max(clip.top()), c.y.min(clip.bottom())) {
            let level = y as f32 + 0.5;
            let cross = |p: Pos2, q: Pos2| p.x + (q.x - p.x) * (level - p.y) / (q.y - p.y);
            let (long, short) = (cross(a, c), if level < b.y { cross(a, b) } else { cross(b, c) });
            let span = pixels(long.min(short).max(clip.left()), long.max(short).min(clip.right()));
            let first = span.start as f32 + 0.5;
            let (start, next) =
                (values_at(pos2(first, level)), values_at(pos2(first + 1.0, level)));
            for x in span.clone() {
                let along = (x - span.start) as f32;
                let value = |i: usize| start[i] + (next[i] - start[i]) * along;
                let texel = texture.at(value(4), value(5));
                let tinted = |i: usize| value(i) * texel[i] as f32 / 255.0;
                let (kept, at) = (1.0 - tinted(3) / 255.0, 3 * (y * self.width + x));
                for i in [0, 1, 2] {
                    self.bytes[at + i] = (tinted(i) + self.bytes[at + i] as f32 * kept + 0.5) as u8;
                }
            }
        }
    }
}
