//! Names, states and announcements for screen readers. Tests find things by the same names.

mod announcer;
mod focus_settled;
mod groups;
mod pacer;
mod relay;
mod tree;

use egui::accesskit::Live;
use egui::{Context, Id, Rect, Response, Role, Sense, Ui, WidgetInfo};

pub use self::announcer::{Announcer, say};
pub use self::focus_settled::FocusSettled;
pub use self::relay::AnnouncementRelay;
pub use self::tree::TreeMender;
use super::focus;
use crate::theme::size;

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

/// Names painted text that a player needs to hear again and again, such as a tip. While a screen
/// reader listens it is a stop for Tab, and leaves Enter to the screen.
pub fn passage(ui: &Ui, rect: Rect, id: Id, name: &str) -> Response {
    let sense = if is_listening(ui) { Sense::FOCUSABLE } else { Sense::hover() };
    let response = ui.interact(rect, id, sense);
    name_label(&response, name);
    focus::ring(ui, &response, size::RADIUS);
    if response.has_focus() {
        focus::pass_enter_on(ui, id);
    }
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
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
}

/// Names a response as a button. AT-SPI is not told that a button is disabled, so that is also
/// said in words.
pub fn name_button(response: &Response, name: &str, enabled: bool) {
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, name));
    if !enabled {
        describe(response, "unavailable");
    }
}

/// Names `ui` as a dialog, which must be answered before anything under it.
pub(super) fn name_dialog(ui: &Ui, name: &str) {
    ui.accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::Dialog);
        node.set_label(name);
        node.set_modal();
    });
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
