//! The sheet at full size, for a window in which the board leaves it little room, with the sums,
//! racks and notes as its second page.

use egui::{Context, Id, vec2};
use parlour_play::scrabble::Session;

use crate::kit::{Dialog, tabs};
use crate::scrabble::sheet::{self, details};

const WIDTH: f32 = 740.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Sheet,
    Details,
}

/// Answers as it closes, with the turn that was clicked to be corrected, if one was.
pub(in crate::scrabble) fn show(ctx: &Context, session: &Session) -> Option<Option<usize>> {
    let id = Id::unique("whole sheet tab");
    let (mut tab, mut clicked) =
        (ctx.data_mut(|data| data.remove_temp(id)).unwrap_or_default(), None);
    let closed = Dialog::new("Whole Sheet").width(WIDTH).cancel("Close").show(ctx, |ui| {
        let (top, height) = (ui.cursor().top(), Dialog::body_height(ui));
        ui.set_min_height(height);
        if details::any(session) {
            tabs(ui, &mut tab, &[(Tab::Sheet, "Sheet"), (Tab::Details, "Details")]);
        }
        let height = height - (ui.cursor().top() - top);
        match tab {
            Tab::Sheet => {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
                clicked = sheet::show(ui, rect, session);
            }
            Tab::Details => details::show(ui, height, session),
        }
    });
    if closed.is_some() || clicked.is_some() {
        return Some(clicked);
    }
    ctx.data_mut(|data| data.insert_temp(id, tab));
    None
}
