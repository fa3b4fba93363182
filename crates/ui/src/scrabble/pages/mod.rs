//! The pages before and after a game.

pub(super) mod leaders;
pub(super) mod levels;
pub(super) mod menu;
pub(super) mod new_game;
pub(super) mod results;

use egui::Ui;

use super::is_small;
use crate::kit::layout;
use crate::theme::{size, space};

/// A page no wider than `width`, with a row of `buttons` under it. On a small screen they stay in
/// view while the page scrolls.
fn with_buttons<T>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    body: impl FnOnce(&mut Ui) -> Option<T>,
    buttons: impl FnOnce(&mut Ui) -> Option<T>,
) -> Option<T> {
    let room = ui.available_rect_before_wrap();
    let row = |ui: &mut Ui| layout::centred_row(ui, "buttons", buttons);
    if !is_small(ui) {
        return layout::page(ui, name, width, |ui| body(ui).or(row(ui)));
    }
    let (page, foot) = room.split_top_bottom_at_y(room.bottom() - size::CONTROL - 2.0 * space::S);
    let asked = layout::at(ui, page, |ui| layout::page(ui, name, width, body));
    asked.or(layout::at(ui, foot.shrink(space::S), row))
}
