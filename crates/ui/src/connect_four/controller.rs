//! Carries out what the players ask of Connect Four: which page is open, and starting games.

use egui::{Key, Modifiers, Ui, Vec2};
use parlour_games::connect_four::{ConnectFour, Level, check_lone_name, table_key};
use parlour_games::{Game as _, GameKind, NameError, PlayerName, Round, Seat};
use parlour_play::connect_four::{ConnectFourAdapter, Lineup, NoPuzzle, PuzzleKind, Start};
use parlour_play::{Action, Attention, Host, Match, Update};
use parlour_sound::{Effect, Tune};

use super::game::{self, BoardState, Destination};
use super::options;
use super::pages::{self, FirstButton, LinkGame, Names, Page};
use super::preferences::Preferences;
use crate::context::{ClassRequest, Cx, Request};
use crate::frame::{Command, Controller, Next, Scores};
use crate::kit::{Menu, focus};

const GAME: GameKind = GameKind::ConnectFour;

type Game = Match<ConnectFourAdapter>;

#[derive(Clone, Debug)]
pub(super) enum Intent {
    Page(pages::Intent),
    Board(game::Intent),
    /// From the Options window.
    Options(pages::Intent),
}

pub(super) struct ConnectFourController {
    pub(super) preferences: Preferences,
    board: BoardState,
    /// The pages that lie over the game, the one in view last. With no game there is always one.
    pub(super) pages: Vec<Page>,
    /// Whether the level or who starts has been changed since the game on the board was opened.
    pub(super) has_new_options: bool,
}

impl ConnectFourController {
    fn act_on_page(
        &mut self,
        cx: &mut Cx<'_>,
        game: &Game,
        intent: pages::Intent,
    ) -> Next<ConnectFourAdapter> {
        use pages::Intent::*;
        match intent {
            Command(command) => return Next::Run(command),
            QuickGame if check_lone_name(&lone_name(&cx.host)).is_err() => {
                self.push(cx, Page::Names(self.names(&cx.host, false)));
                return self.seat_players(cx);
            }
            QuickGame => return deal(self.preferences.alone(cx.host.current_player())),
            Resume(round) => return Next::Act(Action::Reopen(round)),
            OpenLink => cx.request = Some(Request::Class(ClassRequest::OpenLink)),
            Puzzles => self.show_puzzles(cx, false),
            Puzzle(kind) => {
                let player = cx.host.current_player();
                let puzzle = cx.host.puzzle(player, kind);
                return start_puzzle(cx, puzzle);
            }
            Start => return self.seat_players(cx),
            SinglePlayer => self.push(cx, Page::Names(self.names(&cx.host, false))),
            Multiplayer => self.push(cx, Page::Names(self.names(&cx.host, true))),
            HighScores => self.show_scores(cx, game),
            Table(table) => {
                self.pages.pop();
                self.pages.push(scores_page(&cx.host, &table));
            }
            Themes => self.push(cx, Page::Themes),
            Settings => self.push(cx, Page::Settings),
            Prefer(preferences) => self.prefer(cx, preferences),
            Sound(sound) => cx.set_sound(sound),
            Back => {
                self.pages.pop();
                // Whatever was chosen beside the names is now the current player's.
                self.prefer(cx, self.preferences);
                self.turned(cx);
            }
        }
        Next::Nothing
    }

    fn leave_board(
        &mut self,
        cx: &mut Cx<'_>,
        game: &Game,
        destination: Destination,
    ) -> Next<ConnectFourAdapter> {
        match destination {
            Destination::Menu => self.show_menu(cx),
            Destination::Puzzles => {
                let kind = game.session().and_then(|session| session.puzzle_kind());
                self.pages = vec![menu_page(&cx.host)];
                self.show_puzzles(cx, matches!(kind, Some(PuzzleKind::Lesson(_))));
            }
            Destination::HighScores => self.show_scores(cx, game),
            Destination::Themes => self.push(cx, Page::Themes),
            Destination::Settings => self.push(cx, Page::Settings),
        }
        if game.is_paused() { Next::Act(Action::Pause(false)) } else { Next::Nothing }
    }

    fn push(&mut self, cx: &mut Cx<'_>, page: Page) {
        self.pages.push(page);
        self.turned(cx);
    }

    /// Follows every change of page.
    fn turned(&self, cx: &mut Cx<'_>) {
        cx.announce(format!("{}.", self.pages.last().map_or("The board", Page::title)));
        focus::clear(cx.egui);
    }

    fn show_menu(&mut self, cx: &mut Cx<'_>) {
        self.pages.clear();
        self.push(cx, menu_page(&cx.host));
    }

    fn show_puzzles(&mut self, cx: &mut Cx<'_>, shows_lessons: bool) {
        let progress = cx.host.puzzle_progress(cx.host.known_player().map(|player| player.id));
        self.push(cx, Page::Puzzles(pages::Puzzles { progress, shows_lessons }));
    }

    fn show_scores(&mut self, cx: &mut Cx<'_>, game: &Game) {
        let session = game.session().filter(|session| session.puzzle().is_none());
        let level = session.map_or(Some(self.preferences.level), |it| it.lineup().level());
        self.push(cx, scores_page(&cx.host, table_key(level)));
    }

    fn names(&self, host: &Host, two_players: bool) -> Names {
        let known = host.players();
        let first = host.chosen_player().map(|player| player.name);
        let rival = known.iter().find(|player| Some(player.id) == self.preferences.rival);
        let second =
            rival.map(|rival| rival.name.clone()).filter(|name| Some(name) != first.as_ref());
        let typed = [first, second].map(|name| name.map(String::from).unwrap_or_default());
        let (apart, here): (Vec<_>, _) = unfinished_games(host).partition(|it| it.setup().by_link);
        let waiting = here.iter().map(|it| (it.header().id, it.header().players().collect()));
        let lone = known.iter().filter(|_| !two_players);
        let ratings = lone.map(|player| (player.id, host.connect_four_rating(player.id)));
        Names {
            typed: typed[..if two_players { 2 } else { 1 }].to_vec(),
            ratings: ratings.filter(|(_, rating)| rating.games() > 0).collect(),
            known,
            waiting: waiting.collect(),
            by_link: false,
            link_games: apart.iter().map(link_game).collect(),
            problem: None,
        }
    }

    fn seat_players(&mut self, cx: &mut Cx<'_>) -> Next<ConnectFourAdapter> {
        let Some(Page::Names(names)) = self.pages.last_mut() else { return Next::Nothing };
        let lineup = match lineup_of(&mut cx.host, names, self.preferences) {
            Ok(lineup) => lineup,
            Err(problem) => {
                names.problem = Some(problem);
                cx.play(Effect::Refusal);
                return Next::Nothing;
            }
        };
        self.choose_player(cx, &lineup.players()[0], lineup.players().get(1));
        deal(lineup)
    }
}

/// A distant friend does not become a player here.
fn lineup_of(
    host: &mut Host,
    names: &Names,
    preferences: Preferences,
) -> Result<Lineup, NameError> {
    let mut named = PlayerName::distinct(&names.typed)?;
    let second = named.get(1).cloned();
    if second.is_none() {
        check_lone_name(&named[0])?;
    }
    let player = host.player_named(named.remove(0));
    Ok(match second {
        None => preferences.alone(player),
        Some(friend) if names.by_link => Lineup::Distant { player, friend },
        Some(rival) => Lineup::Pair([player, host.player_named(rival)]),
    })
}

fn start_puzzle(cx: &mut Cx<'_>, puzzle: Result<Start, NoPuzzle>) -> Next<ConnectFourAdapter> {
    puzzle.map_err(|none| cx.refuse(none)).map_or(Next::Nothing, |it| Next::Act(Action::Start(it)))
}

/// The last played first. Puzzles are left out, and go on from their own page.
fn unfinished_games(host: &Host) -> impl Iterator<Item = Round<ConnectFour>> {
    let rounds = host.unfinished(GAME).into_iter().filter_map(|it| Round::replay(&it).ok());
    rounds.filter(|round: &Round<ConnectFour>| round.setup().puzzle.is_none())
}

fn link_game(round: &Round<ConnectFour>) -> LinkGame {
    let (game, [here, there]) =
        (round.position(), [Seat::FIRST, Seat::SECOND].map(|it| round.name(it)));
    LinkGame {
        round: round.header().id,
        pairing: format!("{here} against {there}"),
        turn: format!("{} to make move {}", round.name(game.to_move()), game.moves().len() + 1),
    }
}

fn menu_page(host: &Host) -> Page {
    Page::Menu(match unfinished_games(host).next() {
        Some(latest) => {
            let names = latest.header().seats.iter().map(|seat| seat.name().clone());
            FirstButton::Unfinished(latest.header().id, names.collect())
        }
        None => FirstButton::Ready(lone_name(host)),
    })
}

fn deal(lineup: Lineup) -> Next<ConnectFourAdapter> {
    Next::Act(Action::Start(Start::new(lineup)))
}

fn lone_name(host: &Host) -> PlayerName {
    host.chosen_player().map_or_else(PlayerName::guest, |player| player.name)
}

fn scores_page(host: &Host, table: &str) -> Page {
    let levels = Level::ALL.map(|level| (Some(level), level.title()));
    let tables = levels.into_iter().chain([(None, "Two players")]);
    let tables = tables.map(|(level, title)| (table_key(level).to_owned(), title.to_owned()));
    Page::Scores(Box::new(Scores::read(host, GAME, tables.collect(), table)))
}

impl Controller for ConnectFourController {
    type Adapter = ConnectFourAdapter;
    type Intent = Intent;

    const REVIEWS: bool = true;

    fn open(cx: &mut Cx<'_>, game: &Game) -> Self {
        let mut controller = Self {
            preferences: cx.host.setting(),
            board: BoardState::default(),
            pages: Vec::new(),
            has_new_options: false,
        };
        match game.session().filter(|session| session.round().has_begun()) {
            Some(session) => controller.board.show_round(cx, session),
            None => controller.show_menu(cx),
        }
        controller
    }

    fn is_at_round(&self, game: &Game, command: Command) -> bool {
        match command {
            Command::Save => true,
            Command::ReadOut => self.pages.is_empty(),
            _ => self.pages.is_empty() && !game.is_paused(),
        }
    }

    fn menus(&self, game: &Game) -> Vec<Menu<Intent>> {
        Vec::from_iter(self.pages.is_empty().then(|| game::menu(game.session()).map(Intent::Board)))
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>, game: &Game) -> Vec<Intent> {
        if let Some(page) = self.pages.last_mut() {
            let intent = pages::show(ui, page, self.preferences, cx.sound());
            let escaped =
                !matches!(page, Page::Menu(_)) && focus::shortcut(ui, Modifiers::NONE, Key::Escape);
            return Vec::from_iter(
                intent.or(escaped.then_some(pages::Intent::Back)).map(Intent::Page),
            );
        }
        let Some(session) = game.session() else { return Vec::new() };
        self.board.paused = game.is_paused();
        let intents = game::show(ui, session, &mut self.board, self.preferences.scene);
        intents.into_iter().map(Intent::Board).collect()
    }

    fn act(&mut self, cx: &mut Cx<'_>, game: &Game, intent: Intent) -> Next<ConnectFourAdapter> {
        match (intent, game.session()) {
            (Intent::Options(pages::Intent::Prefer(chosen)), _) => {
                self.set_options(cx, game, chosen)
            }
            (Intent::Page(intent) | Intent::Options(intent), _) => {
                self.act_on_page(cx, game, intent)
            }
            (Intent::Board(game::Intent::Leave(destination)), _) => {
                self.leave_board(cx, game, destination)
            }
            (Intent::Board(game::Intent::Challenge(level)), Some(session)) => {
                self.prefer(cx, Preferences { level, ..self.preferences });
                deal(self.preferences.alone(session.lineup().players()[0].clone()))
            }
            (Intent::Board(intent), Some(session)) => self.board.act(cx, session, intent),
            (Intent::Board(_), None) => Next::Nothing,
        }
    }

    fn run(&mut self, cx: &mut Cx<'_>, game: &Game, command: Command) -> Next<ConnectFourAdapter> {
        match (command, game.session()) {
            (Command::NewGame, Some(session))
                if self.pages.is_empty() && session.puzzle().is_some() =>
            {
                let next = session.next_puzzle(&cx.host);
                start_puzzle(cx, next)
            }
            (Command::NewGame, Some(session)) if self.pages.is_empty() => {
                Next::Act(Action::Start(self.next_game(session)))
            }
            (Command::NewGame, _) => self.act_on_page(cx, game, pages::Intent::QuickGame),
            (Command::Scores, _) if matches!(self.pages.last(), Some(Page::Scores(_))) => {
                Next::Nothing
            }
            (Command::Scores, _) => self.leave_board(cx, game, Destination::HighScores),
            (Command::ReadOut, Some(session)) => {
                cx.announce(game::standing(session));
                Next::Nothing
            }
            _ => Next::Run(command),
        }
    }

    fn updated(&mut self, cx: &mut Cx<'_>, game: &Game, update: Update) {
        let Some(session) = game.session() else { return };
        self.has_new_options &= !matches!(update, Update::Opened(_));
        match update {
            Update::Opened(_) if !self.pages.is_empty() => {
                self.pages.clear();
                self.board.show_round(cx, session);
            }
            Update::Paused(_) if !self.pages.is_empty() => {}
            update => self.board.updated(cx, session, update),
        }
    }

    fn review(&mut self, cx: &mut Cx<'_>, game: &Game) -> Next<ConnectFourAdapter> {
        self.act(cx, game, Intent::Board(game::Intent::OpenReview))
    }

    fn options_size(&self) -> Vec2 {
        options::SIZE
    }

    fn show_options(&mut self, ui: &mut Ui, cx: &Cx<'_>) -> Option<Intent> {
        options::show(ui, self.preferences, cx.sound()).map(Intent::Options)
    }

    fn advance(&mut self, cx: &mut Cx<'_>, game: &Game) -> Next<ConnectFourAdapter> {
        cx.speaker.set_paused(game.is_paused());
        game.session().map_or(Next::Nothing, |session| self.board.advance(cx, session))
    }

    fn attention(&self) -> Attention {
        let is_on_board = self.pages.is_empty() && self.board.set_up.is_none();
        if is_on_board { Attention::Board } else { Attention::Elsewhere }
    }

    /// A theme's own music plays while it is being chosen, too.
    fn tune(&self) -> Option<Tune> {
        let in_scene = matches!(self.pages.last(), None | Some(Page::Themes));
        Some(if in_scene { self.preferences.scene.tune() } else { Tune::Menu })
    }
}
