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
use crate::kit::{Moment, motion};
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
    /// Whether the round has been read out, which waits until it is not covered.
    is_introduced: bool,
    /// Whether the end has been shown and told.
    has_ended: bool,
    /// What the countdown last read.
    seconds: Option<u64>,
}

impl Live {
    pub(super) fn new(table: Table) -> Self {
        Self {
            table,
            drops: Drops::default(),
            last_miss: (0, Moment::default()),
            whole_word: String::new(),
            refusal: None,
            hint: Asked::Nothing,
            comparison: Asked::Nothing,
            meaning: None,
            is_introduced: false,
            has_ended: false,
            seconds: None,
        }
    }

    fn afresh(&mut self) {
        (self.drops, self.last_miss) = (Drops::default(), (0, Moment::default()));
        (self.hint, self.comparison) = (Asked::Nothing, Asked::Nothing);
        (self.meaning, self.refusal, self.seconds) = (None, None, None);
        (self.is_introduced, self.has_ended) = (false, false);
    }

    /// Tells a screen reader how the round stands.
    pub(super) fn read_out(&self, cx: &mut Cx<'_>) {
        cx.announce(wording::opening(self.table.position(), self.table.time_left()));
    }

    /// Whether there is a countdown, and it is standing still.
    pub(super) fn is_paused(&self) -> bool {
        self.table.time_left().is_some() && !self.is_over() && !self.table.session().is_running()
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

    /// Guesses what is in the field, and says whether that won. A lone letter is only tried, as in
    /// the terminal: whoever types one has not noticed where the focus is.
    pub(super) fn guess_whole(&mut self, cx: &mut Cx<'_>) -> bool {
        let misses = self.misses();
        let letters: Vec<Letter> = self.whole_word.chars().filter_map(Letter::new).collect();
        if self.whole_word.trim().is_empty() {
            self.refuse(cx, "Type the whole word first.");
        } else if let [letter] = letters[..] {
            self.whole_word.clear();
            self.try_letter(cx, letter);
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
            Ok(()) => self.afresh(),
            Err(refusal) => cx.refuse(refusal),
        }
    }

    /// Runs the countdown unless `is_held`, collects the coach's answers, and says whether the
    /// round has just ended.
    pub(super) fn tend(&mut self, cx: &mut Cx<'_>, is_held: bool) -> bool {
        if self.table.time_left().is_some() {
            self.count_down(cx, is_held);
        }
        if !is_held && !std::mem::replace(&mut self.is_introduced, true) && !self.is_over() {
            self.read_out(cx);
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
        let was_paused = self.is_paused();
        if is_held != was_paused && !self.is_over() {
            // The veil comes and goes with the clock, and this frame has been drawn already.
            cx.egui.request_repaint();
            if is_held {
                // This also takes the last announcement, and the pattern in it, out of the tree.
                cx.announce("Paused.");
            }
        }
        if is_held {
            return self.table.pause(&mut cx.host);
        }
        self.table.unpause();
        self.table.tick(&mut cx.host);
        let Some(left) = self.table.time_left().filter(|_| !self.is_over()) else { return };
        let shown = countdown(left);
        motion::tick_after(cx.egui, Duration::from_secs(1) - (shown - left));
        let seconds = shown.as_secs();
        let Some(last) = self.seconds.replace(seconds) else { return };
        if seconds != last && seconds <= LAST_SECONDS {
            cx.play(Effect::LastSeconds);
        }
        if was_paused || (seconds != last && [LAST_SECONDS, 3 * LAST_SECONDS].contains(&seconds)) {
            cx.announce(wording::time_left(left));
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
