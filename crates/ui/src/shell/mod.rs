//! The shell: it shows the home screen or one game, and the dialogs that belong to no game.

mod backup;
mod edit;
mod files;
mod help;
mod home;
mod links;
mod overlay;
mod place;
mod player_page;
mod player_picker;
mod players_strip;
mod quit;
mod settings;

use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Key, Modifiers, Rect, Ui, ViewportId};
use parlour_games::GameKind;
use parlour_play::Host;
use parlour_sound::Speaker;

use self::edit::Edit;
use self::home::Home;
use self::overlay::{Outcome, Overlay};
use self::player_page::PlayerPage;
use self::player_picker::PlayerPicker;
use crate::context::{Cx, Request, Services};
use crate::frame::{Listing, Screen};
use crate::games::GAMES;
use crate::kit::{self, Dialog, FileRef, System, TypeAhead, access, focus, layout, window};
use crate::lists::WordLists;
use crate::theme::{self, TextSize, Theme};

/// How often saving is tried again while it fails.
const RETRY: Duration = Duration::from_secs(2);

/// Where the window opens.
#[derive(Clone, Debug, Default)]
pub enum Opening {
    /// At the home screen.
    #[default]
    Home,
    /// At a game.
    Game(GameKind),
    /// At the game that a file belongs to.
    File(FileRef),
    /// At what a link or a code brings.
    Link(String),
}

enum Place {
    Home(Home, Box<WordLists>),
    Game(&'static Listing, Box<dyn Screen>),
}

impl Place {
    fn home(home: Home) -> Self {
        Self::Home(home, Box::new(WordLists::new(None)))
    }
}

/// All that is inside the window. It needs no display, so tests drive it as it is.
pub struct Shell {
    services: Services,
    place: Place,
    overlay: Option<Overlay>,
    /// Whether the last frame ended in a text field, which an Escape only leaves.
    was_typing: bool,
    /// Whether a notice from the store has yet to be drawn.
    has_news: bool,
    has_quit: bool,
}

impl Shell {
    /// Sets `ctx` up, and goes to `opening`. It can be drawn from the next frame on.
    pub fn new(
        ctx: &Context,
        mut host: Host,
        system: Arc<dyn System>,
        speaker: Speaker,
        opening: Opening,
    ) -> Self {
        let waker = ctx.clone();
        host.wake_with(move || waker.request_repaint_of(ViewportId::ROOT));
        kit::install(ctx, system, host.background().clone());
        theme::install_fonts(ctx);
        ctx.add_plugin(access::TreeMender::default());
        ctx.add_plugin(TypeAhead::default());
        ctx.options_mut(|options| {
            options.quit_shortcuts.clear();
            options.zoom_with_keyboard = false;
            options.fallback_theme = egui::Theme::Light;
        });
        let place = Place::home(home::read(&host));
        let services = Services::new(host, speaker);
        let mut shell = Self {
            services,
            place,
            overlay: None,
            was_typing: false,
            has_news: false,
            has_quit: false,
        };
        shell.apply_theme(ctx);
        match opening {
            Opening::Home => {}
            Opening::Game(kind) => shell.go(ctx, listing_of(kind)),
            Opening::File(file) => shell.open_file(ctx, &file),
            Opening::Link(text) => shell.open_link(ctx, &text),
        }
        shell
    }

    /// The host that it plays through.
    pub fn host(&mut self) -> &mut Host {
        &mut self.services.host
    }

    /// The speaker that it plays on.
    pub fn speaker(&self) -> &Speaker {
        &self.services.speaker
    }

    /// Whether the player has quit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The size of text that the player chose.
    pub fn text_size(&self) -> TextSize {
        self.services.look.text_size
    }

    /// Does what must go on whether or not the window can be seen.
    pub fn logic(&mut self, ctx: &Context) {
        // What is not collected is told at the next start.
        let notices =
            if self.has_quit { Vec::new() } else { self.services.host.storage_mut().poll() };
        self.has_news |= !notices.is_empty();
        for notice in notices {
            match notice.backup() {
                Some(_) => self.overlay = Some(Overlay::Rescue(notice.to_string())),
                None => self.services.tell("Some saved things were damaged", notice),
            }
        }
        self.with_screen(ctx, |screen, cx| screen.logic(cx));
        self.handle_request(ctx);
    }

    /// Draws a frame.
    pub fn ui(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        self.apply_theme(ctx);
        focus::ignore_held_keys(ctx);
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label("Parlour"));
        let room = self.warn_if_not_saving(ui, ctx.content_rect());
        self.take_pasted_link(ctx);
        self.show_place(ui, room);
        self.take_keys_and_files(ui);
        self.show_overlay(ctx);
        self.handle_request(ctx);
        if window::take_quit(ctx) {
            self.ask_to_quit(ctx);
        }

        let tune = self.with_screen(ctx, |screen, _| screen.tune()).flatten();
        self.services.speaker.set_tune(tune);
        self.services.toasts.show(ctx);
        self.services.announcer.show(ctx);
        focus::return_borrowed(ctx);
        self.has_news = false;
        self.was_typing = ctx.text_edit_focused();
        if ctx.input(was_pressed) {
            // What was pressed took effect after it was drawn.
            ctx.request_repaint();
        }
    }

    fn apply_theme(&self, ctx: &Context) {
        Theme::new(self.services.look, ctx.theme() == egui::Theme::Dark).apply(ctx);
    }

    fn listing(&self) -> Option<&'static Listing> {
        match self.place {
            Place::Home(..) => None,
            Place::Game(listing, _) => Some(listing),
        }
    }

    fn parts<'a>(&'a mut self, egui: &'a Context) -> (&'a mut Place, Cx<'a>) {
        let covered = self.overlay.is_some() || !self.services.messages.is_empty();
        let (theme, game) = (Theme::of(egui), self.listing().map(|listing| listing.kind));
        (&mut self.place, Cx { egui, theme, covered, game, services: &mut self.services })
    }

    fn with_screen<R>(
        &mut self,
        ctx: &Context,
        act: impl FnOnce(&mut dyn Screen, &mut Cx<'_>) -> R,
    ) -> Option<R> {
        match self.parts(ctx) {
            (Place::Home(..), _) => None,
            (Place::Game(_, screen), mut cx) => Some(act(screen.as_mut(), &mut cx)),
        }
    }

    fn with_home_lists<R>(
        &mut self,
        ctx: &Context,
        act: impl FnOnce(&mut WordLists, &mut Cx<'_>) -> R,
    ) -> Option<R> {
        match self.parts(ctx) {
            (Place::Home(_, lists), mut cx) => Some(act(lists, &mut cx)),
            (Place::Game(..), _) => None,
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
            None => Place::home(home::read(&self.services.host).coming_from(from)),
            Some(listing) => {
                self.services.announce(format!("{}.", listing.kind));
                Place::Game(listing, (listing.open)(&mut self.parts(ctx).1, listing))
            }
        };
        focus::clear(ctx);
        ctx.request_repaint();
    }

    fn show_place(&mut self, ui: &mut Ui, room: Rect) {
        let ctx = &ui.ctx().clone();
        let name = self.listing().map(|listing| listing.kind.key());
        let (place, mut cx) = self.parts(ctx);
        let mut tapped = None;
        let draw = |ui: &mut Ui| match place {
            Place::Home(home, _) => {
                cx.top_bar(ui);
                tapped = players_strip::show(ui, &cx.players, &cx.player);
                home.follow_clock(ctx, &cx.host);
                home.show(ui)
            }
            Place::Game(_, screen) => {
                screen.ui(ui, &mut cx);
                None
            }
        };
        if let Some(game) = layout::at(ui, room, |ui| ui.push_id(name, draw).inner) {
            self.go(ctx, Some(game));
        }
        match tapped {
            Some(name) if name == self.services.player => self.services.show_player_page(),
            Some(name) => self.edit(ctx, Edit::Choose(name)),
            None => {}
        }
        let choice = self.with_home_lists(ctx, |lists, cx| {
            lists.open_on_paste(ui, cx, |_| None);
            // A question about quitting may have come up over a list that is being typed.
            (!cx.covered).then(|| lists.show(cx))?
        });
        if let Some(choice) = choice.flatten().filter(|choice| choice.play.is_some()) {
            self.go(ctx, choice.play.and_then(listing_of));
            self.with_screen(ctx, |screen, cx| screen.choose_list(cx, choice));
        }
    }

    /// Returns what room is left.
    fn warn_if_not_saving(&self, ui: &mut Ui, whole: Rect) -> Rect {
        let Some(cause) = self.services.host.storage().not_saving() else { return whole };
        ui.request_repaint_after(RETRY);
        overlay::not_saving(ui, whole, cause)
    }

    fn take_keys_and_files(&mut self, ui: &Ui) {
        if focus::shortcut(ui, Modifiers::NONE, Key::F1) {
            self.services.show_help();
        } else if focus::shortcut(ui, Modifiers::COMMAND, Key::Comma) {
            self.services.show_settings();
        } else if self.listing().is_some()
            && !self.was_typing
            && focus::shortcut(ui, Modifiers::NONE, Key::Escape)
        {
            self.services.go_home();
        }
        if let Some(file) = kit::dropped_file(ui).filter(|_| focus::is_uncovered(ui)) {
            self.open_file(ui, &file);
        }
    }

    fn show_overlay(&mut self, ctx: &Context) {
        let listing = self.listing();
        match self.overlay.as_mut().and_then(|open| open.show(ctx, &mut self.services, listing)) {
            Some(Outcome::Close) => self.overlay = None,
            Some(Outcome::History(game)) => {
                self.overlay = None;
                if listing.is_none_or(|here| here.kind != game.kind) {
                    self.go(ctx, Some(game));
                }
                self.with_screen(ctx, |screen, cx| screen.show_own_history(cx));
            }
            Some(Outcome::OpenLink(text)) => self.open_link(ctx, &text),
            Some(Outcome::Accept(accepted)) => self.accept(ctx, &accepted),
            Some(Outcome::TakeGame(arrival)) => self.take_game(ctx, *arrival),
            Some(Outcome::Quit) => self.quit(ctx),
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

    fn handle_request(&mut self, ctx: &Context) {
        let Some(request) = self.services.request.take() else { return };
        let host = &self.services.host;
        match request {
            Request::Home => self.go(ctx, None),
            Request::Lists => {
                self.with_home_lists(ctx, |lists, cx| lists.open(cx, None));
            }
            Request::Help => self.overlay = Some(Overlay::Help),
            Request::About => self.overlay = Some(Overlay::About),
            Request::Settings => {
                self.overlay = Some(Overlay::Settings(settings::Settings::new(host)))
            }
            Request::Player => {
                self.overlay = Some(Overlay::Picker(PlayerPicker::new(host.players())))
            }
            Request::Switch(name) => self.edit(ctx, Edit::Choose(name)),
            Request::PlayerPage => self.overlay = Some(Overlay::Player(PlayerPage::read(host))),
            Request::Class(what) => self.open_class_dialog(ctx, what),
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
