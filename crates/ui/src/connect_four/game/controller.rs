//! Turns the board's intents into actions, and keeps the time of whatever is moving.

use parlour_games::connect_four::{Column, Place};
use parlour_games::round::Practice;
use parlour_games::{GameKind, Outcome};
use parlour_play::connect_four::{Advice, ConnectFourAdapter, Session};
use parlour_play::{Action, Opened, Update};
use parlour_sound::Effect;

use super::analysis::Wanted;
use super::fall::Fall;
use super::intent::Intent;
use super::set_up::SetUp;
use super::state::{BoardState, FallStage};
use super::{verdict, words};
use crate::connect_four::board::rows_fallen;
use crate::context::{ClassRequest, Cx, Request};
use crate::frame::Next;
use crate::kit::{Moment, focus};

/// The seconds after a disc is dropped in which a click is taken for a slip. It holds with less
/// motion too.
const DOUBLE_CLICK: f32 = 0.3;
/// The seconds after a disc is dropped before the computer answers, so the eye can follow.
const REPLY_DELAY: f32 = 0.55;

impl BoardState {
    /// Shows a game that the players have just come to.
    pub(in crate::connect_four) fn show_round(&mut self, cx: &mut Cx<'_>, session: &Session) {
        *self = Self::default();
        self.show_afresh(cx, session, &words::pairing(session));
    }

    pub(in crate::connect_four) fn act(
        &mut self,
        cx: &mut Cx<'_>,
        session: &Session,
        intent: Intent,
    ) -> Next<ConnectFourAdapter> {
        if matches!(intent, Intent::SetUp(_) | Intent::CancelPosition) {
            self.set_up = None;
        }
        let action = match intent {
            Intent::Command(command) => return Next::Run(command),
            Intent::Type(column) if self.reviewing.is_some() => {
                self.try_move(cx, session, column);
                return Next::Nothing;
            }
            Intent::Click(column) if !self.is_falling() && self.since_drop(cx) >= DOUBLE_CLICK => {
                return self.drop_disc(session, column);
            }
            Intent::Type(column) => return self.drop_disc(session, column),
            Intent::Pause(paused) => Action::Pause(paused),
            Intent::Forecasts(shown) => Action::Forecasts(shown),
            Intent::TryAgain(discs) => Action::Start(session.second_try(discs)),
            Intent::SetUp(moves) => Action::Start(session.next_game().at(moves)),
            Intent::GiveUp => Action::GiveUp,
            Intent::OpenReview => {
                self.plainest = session.plainest_mistake();
                let discs = self.plainest.unwrap_or(session.moves().len());
                return self.act(cx, session, Intent::Review(discs));
            }
            Intent::Review(discs) => {
                if self.reviewing.replace(discs).is_none() {
                    focus::clear(cx.egui);
                }
                Action::Review(true)
            }
            Intent::EndReview => Action::Review(false),
            other => {
                self.see_to(cx, session, other);
                return Next::Nothing;
            }
        };
        Next::Act(action)
    }

    /// Carries out an intent that leaves the round as it is.
    fn see_to(&mut self, cx: &mut Cx<'_>, session: &Session, intent: Intent) {
        match intent {
            Intent::Copy => self.copy(cx, session),
            Intent::AskForPosition(pasted) => self.set_up = Some(SetUp::new(pasted.as_deref())),
            Intent::Watch(true) => self.want(cx, session, Wanted::All),
            Intent::Watch(false) => self.want(cx, session, Wanted::None),
            Intent::BestMove => self.want(cx, session, Wanted::One),
            Intent::TakeBack => self.take_back(cx),
            Intent::EndAnalysis => self.end_analysis(cx, session),
            Intent::SendLink => {
                cx.request = session.link().map(ClassRequest::ShareGame).map(Request::Class);
            }
            Intent::OpenLink => cx.request = Some(Request::Class(ClassRequest::OpenLink)),
            _ => {}
        }
    }

    pub(in crate::connect_four) fn updated(
        &mut self,
        cx: &mut Cx<'_>,
        session: &Session,
        update: Update,
    ) {
        let what = match update {
            Update::Played => return self.start_fall(cx, session),
            Update::Hinted => return self.is_hint_pending = true,
            Update::Forecasts(true) => return cx.announce("Each column has its forecast."),
            Update::Forecasts(false) => return cx.announce("No forecasts."),
            Update::Paused(paused) => {
                focus::clear(cx.egui);
                return cx.announce(if paused { "Paused." } else { "Playing." });
            }
            Update::Review(true) => return self.tell_reviewed(cx, session),
            Update::Review(false) => {
                (self.reviewing, self.analysis) = (None, None);
                focus::clear(cx.egui);
                return cx.announce("The review is closed.");
            }
            Update::Reloaded => {
                return self.show_afresh(cx, session, "A move was made in another Parlour window.");
            }
            Update::Undone => "Taken back.",
            Update::Redone => "Played again.",
            Update::Opened(Opened::Dealt) => match session.round().practice() {
                _ if !session.round().setup().is_ordinary() => return self.show_round(cx, session),
                Some(Practice::Chosen | Practice::Replayed) => "Practice game.",
                _ => "New game.",
            },
            _ => return self.show_round(cx, session),
        };
        cx.play(Effect::Tile);
        self.show_afresh(cx, session, what);
        if session.moves().is_empty() {
            focus::clear(cx.egui);
        }
    }

    /// Does what the passing of time has brought, and asks for the next frame that is needed.
    pub(in crate::connect_four) fn advance(
        &mut self,
        cx: &mut Cx<'_>,
        session: &Session,
    ) -> Next<ConnectFourAdapter> {
        let is_held = session.is_stopped() || self.paused;
        if let Some((fall, _)) = &mut self.fall {
            fall.freeze(cx.egui, is_held);
        }
        if is_held {
            return Next::Nothing;
        }
        self.follow_fall(cx, session);
        self.pass_on_answers(cx, session);
        self.follow_analysis(cx, session);
        let wait = REPLY_DELAY - self.since_drop(cx);
        if !session.is_computers_turn() {
            Next::Nothing
        } else if wait > 0.0 {
            cx.egui.request_repaint_after_secs(wait);
            Next::Nothing
        } else {
            Next::Act(Action::ComputerMove)
        }
    }

    fn drop_disc(&mut self, session: &Session, column: Column) -> Next<ConnectFourAdapter> {
        if !session.is_running() || session.is_computers_turn() {
            return Next::Nothing;
        }
        self.cursor.column = column;
        Next::Act(Action::Play(column))
    }

    fn copy(&self, cx: &mut Cx<'_>, session: &Session) {
        let tried = self.analysis.as_ref().map(|analysis| analysis.board.moves().clone());
        let moves = tried.unwrap_or(session.moves().first(self.reviewing.unwrap_or(usize::MAX)));
        if moves.is_empty() {
            return cx.refuse("There are no moves to copy.");
        }
        cx.egui.copy_text(moves.to_string());
        cx.toast(format!("Copied {moves}"));
    }

    pub(super) fn tell_reviewed(&mut self, cx: &mut Cx<'_>, session: &Session) {
        let Some((found, discs)) = session.review().zip(self.reviewing) else { return };
        let told = verdict::describe(session, &found, discs);
        cx.announce(&told);
        self.partial_verdict = (!verdict::is_known(&found, discs)).then_some(told);
    }

    /// Reads out what the coach has found since it was asked.
    fn pass_on_answers(&mut self, cx: &mut Cx<'_>, session: &Session) {
        if let Some(advice @ Advice::Play(column, _)) = session.advice()
            && std::mem::take(&mut self.is_hint_pending)
        {
            self.cursor.follow_hint(cx.egui, column);
            let why = session.hint_explained().unwrap_or_default();
            cx.announce(format!("{} {why}", words::advice(advice)).trim_end());
            cx.egui.request_repaint();
        }
        if let Some(discs) =
            self.reviewing.filter(|_| self.partial_verdict.is_some() && self.analysis.is_none())
            && let Some(found) = session.review().filter(|found| verdict::is_known(found, discs))
        {
            let told = self.partial_verdict.take().unwrap_or_default();
            let whole = verdict::describe(session, &found, discs);
            if whole != told {
                cx.announce(whole.strip_prefix(&told).unwrap_or(&whole).trim_start());
            }
        }
    }

    pub(super) fn let_fall(&mut self, cx: &mut Cx<'_>, place: Place) {
        if let Some((overtaken, FallStage::Dropping)) = self.fall {
            cx.play(Effect::Clack { rows: overtaken.rows });
        }
        self.fall = Some((Fall::new(cx.egui, rows_fallen(place)), FallStage::Dropping));
    }

    fn start_fall(&mut self, cx: &mut Cx<'_>, session: &Session) {
        session.moves().last_place().into_iter().for_each(|place| self.let_fall(cx, place));
        cx.announce(words::last_move(session));
        self.follow_fall(cx, session);
    }

    fn follow_fall(&mut self, cx: &mut Cx<'_>, session: &Session) {
        let Some((fall, stage)) = &mut self.fall else { return };
        let age = if cx.theme.less_motion { f32::INFINITY } else { fall.age(cx.egui) };
        if *stage == FallStage::Dropping && age >= fall.lands_at() {
            *stage = FallStage::Bouncing;
            cx.play(Effect::Clack { rows: fall.rows });
        }
        if *stage == FallStage::Bouncing && age >= fall.rests_at() {
            *stage = FallStage::Resting;
            self.mark_the_end(cx, session);
        } else if *stage != FallStage::Resting {
            cx.egui.request_repaint();
        }
    }

    fn mark_the_end(&mut self, cx: &mut Cx<'_>, session: &Session) {
        cx.play(match session.round().outcome().filter(|_| self.reviewing.is_none()) {
            None => return,
            Some(Outcome::Won(seat)) if !session.round().is_computer(seat) => Effect::Win,
            Some(Outcome::Draw) => Effect::Draw,
            Some(_) => Effect::Loss,
        });
        self.ended = Moment::now(cx.egui);
        self.read_records(cx, session);
    }

    pub(super) fn since_drop(&self, cx: &Cx<'_>) -> f32 {
        self.fall.map_or(f32::INFINITY, |(fall, _)| fall.age(cx.egui))
    }

    /// Shows the game as it now stands, with nothing in motion, and says `what` happened.
    fn show_afresh(&mut self, cx: &mut Cx<'_>, session: &Session, what: &str) {
        (self.fall, self.ended, self.reviewing) = (None, Moment::default(), None);
        self.analysis = None;
        self.read_records(cx, session);
        cx.announce(format!("{what} {}", words::standing(session)).trim());
    }

    fn read_records(&mut self, cx: &Cx<'_>, session: &Session) {
        let (table, players) = (&session.round().header().table, session.lineup().players().iter());
        self.records =
            players.map(|it| cx.host.tally(GameKind::ConnectFour, table, it.id)).collect();
    }
}
