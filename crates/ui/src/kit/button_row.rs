//! A row of buttons that goes on to further lines where it does not fit.

use egui::{Align, Rect, Ui, vec2};

use super::{Button, layout};
use crate::theme::space;

const GAP: f32 = space::S;

/// Draws `buttons` in order, and returns the meaning of the one that was clicked. On one line they
/// are placed by `align`. On several, each line fills the width.
pub fn button_row<T: Clone>(ui: &mut Ui, align: Align, buttons: &[(Button<'_>, T)]) -> Option<T> {
    let width = ui.available_width();
    let places = places(ui, width, align, buttons);
    let (id, row) = ui.allocate_space(vec2(width, height(&places)));
    let mut clicked = None;
    for (index, ((button, meaning), place)) in buttons.iter().zip(places).enumerate() {
        let show = |ui: &mut Ui| button.width(place.width()).clicked(ui);
        let place = place.translate(row.min.to_vec2());
        if layout::at(ui, place, |ui| ui.push_id((id, index), show).inner) {
            clicked = Some(meaning.clone());
        }
    }
    clicked
}

/// How tall a [`button_row`] is at `width`.
pub fn button_row_height<T>(ui: &Ui, width: f32, buttons: &[(Button<'_>, T)]) -> f32 {
    height(&places(ui, width, Align::Min, buttons))
}

fn height(places: &[Rect]) -> f32 {
    places.iter().map(Rect::bottom).fold(0.0, f32::max)
}

fn places<T>(ui: &Ui, width: f32, align: Align, buttons: &[(Button<'_>, T)]) -> Vec<Rect> {
    let length = |line: &[egui::Vec2]| line.iter().map(|size| size.x + GAP).sum::<f32>() - GAP;
    let mut lines: Vec<Vec<egui::Vec2>> = Vec::new();
    for size in buttons.iter().map(|(button, _)| button.size(ui)) {
        match lines.last_mut() {
            Some(line) if length(line) + GAP + size.x <= width => line.push(size),
            _ => lines.push(vec![size]),
        }
    }
    let (mut places, mut top) = (Vec::new(), 0.0);
    for line in &lines {
        let spare = width - length(line);
        let fills = lines.len() > 1 || spare < 0.0;
        let extra = if fills { (spare / line.len() as f32).floor() } else { 0.0 };
        let mut left = if fills { 0.0 } else { (spare * align.to_factor()).floor() };
        for size in line {
            places.push(Rect::from_min_size(egui::pos2(left, top), *size + vec2(extra, 0.0)));
            left += size.x + extra + GAP;
        }
        top = height(&places) + GAP;
    }
    places
}
