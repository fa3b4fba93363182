//! The round on the screen: its table, what is in motion, and what the coach is working on.

use std::time::Duration;

use parlour_games::hangman::{Ending, Hangman, Known, countdown};
use parlour_games::{Game, Letter, Outcome};
use parlour_host::Host;
use parlour_host::dictionary::Entry;
use parlour_host::hangman::{Advice, GuessError, Table, explain, fared};
use parlour_sound::Effect;

use super::asked::Asked;
use super::boxes::Drops;
use super::lines::Lines;
use super::wording;
use crate::kit::{Moment, motion};
use crate::shell::Cx;

/// The countdown turns red and ticks from this many seconds.
pub(super) const LAST_SECONDS: u64 = 10;

pub(super) struct Live {
    pub(super) table: Table,
    pub(super) lines: Lines,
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
            lines: Lines::default(),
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
        let table = &self.table;
        cx.announce(if self.is_over() {
            wording::result(table.position())
        } else {
            wording::opening(table)
        });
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
        self.play(cx, |table, host| table.try_letter(host, letter));
    }

    /// Plays what is in the field, and says whether it was the whole word, and right.
    pub(super) fn enter(&mut self, cx: &mut Cx<'_>) -> bool {
        let typed = self.whole_word.clone();
        if typed.trim().is_empty() {
            self.refuse(cx, "Type the whole word first.");
        } else if self.play(cx, |table, host| table.enter(host, &typed)) {
            self.whole_word.clear();
        }
        self.table.position().ending() == Some(Ending::Guessed)
    }

    /// Makes a move, and has it seen and heard. False if it was refused.
    fn play(
        &mut self,
        cx: &mut Cx<'_>,
        make: impl FnOnce(&mut Table, &mut Host) -> Result<(), GuessError>,
    ) -> bool {
        let (misses, tried) = (self.misses(), self.table.position().tried().len());
        if let Err(refusal) = make(&mut self.table, &mut cx.host) {
            self.refuse(cx, refusal);
            return false;
        }
        let (game, now) = (self.table.position(), Moment::now(cx.egui));
        (self.hint, self.refusal) = (Asked::Nothing, None);
        if self.misses() != misses {
            self.last_miss = (misses, now);
        }
        if let Some(&(letter, known)) = game.tried().get(tried) {
            self.drops.found.extend((known == Known::Hit).then_some((letter, now)));
            cx.play(if known == Known::Hit { Effect::Hit } else { Effect::Miss });
            if !self.is_over() {
                cx.announce(wording::tried(game, letter));
            }
        }
        true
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
        self.read_out(cx);
        cx.egui.request_repaint();
    }
}
