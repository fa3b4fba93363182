//! The sheet at full size, for a window in which the board leaves it little room.

use egui::{Context, vec2};
use parlour_host::scrabble::Table;

use crate::kit::Dialog;
use crate::scrabble::sheet;

const WIDTH: f32 = 740.0;
/// The height that the pop-up's title, button and margins leave no room for the sheet in.
const CHROME: f32 = 190.0;

/// Answers as it closes, with the turn that was clicked to be corrected, if one was.
pub(in crate::scrabble) fn show(ctx: &Context, table: &Table) -> Option<Option<usize>> {
    let mut clicked = None;
    let closed = Dialog::new("The score sheet").width(WIDTH).cancel("Close").show(ctx, |ui| {
        let (_, rect) =
            ui.allocate_space(vec2(ui.available_width(), ctx.content_rect().height() - CHROME));
        clicked = sheet::show(ui, rect, table);
    });
    (closed.is_some() || clicked.is_some()).then_some(clicked)
}
