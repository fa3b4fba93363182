//! Names, states and announcements for screen readers. Tests find things by the same names.

use egui::accesskit::{Live, Role};
use egui::{Context, Id, Rect, Response, Sense, Ui, WidgetInfo, WidgetType};

/// Whether a screen reader is attached to the window being drawn.
pub fn is_listening(ctx: &Context) -> bool {
    ctx.accesskit_node_builder(egui::accesskit_root_id(), |_| ()).is_some()
}

/// Names something painted that can be read and pointed at, such as a tile or a picture. Put its
/// state in the name ("Row 1, letter 2: A, in the right place"), and never a secret.
pub fn cell(ui: &Ui, rect: Rect, id: Id, name: &str) -> Response {
    let response = ui.interact(rect, id, Sense::hover());
    name_label(&response, name);
    response
}

/// Names something painted that can be pressed, such as a column. It takes the focus by Tab, and
/// Enter or Space clicks it; show that with [`focus::ring`](super::focus::ring).
pub fn pressable(ui: &Ui, rect: Rect, id: Id, name: &str) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    name_button(&response, name, true);
    response
}

/// Names a response as text to be read.
pub fn name_label(response: &Response, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, name));
}

/// Names a response as a button.
pub fn name_button(response: &Response, name: &str, enabled: bool) {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, name));
}

/// Adds what is read after the name, such as the state of a key.
pub fn describe(response: &Response, description: &str) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_description(description));
}

/// Gives a response a more exact role than egui has a widget for.
pub fn set_role(response: &Response, role: Role) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_role(role));
}

/// Has a response read out when it appears and whenever its name changes.
pub fn make_live(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// Mends the tree on its way to screen readers.
#[derive(Debug)]
pub(crate) struct TreeMender;

impl egui::Plugin for TreeMender {
    fn debug_name(&self) -> &'static str {
        "tree mender"
    }

    fn output_hook(&mut self, _: &Context, output: &mut egui::FullOutput) {
        let Some(tree) = &mut output.platform_output.accesskit_update else { return };
        // egui lets the focus rest for a frame on a widget that is gone, and AccessKit panics.
        if tree.nodes.iter().all(|(id, _)| *id != tree.focus) {
            tree.focus = egui::accesskit_root_id().accesskit_id();
        }
    }
}

/// Says things to a screen reader, once each.
#[derive(Debug, Default)]
pub struct Announcer {
    waiting: Vec<String>,
    latest: String,
    count: u64,
}

impl Announcer {
    /// Says `sentence`, after whatever else is said in this frame.
    pub fn say(&mut self, sentence: impl Into<String>) {
        self.waiting.push(sentence.into());
    }

    /// Takes what was last said out of the tree, when the screen that it was about has gone.
    pub fn forget(&mut self) {
        self.latest.clear();
    }

    /// Puts the latest announcement in the tree. Call it once a frame, last.
    pub fn show(&mut self, ctx: &Context) {
        if !self.waiting.is_empty() {
            self.latest = std::mem::take(&mut self.waiting).join(" ");
            self.count += 1;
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
}
