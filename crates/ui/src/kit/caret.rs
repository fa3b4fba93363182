//! Where the caret goes in text that the player did not type, or that was refused.

use egui::text::{CCursor, CCursorRange};
use egui::{Id, Response, TextEdit, Ui};

/// A field whose caret was in its place when it was last drawn.
#[derive(Clone, Copy)]
struct Placed {
    pass: u64,
    hash: Id,
}

/// A field whose refused text has been selected. After that the caret is the player's to move.
#[derive(Clone, Copy, Default)]
struct RefusalMet;

/// Call it before drawing a field, so that the very next key replaces a `refused` text.
pub(super) fn select_refused(ui: &Ui, field: Id, text: &str, refused: bool) {
    let is_met = ui.data(|data| data.get_temp::<RefusalMet>(field)).is_some();
    if !refused {
        forget_refusal(ui, field);
    } else if !is_met && ui.memory(|memory| memory.has_focus(field)) {
        move_to_end(ui, field, text, true);
        ui.data_mut(|data| data.insert_temp(field, RefusalMet));
    }
}

/// The field's next refusal is a new one.
pub(super) fn forget_refusal(ui: &Ui, field: Id) {
    ui.data_mut(|data| data.remove::<RefusalMet>(field));
}

fn move_to_end(ui: &Ui, field: Id, text: &str, selects: bool) {
    let end = CCursor::new(text.chars().count());
    let start = if selects { CCursor::new(0) } else { end };
    let mut state = TextEdit::load_state(ui, field).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
    state.store(ui, field);
}

/// Call it after drawing `field`. If its `text` was put there for the player, then once it has the
/// focus the caret goes to the end, with all before it selected if `selects`.
pub(super) fn place(ui: &Ui, field: &Response, text: &str, selects: bool) {
    let (pass, hash) = (ui.cumulative_pass_nr(), Id::unique(text));
    let is_as_left = |last: Placed| last.pass + 1 == pass && last.hash == hash;
    let is_placed = text.is_empty()
        || field.changed()
        || field.interact_pointer_pos().is_some()
        || ui.data(|data| data.get_temp(field.id)).is_some_and(is_as_left);
    if !is_placed {
        if !field.has_focus() {
            return;
        }
        move_to_end(ui, field.id, text, selects);
        ui.request_repaint();
    }
    ui.data_mut(|data| data.insert_temp(field.id, Placed { pass, hash }));
}
