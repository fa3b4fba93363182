//! A game's screen: the match, its controller, and all that lies over them.

use egui::Ui;
use parlour_games::RoundId;
use parlour_play::class::link::SharedWord;
use parlour_play::{Action, Adapter, Attention, Error, Match, Opened, Question, Update};

use super::command::Command;
use super::controller::{Controller, Next};
use super::files::{self, FileAction};
use super::history_view::History;
use super::listing::{Listing, Screen};
use super::menu::{self, Picked};
use super::run::RunState;
use super::scores::{Scores, score_tables};
use super::scores_view::ScoresWindow;
use crate::context::{Cx, Stage};
use crate::kit::{Answer, Dialog, FileChooser, FileRef, Window, focus, motion};
use crate::lists::{Choice, WordLists};

pub(super) struct Frame<C: Controller> {
    pub(super) game: Match<C::Adapter>,
    pub(super) controller: C,
    pub(super) listing: &'static Listing,
    pub(super) chooser: Option<(FileAction, FileChooser)>,
    /// Where the file that the match is making goes, and whether to quit afterwards.
    pub(super) saving: Option<(FileRef, bool)>,
    pub(super) scores: Option<ScoresWindow>,
    pub(super) history: Option<History>,
    pub(super) run: Option<RunState>,
    /// The round, and whether it was over, when that was read.
    pub(super) run_read_at: Option<(RoundId, bool)>,
    pub(super) shows_options: bool,
    /// The round that changed options call for, while one that has begun is in its way.
    pub(super) pending_deal: Option<<C::Adapter as Adapter>::Start>,
    /// Whether the keys go to one of those two windows, and so cannot reach the round.
    is_behind_window: bool,
    lists: WordLists,
    is_quitting: bool,
}

/// Opens a game's screen, at the round in progress if there is one.
pub(crate) fn open<C: Controller>(cx: &mut Cx<'_>, listing: &'static Listing) -> Box<dyn Screen> {
    let mut game = Match::new(listing.kind);
    let players = listing.solo.then(|| vec![cx.host.current_player()]);
    if let Some(action) = C::first_action(&mut cx.host, players)
        && let Err(cause) = game.act(&mut cx.host, action)
    {
        let title = if listing.solo { "A new round has started" } else { "The round cannot go on" };
        cx.tell(title, cause);
    }
    let mut frame = Frame {
        controller: C::open(cx, &game),
        game,
        listing,
        chooser: None,
        saving: None,
        scores: None,
        history: None,
        run: None,
        run_read_at: None,
        shows_options: false,
        pending_deal: None,
        is_behind_window: false,
        lists: WordLists::new(Some(listing.kind)),
        is_quitting: false,
    };
    if listing.solo && frame.game.session().is_none() {
        frame.play_list(cx);
    }
    Box::new(frame)
}

impl<C: Controller> Frame<C> {
    pub(super) fn follow(&mut self, cx: &mut Cx<'_>, next: Next<C::Adapter>) {
        match next {
            Next::Nothing => {}
            Next::Act(action) => {
                self.poll(cx);
                let result = self.game.act(&mut cx.host, action);
                self.report(cx, result);
            }
            Next::Run(Command::NewGame) if self.end_run(cx) => {}
            Next::Run(command) => match self.controller.run(cx, &self.game, command) {
                Next::Run(command) => self.run(cx, command),
                other => self.follow(cx, other),
            },
            Next::Redeal(start) => self.redeal(cx, start),
            Next::Close => self.game.close(&mut cx.host),
        }
    }

    fn run(&mut self, cx: &mut Cx<'_>, command: Command) {
        let action = match command {
            Command::Undo => Action::Undo,
            Command::Redo => Action::Redo,
            Command::Reset => Action::Reset,
            Command::Hint => Action::Hint,
            Command::Load => return self.choose_file(FileAction::Load),
            Command::Save => return self.choose_file(FileAction::Save { then_quit: false }),
            Command::Scores => {
                Window::raise(cx.egui, command.label());
                let table = self.game.session().map(|it| it.round().header().table.clone());
                let scores = self.read_scores(cx, &table.unwrap_or_default());
                return self.scores = Some(ScoresWindow::new(scores));
            }
            Command::Options => {
                Window::raise(cx.egui, command.label());
                return self.shows_options = true;
            }
            Command::History => return self.open_history(cx, false),
            Command::Lists => {
                self.shows_options = false;
                return self.lists.open(cx, self.controller.list_in_use(&cx.host).flatten());
            }
            Command::Rules => return cx.show_help(),
            Command::Settings => return cx.show_settings(),
            Command::About => return cx.show_about(),
            Command::Quit => return cx.quit(),
            Command::NewGame | Command::ReadOut => return,
        };
        self.follow(cx, Next::Act(action));
    }

    fn report(&mut self, cx: &mut Cx<'_>, result: Result<Update, Error>) {
        match result {
            Ok(Update::Nothing | Update::Asked) => {}
            Ok(Update::Saved(file)) => self.write(cx, &file),
            Ok(update) => {
                if let Update::Opened(opened) = &update {
                    (self.history, self.pending_deal) = (None, None);
                    if !self.shows_options {
                        focus::clear(cx.egui);
                    }
                    if let Opened::Loaded(remarks) = opened {
                        files::tell_remarks(cx, remarks);
                    }
                }
                self.controller.updated(cx, &self.game, update);
                self.refresh_scores(cx);
                cx.egui.request_repaint();
            }
            Err(Error::File(cause)) => cx.cannot_open(cause),
            Err(cause @ Error::Unplayable(_)) => cx.tell("The round cannot go on", cause),
            Err(cause @ Error::Reloaded) => {
                self.controller.updated(cx, &self.game, Update::Reloaded);
                cx.refuse(cause);
            }
            Err(refusal) => self.controller.refused(cx, refusal),
        }
    }

    /// Tells the match what covers the board, and lets it and the controller follow the time.
    fn poll(&mut self, cx: &mut Cx<'_>) {
        let must_answer = self.game.question().is_some()
            || self.chooser.is_some()
            || self.history.is_some()
            || self.run.as_ref().is_some_and(RunState::is_covering)
            || self.is_quitting
            || self.lists.is_open();
        let attention = match (must_answer, cx.covered || self.is_behind_window) {
            (true, _) => Attention::Elsewhere,
            (false, true) => Attention::Reference,
            (false, false) => Attention::Board,
        };
        let state = |game: &Match<_>| game.session().map(|it| (it.is_running(), it.is_over()));
        let before = state(&self.game);
        let update = self.game.poll(&mut cx.host, attention.max(self.controller.attention()));
        self.report(cx, Ok(update));
        if state(&self.game) != before {
            // The board is hidden and shown with the clock, and this frame may be drawn already.
            cx.egui.request_repaint();
            self.refresh_scores(cx);
        }
        if let Some(tick) = self.game.session().and_then(|session| session.next_tick()) {
            motion::tick_after(cx.egui, tick);
        }
    }

    fn advance(&mut self, cx: &mut Cx<'_>) {
        self.poll(cx);
        self.follow_run(cx);
        let next = self.controller.advance(cx, &self.game);
        self.follow(cx, next);
    }

    fn stage(&self) -> Stage {
        match self.listing.solo {
            true if self.game.session().is_some_and(|session| session.is_over()) => Stage::Over,
            true => Stage::Alone,
            false if self.controller.is_at_round(&self.game, Command::ReadOut) => Stage::Together,
            false => Stage::Menu,
        }
    }

    fn read_scores(&self, cx: &Cx<'_>, table: &str) -> Scores {
        let tables =
            score_tables(&cx.host, self.game.game(), self.controller.score_tables(), table);
        Scores::read(&cx.host, self.game.game(), tables, table)
    }

    fn refresh_scores(&mut self, cx: &Cx<'_>) {
        if let Some(mut window) = self.scores.take() {
            window.scores = self.read_scores(cx, &window.scores.table);
            self.scores = Some(window);
        }
    }

    pub(super) fn act(&mut self, cx: &mut Cx<'_>, intents: impl IntoIterator<Item = C::Intent>) {
        for intent in intents {
            let next = self.controller.act(cx, &self.game, intent);
            self.follow(cx, next);
        }
    }

    fn show_windows(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        if let Some(window) = &mut self.scores {
            let table = window.scores.table.clone();
            if !window.show(cx.egui, self.controller.chart()) {
                self.scores = None;
            } else if window.scores.table != table {
                self.refresh_scores(cx);
            }
        }
        self.show_options(cx);
        self.is_behind_window = (self.shows_options || self.scores.is_some())
            && (Window::is_dialog(ui) || !ui.input(|input| input.focused));
    }

    fn show_lists(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        if self.listing.solo {
            self.lists.open_on_paste(ui, cx, |host| self.controller.list_in_use(host).flatten());
        }
        // A question about quitting may have come up over a list that is being typed.
        if !cx.covered
            && !self.is_quitting
            && self.chooser.is_none()
            && let Some(choice) = self.lists.show(cx)
        {
            self.choose_list(cx, choice);
        }
    }

    fn show_question(&mut self, cx: &mut Cx<'_>) {
        if self.is_quitting {
            let in_progress = self.game.session().is_some_and(|session| !session.is_over());
            let Some(answer) = files::ask_to_quit(cx.egui, in_progress) else { return };
            self.is_quitting = false;
            match answer {
                Answer::Confirm => cx.quit_now(),
                Answer::Other => self.choose_file(FileAction::Save { then_quit: true }),
                Answer::Cancel => {}
            }
        } else if let Some(question) = self.game.question() {
            let [yes, no] = question.answers();
            let dialog = Dialog::new(question.title()).cancel(no);
            // This one comes unasked, when a second Enter or click may be on its way.
            let is_sudden = matches!(question, Question::NewOptions { .. });
            let dialog = if is_sudden { dialog.destroy(yes) } else { dialog.confirm(yes) };
            if let Some(answer) = dialog.say(cx.egui, &question.text()) {
                let result = self.game.answer(&mut cx.host, answer == Answer::Confirm);
                self.poll(cx);
                self.report(cx, result);
            }
        }
    }
}

impl<C: Controller> Screen for Frame<C> {
    fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let menus = menu::menus(self.listing.commands(), &self.controller, &self.game);
        let tools: Vec<_> = self.run.iter().flat_map(|run| run.tools(ui, Picked::Tool)).collect();
        let picked = cx.menu_bar(ui, &menus, &tools, self.stage());
        let intents = self.controller.show(ui, cx, &self.game);
        self.act(cx, intents);
        match picked {
            Some(Picked::Command(command)) => self.follow(cx, Next::Run(command)),
            Some(Picked::Tool(tool)) => self.use_tool(cx, tool),
            Some(Picked::Own(intent)) => self.act(cx, [intent]),
            None => {}
        }
        self.show_windows(ui, cx);
        self.show_history(cx);
        self.show_summary(cx);
        self.show_lists(ui, cx);
        self.show_chooser(cx);
        self.show_question(cx);
        self.advance(cx);
    }

    fn logic(&mut self, cx: &mut Cx<'_>) {
        self.advance(cx);
    }

    fn leave(&mut self, cx: &mut Cx<'_>) {
        self.game.close(&mut cx.host);
    }

    fn choose_list(&mut self, cx: &mut Cx<'_>, choice: Choice) {
        // The run's list may have been edited, renamed or deleted.
        (self.run, self.run_read_at) = (None, None);
        match self.controller.choose_list(cx, choice) {
            Next::Run(Command::NewGame) if self.listing.solo => self.play_list(cx),
            next => self.follow(cx, next),
        }
    }

    fn play_word(&mut self, cx: &mut Cx<'_>, word: SharedWord) {
        let next = self.controller.play_word(cx, word);
        self.follow(cx, next);
    }

    fn open_round(&mut self, cx: &mut Cx<'_>, round: RoundId) {
        if self.game.session().is_none_or(|session| session.round().header().id != round) {
            self.follow(cx, Next::Act(Action::Reopen(round)));
        }
    }

    fn show_own_history(&mut self, cx: &mut Cx<'_>) {
        self.open_history(cx, true);
    }

    fn unsaved(&self) -> Option<String> {
        self.lists.typed_text()
    }

    fn may_quit(&mut self, cx: &mut Cx<'_>) -> bool {
        self.is_quitting = self.controller.asks_before_quitting();
        if self.is_quitting {
            let _ = self.game.answer(&mut cx.host, false);
            (self.shows_options, self.scores, self.chooser) = (false, None, None);
            self.history = None;
        }
        !self.is_quitting
    }

    fn open_file(&mut self, cx: &mut Cx<'_>, file: &FileRef) {
        (self.chooser, self.history) = (None, None);
        match self.controller.list_in_use(&cx.host).filter(|_| !C::FILES.matches(&file.name())) {
            Some(in_use) => self.lists.open_file(cx, in_use, file),
            None => self.load(cx, file),
        }
    }

    fn tune(&self) -> Option<parlour_sound::Tune> {
        self.controller.tune()
    }
}
