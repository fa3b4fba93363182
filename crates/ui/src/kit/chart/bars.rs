//! Counts as bars.

use egui::{Align2, Sense, Ui, Vec2, lerp, vec2};

use crate::kit::{access, paint};
use crate::theme::{Theme, font, size, space};

const BAR_HEIGHT: f32 = 24.0;

/// One bar of [`bars`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bar {
    /// What is counted.
    pub label: String,
    /// How many.
    pub count: u32,
    /// Whether it stands out, as the round just played does.
    pub marked: bool,
}

/// Bars that run across the width, each named "label: count".
pub fn bars(ui: &mut Ui, bars: &[Bar]) {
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
