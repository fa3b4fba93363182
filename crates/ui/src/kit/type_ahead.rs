//! Keys that are typed faster than frames are drawn wait their turn.
//!
//! A frame takes all the input since the last one, but a dialog or a screen hears nothing until it
//! has been drawn twice. So a key that may change where keys go has a frame to itself, and those
//! after it wait until the change is complete.

use std::collections::VecDeque;

use egui::{Context, Event, Key, RawInput, Ui, ViewportId};

/// The main window's input that has not been handed to egui yet.
#[derive(Debug, Default)]
pub struct TypeAhead {
    waiting: VecDeque<Event>,
    /// Whether the next frame is one in which keys would go astray.
    is_unsettled: bool,
}

/// Keeps keys out of the next frame, because the focus is changing hands.
pub(super) fn hold_back(ctx: &Context) {
    ctx.with_plugin(|queue: &mut TypeAhead| queue.is_unsettled = true);
}

impl TypeAhead {
    fn push(&mut self, event: Event) {
        // The repeats of a held key would pile up, and go on after it was let go.
        let is_repeat = matches!(event, Event::Key { pressed: true, .. })
            && self.waiting.back() == Some(&event);
        if !is_repeat {
            self.waiting.push_back(event);
        }
    }

    /// The events for one frame: a run of typing, or one key that does something else.
    fn take(&mut self, is_in_field: bool, is_mac: bool) -> Vec<Event> {
        let mut is_shut = std::mem::take(&mut self.is_unsettled);
        let (mut taken, mut has_typed) = (Vec::new(), false);
        while let Some(event) = self.waiting.front() {
            // A key and the text that it makes go together.
            let text = match (event, self.waiting.get(1)) {
                (Event::Key { pressed: true, .. }, Some(Event::Text(text))) => Some(text),
                _ => None,
            };
            let spells =
                text.is_some_and(|text| is_in_field || text.chars().all(char::is_alphabetic));
            let kind = Kind::of(event, spells);
            match kind {
                Kind::Typing if is_shut => break,
                Kind::Command if is_shut || has_typed => break,
                Kind::Click if has_typed => break,
                Kind::Typing => has_typed = true,
                Kind::Command | Kind::Click => (is_shut, self.is_unsettled) = (true, true),
                Kind::Other => {}
            }
            let count = 1 + usize::from(text.is_some());
            let kept = if is_for_a_menu(event, is_mac && is_in_field) { 1 } else { count };
            taken.extend(self.waiting.drain(..count).take(kept));
        }
        taken
    }
}

/// Alt with a letter opens a menu, and must not type the letter too. But Windows reports AltGr as
/// Ctrl and Alt, and a Mac writes accents with Alt.
fn is_for_a_menu(event: &Event, alt_writes: bool) -> bool {
    matches!(event, Event::Key { modifiers, .. } if modifiers.alt && !modifiers.ctrl) && !alt_writes
}

#[derive(Clone, Copy)]
enum Kind {
    /// It adds to what is being written, or takes from it.
    Typing,
    /// A key that may open or close something, or move the focus.
    Command,
    /// The pointer or a screen reader may do the same.
    Click,
    Other,
}

impl Kind {
    /// `spells` is whether the event is a key whose text belongs to what is being written.
    fn of(event: &Event, spells: bool) -> Self {
        match event {
            Event::Key { pressed: true, modifiers, .. } if spells && !modifiers.alt => Self::Typing,
            Event::Key { pressed: true, key: Key::Backspace, .. } | Event::Text(_) => Self::Typing,
            Event::Ime(_) | Event::Copy | Event::Cut => Self::Typing,
            Event::Key { pressed: true, .. } | Event::Paste(_) => Self::Command,
            Event::PointerButton { pressed: false, .. } | Event::AccessKitActionRequest(_) => {
                Self::Click
            }
            _ => Self::Other,
        }
    }
}

impl egui::Plugin for TypeAhead {
    fn debug_name(&self) -> &'static str {
        "type-ahead"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if input.viewport_id == ViewportId::ROOT {
            input.events.drain(..).for_each(|event| self.push(event));
            input.events = self.take(ctx.text_edit_focused(), ctx.os().is_mac());
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if self.is_unsettled || !self.waiting.is_empty() {
            ui.request_repaint_of(ViewportId::ROOT);
        }
    }
}
