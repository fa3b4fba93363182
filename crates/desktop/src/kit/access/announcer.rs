//! Announcements.

use egui::accesskit::{Live, Role};
use egui::{Context, Id};

use super::Lull;

/// Says things to a screen reader, once each.
#[derive(Debug, Default)]
pub(crate) struct Announcer {
    this_frame: Vec<String>,
    waiting: Vec<(String, Lull)>,
    latest: String,
    count: u64,
    /// Whether the window has come to the front yet. Until it does, it is not listened to.
    has_been_in_front: bool,
}

impl Announcer {
    /// Says `sentence`, after whatever else is said in this frame.
    pub(crate) fn say(&mut self, sentence: impl Into<String>) {
        self.this_frame.push(sentence.into());
    }

    /// Takes what was last said out of the tree, when the screen that it was about has gone.
    pub(crate) fn forget(&mut self) {
        self.waiting.clear();
        self.latest.clear();
    }

    /// Puts the latest announcement in the tree. Call it once a frame, last.
    pub(crate) fn show(&mut self, ctx: &Context) {
        self.has_been_in_front |= ctx.input(|input| input.focused);
        let is_heard = self.has_been_in_front && super::is_listening(ctx);
        if !self.this_frame.is_empty() {
            if !is_heard {
                self.waiting.clear();
            }
            let sentences = std::mem::take(&mut self.this_frame).join(" ");
            self.waiting.push((sentences, Lull::default()));
        }
        if is_heard {
            self.take_next(ctx);
        }
        if self.latest.is_empty() {
            return;
        }
        // A live node speaks when it is new, so a new id lets the same words be said twice.
        ctx.accesskit_node_builder(Id::new(("announcement", self.count)), |node| {
            node.set_role(Role::Status);
            node.set_live(Live::Polite);
            node.set_label(self.latest.as_str());
        });
    }

    /// All that is due is said as one, since a frame holds only one announcement.
    fn take_next(&mut self, ctx: &Context) {
        let mut due = Vec::new();
        self.waiting.retain_mut(|(sentences, lull)| {
            let is_due = lull.has_come(ctx);
            due.extend(is_due.then(|| std::mem::take(sentences)));
            !is_due
        });
        if !due.is_empty() {
            self.latest = due.join(" ");
            self.count += 1;
        }
    }
}
