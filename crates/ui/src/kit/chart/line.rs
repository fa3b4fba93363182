//! One line about zero, with points that can be picked.

use egui::{Align2, Color32, Mesh, Pos2, Rangef, Rect, Sense, Stroke, Ui, Vec2, pos2, vec2};

use super::plot::Plot;
use crate::kit::{access, focus, paint};
use crate::theme::{Theme, font, size, space};

const DOT: f32 = 4.0;
const AREA_TINT: f32 = 0.18;

/// A line through evenly spaced values, shaded down or up to zero.
#[derive(Clone, Copy, Debug)]
pub struct LineChart<'a> {
    /// What screen readers call it.
    pub name: &'a str,
    /// From left to right. The line breaks where one is not known yet.
    pub values: &'a [Option<f32>],
    /// The values at the bottom and the top.
    pub range: Rangef,
    /// Captions for the top and the bottom.
    pub captions: [&'a str; 2],
    /// Points to flag, such as mistakes.
    pub flagged: &'a [usize],
    /// The point that the player is looking at.
    pub current: Option<usize>,
}

impl LineChart<'_> {
    /// Draws it across the width, and returns a point picked by the pointer or the arrows.
    pub fn show(self, ui: &mut Ui, height: f32) -> Option<usize> {
        let colours = Theme::of(ui).colours;
        let extent = vec2(ui.available_width(), height);
        let (rect, response) = ui.allocate_exact_size(extent, Sense::click_and_drag());
        access::name_button(&response, self.name, true);
        let (last, painter) = (self.values.len().saturating_sub(1), ui.painter());
        let plot = Plot { rect: rect.shrink(space::M), last, range: self.range };
        let point = |index: usize| Some(plot.point(index, (*self.values.get(index)?)?));

        painter.rect_filled(rect, size::RADIUS, colours.sunken);
        plot.rule(painter, 0.0, colours.outline);
        for (caption, corner) in
            self.captions.into_iter().zip([Align2::LEFT_TOP, Align2::LEFT_BOTTOM])
        {
            let room = rect.shrink2(vec2(space::S, space::XS));
            paint::fitted(
                painter,
                room,
                corner,
                caption,
                font::regular(font::SMALL),
                colours.ink_soft,
            );
        }
        for ends in (0..last).filter_map(|index| Some([point(index)?, point(index + 1)?])) {
            painter.add(shading(ends, plot.y(0.0), colours.accent.fill.gamma_multiply(AREA_TINT)));
            painter.line_segment(ends, (size::STROKE, colours.accent.fill));
        }
        if let Some(current) = self.current {
            painter.vline(plot.x(current), rect.y_range(), (size::HAIRLINE, colours.ink_soft));
        }
        let rim = Stroke::new(size::STROKE, colours.surface);
        for at in self.flagged.iter().filter_map(|&index| point(index)) {
            let square = Rect::from_center_size(at, Vec2::splat(2.0 * DOT));
            painter.rect(square, 0.0, colours.bad, rim, egui::StrokeKind::Outside);
        }
        if let Some(at) = self.current.and_then(point) {
            painter.circle_stroke(at, 2.0 * DOT, (size::STROKE, colours.ink));
        }
        focus::ring(ui, &response, size::RADIUS);

        let pointed = response.interact_pointer_pos().map(|at| plot.index_nearest(at));
        let across = if response.has_focus() { focus::take_sideways(ui) } else { 0 };
        let stepped =
            (across != 0).then(|| self.current.unwrap_or(0).saturating_add_signed(across));
        pointed
            .or(stepped)
            .map(|index| index.min(last))
            .filter(|&index| Some(index) != self.current)
    }
}

/// The area between a stretch of line and the level `zero`, as two triangles that meet where the
/// line crosses it, if it does.
fn shading([from, to]: [Pos2; 2], zero: f32, tint: Color32) -> Mesh {
    let (under_from, under_to) = (pos2(from.x, zero), pos2(to.x, zero));
    let corners = if (from.y - zero) * (to.y - zero) < 0.0 {
        let crossing = from.lerp(to, (zero - from.y) / (to.y - from.y));
        [from, under_from, crossing, crossing, under_to, to]
    } else {
        [from, under_from, under_to, from, under_to, to]
    };
    let mut mesh = Mesh::default();
    corners.into_iter().for_each(|corner| mesh.colored_vertex(corner, tint));
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(3, 4, 5);
    mesh
}
