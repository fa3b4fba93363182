//! The sounds, motions and announcements that follow from a round, each once.

use parlour_games::hangman::{Known, countdown};
use parlour_games::{Game, Outcome};
use parlour_play::hangman::{HintStep, Session, coachs_result};
use parlour_sound::Effect;

use super::state::{LAST_SECONDS, RoundState};
use super::{boxes, wording};
use crate::context::Cx;
use crate::kit::Moment;

/// How much of the round has been shown and told.
#[derive(Default)]
pub(super) struct Effects {
    misses: usize,
    tried: usize,
    /// Whether the round has been read out, which waits until it is not covered.
    is_introduced: bool,
    was_stopped: bool,
    /// What the countdown last read.
    seconds: Option<u64>,
    owes_hint: bool,
    has_ended: bool,
}

impl Effects {
    pub(super) fn at(session: Option<&Session>) -> Self {
        let Some(game) = session.map(Session::position) else { return Self::default() };
        Self { misses: game.chances_used(), tried: game.tried().len(), ..Self::default() }
    }

    pub(super) fn refuse(&self, cx: &mut Cx<'_>, state: &mut RoundState, reason: impl ToString) {
        cx.play(Effect::Refusal);
        cx.announce(state.refusal.insert(reason.to_string()).clone());
    }

    pub(super) fn hinted(&mut self, cx: &mut Cx<'_>, session: &Session, state: &mut RoundState) {
        (self.owes_hint, state.refusal) = (true, None);
        if session.hint_step() == Some(HintStep::Clue) && session.clue().is_none() {
            cx.announce(wording::CLUE_IS_COMING);
        }
    }

    /// Has a move seen and heard.
    pub(super) fn played(&mut self, cx: &mut Cx<'_>, session: &Session, state: &mut RoundState) {
        let (game, now) = (session.position(), Moment::now(cx.egui));
        state.refusal = None;
        if state.is_entering {
            state.whole_word.clear();
        }
        if game.chances_used() != self.misses {
            state.last_miss = (self.misses, now);
        }
        if let Some(&(letter, known)) = game.tried().get(self.tried) {
            state.drops.found.extend((known == Known::Hit).then_some((letter, now)));
            cx.play(if known == Known::Hit { Effect::Hit } else { Effect::Miss });
            if !session.is_over() {
                // What has the focus is read out as it changes.
                let is_read = cx.egui.memory(|memory| memory.has_focus(boxes::pattern_id()));
                cx.announce(wording::tried(game, letter));
                if known == Known::Hit && !is_read {
                    cx.announce(format!("{}.", wording::pattern(game)));
                }
            }
        } else if !session.is_over() {
            cx.play(Effect::Miss);
            cx.announce(wording::guessed_wrong(game));
        }
        if let Some(teams) = game.teams().filter(|_| !session.is_over()) {
            cx.announce(wording::turn_passed(teams, game.chances_used() == self.misses));
        }
        (self.misses, self.tried) = (game.chances_used(), game.tried().len());
    }

    /// Follows the countdown and the coach, and marks the end of the round.
    pub(super) fn follow(&mut self, cx: &mut Cx<'_>, session: &Session, state: &mut RoundState) {
        self.count_down(cx, session);
        let is_in_view = session.is_running() && !cx.covered;
        if is_in_view && !std::mem::replace(&mut self.is_introduced, true) {
            cx.announce(wording::standing(session));
        }
        if let Some(hint) = self.owes_hint.then(|| session.hint()).flatten() {
            self.owes_hint = false;
            cx.announce(hint);
        }
        if state.coachs_round.is_none()
            && let Some(end) = session.coachs_round()
        {
            cx.announce(coachs_result(state.coachs_round.insert(end)));
        }
        if session.is_over() && !std::mem::replace(&mut self.has_ended, true) {
            (state.drops.ended, state.meaning) = (Moment::now(cx.egui), session.meaning());
            let is_won = matches!(session.position().outcome(), Some(Outcome::Won(_)));
            cx.play(if is_won { Effect::Win } else { Effect::Loss });
            cx.announce(wording::standing(session));
        }
        if state.meaning.as_ref().is_some_and(|entry| entry.is_pending) {
            state.meaning = session.meaning();
        }
    }

    fn count_down(&mut self, cx: &mut Cx<'_>, session: &Session) {
        let was_stopped = std::mem::replace(&mut self.was_stopped, session.is_stopped());
        if session.is_stopped() && !was_stopped {
            // This also takes the last announcement, and the pattern in it, out of the tree.
            cx.announce("Paused.");
        }
        let Some(left) = session.time_left().filter(|_| session.is_running()) else { return };
        let seconds = countdown(left).as_secs();
        let Some(last) = self.seconds.replace(seconds) else { return };
        if seconds != last && seconds <= LAST_SECONDS {
            cx.play(Effect::LastSeconds);
        }
        if was_stopped || (seconds != last && [LAST_SECONDS, 3 * LAST_SECONDS].contains(&seconds)) {
            cx.announce(wording::time_left(left));
        }
    }
}
