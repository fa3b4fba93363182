//! Shows the page that is open, and hands what the players ask to the part that sees to it.

mod navigation;

use egui::{Key, Modifiers, Ui, Vec2, vec2};
use parlour_games::scrabble::HouseRules;
use parlour_games::{GameKind, Outcome};
use parlour_play::scrabble::{GCG_ENDING, ScrabbleAdapter, Session, Start};
use parlour_play::{Attention, Error, Host, Match, Opened, Update, sav};
use parlour_sound::Effect;

use super::computer::ComputerGame;
use super::intent::{Intent, Navigation, ScoreIntent, TurnIntent};
use super::pages::leaders::Leaders;
use super::pages::levels::LevelForm;
use super::pages::new_game::NewGameForm;
use super::pages::results::Pane;
use super::pages::{menu, results};
use super::popups::Popup;
use super::scoring::Scoring;
use super::study::StudyPage;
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
    Levels(LevelForm),
    /// The game in hand, or its results.
    Game(Pane),
    Study(Box<StudyPage>),
    Leaders(Leaders),
}

impl Page {
    /// What a screen reader says on coming to it.
    fn title(&self) -> String {
        match self {
            Self::Start { .. } => "Start menu.".to_owned(),
            Self::NewGame(_) => "Players and house rules.".to_owned(),
            Self::Levels(_) => "Choose your opponent.".to_owned(),
            Self::Game(_) => "Results.".to_owned(),
            Self::Study(page) => page.telling(),
            Self::Leaders(_) => "Leader Board.".to_owned(),
        }
    }
}

/// Who holds the tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Seating {
    People,
    Computer,
}

pub(super) struct ScrabbleController {
    /// The kind of game that goes on, which says where a refusal is shown.
    in_play: Option<Seating>,
    page: Page,
    scoring: Scoring,
    computer: ComputerGame,
    /// The games that each seat has won, once the game is over.
    wins: Vec<u32>,
    /// Who played last, and may well play again.
    names: Vec<String>,
    /// The form whose house rules the Options window shows.
    options: NewGameForm,
}

impl ScrabbleController {
    fn set_rules(&mut self, cx: &mut Cx<'_>, game: &Game) -> Next<ScrabbleAdapter> {
        let rules = self.options.rules.clone();
        cx.host.set_setting(&rules);
        match (&mut self.page, game.session().filter(|session| !session.is_over())) {
            (Page::NewGame(form), _) => form.rules = rules,
            (Page::Game(_), Some(session)) => {
                let seats = session.round().header().seats.iter();
                // A game from a file, or against the computer, stays as it is.
                if let Some(players) = seats.map(|seat| seat.player().cloned()).collect() {
                    return Next::Redeal(
                        Start::new(players, rules).started_by(session.round().setup().first),
                    );
                }
            }
            _ => {}
        }
        Next::Nothing
    }

    fn show_round(&mut self, cx: &mut Cx<'_>, session: &Session) {
        let players = session.round().header().seats.iter().filter_map(|seat| seat.player());
        if session.position().level().is_none() {
            self.names = players.map(|player| player.name.to_string()).collect();
        }
        (self.page, self.scoring) = (Page::Game(Pane::default()), Scoring::default());
        (self.computer, self.wins) = (ComputerGame::new(session), wins(&cx.host, session));
        cx.announce(self.computer.standing(session));
    }

    fn refuse(&mut self, cx: &mut Cx<'_>, reason: impl ToString) {
        let problem = match &mut self.page {
            Page::NewGame(form) => &mut form.problem,
            Page::Levels(form) => &mut form.problem,
            Page::Game(_) if self.scoring.popup.is_some() => {
                return self.scoring.refuse(cx, reason);
            }
            Page::Game(_) if self.in_play == Some(Seating::Computer) => &mut self.computer.problem,
            Page::Game(_) if self.in_play == Some(Seating::People) => {
                &mut self.scoring.form.problem
            }
            _ => return cx.refuse(reason.to_string()),
        };
        *problem = Some(reason.to_string());
        cx.play(Effect::Refusal);
    }

    fn show_page(&mut self, ui: &mut Ui, session: Option<&Session>) -> Option<Intent> {
        let intent = match &mut self.page {
            Page::Start { unfinished } => menu::show(ui, *unfinished),
            Page::NewGame(form) => form.show(ui),
            Page::Levels(form) => form.show(ui).map(Intent::Navigate),
            Page::Study(page) => page.show(ui),
            Page::Game(pane) if session?.is_over() => ui
                .push_id("results", |ui| results::show(ui, session?, &self.wins, pane))
                .inner
                .map(Intent::Navigate),
            Page::Game(_) if session?.position().level().is_some() => {
                self.computer.show(ui, session?)
            }
            Page::Game(_) => play::show(ui, session?, &mut self.scoring.form).map(Intent::Score),
            Page::Leaders(leaders) => {
                let winner =
                    session.map(Session::round).and_then(|round| match round.outcome()? {
                        Outcome::Won(seat) => round.header().seats[seat.index()].player_id(),
                        _ => None,
                    });
                leaders.show(ui, winner, session.is_some()).map(Intent::Navigate)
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
            && (self.computer.back_out()
                || form.clear_fields()
                || (is_small(ui) && form.phone.zoom_out()));
        Some(match self.page {
            _ if has_cleared => Intent::Score(ScoreIntent::Cleared),
            Page::Leaders(_) | Page::Study(_) if has_game => Intent::Navigate(Navigation::Results),
            _ => Intent::Navigate(Navigation::Start),
        })
    }
}

/// The form for a new game, with the current player's house rules.
fn form(host: &Host, names: Vec<String>) -> NewGameForm {
    NewGameForm::new(names, host.players(), host.word_list_names(), usual_rules(host))
}

/// The current player's house rules, without a list that is no longer kept.
fn usual_rules(host: &Host) -> HouseRules {
    let mut rules = host.setting::<HouseRules>();
    rules.word_list.take_if(|name| !host.word_list_names().contains(name));
    rules
}

fn wins(host: &Host, session: &Session) -> Vec<u32> {
    if session.is_over() { session.wins(host) } else { Vec::new() }
}

impl Controller for ScrabbleController {
    type Adapter = ScrabbleAdapter;
    type Intent = Intent;

    const FILES: FileKind =
        FileKind { name: "Scrabble games (.gcg, .sav)", endings: &[GCG_ENDING, sav::ENDING] };

    const REVIEWS: bool = true;

    fn open(cx: &mut Cx<'_>, game: &Game) -> Self {
        let page = Page::Start { unfinished: false };
        let mut controller = Self {
            page,
            in_play: None,
            scoring: Scoring::default(),
            computer: ComputerGame::default(),
            wins: Vec::new(),
            names: Vec::new(),
            options: form(&cx.host, Vec::new()),
        };
        match game.session() {
            Some(session) => controller.show_round(cx, session),
            None => cx.announce(controller.page.title()),
        }
        controller
    }

    fn is_at_round(&self, game: &Game, command: Command) -> bool {
        let has_board = game.session().is_some_and(|it| it.position().board().is_some());
        match self.page {
            Page::Game(_) => command != Command::Hint || has_board,
            Page::Study(_) => matches!(command, Command::Save | Command::ReadOut),
            _ => false,
        }
    }

    fn menus(&self, game: &Game) -> Vec<Menu<Intent>> {
        let session = game.session().filter(|_| matches!(self.page, Page::Game(_)));
        let keyed = |label, intent, key| {
            MenuItem::new(label, Intent::Score(intent)).shortcut(Modifiers::COMMAND, key)
        };
        let own = [
            keyed("Dictionary", ScoreIntent::LookUp, Key::D)
                .enabled(game.session().is_none_or(|session| session.lexicon().is_ok())),
            MenuItem::new("Whole Sheet", Intent::Score(ScoreIntent::ShowSheet))
                .enabled(session.is_some()),
            MenuItem::new("Step Through", Intent::Navigate(Navigation::StepThrough))
                .shortcut(Modifiers::COMMAND, Key::G)
                .enabled(session.is_some()),
            match session.and_then(|session| session.position().level()) {
                Some(_) => MenuItem::new("Give Up", Intent::Turn(TurnIntent::GiveUp)),
                None => keyed("Finish game", ScoreIntent::Finish, Key::F),
            }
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
            (Intent::Navigate(to), _) => return self.navigate(cx, game, to),
            (Intent::Turn(intent), Some(session)) => {
                return self.computer.act(cx, session, &mut self.scoring.popup, intent);
            }
            (Intent::Study(intent), Some(session)) => {
                if let Page::Study(page) = &mut self.page {
                    return page.act(cx, session, intent);
                }
            }
            (Intent::Turn(_) | Intent::Study(_), None) => {}
            (Intent::Score(ScoreIntent::LookUp), None) => self.look_up(cx),
            (Intent::Score(intent), Some(session)) => return self.scoring.act(cx, session, intent),
            (Intent::Score(_), None) => self.scoring.popup = None,
        }
        Next::Nothing
    }

    fn run(&mut self, cx: &mut Cx<'_>, game: &Game, command: Command) -> Next<ScrabbleAdapter> {
        match (command, game.session()) {
            (Command::NewGame, Some(session)) if session.position().level().is_some() => {
                self.navigate(cx, game, Navigation::Levels)
            }
            (Command::NewGame, _) => self.navigate(cx, game, Navigation::NewGame),
            (Command::Options, _) => {
                self.options = form(&cx.host, Vec::new());
                Next::Run(command)
            }
            (Command::Scores, _) => self.navigate(cx, game, Navigation::LeaderBoard),
            (Command::ReadOut, Some(session)) => {
                cx.announce(match &self.page {
                    Page::Study(page) => page.telling(),
                    _ => self.computer.standing(session),
                });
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
        let is_studying = matches!(self.page, Page::Study(_));
        match update {
            Update::Opened(Opened::Loaded(_))
                if session.is_over() && session.has_placed_words() =>
            {
                self.show_round(cx, session);
                let page = StudyPage::new(session, 0);
                return self.turn_to(cx, Some(session), Page::Study(Box::new(page)));
            }
            Update::Opened(_) => return self.show_round(cx, session),
            Update::Hinted | Update::Corrected if is_studying => return,
            Update::Hinted => {
                let page = StudyPage::hint(session, &self.scoring.form.rack);
                return self.turn_to(cx, Some(session), Page::Study(Box::new(page)));
            }
            update if session.position().level().is_some() => {
                if session.is_computers_turn() || session.is_over() {
                    self.scoring.popup = None;
                }
                self.computer.updated(cx, session, &update);
            }
            update => self.scoring.updated(cx, session, update),
        }
        self.wins = wins(&cx.host, session);
        if is_studying {
            self.page = Page::Game(Pane::default());
        }
    }

    fn review(&mut self, cx: &mut Cx<'_>, game: &Game) -> Next<ScrabbleAdapter> {
        let has_board = game.session().is_some_and(Session::has_placed_words);
        self.navigate(cx, game, if has_board { Navigation::Review } else { Navigation::Results })
    }

    fn advance(&mut self, cx: &mut Cx<'_>, game: &Game) -> Next<ScrabbleAdapter> {
        let session = game.session();
        self.in_play = session.filter(|it| !it.is_over()).map(|it| match it.position().level() {
            Some(_) => Seating::Computer,
            None => Seating::People,
        });
        match (&mut self.page, session) {
            (Page::Study(page), Some(session)) => page.advance(cx, session),
            (Page::Game(_), Some(session)) => return self.computer.advance(cx, session),
            _ => {}
        }
        Next::Nothing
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
        if !is_seating {
            self.turn_to(cx, None, Page::NewGame(form(&cx.host, self.names.clone())));
        }
        if let Page::NewGame(form) = &mut self.page {
            form.use_list(cx.host.word_list_names(), choice.list);
        }
        if is_seating { Next::Nothing } else { Next::Close }
    }
}
