//! The moment at which something can be said and not be cut off.

use egui::{Context, Id};

/// As many frames as the focus takes to change hands.
pub(super) const FRAMES: u64 = 3;

/// A wait for the focus to stand still.
///
/// A screen reader breaks off to name whatever takes the focus, and says nothing of what is in the
/// first tree that it is given. So what is to be heard whole must come after both.
#[derive(Debug, Default)]
pub struct FocusSettled {
    /// Where the focus is, and the frame since which it has been there.
    focus: Option<(Option<Id>, u64)>,
    has_come: bool,
}

impl FocusSettled {
    /// Ask in each frame. It never comes while no screen reader is listening.
    pub fn has_come(&mut self, ctx: &Context) -> bool {
        if !self.has_come && super::is_listening(ctx) {
            let (now, frame) = (ctx.memory(egui::Memory::focused), ctx.cumulative_frame_nr());
            self.focus.take_if(|(before, _)| *before != now);
            let (_, since) = *self.focus.get_or_insert((now, frame));
            self.has_come = frame >= since + FRAMES;
            ctx.request_repaint();
        }
        self.has_come
    }
}
