//! The real window around the shell: its size, its zoom, its icon and its closing.

mod icon;
mod portal;
mod refusal;

use egui::{Context, Ui, Vec2, ViewportBuilder, ViewportCommand, vec2};
use parlour_host::{Host, Setting};
use parlour_sound::Speaker;
use serde::{Deserialize, Serialize};

pub use self::refusal::explain;
use crate::shell::{Opening, Shell};
use crate::theme::size;

/// A window larger than this magnifies everything, so that no screen is lost in it.
const ROOMY: Vec2 = vec2(1280.0, 860.0);
/// Zoom goes in steps, because each one rasterises all text anew.
const ZOOM_STEP: f32 = 0.125;
/// The share of the screen that a window grows to by itself, which leaves room for panels.
const SCREEN_SHARE: f32 = 0.9;
/// No remembered size is believed beyond this, which is more than an 8K screen.
const LARGEST: Vec2 = vec2(8192.0, 8192.0);

/// Why the window could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum NoWindow {
    /// There is nowhere to show it.
    #[error("there is no display to open the window on")]
    NoDisplay,
    /// The display or the graphics driver refused.
    #[error("the window could not be opened: {0}")]
    Refused(String),
}

/// The window as it was last left, in the desktop's own points.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default)]
struct Placement {
    size: [f32; 2],
    maximised: bool,
}

impl Default for Placement {
    fn default() -> Self {
        Self { size: [1060.0, 760.0], maximised: false }
    }
}

impl Setting for Placement {
    const KEY: &'static str = "window";
}

/// Opens the window, and returns when the player quits.
pub fn run(host: Host, opening: Opening) -> Result<(), NoWindow> {
    if !has_display() {
        return Err(NoWindow::NoDisplay);
    }
    let preference = std::thread::spawn(portal::preferred_theme);
    let placement: Placement = host.setting();
    let viewport = ViewportBuilder::default()
        .with_title("Parlour")
        .with_app_id("parlour")
        .with_icon(icon::icon())
        .with_inner_size(Vec2::from(placement.size).clamp(size::LEAST_WINDOW, LARGEST))
        .with_min_inner_size(size::LEAST_WINDOW)
        .with_maximized(placement.maximised);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        creation.egui_ctx.add_plugin(TextureLimit);
        let shell = Shell::new(&creation.egui_ctx, host, Speaker::open(), opening);
        portal::adopt(&creation.egui_ctx, preference.join().ok().flatten());
        Ok(Box::new(Native { shell, placement }) as Box<dyn eframe::App>)
    });
    eframe::run_native("Parlour", options, create).map_err(|why| NoWindow::Refused(why.to_string()))
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// The player's `wish`, more in a large window, and less where screens would no longer fit.
fn zoom(window: Vec2, wish: f32) -> f32 {
    let wanted = wish * (window / ROOMY).min_elem().max(1.0);
    let fitting = wanted.min((window / size::LEAST_WINDOW).min_elem());
    ((fitting / ZOOM_STEP).floor() * ZOOM_STEP).max(1.0)
}

/// The size to which a window grows to fit the player's `wish`, as far as the screen allows.
fn grown(window: Vec2, wish: f32, screen: Vec2) -> Vec2 {
    window.max((size::LEAST_WINDOW * wish).min(screen * SCREEN_SHARE))
}

/// egui makes its atlas of glyphs as wide as the driver allows, and most of that stays empty. A
/// plugin reaches every window, and they must agree, or the atlas would be made anew for each.
struct TextureLimit;

impl egui::Plugin for TextureLimit {
    fn debug_name(&self) -> &'static str {
        "texture limit"
    }

    fn input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        /// Enough for scenery on a 4K screen.
        const SIDE: usize = 4096;
        input.max_texture_side = input.max_texture_side.map(|side| side.min(SIDE));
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
        self.placement.maximised = ui.input(|input| input.viewport().maximized) == Some(true);
        if !self.placement.maximised {
            self.placement.size = window.into();
        }
        ui.set_zoom_factor(zoom(window, self.shell.text_size().zoom()));
        portal::follow(ui);
        // The window is shown only once its first frame is done, and X11 loses that frame. It would
        // also be at the wrong zoom. So it is left blank, and the next is built as the window maps.
        if ui.cumulative_frame_nr() == 0 {
            return ui.request_repaint();
        }
        let text_size = self.shell.text_size();
        self.shell.ui(ui);
        if self.shell.text_size() != text_size && !self.placement.maximised {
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
        self.shell.host().flush();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_grows_to_fit_larger_text_and_never_shrinks() {
        for (window, wish, screen, expected) in [
            ([800.0, 600.0], 1.25, [1920.0, 1080.0], [1000.0, 750.0]),
            ([1060.0, 760.0], 1.5, [1920.0, 1080.0], [1200.0, 900.0]),
            ([1060.0, 600.0], 1.5, [1400.0, 800.0], [1200.0, 720.0]),
            ([1200.0, 900.0], 1.0, [1920.0, 1080.0], [1200.0, 900.0]),
        ] {
            assert_eq!(grown(window.into(), wish, screen.into()), expected.into());
        }
    }

    #[test]
    fn zoom_never_leaves_less_than_the_least_window() {
        for (window, wish, expected) in [
            ([800.0, 600.0], 1.5, 1.0),
            ([1060.0, 760.0], 1.0, 1.0),
            ([1060.0, 760.0], 1.5, 1.25),
            ([1920.0, 1080.0], 1.0, 1.25),
            ([1920.0, 1080.0], 1.5, 1.75),
            ([3840.0, 2160.0], 1.0, 2.5),
        ] {
            assert_eq!(zoom(window.into(), wish), expected, "{window:?} at {wish}");
        }
    }
}
