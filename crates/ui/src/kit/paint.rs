//! Strokes of the brush that several widgets and pictures share.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, FontId, Galley, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2,
};
use parlour_games::wordle::Mark;

use crate::theme::{Swatch, Theme, font, size, space};

/// `colour` taken `amount` of the way to black.
pub fn darken(colour: Color32, amount: f32) -> Color32 {
    colour.lerp_to_gamma(Color32::BLACK, amount)
}

/// `colour` taken `amount` of the way to white.
pub fn lighten(colour: Color32, amount: f32) -> Color32 {
    colour.lerp_to_gamma(Color32::WHITE, amount)
}

/// Paints `shape` but for `hole`, which will be covered. A software driver pays for every pixel.
pub fn around(painter: &Painter, hole: Rect, shape: impl Into<egui::Shape>) {
    let (all, shape) = (painter.clip_rect(), shape.into());
    let level = Rect::from_x_y_ranges(all.x_range(), hole.y_range());
    let [above, below] = [all.with_max_y(hole.top()), all.with_min_y(hole.bottom())];
    for side in [above, below, level.with_max_x(hole.left()), level.with_min_x(hole.right())] {
        painter.with_clip_rect(side).add(shape.clone());
    }
}

/// Fills `rect`, shading from `top` to `bottom`.
pub fn gradient(painter: &Painter, rect: Rect, top: Color32, bottom: Color32) {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(rect.left_top(), top);
    mesh.colored_vertex(rect.right_top(), top);
    mesh.colored_vertex(rect.left_bottom(), bottom);
    mesh.colored_vertex(rect.right_bottom(), bottom);
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    painter.add(mesh);
}

/// A raised block, such as a button, a key or a tile, pushed in by `pressed` from 0 to 1.
/// Returns its top face.
pub fn block(painter: &Painter, rect: Rect, radius: f32, fill: Color32, pressed: f32) -> Rect {
    const SIDE_SHADE: f32 = 0.26;
    const EDGE_SHADE: f32 = 0.16;
    const LIP_SHARE: f32 = 0.055;
    let theme = Theme::of(painter.ctx());
    let lip = size::LIP.max(rect.size().min_elem() * LIP_SHARE).min(rect.height() / 2.0);
    let body = rect.with_min_y(rect.top() + lip * pressed);
    let face = body.with_max_y(body.bottom() - lip * (1.0 - pressed));
    let edge = match (theme.high_contrast, theme.dark) {
        (true, _) => theme.colours.outline,
        (false, true) => lighten(fill, EDGE_SHADE / 2.0),
        (false, false) => darken(fill, EDGE_SHADE),
    };
    painter.rect_filled(body, radius, darken(fill, SIDE_SHADE));
    painter.rect(face, radius, fill, Stroke::new(size::HAIRLINE, edge), StrokeKind::Inside);
    face
}

/// One line of text, cut short with an ellipsis if it is wider than `width`.
pub fn line(painter: &Painter, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, Color32::PLACEHOLDER);
    job.wrap = TextWrapping::truncate_at_width(width.max(0.0));
    painter.layout_job(job)
}

/// Paints one line inside `rect`, and returns where. Text that is too wide shrinks, and is cut
/// short only once it is as small as a caption.
pub fn fitted(
    painter: &Painter,
    rect: Rect,
    align: Align2,
    text: &str,
    mut font: FontId,
    colour: Color32,
) -> Rect {
    let mut galley = line(painter, text, font.clone(), f32::INFINITY);
    if galley.size().x > rect.width() {
        let shrunk = (font.size * rect.width() / galley.size().x).floor();
        font.size = shrunk.max(font::SMALL.min(font.size));
        galley = line(painter, text, font, rect.width() + size::HAIRLINE);
    }
    let place = align.align_size_within_rect(galley.size(), rect);
    painter.galley(place.min, galley, colour);
    place
}

/// Paints `text` on one line or two in `rect`, and returns where. It is cut short only if two lines
/// will not hold it even when words are broken.
pub fn wrapped(
    painter: &Painter,
    rect: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    ink: Color32,
) -> Rect {
    let lay = |break_anywhere| {
        let mut job = LayoutJob::simple(text.to_owned(), font.clone(), ink, rect.width());
        (job.wrap.max_rows, job.wrap.break_anywhere, job.halign) = (2, break_anywhere, align.x());
        painter.layout_job(job)
    };
    let by_words = lay(false);
    let broken = by_words.elided.then(|| lay(true)).filter(|broken| !broken.elided);
    let galley = broken.unwrap_or(by_words);
    let place = align.align_size_within_rect(galley.size(), rect);
    painter.galley(place.min - galley.rect.min.to_vec2(), galley, ink);
    place
}

/// A bold capital, a figure or an icon, with the middle of a capital at `centre`.
pub fn letter(painter: &Painter, centre: Pos2, text: &str, height: f32, colour: Color32) {
    stretched_letter(painter, centre, text, height, colour, Vec2::splat(1.0));
}

/// A [`letter`] in mid-movement. Stretching the glyph spares rasterising a size for each frame.
pub fn stretched_letter(
    painter: &Painter,
    centre: Pos2,
    text: &str,
    height: f32,
    colour: Color32,
    stretch: Vec2,
) {
    let mut galley = line(painter, text, font::bold(height), f32::INFINITY);
    let is_word = text.chars().any(char::is_alphanumeric);
    let model =
        if is_word { &line(painter, "H", font::bold(height), f32::INFINITY) } else { &galley };
    if !model.mesh_bounds.is_finite() {
        return;
    }
    let middle = vec2(galley.size().x / 2.0, model.mesh_bounds.center().y);
    if stretch != Vec2::splat(1.0) {
        for placed in &mut Arc::make_mut(&mut galley).rows {
            for vertex in &mut Arc::make_mut(&mut placed.row).visuals.mesh.vertices {
                vertex.pos = (middle + (vertex.pos.to_vec2() - middle) * stretch).to_pos2();
            }
        }
    }
    painter.galley(centre - middle, galley, colour);
}

/// The colours of a marked letter.
pub fn mark_swatch(theme: &Theme, mark: Mark) -> Swatch {
    match mark {
        Mark::Green => theme.colours.hit,
        Mark::Yellow => theme.colours.near,
        Mark::Grey => theme.colours.miss,
    }
}

/// The shape in a corner of a tile or key that tells its mark without colour: a tick, a ring, and
/// in high contrast a cross.
pub fn mark_shape(painter: &Painter, face: Rect, mark: Mark) {
    const SHARE: f32 = 0.07;
    const HIGH_CONTRAST_SHARE: f32 = 0.095;
    const LEAST: f32 = 2.4;
    const INSET: f32 = 2.3;
    let theme = Theme::of(painter.ctx());
    let share = if theme.high_contrast { HIGH_CONTRAST_SHARE } else { SHARE };
    let reach = (face.size().min_elem() * share).max(LEAST);
    mark_shape_at(painter, face.right_top() + vec2(-1.0, 1.0) * reach * INSET, reach, mark);
}

/// A tile with no letter, which has its mark's shape in the middle.
pub fn mark_sample(painter: &Painter, rect: Rect, mark: Mark) {
    const SHARE: f32 = 0.2;
    let fill = mark_swatch(&Theme::of(painter.ctx()), mark).fill;
    let face = block(painter, rect, space::XS, fill, 0.0);
    mark_shape_at(painter, face.center(), rect.width() * SHARE, mark);
}

/// A [`mark_shape`] that extends `reach` each way from `centre`.
fn mark_shape_at(painter: &Painter, centre: Pos2, reach: f32, mark: Mark) {
    const WEIGHT: f32 = 0.48;
    let theme = Theme::of(painter.ctx());
    let at = |x: f32, y: f32| centre + vec2(x, y) * reach;
    let stroke = Stroke::new(reach * WEIGHT, mark_swatch(&theme, mark).ink);
    match mark {
        Mark::Green => {
            painter.line(vec![at(-1.0, 0.0), at(-0.3, 0.7), at(1.0, -0.8)], stroke);
        }
        Mark::Yellow => {
            painter.circle_stroke(centre, reach - stroke.width, stroke);
        }
        Mark::Grey if theme.high_contrast => {
            painter.line_segment([at(-0.8, -0.8), at(0.8, 0.8)], stroke);
            painter.line_segment([at(-0.8, 0.8), at(0.8, -0.8)], stroke);
        }
        Mark::Grey => {}
    }
}
