//! The controller of both games: it turns intents into moves, and owns the windows and dialogs.

use std::path::Path;

use egui::Ui;
use parlour_games::hangman::Hangman;
use parlour_games::{GameKind, Player};
use parlour_host::hangman::{Source, Table};
use parlour_host::{Replacing, Save};

use super::hide::Hide;
use super::intent::{Intent, menus};
use super::live::Live;
use super::modal::{Modal, Reply};
use super::options::Choices;
use super::scores::Scores;
use super::view;
use crate::kit::{Backdrop, Window, focus};
use crate::packs::{Choice, OwnPacks};
use crate::shell::{Asking, Cx, SAVES, Screen};

/// What the player may have to agree to first.
enum Step {
    Deal(Source),
    Load(Box<Save>),
    Hint,
    Reset,
}

pub(super) struct HangmanScreen {
    game: GameKind,
    player: Player,
    /// There is none only where nothing could be dealt.
    live: Option<Live>,
    choices: Choices,
    options_open: bool,
    scores: Option<Scores>,
    /// Whether the keys go to one of those two windows, and so cannot reach the round.
    is_behind_window: bool,
    asking: Asking<Step>,
    modal: Option<Modal>,
    packs: OwnPacks,
}

impl HangmanScreen {
    pub(super) fn open(cx: &mut Cx<'_>, game: GameKind) -> Box<dyn Screen> {
        let mut screen = Self {
            game,
            player: cx.host.current_player(),
            live: None,
            choices: Choices::recall(&cx.host, game),
            options_open: false,
            scores: None,
            is_behind_window: false,
            asking: Asking::default(),
            modal: None,
            packs: OwnPacks::new(game),
        };
        match Table::resume(&cx.host, game, &screen.player) {
            Ok(Some(table)) => screen.live = Some(Live::new(table)),
            Ok(None) => {}
            Err(cause) => cx.tell("A new round has been dealt", cause),
        }
        if screen.live.is_none() {
            let source = Source::remembered(&cx.host, game);
            screen.deal(cx, source);
        }
        Box::new(screen)
    }

    fn replacing(&self, cx: &Cx<'_>) -> Option<Replacing> {
        cx.host.replacing::<Hangman>(self.game, std::slice::from_ref(&self.player))
    }

    fn act(&mut self, cx: &mut Cx<'_>, intent: Intent) {
        let is_ranked = self.live.as_ref().is_some_and(Live::is_ranked);
        let playing = self.live.as_mut().filter(|live| !live.is_over());
        match (intent, playing) {
            (Intent::Letter(letter), Some(live)) => live.try_letter(cx, letter),
            (Intent::WholeWord, Some(live)) => {
                if live.enter(cx) {
                    self.modal = Some(Modal::Guessed(live.table.position().secret().clone()));
                }
            }
            (Intent::Letter(_) | Intent::WholeWord | Intent::Hint, None) => {}
            (Intent::ReadOut, _) => self.live.iter().for_each(|live| live.read_out(cx)),
            (Intent::Hint, Some(_)) => {
                let step = self.asking.practice(is_ranked, "A hint", Step::Hint);
                self.take(cx, step);
            }
            (Intent::Reset, _) => {
                let step = self.asking.practice(is_ranked, "Starting afresh", Step::Reset);
                self.take(cx, step);
            }
            (Intent::NewGame, _) => {
                let source = Source::remembered(&cx.host, self.game);
                self.replace(cx, Step::Deal(source));
            }
            (Intent::HideWord, _) => self.modal = Some(Modal::Hide(Hide::default(), self.game)),
            (Intent::Save, _) => self.modal = Some(Modal::save(false)),
            (Intent::Load, _) => self.modal = Some(Modal::load()),
            (Intent::ScoreTable, _) => {
                let header = self.live.as_ref().map(|live| live.table.session().round().header());
                let table = header.map_or("", |header| &header.table);
                self.scores = Some(Scores::read(&cx.host, self.game, table, &self.player));
            }
            (Intent::Options, _) => self.options_open = true,
            (Intent::Rules, _) => cx.show_help(),
            (Intent::About, _) => cx.show_about(),
            (Intent::Quit, _) => cx.quit(),
        }
    }

    fn replace(&mut self, cx: &mut Cx<'_>, step: Step) {
        let players = std::slice::from_ref(&self.player);
        let replacing = match &step {
            Step::Load(save) => cx.host.replacing_by_load::<Hangman>(save, self.game, players),
            _ => self.replacing(cx),
        };
        let step = self.asking.replace(replacing, step);
        self.take(cx, step);
    }

    fn take(&mut self, cx: &mut Cx<'_>, step: Option<Step>) {
        match (step, &mut self.live) {
            (Some(Step::Deal(source)), _) => self.deal(cx, source),
            (Some(Step::Load(save)), _) => {
                match cx.host.load(&save, self.game, std::slice::from_ref(&self.player)) {
                    Ok(session) => {
                        let table = Table::from_session(&cx.host, session);
                        self.put_up(cx, table);
                    }
                    Err(cause) => cx.cannot_open(cause),
                }
            }
            (Some(Step::Hint), Some(live)) => live.ask_for_hint(cx),
            (Some(Step::Reset), Some(live)) => live.reset(cx),
            _ => {}
        }
    }

    fn deal(&mut self, cx: &mut Cx<'_>, source: Source) {
        let (host, choices) = (&mut cx.host, &self.choices);
        let dealt = match self.game {
            GameKind::TimedHangman => Table::deal_timed(host, &self.player, &choices.timed, source),
            _ => Table::deal(host, &self.player, &choices.plain, source),
        };
        match dealt {
            Ok(table) => self.put_up(cx, table),
            Err(cause) => cx.tell("No round was dealt", cause),
        }
    }

    fn put_up(&mut self, cx: &mut Cx<'_>, table: Table) {
        self.live = Some(Live::new(table));
        self.refresh_scores(cx);
        focus::clear(cx.egui);
    }

    fn refresh_scores(&mut self, cx: &Cx<'_>) {
        if let Some(scores) = &mut self.scores {
            scores.refresh(&cx.host, &self.player);
        }
    }

    fn save(&self, cx: &mut Cx<'_>, path: &Path, then_quit: bool) {
        let Some(live) = &self.live else { return };
        match live.table.session().save(path) {
            Ok(()) if then_quit => cx.quit_now(),
            saved => cx.tell_saved(path, saved),
        }
    }

    fn show_packs(&mut self, cx: &mut Cx<'_>) {
        // The question whether to quit may have come up over a pack that is being typed.
        if self.modal.is_some() {
            return;
        }
        let Some(Choice { pack, play }) = self.packs.show(cx) else { return };
        self.choices = Choices::recall(&cx.host, self.game);
        *self.choices.pack() = pack;
        self.choices.remember(&mut cx.host);
        if play {
            self.act(cx, Intent::NewGame);
        }
    }

    /// Remembers the choices. Where they deal differently, a round not yet begun is dealt again.
    fn choices_changed(&mut self, cx: &mut Cx<'_>, deals_differently: bool) {
        self.choices.remember(&mut cx.host);
        let round = self.live.as_ref().map(|live| live.table.session().round());
        let is_untouched =
            round.is_none_or(|round| !round.has_begun() && round.setup().pack.is_some());
        if deals_differently && is_untouched {
            let source = Source::remembered(&cx.host, self.game);
            self.deal(cx, source);
        } else if deals_differently {
            cx.toast("The options apply from the next round.");
        }
    }

    fn show_windows(&mut self, cx: &mut Cx<'_>) {
        if self.scores.as_mut().is_some_and(|scores| !scores.show(cx.egui, &cx.host)) {
            self.scores = None;
        }
        if !self.options_open {
            return;
        }
        let before = self.choices.clone();
        let done = self.choices.show(cx.egui, cx.sound());
        if self.choices != before {
            self.choices_changed(cx, !self.choices.deals_like(&before));
            cx.egui.request_repaint_of(egui::ViewportId::ROOT);
        }
        if let Some(sound) = done.sound {
            cx.set_sound(sound);
        }
        if done.wants_file {
            self.packs.open(cx, self.choices.pack().clone());
        }
        self.options_open = !done.closed && !done.wants_file;
    }

    fn show_modal(&mut self, cx: &mut Cx<'_>) {
        let Some(reply) = self.modal.as_mut().and_then(|modal| modal.show(cx.egui)) else { return };
        self.modal = None;
        match reply {
            Reply::Nothing => {}
            Reply::Then(modal) => self.modal = Some(*modal),
            Reply::Deal(source) => self.replace(cx, Step::Deal(source)),
            Reply::Save { path, then_quit } => self.save(cx, &path, then_quit),
            Reply::Open(path) => self.open_file(cx, &path),
            Reply::Quit => cx.quit_now(),
        }
    }

    /// The countdown stands still while the player has to attend to something else.
    fn tend(&mut self, cx: &mut Cx<'_>) {
        let is_asked = self.modal.is_some() || self.asking.is_open() || self.packs.is_open();
        let is_held = cx.covered || is_asked || self.is_behind_window;
        if self.live.as_mut().is_some_and(|live| live.tend(cx, is_held)) {
            self.refresh_scores(cx);
        }
    }
}

impl Screen for HangmanScreen {
    fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let mut intents = Vec::from_iter(cx.menu_bar(ui, &menus(self.game)));
        let room = Backdrop::Paper.fill(ui);
        if let Some(live) = &mut self.live {
            intents.extend(view::show(ui, room, live, self.choices.picture()));
        }
        for intent in intents {
            self.act(cx, intent);
        }
        self.show_windows(cx);
        self.is_behind_window = (self.options_open || self.scores.is_some())
            && (Window::is_dialog(ui) || !ui.input(|input| input.focused));
        self.packs.open_on_paste(ui, cx, |_| self.choices.pack().clone());
        self.show_packs(cx);
        self.show_modal(cx);
        let agreed = self.asking.show(ui);
        self.take(cx, agreed);
        self.tend(cx);
    }

    fn logic(&mut self, cx: &mut Cx<'_>) {
        self.tend(cx);
    }

    fn leave(&mut self, cx: &mut Cx<'_>) {
        if let Some(live) = &mut self.live {
            live.table.pause(&mut cx.host);
        }
    }

    fn may_quit(&mut self, _: &mut Cx<'_>) -> bool {
        if self.game == GameKind::TimedHangman {
            return true;
        }
        self.asking.withdraw();
        (self.options_open, self.scores) = (false, None);
        let in_progress = self.live.as_ref().is_some_and(|live| !live.is_over());
        self.modal = Some(Modal::Exit { in_progress });
        false
    }

    fn open_file(&mut self, cx: &mut Cx<'_>, path: &Path) {
        if !SAVES.matches(path) {
            self.packs.open_file(cx, self.choices.pack().clone(), path);
        } else if let Some(save) = cx.read_save::<Hangman>(self.game, path) {
            self.replace(cx, Step::Load(Box::new(save)));
        }
    }
}
