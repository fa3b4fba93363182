//! Turns a picture's triangles into pixels. A software driver takes longer over the thousands of
//! triangles of a small picture than over the rest of the screen, and keeps the memory that they took.

use std::ops::Range;

use egui::epaint::Vertex;
use egui::{Color32, ColorImage, Mesh, Pos2, pos2};

/// `mesh`, which is measured in pixels, on a clear square of `side`.
pub(super) fn print(mesh: &Mesh, side: usize) -> ColorImage {
    let mut image = ColorImage::filled([side; 2], Color32::TRANSPARENT);
    for corners in mesh.triangles() {
        fill(&mut image, corners.map(|corner| mesh.vertices[corner as usize]));
    }
    image
}

/// Shades each pixel whose middle is in the triangle, as a graphics card does.
fn fill(image: &mut ColorImage, [a, b, c]: [Vertex; 3]) {
    let area = area_of(a.pos, b.pos, c.pos);
    let (top, bottom) = (a.pos.y.min(b.pos.y).min(c.pos.y), a.pos.y.max(b.pos.y).max(c.pos.y));
    let edges = [(b.pos, c.pos), (c.pos, a.pos), (a.pos, b.pos)];
    for y in pixels(top, bottom, image.height()) {
        let level = y as f32 + 0.5;
        let (mut left, mut right) = (f32::INFINITY, f32::NEG_INFINITY);
        for (from, to) in edges {
            // From the upper end, so that two triangles that share an edge agree on it exactly.
            let (upper, lower) = if from.y < to.y { (from, to) } else { (to, from) };
            if upper.y <= level && level < lower.y {
                let x = upper.x + (lower.x - upper.x) * (level - upper.y) / (lower.y - upper.y);
                (left, right) = (left.min(x), right.max(x));
            }
        }
        for x in pixels(left, right, image.width()) {
            let [of_a, of_b, of_c] =
                edges.map(|(from, to)| area_of(from, to, pos2(x as f32 + 0.5, level)) / area);
            let mix = |channel| {
                let at = |corner: Vertex| f32::from(corner.color[channel]);
                (at(a) * of_a + at(b) * of_b + at(c) * of_c + 0.5) as u8
            };
            let colour = Color32::from_rgba_premultiplied(mix(0), mix(1), mix(2), mix(3));
            image[(x, y)] = image[(x, y)].blend(colour);
        }
    }
}

/// Those of `count` pixels whose middles are at `from` or after, and before `to`.
fn pixels(from: f32, to: f32, count: usize) -> Range<usize> {
    (from - 0.5).ceil() as usize..((to - 0.5).ceil() as usize).min(count)
}

/// Twice the signed area of a triangle.
fn area_of(a: Pos2, b: Pos2, c: Pos2) -> f32 {
    (a.x - c.x) * (b.y - c.y) - (a.y - c.y) * (b.x - c.x)
}

#[cfg(test)]
mod tests {
    use egui::Rect;

    use super::*;

    #[test]
    fn triangles_that_share_an_edge_shade_each_pixel_once_and_stop_at_the_border() {
        let (mut mesh, veil) = (Mesh::default(), Color32::from_black_alpha(100));
        mesh.add_colored_rect(Rect::from_min_max(pos2(-2.0, -2.0), pos2(3.0, 3.0)), veil);
        mesh.add_colored_rect(Rect::from_min_max(pos2(3.0, 3.0), pos2(9.0, 9.0)), veil);
        let image = print(&mesh, 6);
        for (x, y) in (0..6).flat_map(|x| (0..6).map(move |y| (x, y))) {
            let expected = if (x < 3) == (y < 3) { veil } else { Color32::TRANSPARENT };
            assert_eq!(image[(x, y)], expected, "{x}, {y}");
        }
    }
}
