//! Announcements.

use egui::accesskit::{Live, Role};
use egui::{Context, Id};

use super::FocusSettled;

/// What views have asked to have said in this frame.
#[derive(Clone, Default)]
struct FromViews(Vec<String>);

/// Has a view read out something that it shows. What a move brings about is for a controller to say.
pub fn say(ctx: &Context, sentence: String) {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<FromViews>(Id::NULL).0.push(sentence));
}

/// Says things to a screen reader, once each.
#[derive(Debug, Default)]
pub struct Announcer {
    this_frame: Vec<String>,
    waiting: Vec<(String, FocusSettled)>,
    latest: String,
    count: u64,
    /// Whether the window has come to the front yet. Until it does, it is not listened to.
    has_been_in_front: bool,
}

impl Announcer {
    /// Says `sentence`, after whatever else is said in this frame.
    pub fn say(&mut self, sentence: impl Into<String>) {
        self.this_frame.push(sentence.into());
    }

    /// Takes what was last said out of the tree, when the screen that it was about has gone.
    pub fn forget(&mut self) {
        self.waiting.clear();
        self.latest.clear();
    }

    /// Puts the latest announcement in the tree. Call it once a frame, last.
    pub fn show(&mut self, ctx: &Context) {
        let asked = ctx.data_mut(|data| data.remove_temp::<FromViews>(Id::NULL));
        self.this_frame.extend(asked.unwrap_or_default().0);
        self.has_been_in_front |= ctx.input(|input| input.focused);
        let is_heard = self.has_been_in_front && super::is_listening(ctx);
        if !self.this_frame.is_empty() {
            if !is_heard {
                self.waiting.clear();
            }
            let sentences = std::mem::take(&mut self.this_frame).join(" ");
            self.waiting.push((sentences, FocusSettled::default()));
        }
        if is_heard {
            self.take_next(ctx);
        }
        if self.latest.is_empty() {
            return;
        }
        // A live node speaks when it is new, so a new id lets the same words be said twice.
        ctx.accesskit_node_builder(Id::unique(("announcement", self.count)), |node| {
            node.set_role(Role::Status);
            node.set_live(Live::Polite);
            node.set_label(self.latest.as_str());
        });
    }

    /// All that is due is said as one, since a frame holds only one announcement.
    fn take_next(&mut self, ctx: &Context) {
        let mut due = Vec::new();
        self.waiting.retain_mut(|(sentences, settled)| {
            let is_due = settled.has_come(ctx);
            due.extend(is_due.then(|| std::mem::take(sentences)));
            !is_due
        });
        if !due.is_empty() {
            self.latest = due.join(" ");
            self.count += 1;
        }
    }
}
