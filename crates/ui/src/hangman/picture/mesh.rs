//! Turns outlines into triangles: ink that swells and tapers, and washes of any simple shape.
//! Every edge fades out over one pixel, so the drawing is smooth at any size.

use egui::{Color32, Mesh, Pos2, Rect, Vec2};

/// How long ink takes to swell to its full width, in widths.
const TAPER: f32 = 3.5;
/// The width at a stroke's very end, as a share of the full width.
const TIP: f32 = 0.4;
/// How much the pressure of the pen varies, and over how many widths.
const PRESSURE: (f32, f32) = (0.2, 5.5);

/// Draws the first `share` of a line, as a nib of `width` would.
pub(super) fn ink(
    mesh: &mut Mesh,
    line: &[Pos2],
    share: f32,
    width: f32,
    colour: Color32,
    pixel: f32,
) {
    let total = length(line);
    let (line, drawn) = (cut(line, total * share), total * share);
    if line.len() < 2 {
        return;
    }
    let first = mesh.vertices.len() as u32;
    let mut along = 0.0;
    for (at, &point) in line.iter().enumerate() {
        let before = line[at.saturating_sub(1)];
        let after = line[(at + 1).min(line.len() - 1)];
        along += before.distance(point);
        let swell = (along.min(drawn - along).max(0.0) / (width * TAPER).min(total / 2.0)).min(1.0);
        let pressure = 1.0 + PRESSURE.0 * ((along + total) / (width * PRESSURE.1)).sin();
        let nib = width * pressure * (TIP + (1.0 - TIP) * swell.sqrt());
        // A line thinner than a pixel is drawn fainter instead.
        let colour = colour.gamma_multiply((nib / pixel).min(1.0));
        let core = ((nib - pixel) / 2.0).max(0.0);
        let side = normal(before, point, after);
        mesh.colored_vertex(point - side * (core + pixel), Color32::TRANSPARENT);
        mesh.colored_vertex(point - side * core, colour);
        mesh.colored_vertex(point + side * core, colour);
        mesh.colored_vertex(point + side * (core + pixel), Color32::TRANSPARENT);
    }
    for row in (first..).step_by(4).take(line.len() - 1) {
        for v in row..row + 3 {
            quad(mesh, [v, v + 1, v + 5, v + 4]);
        }
    }
}

/// Fills an outline that does not cross itself, shading from `top` to `bottom`.
pub(super) fn wash(mesh: &mut Mesh, outline: &[Pos2], [top, bottom]: [Color32; 2], pixel: f32) {
    let mut outline = outline.to_vec();
    if outline.first() == outline.last() {
        outline.pop();
    }
    let count = outline.len();
    if count < 3 {
        return;
    }
    let area: f32 =
        (0..count).map(|at| turn(outline[0], outline[at], outline[(at + 1) % count])).sum();
    if area < 0.0 {
        outline.reverse();
    }
    let bounds = Rect::from_points(&outline);
    let first = mesh.vertices.len() as u32;
    let inner = |at: usize| first + 2 * (at % count) as u32;
    for (at, &point) in outline.iter().enumerate() {
        let outward = normal(outline[(at + count - 1) % count], point, outline[(at + 1) % count]);
        let depth = (point.y - bounds.top()) / bounds.height().max(f32::EPSILON);
        mesh.colored_vertex(point, top.lerp_to_gamma(bottom, depth));
        mesh.colored_vertex(point + outward * pixel, Color32::TRANSPARENT);
        quad(mesh, [inner(at), inner(at) + 1, inner(at + 1) + 1, inner(at + 1)]);
    }
    for [a, b, c] in ears(&outline) {
        mesh.add_triangle(inner(a), inner(b), inner(c));
    }
}

/// Triangles that cover a clockwise outline, by clipping corners that hold no other point.
fn ears(outline: &[Pos2]) -> Vec<[usize; 3]> {
    let mut ring: Vec<usize> = (0..outline.len()).collect();
    // A corner that holds any point holds one where the outline turns inward, and those are few.
    let point = |at: usize| outline[at % outline.len()];
    let turns_in = |&at: &usize| turn(point(at), point(at + 1), point(at + 2)) < 0.0;
    let dents: Vec<Pos2> = (0..outline.len()).filter(turns_in).map(|at| point(at + 1)).collect();
    let mut triangles = Vec::new();
    let (mut at, mut passed) = (0, 0);
    while ring.len() >= 3 && passed < ring.len() {
        let corner = [0, 1, 2].map(|step| ring[(at + step) % ring.len()]);
        let [a, b, c] = corner.map(|point| outline[point]);
        let inside = |p: Pos2| turn(a, b, p) > 0.0 && turn(b, c, p) > 0.0 && turn(c, a, p) > 0.0;
        if turn(a, b, c) >= 0.0 && !dents.iter().copied().any(inside) {
            triangles.push(corner);
            ring.remove((at + 1) % ring.len());
            passed = 0;
        } else {
            passed += 1;
        }
        at = (at + 1) % ring.len();
    }
    triangles
}

/// The length of a line.
pub(super) fn length(line: &[Pos2]) -> f32 {
    line.windows(2).map(|step| step[0].distance(step[1])).sum()
}

fn cut(line: &[Pos2], mut left: f32) -> Vec<Pos2> {
    let mut kept: Vec<Pos2> = line.first().copied().into_iter().collect();
    for step in line.windows(2) {
        if left <= 0.0 {
            break;
        }
        let distance = step[0].distance(step[1]);
        kept.push(step[0].lerp(step[1], (left / distance).min(1.0)));
        left -= distance;
    }
    kept
}

fn normal(before: Pos2, point: Pos2, after: Pos2) -> Vec2 {
    ((point - before).normalized() + (after - point).normalized()).normalized().rot90()
}

/// Positive where `a`, `b`, `c` turn clockwise on the screen.
fn turn(a: Pos2, b: Pos2, c: Pos2) -> f32 {
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}

fn quad(mesh: &mut Mesh, [a, b, c, d]: [u32; 4]) {
    mesh.add_triangle(a, b, c);
    mesh.add_triangle(a, c, d);
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn the_triangles_of_a_concave_shape_cover_just_its_area() {
        let u = [(0, 0), (1, 0), (1, 2), (2, 2), (2, 0), (3, 0), (3, 3), (0, 3)];
        let u = u.map(|(x, y)| pos2(x as f32, y as f32));
        let area: f32 = ears(&u).into_iter().map(|[a, b, c]| turn(u[a], u[b], u[c]) / 2.0).sum();
        assert_eq!(area, 9.0 - 2.0);
    }
}
