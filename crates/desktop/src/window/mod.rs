//! The real window around the shell: its opening, its frames and its closing.

mod icon;
mod placement;
#[cfg(target_os = "linux")]
mod portal;
mod refusal;
#[cfg(target_os = "linux")]
mod screen_reader;

use std::sync::Arc;

use egui::{Context, Key, Modifiers, Ui, ViewportBuilder, ViewportCommand, vec2};
use parlour_play::Host;

use self::placement::{LARGEST, LEAST, Placement, grown};
use crate::system::Desktop;
use parlour_ui::theme::zoom;
use parlour_ui::{Opening, Shell};

/// The longest side of a texture, which is enough for scenery on a 4K screen.
const TEXTURE_SIDE: usize = 4096;

/// Why the window could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum NoWindow {
    /// The players' data could not be opened.
    #[error("{0}")]
    NoData(String),
    /// There is nowhere to show it.
    #[error("there is no display to open the window on")]
    NoDisplay,
    /// The display or the graphics driver refused.
    #[error("the window could not be opened: {0}")]
    Refused(String),
}

/// Opens the window, and returns when the player quits. Where the data could not be opened, a
/// small window says why.
pub fn run(host: Result<Host, String>, opening: Opening) -> Result<(), NoWindow> {
    #[cfg(windows)]
    crate::windows::close_own_console();
    let host = host.map_err(|cause| {
        if has_display() {
            refusal::explain(&format!("{cause}."));
        }
        NoWindow::NoData(cause)
    })?;
    if !has_display() {
        return Err(NoWindow::NoDisplay);
    }
    let placement: Placement = host.setting();
    let place = move |viewport: ViewportBuilder| {
        // By now eframe has cut the size asked for down to the screen's.
        let screen = viewport.inner_size.unwrap_or(LARGEST);
        viewport.with_inner_size(placement.size_on(screen)).with_maximized(placement.maximised)
    };
    let viewport = ViewportBuilder::default()
        .with_title("Parlour")
        .with_app_id("parlour")
        .with_icon(icon::icon())
        .with_inner_size(LARGEST)
        .with_min_inner_size(LEAST);
    let options = eframe::NativeOptions {
        viewport,
        window_builder: Some(Box::new(place)),
        // The backdrops' grain hides banding already, and a software driver pays for every pixel.
        dithering: false,
        ..Default::default()
    };

    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        let ctx = &creation.egui_ctx;
        ctx.add_plugin(TextureLimit);
        let shell = Shell::new(ctx, host, Arc::new(Desktop), crate::sound::open_speaker(), opening);
        #[cfg(target_os = "linux")]
        screen_reader::follow(ctx);
        #[cfg(target_os = "linux")]
        portal::follow(ctx);
        #[cfg(any(windows, target_os = "macos"))]
        crate::file_chooser::native::attach(creation);
        #[cfg(target_os = "macos")]
        crate::macos::quit_by_closing(creation);
        if let Some(window) = creation.winit_window() {
            let size = window.inner_size().to_logical(window.scale_factor());
            let zoom = zoom(vec2(size.width, size.height), shell.text_size().zoom());
            ctx.options_mut(|options| options.zoom_factor = zoom);
            // eframe shows the window only after a frame, which X11 then loses.
            window.set_visible(cfg!(target_os = "linux"));
            // X11 also ignores a request to maximise a window that is not yet shown.
            window.set_maximized(placement.maximised);
        }
        Ok(Box::new(Native { shell, placement }) as Box<dyn eframe::App>)
    });
    eframe::run_native("Parlour", options, create).map_err(|why| {
        #[cfg(any(windows, target_os = "macos"))]
        refusal::alert(&format!("Parlour cannot draw its window on this computer.\n\n{why}"));
        NoWindow::Refused(why.to_string())
    })
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// egui makes its atlas of glyphs as wide as the driver allows, and most of that stays empty. A
/// plugin reaches every window, and they must agree, or the atlas would be made anew for each.
struct TextureLimit;

impl egui::Plugin for TextureLimit {
    fn debug_name(&self) -> &'static str {
        "texture limit"
    }

    fn input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        input.max_texture_side = input.max_texture_side.map(|side| side.min(TEXTURE_SIDE));
    }
}

struct Native {
    shell: Shell,
    placement: Placement,
}

impl eframe::App for Native {
    // This runs while the window is minimised, too, so clocks tick and closing it still asks.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.shell.logic(ctx);
        if ctx.input(|input| input.viewport().close_requested()) {
            self.shell.ask_to_quit(ctx);
            if !self.shell.has_quit() {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            }
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let window = (ui.viewport_rect().size() * ui.zoom_factor()).round();
        let is_full = ui.input(|input| input.viewport().fullscreen) == Some(true);
        if ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F11)) {
            ui.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
        }
        if !is_full {
            self.placement.maximised = ui.input(|input| input.viewport().maximized) == Some(true);
        }
        let is_free = !is_full && !self.placement.maximised;
        if is_free {
            self.placement.size = window.into();
        }
        ui.set_zoom_factor(zoom(window, self.shell.text_size().zoom()));
        let text_size = self.shell.text_size();
        self.shell.ui(ui);
        if self.shell.text_size() != text_size && is_free {
            let scale = ui.zoom_factor();
            let screen = ui.input(|input| input.viewport().monitor_size).unwrap_or_default();
            let size = grown(window, self.shell.text_size().zoom(), screen * scale);
            ui.send_viewport_cmd(ViewportCommand::InnerSize(size / scale));
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.faint_bg_color.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.shell.host().set_setting(&self.placement);
        self.shell.host().storage_mut().flush();
    }
}
