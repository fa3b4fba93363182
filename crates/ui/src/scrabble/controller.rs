//! Carries out what the players ask of the score table: which page is shown, and starting games.

use egui::{Key, Modifiers, Ui, Vec2, vec2};
use parlour_games::ranking::ScoreTable;
use parlour_games::scrabble::HouseRules;
use parlour_games::{GameKind, Outcome};
use parlour_play::scrabble::{GCG_ENDING, ScrabbleAdapter, Session, Start};
use parlour_play::{Action, Attention, Error, Host, Match, Opened, Update, sav};
use parlour_sound::Effect;

use super::dialogs::instructions::Instructions;
use super::intent::{Intent, Navigation, ScoreIntent};
use super::pages::new_game::NewGameForm;
use super::pages::results::Pane;
use super::pages::{leaders, menu, results};
use super::popups::Popup;
use super::scoring::{Scoring, standing};
use super::{is_small, play};
use crate::context::Cx;
use crate::frame::{Command, Controller, Next};
use crate::kit::{Backdrop, FileKind, Menu, MenuItem, focus, layout, text};
use crate::lists::Choice;

const GAME: GameKind = GameKind::Scrabble;
const OPTIONS_SIZE: Vec2 = vec2(520.0, 580.0);

type Game = Match<ScrabbleAdapter>;

enum Page {
    Start {
        unfinished: bool,
    },
    NewGame(NewGameForm),
    /// The game in hand, or its results.
    Game(Pane),
    Leaders(ScoreTable),
}

impl Page {
    /// What a screen reader says on coming to it.
    fn title(&self) -> &'static str {
        match self {
            Self::Start { .. } => "Start menu.",
            Self::NewGame(_) => "Players and house rules.",
            Self::Game(_) => "Results.",
            Self::Leaders(_) => "Leader Board.",
        }
    }
}

pub(super) struct ScrabbleController {
    page: Page,
    scoring: Scoring,
    /// Who played last, and may well play again.
    names: Vec<String>,
    /// The form whose house rules the Options window shows.
    options: NewGameForm,
}

impl ScrabbleController {
    fn navigate(&mut self, cx: &mut Cx<'_>, to: Navigation) -> Next<ScrabbleAdapter> {
        let page = match to {
            Navigation::Start => Page::Start { unfinished: !cx.host.unfinished(GAME).is_empty() },
            Navigation::NewGame => Page::NewGame(form(&cx.host, self.names.clone())),
            Navigation::Results => Page::Game(Pane::default()),
            Navigation::LeaderBoard => Page::Leaders(cx.host.score_table(GAME, "")),
            Navigation::Begin => return self.begin(cx),
            Navigation::Continue => return Next::Act(Action::Resume(None)),
            Navigation::Instructions => {
                self.scoring.popup = Some(Popup::Instructions(Instructions::open(cx.egui)));
                return Next::Nothing;
            }
            Navigation::OwnLists => return Next::Run(Command::Lists),
            Navigation::Quit => return Next::Run(Command::Quit),
        };
        cx.announce(page.title());
        focus::clear(cx.egui);
        self.page = page;
        if matches!(self.page, Page::Game(_) | Page::Leaders(_)) {
            Next::Nothing
        } else {
            Next::Close
        }
    }

    fn begin(&mut self, cx: &mut Cx<'_>) -> Next<ScrabbleAdapter> {
        let Page::NewGame(form) = &self.page else { return Next::Nothing };
        match cx.host.players_named(form.names()) {
            Ok(players) => Next::Act(Action::Start(Start { players, rules: form.rules.clone() })),
            Err(refusal) => {
                self.refuse(cx, refusal);
                Next::Nothing
            }
        }
    }

    fn set_rules(&mut self, cx: &mut Cx<'_>, game: &Game) -> Next<ScrabbleAdapter> {
        let rules = self.options.rules.clone();
        cx.host.set_setting(&rules);
        match (&mut self.page, game.session().filter(|session| !session.is_over())) {
            (Page::NewGame(form), _) => form.rules = rules,
            (Page::Game(_), Some(session)) => {
                let seats = session.round().header().seats.iter();
                // A game from a file has visitors, and stays as it is.
                if let Some(players) = seats.map(|seat| seat.player().cloned()).collect() {
                    return Next::Redeal(Start { players, rules });
                }
            }
            _ => {}
        }
        Next::Nothing
    }

    fn show_round(&mut self, cx: &mut Cx<'_>, session: &Session) {
        let players = session.round().header().seats.iter().filter_map(|seat| seat.player());
        self.names = players.map(|player| player.name.to_string()).collect();
        (self.page, self.scoring) = (Page::Game(Pane::default()), Scoring::default());
        cx.announce(standing(session));
    }

    fn refuse(&mut self, cx: &mut Cx<'_>, reason: impl ToString) {
        let Page::NewGame(form) = &mut self.page else { return self.scoring.refuse(cx, reason) };
        form.problem = Some(reason.to_string());
        cx.play(Effect::Refusal);
    }

    fn show_page(&mut self, ui: &mut Ui, session: Option<&Session>) -> Option<Intent> {
        let intent = match &mut self.page {
            Page::Start { unfinished } => menu::show(ui, *unfinished),
            Page::NewGame(form) => form.show(ui),
            Page::Game(pane) if session?.is_over() => ui
                .push_id("results", |ui| results::show(ui, session?, pane))
                .inner
                .map(Intent::Navigate),
            Page::Game(_) => play::show(ui, session?, &mut self.scoring.form).map(Intent::Score),
            Page::Leaders(scores) => {
                let winner =
                    session.map(Session::round).and_then(|round| match round.outcome()? {
                        Outcome::Won(seat) => round.header().seats[seat.index()].player_id(),
                        _ => None,
                    });
                leaders::show(ui, scores, winner, session.is_some()).map(Intent::Navigate)
            }
        };
        intent.or_else(|| self.escape(ui, session.is_some()))
    }

    /// Escape takes back what has been typed, and then goes a page back. From the start menu that
    /// is home, which the shell sees to.
    fn escape(&mut self, ui: &Ui, has_game: bool) -> Option<Intent> {
        let is_first = matches!(self.page, Page::Start { .. });
        if is_first || !focus::shortcut(ui, Modifiers::NONE, Key::Escape) {
            return None;
        }
        let form = &mut self.scoring.form;
        let has_cleared = matches!(self.page, Page::Game(_))
            && (form.clear_fields() || (is_small(ui) && form.phone.zoom_out()));
        Some(match self.page {
            _ if has_cleared => Intent::Score(ScoreIntent::Cleared),
            Page::Leaders(_) if has_game => Intent::Navigate(Navigation::Results),
            _ => Intent::Navigate(Navigation::Start),
        })
    }
}

/// The form for a new game, with the current player's house rules.
fn form(host: &Host, names: Vec<String>) -> NewGameForm {
    let (lists, mut rules) = (host.word_list_names(), host.setting::<HouseRules>());
    rules.word_list.take_if(|name| !lists.contains(name));
    NewGameForm::new(names, host.players(), lists, rules)
}

impl Controller for ScrabbleController {
    type Adapter = ScrabbleAdapter;
    type Intent = Intent;

    const FILES: FileKind =
        FileKind { name: "Scrabble games (.gcg, .sav)", endings: &[GCG_ENDING, sav::ENDING] };

    fn open(cx: &mut Cx<'_>, game: &Game) -> Self {
        let page = Page::Start { unfinished: false };
        let mut controller = Self {
            page,
            scoring: Scoring::default(),
            names: Vec::new(),
            options: form(&cx.host, Vec::new()),
        };
        match game.session() {
            Some(session) => controller.show_round(cx, session),
            None => cx.announce(controller.page.title()),
        }
        controller
    }

    fn is_at_round(&self, _: &Game, _: Command) -> bool {
        matches!(self.page, Page::Game(_))
    }

    fn menus(&self, game: &Game) -> Vec<Menu<Intent>> {
        let session = game.session().filter(|_| matches!(self.page, Page::Game(_)));
        let keyed = |label, intent, key| {
            MenuItem::new(label, Intent::Score(intent)).shortcut(Modifiers::COMMAND, key)
        };
        let own = [
            keyed("Dictionary", ScoreIntent::LookUp, Key::D)
                .enabled(session.is_some_and(|session| session.lexicon().is_ok())),
            MenuItem::new("Whole Sheet", Intent::Score(ScoreIntent::ShowSheet))
                .enabled(session.is_some()),
            keyed("Finish game", ScoreIntent::Finish, Key::F)
                .enabled(session.is_some_and(|session| !session.is_over())),
            MenuItem::new("Return To Start", Intent::Navigate(Navigation::Start)),
        ];
        vec![Menu::new("More", own)]
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>, game: &Game) -> Vec<Intent> {
        let (room, session) = (Backdrop::Felt.fill(ui), game.session());
        let asked = layout::at(ui, room, |ui| {
            text::set_ink(ui, cx.theme.colours.felt.ink);
            ui.push_id(std::mem::discriminant(&self.page), |ui| self.show_page(ui, session)).inner
        });
        let answered = self.scoring.popup.as_mut().and_then(|popup| popup.show(ui, session));
        asked.into_iter().chain(answered.map(Intent::Score)).collect()
    }

    fn act(&mut self, cx: &mut Cx<'_>, game: &Game, intent: Intent) -> Next<ScrabbleAdapter> {
        if intent == Intent::Score(ScoreIntent::AddressCopied) {
            cx.toast("The address is copied.");
        }
        match (intent, game.session()) {
            (Intent::Command(command), _) => return Next::Run(command),
            (Intent::RulesChanged, _) => return self.set_rules(cx, game),
            (Intent::Navigate(to), _) => return self.navigate(cx, to),
            (Intent::Score(intent), Some(session)) => return self.scoring.act(cx, session, intent),
            (Intent::Score(_), None) => self.scoring.popup = None,
        }
        Next::Nothing
    }

    fn run(&mut self, cx: &mut Cx<'_>, game: &Game, command: Command) -> Next<ScrabbleAdapter> {
        match (command, game.session()) {
            (Command::NewGame, _) => self.navigate(cx, Navigation::NewGame),
            (Command::Options, _) => {
                self.options = form(&cx.host, Vec::new());
                Next::Run(command)
            }
            (Command::Scores, _) => self.navigate(cx, Navigation::LeaderBoard),
            (Command::ReadOut, Some(session)) => {
                cx.announce(standing(session));
                Next::Nothing
            }
            _ => Next::Run(command),
        }
    }

    fn updated(&mut self, cx: &mut Cx<'_>, game: &Game, update: Update) {
        let Some(session) = game.session() else { return };
        if update == Update::Opened(Opened::Dealt) && matches!(self.page, Page::NewGame(_)) {
            cx.host.set_setting(session.position().rules());
        }
        match update {
            Update::Opened(_) => self.show_round(cx, session),
            update => self.scoring.updated(cx, session, update),
        }
    }

    fn refused(&mut self, cx: &mut Cx<'_>, error: Error) {
        self.refuse(cx, error);
    }

    /// The clocks stop while a challenge is judged or the racks are counted, as at a tournament.
    fn attention(&self) -> Attention {
        let elsewhere = if matches!(self.page, Page::Game(_)) {
            Attention::Board
        } else {
            Attention::Reference
        };
        self.scoring.popup.as_ref().map_or(elsewhere, Popup::attention)
    }

    fn options_size(&self) -> Vec2 {
        OPTIONS_SIZE
    }

    fn show_options(&mut self, ui: &mut Ui, _: &Cx<'_>) -> Option<Intent> {
        let before = self.options.rules.clone();
        let asked = self.options.house_rules(ui);
        asked.or((self.options.rules != before).then_some(Intent::RulesChanged))
    }

    fn list_in_use(&self, _: &Host) -> Option<Option<String>> {
        let Page::NewGame(form) = &self.page else { return None };
        Some(form.rules.word_list.clone())
    }

    fn choose_list(&mut self, cx: &mut Cx<'_>, choice: Choice) -> Next<ScrabbleAdapter> {
        // A list that was chosen on the home screen is for a new game.
        let is_seating = matches!(self.page, Page::NewGame(_));
        let next = if is_seating { Next::Nothing } else { self.navigate(cx, Navigation::NewGame) };
        if let Page::NewGame(form) = &mut self.page {
            form.use_list(cx.host.word_list_names(), choice.list);
        }
        next
    }
}
