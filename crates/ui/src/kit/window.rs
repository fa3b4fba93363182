//! Separate windows, and the shortcut that quits from any of them.

use egui::{
    Context, Id, Key, KeyboardShortcut, Modifiers, Pos2, Ui, Vec2, ViewportBuilder,
    ViewportCommand, ViewportId,
};

use super::{Button, Dialog, Shape, access, dialog, focus, layout, text};
use crate::theme::{Theme, size, space};

#[derive(Clone, Copy, Default)]
struct QuitAsked;

/// Whether Ctrl+Q (Cmd+Q on macOS) has been pressed, in any window, since this was last asked.
pub fn take_quit(ctx: &Context) -> bool {
    quit_pressed(ctx) | ctx.data_mut(|data| data.remove_temp::<QuitAsked>(Id::NULL)).is_some()
}

fn quit_pressed(ctx: &Context) -> bool {
    let keys = super::as_pressed(ctx, KeyboardShortcut::new(Modifiers::COMMAND, Key::Q));
    ctx.input_mut(|input| input.consume_shortcut(&keys))
}

/// A window of its own, with a heading and a "Close" button. It is open for as long as it is shown
/// each frame.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Window<'a> {
    title: &'a str,
    size: Vec2,
}

impl<'a> Window<'a> {
    /// A window that opens at `size`. Its title tells it from others.
    pub fn new(title: &'a str, size: Vec2) -> Self {
        Self { title, size }
    }

    /// Whether windows are shown as dialogs in the main one, which alone is given to screen readers.
    /// A screen as small as a phone's has no room for a second.
    pub fn is_dialog(ctx: &Context) -> bool {
        access::is_listening(ctx) || ctx.embed_viewports() || Shape::of(ctx).is_compact()
    }

    /// Brings the window with this title forward, if it is open.
    pub fn raise(ctx: &Context, title: &str) {
        let id = ViewportId::from_hash_of(title);
        if ctx.input(|input| input.raw.viewports.contains_key(&id)) {
            ctx.send_viewport_cmd_to(id, ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd_to(id, ViewportCommand::Focus);
        }
    }

    /// Shows it, and says whether it stays open. A tall body scrolls.
    pub fn show(self, ctx: &Context, mut body: impl FnMut(&mut Ui)) -> bool {
        if Self::is_dialog(ctx) {
            let dialog = Dialog::new(self.title).width(self.size.x).confirm("Close");
            return dialog.show(ctx, body).is_none();
        }
        // It opens within the main window, and so within the screen. A place or a size that changed
        // would drag it along afterwards.
        let id = ViewportId::from_hash_of(self.title);
        let size = self.size.min(ctx.content_rect().size());
        let over = ctx.input(|input| Some(input.viewport().outer_rect?.center() - size / 2.0));
        let (position, size) = ctx.data_mut(|data| *data.get_temp_mut_or(id.0, (over, size)));
        let builder = ViewportBuilder { position, ..ViewportBuilder::default() }
            .with_title(self.title)
            .with_app_id("parlour")
            .with_inner_size(size)
            .with_min_inner_size(size.min(Vec2::splat(size::DIALOG)));
        let open = ctx.show_viewport_immediate(id, builder, |ui, _| self.contents(ui, &mut body));
        if !open {
            ctx.data_mut(|data| data.remove::<(Option<Pos2>, Vec2)>(id.0));
            ctx.request_repaint();
        }
        open
    }

    fn contents(&self, ui: &mut Ui, body: impl FnOnce(&mut Ui)) -> bool {
        if quit_pressed(ui) {
            ui.data_mut(|data| data.insert_temp(Id::NULL, QuitAsked));
            ui.request_repaint_of(ViewportId::ROOT);
        }
        let whole = ui.max_rect();
        ui.painter().rect_filled(whole, 0.0, Theme::of(ui).colours.surface);
        let inside = whole.shrink(space::XL - space::XS);
        let (page, foot) = inside.split_top_bottom_at_y(inside.bottom() - size::CONTROL);
        layout::at(ui, page, |ui| {
            let padded = egui::Frame::new().inner_margin(egui::vec2(space::XS, 0.0));
            padded.show(ui, |ui| text::heading(ui, self.title));
            dialog::scrolling(ui, ui.available_height() - space::M, body);
        });
        let close = |ui: &mut Ui| Button::new("Close").primary().autofocus().clicked(ui);
        let closed = layout::at(ui, foot, |ui| layout::right_row(ui, "buttons", close))
            || focus::shortcut(ui, Modifiers::NONE, Key::Escape)
            || ui.input(|input| input.viewport().close_requested());
        focus::return_borrowed(ui);
        !closed
    }
}
