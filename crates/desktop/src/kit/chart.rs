//! Bar and line charts.

use egui::{Align2, Color32, Mesh, Pos2, Rangef, Rect, Sense, Stroke, Ui, Vec2, lerp, pos2, vec2};

use super::{access, focus, paint};
use crate::theme::{Theme, font, size, space};

const BAR_HEIGHT: f32 = 24.0;
const DOT: f32 = 4.0;
const AREA_TINT: f32 = 0.18;

/// One bar of [`bars`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bar {
    /// What is counted.
    pub label: String,
    /// How many.
    pub count: u32,
    /// Whether it stands out, as the round just played does.
    pub marked: bool,
}

/// Bars that run across the width, each named "label: count".
pub(crate) fn bars(ui: &mut Ui, bars: &[Bar]) {
    let colours = Theme::of(ui).colours;
    let bold = font::bold(font::SMALL);
    let width = |text: &str| paint::line(ui.painter(), text, bold.clone(), size::PAGE).size().x;
    let indent = bars.iter().map(|bar| width(&bar.label)).fold(0.0, f32::max) + space::S;
    let most = bars.iter().map(|bar| bar.count).max().unwrap_or(0).max(1);
    let least = width(&most.to_string()) + space::L;
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = space::XS;
        for bar in bars {
            let extent = vec2(ui.available_width(), BAR_HEIGHT);
            let (rect, response) = ui.allocate_exact_size(extent, Sense::hover());
            access::name_label(&response, &format!("{}: {}", bar.label, bar.count));
            let (fill, ink) = match (bar.marked, bar.count) {
                (_, 0) => (colours.sunken, colours.ink_soft),
                (true, _) => (colours.brass.fill, colours.brass.ink),
                (false, _) => (colours.accent.fill, colours.accent.ink),
            };
            let left = rect.left() + indent;
            let right = lerp(left + least..=rect.right(), bar.count as f32 / most as f32);
            let (body, painter) = (rect.with_min_x(left).with_max_x(right), ui.painter());
            painter.text(
                rect.left_center(),
                Align2::LEFT_CENTER,
                &bar.label,
                bold.clone(),
                colours.ink,
            );
            painter.rect_filled(body, size::RADIUS / 2.0, fill);
            let end = body.right_center() - Vec2::X * space::S;
            painter.text(end, Align2::RIGHT_CENTER, bar.count, bold.clone(), ink);
        }
    });
}

/// A line through evenly spaced values, shaded down or up to zero.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LineChart<'a> {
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
    pub(crate) fn show(self, ui: &mut Ui, height: f32) -> Option<usize> {
        let colours = Theme::of(ui).colours;
        let extent = vec2(ui.available_width(), height);
        let (rect, response) = ui.allocate_exact_size(extent, Sense::click_and_drag());
        access::name_button(&response, self.name, true);
        let (plot, painter) = (rect.shrink(space::M), ui.painter());
        let last = self.values.len().saturating_sub(1);
        let x = |index: usize| lerp(plot.x_range(), index as f32 / last.max(1) as f32);
        let span = self.range.span().max(f32::EPSILON);
        let y = |value| {
            lerp(plot.bottom()..=plot.top(), (self.range.clamp(value) - self.range.min) / span)
        };
        let point = |index: usize| Some(pos2(x(index), y((*self.values.get(index)?)?)));

        painter.rect_filled(rect, size::RADIUS, colours.sunken);
        painter.hline(plot.x_range(), y(0.0), (size::HAIRLINE, colours.outline));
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
            painter.add(shading(ends, y(0.0), colours.accent.fill.gamma_multiply(AREA_TINT)));
            painter.line_segment(ends, (size::STROKE, colours.accent.fill));
        }
        if let Some(current) = self.current {
            painter.vline(x(current), rect.y_range(), (size::HAIRLINE, colours.ink_soft));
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

        let pointed = response.interact_pointer_pos().map(|at| (at.x - plot.left()) / plot.width());
        let across = if response.has_focus() { focus::take_sideways(ui) } else { 0 };
        let stepped =
            (across != 0).then(|| self.current.unwrap_or(0).saturating_add_signed(across));
        let picked = pointed.map(|share| (share * last as f32).round() as usize).or(stepped);
        picked.map(|index| index.min(last)).filter(|&index| Some(index) != self.current)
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
