//! The round on the screen: its table, what is in motion, and what the coach is working on.

use std::task::Poll;
use std::time::Duration;

use parlour_games::hangman::{Hangman, Known, countdown};
use parlour_games::{Game, Letter, Outcome};
use parlour_host::Job;
use parlour_host::dictionary::Entry;
use parlour_host::hangman::{Advice, Table, explain, fared};
use parlour_sound::Effect;

use super::boxes::Drops;
use super::view::LAST_SECONDS;
use super::wording;
use crate::kit::Moment;
use crate::shell::Cx;

/// How often a search under way is looked in on.
const POLL: Duration = Duration::from_millis(50);

/// A question to the coach.
pub(super) enum Asked<T> {
    Nothing,
    Thinking(Job<T>),
    Answered(T, String),
}

impl<T: Send + 'static> Asked<T> {
    /// What to show of it.
    pub(super) fn words(&self) -> Option<&str> {
        match self {
            Self::Nothing => None,
            Self::Thinking(_) => Some("The coach is thinking…"),
            Self::Answered(_, words) => Some(words),
        }
    }

    fn collect(&mut self, cx: &mut Cx<'_>, word: impl Fn(&T) -> String) {
        let Self::Thinking(job) = self else { return };
        match job.poll() {
            Poll::Pending => cx.egui.request_repaint_after(POLL),
            Poll::Ready(None) => *self = Self::Nothing,
            Poll::Ready(Some(answer)) => {
                let words = word(&answer);
                cx.announce(words.clone());
                *self = Self::Answered(answer, words);
            }
        }
    }
}

pub(super) struct Live {
    pub(super) table: Table,
    pub(super) drops: Drops,
    /// The misses that were drawn before the latest, and when that was made.
    pub(super) last_miss: (usize, Moment),
    /// What is typed in the field for the whole word.
    pub(super) whole_word: String,
    /// Why the latest guess was refused. A toast would cover the tip.
    pub(super) refusal: Option<String>,
    pub(super) hint: Asked<Advice>,
    pub(super) comparison: Asked<Hangman>,
    pub(super) meaning: Option<Entry>,
    /// Whether the end has been shown and told.
    has_ended: bool,
    /// What the countdown last read.
    seconds: Option<u64>,
}

impl Live {
    pub(super) fn new(cx: &mut Cx<'_>, table: Table) -> Self {
        let mut live = Self {
            table,
            drops: Drops::default(),
            last_miss: (0, Moment::default()),
            whole_word: String::new(),
            refusal: None,
            hint: Asked::Nothing,
            comparison: Asked::Nothing,
            meaning: None,
            has_ended: false,
            seconds: None,
        };
        live.afresh(cx);
        live
    }

    fn afresh(&mut self, cx: &mut Cx<'_>) {
        (self.drops, self.last_miss) = (Drops::default(), (0, Moment::default()));
        (self.hint, self.comparison) = (Asked::Nothing, Asked::Nothing);
        (self.meaning, self.has_ended, self.seconds) = (None, false, None);
        self.refusal = None;
        cx.announce(wording::opening(self.table.position(), self.table.time_left()));
    }

    pub(super) fn is_ranked(&self) -> bool {
        self.table.session().round().practice().is_none() && !self.is_over()
    }

    pub(super) fn is_over(&self) -> bool {
        self.table.session().is_over()
    }

    fn misses(&self) -> usize {
        self.table.position().chances() - self.table.position().chances_left()
    }

    fn refuse(&mut self, cx: &mut Cx<'_>, reason: impl ToString) {
        cx.play(Effect::Refusal);
        cx.announce(self.refusal.insert(reason.to_string()).clone());
    }

    pub(super) fn try_letter(&mut self, cx: &mut Cx<'_>, letter: Letter) {
        let (misses, now) = (self.misses(), Moment::now(cx.egui));
        if let Err(refusal) = self.table.try_letter(&mut cx.host, letter) {
            return self.refuse(cx, refusal);
        }
        (self.hint, self.refusal) = (Asked::Nothing, None);
        if self.table.position().known(letter) == Some(Known::Hit) {
            self.drops.found.push((letter, now));
            cx.play(Effect::Hit);
        } else {
            self.last_miss = (misses, now);
            cx.play(Effect::Miss);
        }
        if !self.is_over() {
            cx.announce(wording::tried(self.table.position(), letter));
        }
    }

    /// Guesses what is in the field, and says whether that won.
    pub(super) fn guess_whole(&mut self, cx: &mut Cx<'_>) -> bool {
        let misses = self.misses();
        if self.whole_word.trim().is_empty() {
            self.refuse(cx, "Type the whole word first.");
        } else if let Err(refusal) = self.table.guess_whole(&mut cx.host, &self.whole_word) {
            self.refuse(cx, refusal);
        } else {
            self.whole_word.clear();
            self.last_miss = (misses, Moment::now(cx.egui));
            return matches!(self.table.position().outcome(), Some(Outcome::Won(_)));
        }
        false
    }

    pub(super) fn ask_for_hint(&mut self, cx: &mut Cx<'_>) {
        match self.table.hint(&mut cx.host) {
            Ok(job) => (self.hint, self.refusal) = (Asked::Thinking(job), None),
            Err(refusal) => cx.refuse(refusal),
        }
    }

    pub(super) fn reset(&mut self, cx: &mut Cx<'_>) {
        match self.table.reset(&mut cx.host) {
            Ok(()) => self.afresh(cx),
            Err(refusal) => cx.refuse(refusal),
        }
    }

    /// Runs the countdown unless `is_held`, collects the coach's answers, and says whether the
    /// round has just ended.
    pub(super) fn tend(&mut self, cx: &mut Cx<'_>, is_held: bool) -> bool {
        if self.table.time_left().is_some() {
            self.count_down(cx, is_held);
        }
        let has_just_ended = self.is_over() && !std::mem::replace(&mut self.has_ended, true);
        if has_just_ended {
            self.end(cx);
        }
        self.hint.collect(cx, explain);
        self.comparison.collect(cx, fared);
        has_just_ended
    }

    fn count_down(&mut self, cx: &mut Cx<'_>, is_held: bool) {
        if is_held {
            return self.table.pause(&mut cx.host);
        }
        self.table.unpause();
        self.table.tick(&mut cx.host);
        let Some(left) = self.table.time_left().filter(|_| !self.is_over()) else { return };
        let shown = countdown(left);
        // egui wakes a frame early, which would find the same second and have to ask again.
        let early = Duration::from_secs_f32(cx.egui.input(|input| input.predicted_dt));
        cx.egui.request_repaint_after(Duration::from_secs(1) - (shown - left) + early);
        let seconds = shown.as_secs();
        if self.seconds.replace(seconds).is_some_and(|last| last != seconds) {
            if seconds <= LAST_SECONDS {
                cx.play(Effect::LastSeconds);
            }
            if [LAST_SECONDS, 3 * LAST_SECONDS].contains(&seconds) {
                cx.announce(format!("{seconds} seconds left."));
            }
        }
    }

    fn end(&mut self, cx: &mut Cx<'_>) {
        let game = self.table.position();
        self.drops.ended = Moment::now(cx.egui);
        self.meaning = self.table.meaning();
        self.hint = Asked::Nothing;
        self.comparison = self.table.compare().map_or(Asked::Nothing, Asked::Thinking);
        cx.play(if game.outcome() == Some(Outcome::Lost) { Effect::Loss } else { Effect::Win });
        let points = game.points().map(|points| format!(" {} points.", points.total()));
        let (status, ending) = (wording::status(game.outcome()), wording::ending(game));
        let answer = wording::answer(game);
        cx.announce(format!("{status} {ending} {answer}.{}", points.unwrap_or_default()));
        cx.egui.request_repaint();
    }
}
