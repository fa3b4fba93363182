//! The window for when the data cannot be opened: someone who clicked an icon sees no terminal.

use egui::{Ui, Vec2, ViewportBuilder, ViewportCommand, vec2};

use super::icon;
use parlour_ui::kit::{Backdrop, Dialog, access, window};
use parlour_ui::theme::{self, Look, Theme};

const SIZE: Vec2 = vec2(640.0, 400.0);

struct Refusal<'a>(&'a str);

/// Shows why Parlour cannot start until that is dismissed.
pub(super) fn explain(cause: &str) {
    let viewport = ViewportBuilder::default()
        .with_app_id("parlour")
        .with_icon(icon::icon())
        .with_inner_size(SIZE);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        theme::install_fonts(&creation.egui_ctx);
        creation.egui_ctx.add_plugin(access::TreeMender::default());
        Theme::new(Look::default(), false).apply(&creation.egui_ctx);
        Ok(Box::new(Refusal(cause)) as Box<dyn eframe::App + '_>)
    });
    // The caller prints the cause as well, which matters more than why this failed.
    let _ = eframe::run_native("Parlour", options, create);
}

/// Says it in the system's own message box, which needs no graphics driver.
#[cfg(any(windows, target_os = "macos"))]
pub(super) fn alert(message: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("Parlour cannot start").set_description(message).show();
}

impl eframe::App for Refusal<'_> {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        Backdrop::Paper.fill(ui);
        let dialog = Dialog::new("Parlour cannot start").cancel("Quit");
        if dialog.say(ui, self.0).is_some() || window::take_quit(ui) {
            ui.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}
