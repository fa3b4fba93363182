//! Where the keys go: the focus and its ring.

mod loan;

use egui::{
    Context, Event, FocusDirection, Id, Key, Modifiers, Rect, Response, Stroke, StrokeKind, Ui,
};

pub(super) use self::loan::hold;
pub use self::loan::return_borrowed;
use crate::theme::{Theme, size};

/// Whether keys are meant for what is drawn in `ui`: no dialog or menu covers it, and no text
/// field is being typed in.
pub fn keys_reach(ui: &Ui) -> bool {
    is_uncovered(ui) && !ui.text_edit_focused()
}

/// Whether no dialog or menu covers `ui`.
pub fn is_uncovered(ui: &Ui) -> bool {
    ui.is_enabled() && ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
}

/// Takes a press of a screen's shortcut, unless a dialog or a menu covers the screen.
pub fn shortcut(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    let keys = super::as_pressed(ui, egui::KeyboardShortcut::new(modifiers, key));
    is_uncovered(ui) && ui.input_mut(|input| input.consume_shortcut(&keys))
}

/// Drops the repeats of a held Enter or Escape, which would answer one dialog after another.
pub fn ignore_held_keys(ctx: &Context) {
    let is_held = |event: &Event| {
        matches!(event, Event::Key { key: Key::Enter | Key::Escape, repeat: true, .. })
    };
    ctx.input_mut(|input| input.events.retain(|event| !is_held(event)));
}

/// Whether nothing has the focus.
pub fn is_free(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.focused().is_none())
}

/// Takes the focus from whatever has it.
pub fn clear(ctx: &Context) {
    ctx.memory_mut(|memory| memory.stop_text_input());
}

/// Makes a widget the home of the focus: it takes it whenever nothing else has it.
pub fn claim_if_free(response: &Response) {
    let open = response.ctx.memory(|memory| memory.allows_interaction(response.layer_id));
    if open && response.enabled() && response.sense.is_focusable() && is_free(&response.ctx) {
        response.request_focus();
        response.ctx.request_repaint();
    }
}

/// Takes this frame's arrow keys, as steps across and down, so that egui does not move the focus.
pub fn take_arrows(ctx: &Context) -> (isize, isize) {
    (take_sideways(ctx), take_vertical(ctx))
}

/// Takes left and right alone, as steps to the right. Up and down still move the focus.
pub fn take_sideways(ctx: &Context) -> isize {
    take_steps(ctx, Key::ArrowLeft, Key::ArrowRight)
}

fn take_steps(ctx: &Context, back: Key, on: Key) -> isize {
    let count = |key| ctx.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
    let (back, on) = (count(back), count(on));
    if back + on > 0 {
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        ctx.request_repaint();
    }
    on as isize - back as isize
}

/// Takes up and down alone, as steps down.
pub fn take_vertical(ctx: &Context) -> isize {
    take_steps(ctx, Key::ArrowUp, Key::ArrowDown)
}

#[derive(Clone, Copy)]
struct PassesEnter(Id);

/// Notes that the focused widget has no use for Enter, which then confirms the dialog around it.
pub(super) fn pass_enter_on(ctx: &Context, focused: Id) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, PassesEnter(focused)));
}

/// Whether the focus is on something that has no use for Enter, such as a row of choices.
pub fn passes_enter(ctx: &Context) -> bool {
    let noted = ctx.data(|data| data.get_temp(Id::NULL));
    noted.is_some_and(|PassesEnter(id)| ctx.memory(|memory| memory.has_focus(id)))
}

/// The index `steps` on from `index` in a ring of `len` things.
pub fn step_round(index: usize, steps: isize, len: usize) -> usize {
    (index as isize + steps).rem_euclid(len.max(1) as isize) as usize
}

/// Rings a widget if it has the focus, and scrolls to it when it gains it.
pub fn ring(ui: &Ui, response: &Response, radius: f32) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        ring_around(ui, response.rect, radius);
    }
}

/// Paints the focus ring. It has two tones, so it shows on paper, felt and wood alike.
pub fn ring_around(ui: &Ui, rect: Rect, radius: f32) {
    let colours = Theme::of(ui).colours;
    for (out, colour) in [(0.0, colours.surface), (size::STROKE, colours.accent.fill)] {
        let stroke = Stroke::new(size::STROKE, colour);
        ui.painter().rect_stroke(rect.expand(out), radius + out, stroke, StrokeKind::Outside);
    }
}
