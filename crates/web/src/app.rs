//! The canvas around the shell: its start, its frames and its address.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use egui::epaint::ClippedShape;
use egui::{Context, Event, FullOutput, Key, Modifiers, OutputCommand, RawInput, Ui};
use parlour_formats::link;
use parlour_games::GameKind;
use parlour_sound::{Request, Speaker};
use parlour_ui::theme::{self, Theme};
use parlour_ui::{Opening, Shell};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::files::Drops;
use crate::mirror::{self, Mirror};
use crate::system::Browser;
use crate::{page, platform, sound, workers};

/// Starts the game on `canvas`. The error is a sentence for the player.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement) -> Result<(), String> {
    let host = platform::open_host().await.map_err(|cause| format!("{cause}."))?;
    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        let (ctx, (speaker, sounds)) = (&creation.egui_ctx, mpsc::channel());
        page::set_context(ctx);
        // No page can tell whether a screen reader is listening.
        ctx.enable_accesskit();
        // On a slow phone, one frame can outlast what egui takes for a tap.
        ctx.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
        let shell = Shell::new(ctx, host, Arc::new(Browser), Speaker::new(speaker), Opening::Home);
        let (mirror, drops, shown, unsent) = Default::default();
        Ok(Box::new(App { shell, sounds, mirror, drops, shown, unsent }) as Box<dyn eframe::App>)
    });
    let options = eframe::WebOptions { dithering: false, ..Default::default() };
    let started = eframe::WebRunner::new().start(canvas, options, create).await;
    started.map_err(|_| "Parlour draws with WebGL, which is off or missing in this browser.".into())
}

struct App {
    shell: Shell,
    sounds: Receiver<Request>,
    mirror: Mirror,
    drops: Drops,
    /// The last frame in which all was stored.
    shown: Vec<ClippedShape>,
    /// What the mirror is yet to be told.
    unsent: Vec<String>,
}

impl App {
    fn follow_address(&mut self, ctx: &Context) {
        let Some(address) = page::take_address() else { return };
        if link::is_link(&address) {
            return self.shell.open_link(ctx, &address);
        }
        let place = address.split_once('#').map_or("", |(_, place)| place);
        self.shell.go_to(ctx, GameKind::ALL.into_iter().find(|game| game.key() == place));
    }

    fn start_saving_and_stop_searches(&mut self) {
        self.shell.host().storage_mut().flush();
        workers::stop_unwanted();
    }
}

/// The views expect a desktop's order. On the canvas, eframe gives a key's text first.
fn put_keys_before_their_text(events: &mut [Event]) {
    let mut at = 0;
    while let Some(pair) = events.get_mut(at..at + 2) {
        let is_pair = matches!(pair, [Event::Text(_), Event::Key { pressed: true, .. }]);
        if is_pair {
            pair.swap(0, 1);
        }
        at += 1 + usize::from(is_pair);
    }
}

fn escape(pressed: bool) -> Event {
    let modifiers = Modifiers::NONE;
    Event::Key { key: Key::Escape, physical_key: None, pressed, repeat: false, modifiers }
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if !ctx.text_edit_focused() {
            put_keys_before_their_text(&mut input.events);
        }
        input.events.extend(mirror::actions());
        if page::take_dismissal() {
            input.events.extend([true, false].map(escape));
        }
        self.drops.hold_back(input);
    }

    // This runs while the tab is hidden, too.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.shell.logic(ctx);
        if ctx.input(|input| input.viewport().visible()) == Some(false) {
            self.start_saving_and_stop_searches();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let canvas = (ui.viewport_rect().size() * ui.zoom_factor()).round();
        ui.set_zoom_factor(theme::zoom(canvas, self.shell.text_size().zoom()));
        self.follow_address(ui);
        self.shell.ui(ui);
        self.start_saving_and_stop_searches();
    }

    /// Nothing is shown, spoken or sounded until it is stored, or the player is told that it cannot
    /// be. That takes a few milliseconds, and then there is another frame.
    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        // eframe copies only over HTTPS.
        output.platform_output.commands.retain(|command| match command {
            OutputCommand::CopyText(text) => {
                page::copy(text);
                false
            }
            _ => true,
        });
        let tree = output.platform_output.accesskit_update.take();
        self.unsent.extend(tree.and_then(|tree| self.mirror.update(&tree, ctx.zoom_factor())));
        let storage = self.shell.host().storage();
        if storage.has_unsaved() && storage.not_saving().is_none() {
            return output.shapes.clone_from(&self.shown);
        }
        self.shown.clone_from(&output.shapes);
        self.unsent.drain(..).for_each(|update| page::update_mirror(&update));
        sound::serve(&self.sounds);
        let game = self.shell.game();
        let (key, title) = game.map_or(("", ""), |game| (game.key(), game.title()));
        page::show_place(key, title, self.mirror.has_dialog());
        page::frame_shown(self.shell.has_unsaved(), Theme::of(ctx).dark);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.faint_bg_color.to_normalized_gamma_f32()
    }
}
