//! The shell: it shows the home screen or one game, and the dialogs that belong to no game.
//!
//! # How a screen is built
//!
//! A game is a folder with a [`Listing`], named on one line of `games.rs`. The listing opens a
//! [`Screen`], the game's controller, which owns the host's `Table` and whatever is in motion.
//! Its views are functions that borrow that state, draw it with the [`kit`](crate::kit), and
//! return intents. Only the controller sees the [`Cx`], and so the store and the speaker.
//! Wordle's `controller.rs` is the example to follow.
//!
//! - A dialog, a window or a file chooser is open while it is shown each frame. Draw it last.
//! - Take keys with [`focus::shortcut`], which is deaf under a dialog. An Escape that the screen
//!   does not take goes home. Ctrl+Q and F1 are the shell's.
//! - A frame follows every click and key. Beyond that, ask for one only while something moves
//!   ([`Moment`](crate::kit::Moment) does) or for when a clock will next change.
//! - Name all that is painted ([`access`](crate::kit::access)), and `announce` each move and
//!   result. Toasts and `text::problem` are heard without that.

mod asking;
mod context;
mod files;
mod help;
mod home;
mod overlay;
mod screen;
mod settings;
mod sound;
mod waiting;
mod who;

use std::path::PathBuf;
use std::time::Duration;

use egui::{Context, Key, Modifiers, Rect, Ui, ViewportCommand, ViewportId};
use parlour_games::GameKind;
use parlour_host::{Host, Notice};
use parlour_sound::Speaker;

pub(crate) use self::asking::Asking;
use self::context::Request;
pub(crate) use self::context::{Cx, Services};
pub(crate) use self::files::{LOADING, SAVES};
use self::home::Home;
use self::overlay::{Edit, Outcome, Overlay};
pub(crate) use self::screen::{Listing, Screen};
pub use self::sound::Sound;
use crate::games::GAMES;
use crate::kit::{Dialog, TypeAhead, access, focus, layout, window};
use crate::theme::{self, TextSize, Theme};

/// How often saving is tried again while it fails.
const RETRY: Duration = Duration::from_secs(2);

/// Where the window opens.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    /// At the home screen.
    #[default]
    Home,
    /// At a game.
    Game(GameKind),
    /// At the game that a file belongs to.
    File(PathBuf),
}

enum Place {
    Home(Home),
    Game(&'static Listing, Box<dyn Screen>),
}

/// All that is inside the window. It needs no display, so tests drive it as it is.
pub struct Shell {
    services: Services,
    place: Place,
    overlay: Option<Overlay>,
    /// Whether the last frame ended in a text field, which an Escape only leaves.
    was_typing: bool,
    has_quit: bool,
}

impl Shell {
    /// Sets `ctx` up, and goes to `opening`. It can be drawn from the next frame on.
    pub fn new(ctx: &Context, host: Host, speaker: Speaker, opening: Opening) -> Self {
        theme::install_fonts(ctx);
        ctx.add_plugin(access::TreeMender::default());
        ctx.add_plugin(TypeAhead::default());
        ctx.options_mut(|options| {
            options.quit_shortcuts.clear();
            options.zoom_with_keyboard = false;
            options.fallback_theme = egui::Theme::Light;
        });
        let place = Place::Home(Home::new(&host));
        let services = Services::new(host, speaker);
        let mut shell = Self { services, place, overlay: None, was_typing: false, has_quit: false };
        shell.dress(ctx);
        match opening {
            Opening::Home => {}
            Opening::Game(kind) => shell.go(ctx, listing_of(kind)),
            Opening::File(path) => shell.open_file(ctx, &path),
        }
        shell
    }

    /// The host that it plays through.
    pub fn host(&mut self) -> &mut Host {
        &mut self.services.host
    }

    pub(crate) fn into_host(self) -> Host {
        self.services.host
    }

    /// The speaker that it plays on.
    pub fn speaker(&self) -> &Speaker {
        &self.services.speaker
    }

    /// Whether the player has quit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub(crate) fn text_size(&self) -> TextSize {
        self.services.look.text_size
    }

    /// Does what must go on whether or not the window can be seen.
    pub fn logic(&mut self, ctx: &Context) {
        for notice in self.services.host.tend() {
            match &notice {
                Notice::SetAside { backup: Some(backup), .. } => {
                    self.overlay = Some(Overlay::Rescue(notice.to_string(), backup.clone()));
                }
                _ => self.services.tell("Some data was damaged", notice),
            }
        }
        self.with_screen(ctx, |screen, cx| screen.logic(cx));
        self.obey(ctx);
    }

    /// Draws a frame.
    pub fn ui(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        self.dress(ctx);
        focus::ignore_held_keys(ctx);
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label("Parlour"));
        let room = self.warn_if_not_saving(ui, ctx.content_rect());
        self.show_place(ui, room);
        self.take_keys_and_files(ui);
        self.show_overlay(ctx);
        self.obey(ctx);
        if window::take_quit(ctx) {
            self.ask_to_quit(ctx);
        }

        let tune = self.with_screen(ctx, |screen, _| screen.tune()).flatten();
        self.services.speaker.set_tune(tune);
        self.services.toasts.show(ctx);
        self.services.announcer.show(ctx);
        focus::return_borrowed(ctx);
        self.was_typing = ctx.text_edit_focused();
        if ctx.input(was_pressed) {
            // What was pressed took effect after it was drawn.
            ctx.request_repaint();
        }
    }

    /// Quits, unless the screen has something to ask first.
    pub(crate) fn ask_to_quit(&mut self, ctx: &Context) {
        if self.has_quit {
            return;
        }
        if self.with_screen(ctx, |screen, cx| screen.may_quit(cx)).unwrap_or(true) {
            return self.quit(ctx);
        }
        self.overlay = None;
        self.services.messages.clear();
        ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Minimized(false));
        ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Focus);
    }

    fn quit(&mut self, ctx: &Context) {
        self.go(ctx, None);
        self.has_quit = true;
        ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Close);
    }

    pub(crate) fn dress(&self, ctx: &Context) {
        Theme::new(self.services.look, ctx.theme() == egui::Theme::Dark).apply(ctx);
    }

    fn listing(&self) -> Option<&'static Listing> {
        match self.place {
            Place::Home(_) => None,
            Place::Game(listing, _) => Some(listing),
        }
    }

    fn parts<'a>(&'a mut self, egui: &'a Context) -> (&'a mut Place, Cx<'a>) {
        let covered = self.overlay.is_some() || !self.services.messages.is_empty();
        let (theme, listing) = (Theme::of(egui), self.listing());
        (&mut self.place, Cx { egui, theme, covered, listing, services: &mut self.services })
    }

    fn with_screen<R>(
        &mut self,
        ctx: &Context,
        act: impl FnOnce(&mut dyn Screen, &mut Cx<'_>) -> R,
    ) -> Option<R> {
        match self.parts(ctx) {
            (Place::Home(_), _) => None,
            (Place::Game(_, screen), mut cx) => Some(act(screen.as_mut(), &mut cx)),
        }
    }

    /// Leaves the screen for a game's, or with `None` for home.
    fn go(&mut self, ctx: &Context, to: Option<&'static Listing>) {
        self.with_screen(ctx, |screen, cx| screen.leave(cx));
        self.services.recall();
        self.services.toasts.clear();
        self.services.announcer.forget();
        self.services.speaker.set_paused(false);
        let from = self.listing();
        self.place = match to {
            None => Place::Home(Home::new(&self.services.host).coming_from(from)),
            Some(listing) => {
                self.services.announce(format!("{}.", listing.kind));
                Place::Game(listing, waiting::open(listing, &mut self.parts(ctx).1))
            }
        };
        focus::clear(ctx);
        ctx.request_repaint();
    }

    fn show_place(&mut self, ui: &mut Ui, room: Rect) {
        let ctx = &ui.ctx().clone();
        let name = self.listing().map(|listing| listing.kind.key());
        let (place, mut cx) = self.parts(ctx);
        let draw = |ui: &mut Ui| match place {
            Place::Home(home) => home.ui(ui, &mut cx),
            Place::Game(_, screen) => {
                screen.ui(ui, &mut cx);
                None
            }
        };
        if let Some(game) = layout::at(ui, room, |ui| ui.push_id(name, draw).inner) {
            self.go(ctx, Some(game));
        }
    }

    /// Returns what room is left.
    fn warn_if_not_saving(&self, ui: &mut Ui, whole: Rect) -> Rect {
        let Some(cause) = self.services.host.not_saving() else { return whole };
        ui.request_repaint_after(RETRY);
        overlay::not_saving(ui, whole, cause)
    }

    fn take_keys_and_files(&mut self, ui: &Ui) {
        if focus::shortcut(ui, Modifiers::NONE, Key::F1) {
            self.services.show_help();
        } else if focus::shortcut(ui, Modifiers::COMMAND, Key::Comma) {
            self.services.request = Some(Request::Settings);
        } else if self.listing().is_some()
            && !self.was_typing
            && focus::shortcut(ui, Modifiers::NONE, Key::Escape)
        {
            self.services.go_home();
        }
        let dropped = ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        if let Some(path) = dropped.filter(|_| focus::is_uncovered(ui)) {
            self.open_file(ui, &path);
        }
    }

    fn show_overlay(&mut self, ctx: &Context) {
        let listing = self.listing();
        match self.overlay.as_mut().and_then(|open| open.show(ctx, &mut self.services, listing)) {
            Some(Outcome::Close) => self.overlay = None,
            Some(Outcome::OpenList(game, path)) => {
                self.overlay = None;
                self.hand_over(ctx, listing_of(game), &path);
            }
            Some(Outcome::Edit(edit)) => self.edit(ctx, edit),
            None => {}
        }
        if let Some(message) = self.services.messages.front()
            && Dialog::new(&message.title).confirm("OK").say(ctx, &message.text).is_some()
        {
            self.services.messages.pop_front();
        }
    }

    /// Players are changed with no round open, so that none goes on under an old name.
    fn edit(&mut self, ctx: &Context, edit: Edit) {
        let here = self.listing();
        self.go(ctx, None);
        let told = edit.apply(&mut self.services);
        self.overlay = self.overlay.take().and_then(|open| open.after_edit(&self.services.host));
        self.go(ctx, here);
        if let Some(told) = told {
            self.services.toast(told);
        }
    }

    fn obey(&mut self, ctx: &Context) {
        let Some(request) = self.services.request.take() else { return };
        let host = &self.services.host;
        match request {
            Request::Reopen(file) => {
                self.go(ctx, self.listing());
                if let Some(path) = file {
                    self.hand_over(ctx, self.listing(), &path);
                }
            }
            Request::Home => self.go(ctx, None),
            Request::Help => self.overlay = Some(Overlay::Help),
            Request::About => self.overlay = Some(Overlay::About),
            Request::Settings => {
                self.overlay = Some(Overlay::Settings(settings::Settings::new(host)))
            }
            Request::Player => self.overlay = Some(Overlay::Who(who::Who::new(host))),
            Request::Quit => self.ask_to_quit(ctx),
            Request::QuitNow => self.quit(ctx),
        }
        ctx.request_repaint();
    }
}

fn listing_of(kind: GameKind) -> Option<&'static Listing> {
    GAMES.iter().copied().find(|listing| listing.kind == kind)
}

fn was_pressed(input: &egui::InputState) -> bool {
    use egui::Event::{AccessKitActionRequest, Key, PointerButton, Text};
    let acts = |event| {
        matches!(event, &(Key { .. } | Text(_) | PointerButton { .. } | AccessKitActionRequest(_)))
    };
    input.raw.events.iter().any(acts)
}
