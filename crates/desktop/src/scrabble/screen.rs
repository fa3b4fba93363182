//! The controller: which page is shown, and going from one to another.

use std::path::Path;
use std::time::Duration;

use egui::{Key, Modifiers, Ui};
use parlour_games::ranking::ScoreTable;
use parlour_games::scrabble::Scrabble;
use parlour_games::{Game, GameKind, Outcome};
use parlour_host::scrabble::{PastGame, Table, past_games};

use super::dialogs::instructions::Instructions;
use super::pages::results::Pane;
use super::pages::seating::Seating;
use super::pages::{leaders, menu, past, results};
use super::play::{self, Entries};
use super::popups::{Popup, refuse};
use super::{Filing, Go, Intent, Keep, Purpose};
use crate::kit::{Backdrop, Menu, MenuItem, focus, layout, motion, text};
use crate::packs::OwnPacks;
use crate::shell::{Asking, Cx, Screen};

/// How many finished games are listed.
const PAST_GAMES: u32 = 100;
const SECOND: Duration = Duration::from_secs(1);

pub(super) enum Page {
    Start {
        unfinished: bool,
    },
    Seating(Seating),
    /// The game in hand, or its results.
    Game(Pane),
    Leaders(ScoreTable),
    Past(Vec<PastGame>),
}

impl Page {
    /// What a screen reader says on coming to it.
    fn title(&self) -> &'static str {
        match self {
            Self::Start { .. } => "Start menu.",
            Self::Seating(_) => "Players and house rules.",
            Self::Game(_) => "Results.",
            Self::Leaders(_) => "Leader Board.",
            Self::Past(_) => "Past Games.",
        }
    }
}

pub(super) struct ScoreKeeper {
    pub(super) page: Page,
    pub(super) table: Option<Table>,
    pub(super) entries: Entries,
    pub(super) popup: Option<Popup>,
    pub(super) asking: Asking<Intent>,
    /// Whether the players have stopped the clocks.
    pub(super) paused: bool,
    lists: OwnPacks,
    /// Who played last, and may well play again.
    names: Vec<String>,
}

impl ScoreKeeper {
    pub(super) fn open(cx: &mut Cx<'_>) -> Self {
        let mut screen = Self {
            page: Page::Start { unfinished: false },
            table: None,
            entries: Entries::default(),
            popup: None,
            asking: Asking::default(),
            paused: false,
            lists: OwnPacks::new(GameKind::Scrabble),
            names: Vec::new(),
        };
        screen.go(cx, Go::Continue);
        screen
    }

    fn act(&mut self, cx: &mut Cx<'_>, intent: Intent) {
        match intent {
            Intent::Go(go) => self.go(cx, go),
            Intent::Keep(keep) => self.keep(cx, keep),
            Intent::File(filing) => self.file(cx, filing),
        }
    }

    fn go(&mut self, cx: &mut Cx<'_>, go: Go) {
        let page = match go {
            Go::Start => {
                self.put_table_away(cx);
                Page::Start { unfinished: !cx.host.unfinished(GameKind::Scrabble).is_empty() }
            }
            Go::Seating => {
                self.put_table_away(cx);
                Page::Seating(Seating::new(&cx.host, self.names.clone()))
            }
            Go::Results => Page::Game(Pane::default()),
            Go::LeaderBoard => Page::Leaders(cx.host.score_table(GameKind::Scrabble, "")),
            Go::PastGames => {
                self.put_table_away(cx);
                Page::Past(past_games(&cx.host, PAST_GAMES))
            }
            Go::Begin => return self.begin(cx, false),
            Go::BeginAgreed => return self.begin(cx, true),
            Go::Continue => {
                return match cx.host.resume(GameKind::Scrabble, None) {
                    Ok(Some(session)) => self.sit_at(cx, Table::of(&cx.host, session)),
                    Ok(None) => self.go(cx, Go::Start),
                    Err(cause) => cx.tell("The game cannot go on", cause),
                };
            }
            Go::Reopen(index) => {
                let Page::Past(games) = &self.page else { return };
                return match games.get(index).map(|game| game.reopen(&cx.host)) {
                    Some(Ok(table)) => self.sit_at(cx, table),
                    Some(Err(cause)) => cx.tell("The game cannot be reopened", cause),
                    None => {}
                };
            }
            Go::Instructions => {
                self.popup = Some(Popup::Instructions(Instructions::open(cx.egui)));
                return;
            }
            Go::OwnLists => {
                let Page::Seating(form) = &self.page else { return };
                return self.lists.open(cx, form.rules.word_list.clone());
            }
            Go::Quit => return cx.quit(),
        };
        cx.announce(page.title());
        self.page = page;
        focus::clear(cx.egui);
    }

    fn begin(&mut self, cx: &mut Cx<'_>, agreed: bool) {
        let Page::Seating(form) = &mut self.page else { return };
        let players = match cx.host.players_named(form.names()) {
            Ok(players) => players,
            Err(refusal) => return refuse(cx, &mut form.problem, refusal),
        };
        let replacing = cx.host.replacing::<Scrabble>(GameKind::Scrabble, &players);
        if self.asking.replace(replacing.filter(|_| !agreed), Intent::Go(Go::BeginAgreed)).is_none()
        {
            return;
        }
        cx.host.set_setting(&form.rules);
        match Table::begin(&mut cx.host, &players, form.rules.clone()) {
            Ok(table) => self.sit_at(cx, table),
            Err(refusal) => refuse(cx, &mut form.problem, refusal),
        }
    }

    pub(super) fn sit_at(&mut self, cx: &mut Cx<'_>, table: Table) {
        self.put_table_away(cx);
        cx.announce(format!("{} {}.", table.totals(), table.status()).trim_start());
        (self.table, self.page) = (Some(table), Page::Game(Pane::default()));
        (self.entries, self.paused) = (Entries::default(), false);
        focus::clear(cx.egui);
    }

    fn put_table_away(&mut self, cx: &mut Cx<'_>) {
        let Some(mut table) = self.table.take() else { return };
        table.session_mut().pause(&mut cx.host);
        let seats = table.round().header().seats.iter().filter(|sitter| sitter.player.is_some());
        self.names = seats.map(|sitter| sitter.name.to_string()).collect();
    }

    fn menu(&self) -> Menu<Intent> {
        let table = self.table.as_ref().filter(|_| matches!(self.page, Page::Game(_)));
        let round = table.map(Table::round).filter(|round| !round.is_abandoned());
        let keyed =
            |label, intent, key| MenuItem::new(label, intent).shortcut(Modifiers::COMMAND, key);
        let choose = |purpose| Intent::File(Filing::Choose(purpose));
        let items = [
            keyed("New Game", Intent::Go(Go::Seating), Key::N),
            keyed("Load Game", choose(Purpose::Open), Key::O),
            keyed("Save Game", choose(Purpose::Save), Key::S).enabled(table.is_some()),
            keyed("Undo", Intent::Keep(Keep::Undo), Key::Z)
                .enabled(round.is_some_and(|round| !round.turns().is_empty())),
            keyed("Redo", Intent::Keep(Keep::Redo), Key::Y)
                .enabled(round.is_some_and(|round| round.next_redo().is_some())),
            keyed("Dictionary", Intent::Keep(Keep::LookUp), Key::D)
                .enabled(table.is_some_and(|table| table.lexicon().is_ok())),
            MenuItem::new("Whole Sheet", Intent::Keep(Keep::ShowSheet)).enabled(table.is_some()),
            keyed("Finish Game", Intent::Keep(Keep::Finish), Key::F)
                .enabled(table.is_some_and(|table| !table.session().is_over())),
            MenuItem::new("Past Games", Intent::Go(Go::PastGames)),
            MenuItem::new("Return To Start", Intent::Go(Go::Start)),
        ];
        Menu::new("Game", items)
    }

    fn show_page(&mut self, ui: &mut Ui) -> Option<Intent> {
        let table = self.table.as_ref();
        let intent = match &mut self.page {
            Page::Start { unfinished } => menu::show(ui, *unfinished),
            Page::Seating(form) => form.show(ui),
            Page::Game(pane) if table?.session().is_over() => {
                ui.push_id("results", |ui| results::show(ui, table?, pane)).inner.map(Intent::Go)
            }
            Page::Game(_) => play::show(ui, table?, &mut self.entries).map(Intent::Keep),
            Page::Leaders(scores) => {
                let winner = table.map(Table::round).and_then(|round| match round.outcome()? {
                    Outcome::Won(seat) => round.header().seats[seat.index()].player,
                    _ => None,
                });
                leaders::show(ui, scores, winner, table.is_some()).map(Intent::Go)
            }
            Page::Past(games) => past::show(ui, games).map(Intent::Go),
        };
        intent.or_else(|| self.escape(ui))
    }

    /// Escape takes back what has been typed, and then goes a page back. From the start menu that
    /// is home, which the shell sees to.
    fn escape(&mut self, ui: &Ui) -> Option<Intent> {
        let is_first = matches!(self.page, Page::Start { .. });
        if is_first || !focus::shortcut(ui, Modifiers::NONE, Key::Escape) {
            return None;
        }
        let has_rubbed_out = matches!(self.page, Page::Game(_)) && self.entries.rub_out();
        Some(match self.page {
            _ if has_rubbed_out => Intent::Keep(Keep::RubbedOut),
            Page::Leaders(_) if self.table.is_some() => Intent::Go(Go::Results),
            _ => Intent::Go(Go::Start),
        })
    }

    /// The clocks stop while a challenge is judged or the racks are counted, as at a tournament.
    fn run_clocks(&mut self, cx: &mut Cx<'_>) {
        let Some(table) = &mut self.table else { return };
        if table.game().rules().clock_minutes.is_none() {
            return;
        }
        if self.paused || self.popup.as_ref().is_some_and(Popup::stops_clocks) {
            return table.session_mut().pause(&mut cx.host);
        }
        table.session_mut().unpause();
        table.session_mut().tick(&mut cx.host);
        if table.session().is_running() {
            let into_second = table.session().time_of(table.game().to_move()).subsec_nanos();
            motion::tick_after(cx.egui, SECOND - Duration::from_nanos(into_second.into()));
        }
    }
}

impl Screen for ScoreKeeper {
    fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let picked = cx.menu_bar(ui, &[self.menu()]);
        let room = Backdrop::Felt.fill(ui);
        let asked = layout::at(ui, room, |ui| {
            text::set_ink(ui, cx.theme.colours.felt.ink);
            ui.push_id(std::mem::discriminant(&self.page), |ui| self.show_page(ui)).inner
        });
        let answered = self.show_popup(cx);
        if let (Some(choice), Page::Seating(form)) = (self.lists.show(cx), &mut self.page) {
            form.use_list(&cx.host, choice.pack);
        }
        let agreed = self.asking.show(ui);
        for intent in [picked, asked, answered, agreed].into_iter().flatten() {
            self.act(cx, intent);
        }
        self.run_clocks(cx);
    }

    fn logic(&mut self, cx: &mut Cx<'_>) {
        self.run_clocks(cx);
    }

    fn leave(&mut self, cx: &mut Cx<'_>) {
        self.put_table_away(cx);
    }

    fn open_file(&mut self, cx: &mut Cx<'_>, path: &Path) {
        match &self.page {
            Page::Seating(form) if !super::files::GAMES.matches(path) => {
                self.lists.open_file(cx, form.rules.word_list.clone(), path);
            }
            _ => self.file(cx, Filing::Use(Purpose::Open, path.to_owned())),
        }
    }
}
