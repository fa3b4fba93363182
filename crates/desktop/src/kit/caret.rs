//! Where the caret goes in text that the player did not type.

use egui::text::{CCursor, CCursorRange};
use egui::{Id, Response, TextEdit, Ui};

/// A field whose caret was in its place when it was last drawn.
#[derive(Clone, Copy)]
struct Placed {
    pass: u64,
    hash: Id,
}

/// Call it after drawing `field`. If its `text` was put there for the player, then once it has the
/// focus the caret goes to the end, with all before it selected if `selects`.
pub(super) fn place(ui: &Ui, field: &Response, text: &str, selects: bool) {
    let (pass, hash) = (ui.cumulative_pass_nr(), Id::new(text));
    let is_as_left = |last: Placed| last.pass + 1 == pass && last.hash == hash;
    let is_placed = text.is_empty()
        || field.changed()
        || field.interact_pointer_pos().is_some()
        || ui.data(|data| data.get_temp(field.id)).is_some_and(is_as_left);
    if !is_placed {
        if !field.has_focus() {
            return;
        }
        let end = CCursor::new(text.chars().count());
        let start = if selects { CCursor::new(0) } else { end };
        let mut state = TextEdit::load_state(ui, field.id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
        state.store(ui, field.id);
        ui.request_repaint();
    }
    ui.data_mut(|data| data.insert_temp(field.id, Placed { pass, hash }));
}
