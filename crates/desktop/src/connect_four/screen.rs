//! The controller: which page is open, and starting games.

use std::path::Path;
use std::sync::Arc;

use egui::{Key, Modifiers, Ui};
use parlour_games::connect_four::{ConnectFour, Level, check_lone_name, table_key};
use parlour_games::{GameKind, Player, PlayerName};
use parlour_host::connect_four::{Lineup, Table, Wake};
use parlour_host::{Save, Session};
use parlour_sound::{Effect, Tune};

use super::files::Filing;
use super::game::{Exit, Game};
use super::pages::{self, Intent, Names, Page, Scores, Standing};
use super::preferences::Preferences;
use crate::kit::{Chosen, FileChooser, Menu, focus};
use crate::shell::{Asking, Cx, Screen};

const GAME: GameKind = GameKind::ConnectFour;
const UNPLAYABLE: &str = "The round cannot go on";

/// A way of getting a game, which may replace one in progress.
enum Start {
    Deal(Lineup),
    Load(Save),
}

pub(super) struct ConnectFourScreen {
    preferences: Preferences,
    game: Option<Game>,
    /// The pages that lie over the game, the one in view last. With no game there is always one.
    pages: Vec<Page>,
    asking: Asking<Start>,
    chooser: Option<(Filing, FileChooser)>,
}

impl ConnectFourScreen {
    pub(super) fn open(cx: &mut Cx<'_>) -> Self {
        let preferences = cx.host.setting();
        let mut screen = Self {
            preferences,
            game: None,
            pages: Vec::new(),
            asking: Asking::default(),
            chooser: None,
        };
        match cx.host.resume(GAME, None) {
            Ok(Some(session)) if session.round().has_begun() => screen.take_up(cx, session),
            Ok(_) => {}
            Err(cause) => cx.tell(UNPLAYABLE, cause),
        }
        if screen.game.is_none() {
            screen.show_menu(cx);
        }
        screen
    }

    fn act(&mut self, cx: &mut Cx<'_>, intent: Intent) {
        match intent {
            Intent::QuickGame if check_lone_name(&lone_name(cx)).is_err() => {
                self.act(cx, Intent::SinglePlayer);
                self.seat_players(cx);
            }
            Intent::QuickGame => {
                let lineup = self.preferences.alone(cx.host.current_player());
                self.ask_to_deal(cx, lineup);
            }
            Intent::Continue => self.go_on(cx, None),
            Intent::SinglePlayer => self.push(cx, Page::Names(self.names(cx, false))),
            Intent::Multiplayer => self.push(cx, Page::Names(self.names(cx, true))),
            Intent::HighScores => {
                let played = self.game.as_ref().map(|game| game.table().lineup().level());
                self.show_scores(cx, played.unwrap_or(Some(self.preferences.level)));
            }
            Intent::Table(level) => {
                self.pages.pop();
                self.pages.push(Page::Scores(scores(cx, level)));
            }
            Intent::Themes => self.push(cx, Page::Themes),
            Intent::Settings => self.push(cx, Page::Settings),
            Intent::Prefer(preferences) => self.prefer(cx, preferences),
            Intent::Sound(sound) => cx.set_sound(sound),
            Intent::Start => self.seat_players(cx),
            Intent::Resume(players) => self.go_on(cx, Some(&players)),
            Intent::Back => {
                self.pages.pop();
                self.turned(cx);
            }
            Intent::File(filing) => self.chooser = Some((filing, filing.chooser())),
            Intent::Exit => cx.quit(),
        }
    }

    fn prefer(&mut self, cx: &mut Cx<'_>, preferences: Preferences) {
        self.preferences = preferences;
        cx.host.set_setting(&preferences);
    }

    fn push(&mut self, cx: &mut Cx<'_>, page: Page) {
        self.pages.push(page);
        self.turned(cx);
    }

    /// Follows every change of page.
    fn turned(&mut self, cx: &mut Cx<'_>) {
        cx.announce(format!("{}.", self.pages.last().map_or("The board", Page::title)));
        focus::clear(cx.egui);
        self.hold_game(cx);
    }

    fn hold_game(&mut self, cx: &mut Cx<'_>) {
        let is_asked = self.asking.is_open() || self.chooser.is_some();
        if let Some(game) = &mut self.game {
            game.hold(cx, !self.pages.is_empty() || is_asked);
        }
    }

    fn show_menu(&mut self, cx: &mut Cx<'_>) {
        let in_hand = self.game.as_ref().map(|game| game.table().session());
        let seats = match in_hand.filter(|session| !session.is_over()) {
            Some(session) => Some(session.round().header().seats.clone()),
            None => cx.host.unfinished(GAME).into_iter().next().map(|record| record.header.seats),
        };
        let standing = match seats {
            Some(seats) => Standing::Unfinished(seats.into_iter().map(|seat| seat.name).collect()),
            None => Standing::Ready(lone_name(cx)),
        };
        self.pages.clear();
        self.push(cx, Page::Menu(standing));
    }

    fn show_scores(&mut self, cx: &mut Cx<'_>, level: Option<Level>) {
        self.push(cx, Page::Scores(scores(cx, level)));
    }

    fn names(&self, cx: &Cx<'_>, two_players: bool) -> Names {
        let known = cx.host.players();
        let first = cx.host.chosen_player().map(|player| player.name);
        let rival = known.iter().find(|player| Some(player.id) == self.preferences.rival);
        let second =
            rival.map(|rival| rival.name.clone()).filter(|name| Some(name) != first.as_ref());
        let typed = [first, second].map(|name| name.map(String::from).unwrap_or_default());
        let unfinished = cx.host.unfinished(GAME);
        let waiting = unfinished.iter().map(|record| record.header.players().collect()).collect();
        Names {
            typed: typed[..if two_players { 2 } else { 1 }].to_vec(),
            known,
            waiting,
            problem: None,
        }
    }

    fn seat_players(&mut self, cx: &mut Cx<'_>) {
        let Some(Page::Names(names)) = self.pages.last_mut() else { return };
        let usable = match names.typed.as_slice() {
            [lone] => PlayerName::new(lone).and_then(|name| check_lone_name(&name)),
            _ => Ok(()),
        };
        let players = usable.and_then(|()| cx.host.players_named(&names.typed));
        let lineup = match players.map(<[Player; 2]>::try_from) {
            Ok(Ok(pair)) => {
                self.prefer(cx, Preferences { rival: Some(pair[1].id), ..self.preferences });
                Lineup::Pair(pair)
            }
            Ok(Err(mut lone)) => self.preferences.alone(lone.remove(0)),
            Err(problem) => {
                names.problem = Some(problem);
                return cx.play(Effect::Refusal);
            }
        };
        cx.host.choose_player(&lineup.players()[0]);
        self.ask_to_deal(cx, lineup);
    }

    fn ask_to_deal(&mut self, cx: &mut Cx<'_>, lineup: Lineup) {
        let replacing = cx.host.replacing::<ConnectFour>(GAME, lineup.players());
        if let Some(start) = self.asking.replace(replacing, Start::Deal(lineup)) {
            self.start(cx, start);
        }
    }

    fn start(&mut self, cx: &mut Cx<'_>, start: Start) {
        self.hold_game(cx);
        match start {
            Start::Deal(lineup) => {
                let wake = wake(cx);
                let table = Table::deal(&mut cx.host, lineup, wake);
                self.sit(cx, table);
            }
            Start::Load(save) => match cx.host.load(&save, GAME, &[]) {
                Ok(session) => self.take_up(cx, session),
                Err(cause) => cx.cannot_open(cause),
            },
        }
    }

    /// Goes back to the game in hand if it is the one wanted, which keeps its players' score.
    fn go_on(&mut self, cx: &mut Cx<'_>, players: Option<&[Player]>) {
        let in_hand = self.game.as_ref().map(Game::table).is_some_and(|table| {
            !table.session().is_over()
                && players.is_none_or(|them| table.lineup().players() == them)
        });
        if in_hand {
            self.pages.clear();
            self.turned(cx);
        } else {
            self.resume(cx, players);
        }
    }

    fn resume(&mut self, cx: &mut Cx<'_>, players: Option<&[Player]>) {
        match cx.host.resume(GAME, players) {
            Ok(Some(session)) => self.take_up(cx, session),
            Ok(None) => self.show_menu(cx),
            Err(cause) => cx.tell(UNPLAYABLE, cause),
        }
    }

    fn show_chooser(&mut self, cx: &mut Cx<'_>) {
        let Some((filing, chooser)) = &mut self.chooser else { return };
        let Some(chosen) = chooser.show(cx.egui) else { return };
        match (chosen, filing, &self.game) {
            (Chosen::File(path), Filing::Load, _) => self.open_file(cx, &path),
            (Chosen::File(path), Filing::Save, Some(game)) => {
                cx.tell_saved(&path, game.table().session().save(&path));
            }
            _ => {}
        }
        self.chooser = None;
    }

    fn take_up(&mut self, cx: &mut Cx<'_>, session: Session<ConnectFour>) {
        let wake = wake(cx);
        let table = Table::open(&mut cx.host, session, wake);
        self.sit(cx, table);
    }

    fn sit(&mut self, cx: &mut Cx<'_>, table: Table) {
        self.leave(cx);
        self.pages.clear();
        focus::clear(cx.egui);
        self.game = Some(Game::new(cx, table));
    }
}

impl Screen for ConnectFourScreen {
    fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let has_way_back = self.pages.last().is_some_and(|page| !matches!(page, Page::Menu(_)));
        if let Some(page) = self.pages.last_mut() {
            let save = Filing::Save.menu_item(Intent::File).enabled(self.game.is_some());
            let menu = Menu::new("Game", [Filing::Load.menu_item(Intent::File), save]);
            let picked = cx.menu_bar(ui, &[menu]);
            let intent = picked.or(pages::show(ui, page, self.preferences, cx.sound()));
            let escaped = has_way_back && focus::shortcut(ui, Modifiers::NONE, Key::Escape);
            if let Some(intent) = intent.or(escaped.then_some(Intent::Back)) {
                self.act(cx, intent);
            }
        } else if let Some(game) = &mut self.game {
            let level = game.table().lineup().level();
            match game.ui(ui, cx, self.preferences.scene) {
                Some(Exit::Menu) => self.show_menu(cx),
                Some(Exit::HighScores) => self.show_scores(cx, level),
                Some(Exit::Themes) => self.act(cx, Intent::Themes),
                Some(Exit::Settings) => self.act(cx, Intent::Settings),
                Some(Exit::File(filing)) => self.act(cx, Intent::File(filing)),
                None => {}
            }
        }
        self.show_chooser(cx);
        if let Some(start) = self.asking.show(ui) {
            self.start(cx, start);
        }
        self.hold_game(cx);
    }

    fn logic(&mut self, cx: &mut Cx<'_>) {
        self.hold_game(cx);
        if let Some(game) = &mut self.game {
            game.advance(cx);
        }
    }

    fn leave(&mut self, cx: &mut Cx<'_>) {
        if let Some(game) = &mut self.game {
            game.hold(cx, true);
        }
    }

    fn open_file(&mut self, cx: &mut Cx<'_>, path: &Path) {
        self.chooser = None;
        let Some(save) = cx.read_save::<ConnectFour>(GAME, path) else { return };
        let replacing = cx.host.replacing_by_load::<ConnectFour>(&save, GAME, &[]);
        if let Some(start) = self.asking.replace(replacing, Start::Load(save)) {
            self.start(cx, start);
        }
    }

    /// A theme's own music plays while it is being chosen, too.
    fn tune(&self) -> Option<Tune> {
        let in_scene = matches!(self.pages.last(), None | Some(Page::Themes));
        Some(if in_scene { self.preferences.scene.tune() } else { Tune::Menu })
    }
}

fn wake(cx: &Cx<'_>) -> Wake {
    let ctx = cx.egui.clone();
    Arc::new(move || ctx.request_repaint())
}

fn lone_name(cx: &Cx<'_>) -> PlayerName {
    cx.host.chosen_player().map_or_else(PlayerName::guest, |player| player.name)
}

fn scores(cx: &Cx<'_>, level: Option<Level>) -> Scores {
    let own = cx.host.players().into_iter().find(|player| player.name == lone_name(cx));
    Scores { level, table: cx.host.score_table(GAME, table_key(level)), own: own.map(|own| own.id) }
}
