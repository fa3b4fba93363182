//! Announcements.

use egui::accesskit::{Live, Role};
use egui::{Context, Id};

/// Says things to a screen reader, once each.
#[derive(Debug, Default)]
pub(crate) struct Announcer {
    waiting: Vec<String>,
    latest: String,
    count: u64,
    /// The first frame in which a screen reader was listening and the window had the focus.
    attended_from: Option<u64>,
}

impl Announcer {
    /// Says `sentence`, after whatever else is said in this frame.
    pub(crate) fn say(&mut self, sentence: impl Into<String>) {
        self.waiting.push(sentence.into());
    }

    /// Takes what was last said out of the tree, when the screen that it was about has gone.
    pub(crate) fn forget(&mut self) {
        self.latest.clear();
    }

    /// Puts the latest announcement in the tree. Call it once a frame, last.
    pub(crate) fn show(&mut self, ctx: &Context) {
        if !self.waiting.is_empty() {
            self.latest = std::mem::take(&mut self.waiting).join(" ");
            self.count += 1;
        }
        if !self.can_be_heard(ctx) || self.latest.is_empty() {
            return;
        }
        // A live node speaks when it is new, so a new id lets the same words be said twice.
        ctx.accesskit_node_builder(Id::new(("announcement", self.count)), |node| {
            node.set_role(Role::Status);
            node.set_live(Live::Polite);
            node.set_label(self.latest.as_str());
        });
    }

    /// Nothing in a screen reader's first tree is news to it, and it breaks off to name a window
    /// that comes to the front. So the first announcement waits for the frame after both.
    fn can_be_heard(&mut self, ctx: &Context) -> bool {
        let frame = ctx.cumulative_frame_nr();
        if !super::is_listening(ctx) {
            self.attended_from = None;
        } else if self.attended_from.is_none() && ctx.input(|input| input.focused) {
            self.attended_from = Some(frame);
            ctx.request_repaint();
        }
        self.attended_from.is_some_and(|from| from < frame)
    }
}
