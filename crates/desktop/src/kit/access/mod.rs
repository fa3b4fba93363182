//! Names, states and announcements for screen readers. Tests find things by the same names.

mod announcer;
mod lull;
mod tree;

use egui::accesskit::{Live, Role};
use egui::{Context, Id, Rect, Response, Sense, Ui, WidgetInfo, WidgetType};

pub(crate) use self::announcer::Announcer;
pub(crate) use self::lull::Lull;
pub(crate) use self::tree::TreeMender;

/// Whether a screen reader is attached to the window being drawn.
pub(crate) fn is_listening(ctx: &Context) -> bool {
    ctx.accesskit_node_builder(egui::accesskit_root_id(), |_| ()).is_some()
}

/// Names something painted that can be read and pointed at, such as a tile or a picture. Put its
/// state in the name ("Row 1, letter 2: A, in the right place"), and never a secret.
pub(crate) fn cell(ui: &Ui, rect: Rect, id: Id, name: &str) -> Response {
    let response = ui.interact(rect, id, Sense::hover());
    name_label(&response, name);
    response
}

/// Names something painted that can be pressed, such as a column. It takes the focus by Tab, and
/// Enter or Space clicks it; show that with [`focus::ring`](super::focus::ring).
pub(crate) fn pressable(ui: &Ui, rect: Rect, id: Id, name: &str) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    name_button(&response, name, true);
    response
}

/// Names a response as text to be read.
pub(crate) fn name_label(response: &Response, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, name));
}

/// Names a response as a button. AT-SPI is not told that a button is disabled, so that is also
/// said in words.
pub(crate) fn name_button(response: &Response, name: &str, enabled: bool) {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, name));
    if !enabled {
        describe(response, "unavailable");
    }
}

/// Adds what is read after the name, such as the state of a key.
pub(crate) fn describe(response: &Response, description: &str) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_description(description));
}

/// Gives a response a more exact role than egui has a widget for.
pub(super) fn set_role(response: &Response, role: Role) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_role(role));
}

/// Has a response read out when it appears and whenever its name changes.
pub(crate) fn make_live(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}
