//! The controller of a game in play. It turns intents into moves, and keeps the time of whatever
//! is moving.

mod columns;
mod controls;
mod fall;
mod intent;
mod keys;
mod plate;
mod review;
mod set_up;
mod status;
mod verdict;
mod view;
mod words;

use std::time::Duration;

use egui::Ui;
use parlour_games::connect_four::{Column, Refusal};
use parlour_games::ranking::Tally;
use parlour_games::{Game as _, GameKind, Outcome};
use parlour_host::PlayError;
use parlour_host::connect_four::{Advice, Table};
use parlour_sound::Effect;

use self::columns::Cursor;
use self::fall::Fall;
pub(super) use self::intent::Exit;
use self::intent::Intent;
use self::keys::PasteWatch;
use self::set_up::SetUp;
use super::board::rows_fallen;
use super::scene::Scene;
use crate::kit::{Moment, motion};
use crate::shell::{Asking, Cx};

/// The seconds after a disc is dropped in which a click is taken for a slip. It holds with less
/// motion too.
const SETTLE: f32 = 0.3;
/// The seconds after a disc is dropped before the computer answers, so the eye can follow.
const COURTESY: f32 = 0.55;

pub(super) struct Game {
    table: Table,
    /// Each person's record in this game's score table, in seat order.
    records: Vec<Tally>,
    cursor: Cursor,
    /// The last disc's fall, for as long as anything is timed from it.
    fall: Option<(Fall, Stage)>,
    ended: Moment,
    paused: bool,
    /// Whether the clock and the computer are stopped, by a pause or by something over the board.
    held: bool,
    /// The discs on the board, while the game is being reviewed.
    reviewing: Option<usize>,
    /// Whether a hint has been asked for and not yet read out.
    hint_owed: bool,
    /// What was read out of the move under review, if that was before all was known of it.
    half_told: Option<String>,
    asking: Asking<Intent>,
    set_up: Option<SetUp>,
    paste: PasteWatch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Dropping,
    Bouncing,
    Resting,
}

impl Game {
    pub(super) fn new(cx: &mut Cx<'_>, table: Table) -> Self {
        let mut game = Self {
            table,
            records: Vec::new(),
            cursor: Cursor::default(),
            fall: None,
            ended: Moment::default(),
            paused: false,
            held: false,
            reviewing: None,
            hint_owed: false,
            half_told: None,
            asking: Asking::default(),
            set_up: None,
            paste: PasteWatch::default(),
        };
        game.show_afresh(cx, &words::pairing(&game.table));
        game
    }

    pub(super) fn table(&self) -> &Table {
        &self.table
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, scene: Scene) -> Option<Exit> {
        let picked = cx.menu_bar(ui, &[controls::menu(self)]);
        let typed = keys::take(ui, self);
        let pressed = match (self.reviewing, self.table.review()) {
            (Some(discs), Some(found)) => review::show(ui, &self.table, scene, &found, discs),
            _ => view::show(ui, self, scene),
        };
        let pasted = self.set_up.as_mut().and_then(|dialog| dialog.show(ui));
        if let Some(agreed) = self.asking.show(ui) {
            self.hold(cx, false);
            self.carry_out(cx, agreed);
        }
        let intents = picked.into_iter().chain(typed).chain(pressed).chain(pasted);
        intents.fold(None, |exit, intent| self.act(cx, intent).or(exit))
    }

    /// Stops or starts the clock, the computer and the falling disc. They stay stopped while the
    /// game is paused, is `out_of_sight`, or has a dialog over it.
    pub(super) fn hold(&mut self, cx: &mut Cx<'_>, out_of_sight: bool) {
        let has_dialog = cx.covered || self.asking.is_open() || self.set_up.is_some();
        let held = out_of_sight || has_dialog || self.paused;
        cx.speaker.set_paused(self.paused && !out_of_sight);
        if std::mem::replace(&mut self.held, held) == held {
            return;
        }
        if held {
            self.table.pause(&mut cx.host)
        } else {
            self.table.unpause(&mut cx.host)
        }
        if let Some((fall, _)) = &mut self.fall {
            fall.freeze(cx.egui, held);
        }
        cx.egui.request_repaint();
    }

    /// Does what the passing of time has brought, and asks for the next frame that is needed.
    pub(super) fn advance(&mut self, cx: &mut Cx<'_>) {
        if self.held {
            return;
        }
        let discs = self.table.moves().len();
        self.table.tick(&mut cx.host);
        if self.table.moves().len() != discs {
            self.show_afresh(cx, "Another copy of Parlour has moved.");
        }
        self.follow_fall(cx);
        if self.table.is_computers_turn() {
            self.let_computer_reply(cx);
        }
        self.pass_on_answers(cx);
        let session = self.table.session();
        if session.is_running() {
            let shown = session.time_of(session.position().to_move());
            motion::tick_after(cx.egui, Duration::from_secs(shown.as_secs() + 1) - shown);
        }
    }

    /// Reads out what the coach has found since it was asked.
    fn pass_on_answers(&mut self, cx: &mut Cx<'_>) {
        if let Some(advice @ Advice::Play(column, _)) = self.table.advice()
            && std::mem::take(&mut self.hint_owed)
        {
            self.cursor.column = column;
            cx.announce(words::advice(advice));
        }
        if let Some(discs) = self.reviewing.filter(|_| self.half_told.is_some())
            && let Some(found) = self.table.review().filter(|found| verdict::is_known(found, discs))
        {
            let told = self.half_told.take().unwrap_or_default();
            let whole = verdict::describe(&self.table, &found, discs);
            if whole != told {
                cx.announce(whole.strip_prefix(&told).unwrap_or(&whole).trim_start());
            }
        }
    }

    fn follow_fall(&mut self, cx: &mut Cx<'_>) {
        let Some((fall, stage)) = &mut self.fall else { return };
        let age = if cx.theme.less_motion { f32::INFINITY } else { fall.age(cx.egui) };
        if *stage == Stage::Dropping && age >= fall.lands_at() {
            *stage = Stage::Bouncing;
            cx.play(Effect::Clack { rows: fall.rows });
        }
        if *stage == Stage::Bouncing && age >= fall.rests_at() {
            *stage = Stage::Resting;
            self.mark_the_end(cx);
        } else if *stage != Stage::Resting {
            cx.egui.request_repaint();
        }
    }

    fn mark_the_end(&mut self, cx: &mut Cx<'_>) {
        let round = self.table.session().round();
        cx.play(match round.outcome() {
            None => return,
            Some(Outcome::Won(seat)) if seat.index() < self.table.lineup().players().len() => {
                Effect::Win
            }
            Some(Outcome::Draw) => Effect::Draw,
            Some(_) => Effect::Loss,
        });
        self.ended = Moment::now(cx.egui);
        self.read_records(cx);
    }

    fn let_computer_reply(&mut self, cx: &mut Cx<'_>) {
        let wait = COURTESY - self.since_drop(cx);
        if wait > 0.0 {
            return cx.egui.request_repaint_after_secs(wait);
        }
        match self.table.reply(&mut cx.host) {
            Ok(true) => self.start_fall(cx),
            Ok(false) => {}
            Err(cause) => self.refused(cx, &cause),
        }
    }

    fn since_drop(&self, cx: &Cx<'_>) -> f32 {
        self.fall.map_or(f32::INFINITY, |(fall, _)| fall.age(cx.egui))
    }

    /// The height of the last disc as a share of its fall, while it is in the air.
    fn falling(&self, ui: &Ui) -> Option<f32> {
        let (fall, _) = self.fall.filter(|_| self.is_falling())?;
        Some(fall.height(fall.age(ui)).unwrap_or(0.0))
    }

    fn is_falling(&self) -> bool {
        self.fall.is_some_and(|(_, stage)| stage != Stage::Resting)
    }

    /// Whether the position is hidden, because a stopped clock must not be time to think in.
    fn is_concealed(&self) -> bool {
        let session = self.table.session();
        let is_timed = !session.is_over() && session.round().practice().is_none();
        self.paused || (self.held && is_timed)
    }

    /// Whether the game is over and its last disc has come to rest.
    fn has_ended(&self) -> bool {
        self.table.session().is_over() && !self.is_falling()
    }

    fn drop_disc(&mut self, cx: &mut Cx<'_>, column: Column) {
        if self.held || self.table.session().is_over() || self.table.is_computers_turn() {
            return;
        }
        self.cursor.column = column;
        match self.table.drop_disc(&mut cx.host, column) {
            Ok(()) => self.start_fall(cx),
            Err(cause) => self.refused(cx, &cause),
        }
    }

    fn start_fall(&mut self, cx: &mut Cx<'_>) {
        if let Some((overtaken, Stage::Dropping)) = self.fall {
            cx.play(Effect::Clack { rows: overtaken.rows });
        }
        let rows = self.table.moves().last_place().map(rows_fallen);
        self.fall = rows.map(|rows| (Fall::new(cx.egui, rows), Stage::Dropping));
        cx.announce(words::last_move(&self.table));
        self.follow_fall(cx);
        cx.egui.request_repaint();
    }

    fn refused(&mut self, cx: &mut Cx<'_>, cause: &PlayError<Refusal>) {
        if *cause == PlayError::Reloaded {
            self.show_afresh(cx, "");
        }
        cx.refuse(cause);
    }

    /// Shows the table as it now stands, with nothing in motion, and says `what` happened.
    fn show_afresh(&mut self, cx: &mut Cx<'_>, what: &str) {
        (self.fall, self.ended, self.reviewing) = (None, Moment::default(), None);
        (self.paused, self.held) = (false, false);
        self.table.unpause(&mut cx.host);
        self.read_records(cx);
        cx.announce(format!("{what} {}", words::standing(&self.table)).trim());
        cx.egui.request_repaint();
    }

    fn read_records(&mut self, cx: &Cx<'_>) {
        let scores = &self.table.session().round().header().table;
        let players = self.table.lineup().players().iter();
        self.records =
            players.map(|p| cx.host.tally(GameKind::ConnectFour, scores, p.id)).collect();
    }
}
