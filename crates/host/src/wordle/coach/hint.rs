//! The hint in steps: how many words are left, then a good guess.

use parlour_coach::wordle::{Advice, Position};
use parlour_games::round::Event;
use parlour_games::wordle::Refusal;

use super::case::Case;
use super::wording::{advice_text, words_text};
use crate::wordle::Table;
use crate::{Host, Job, PlayError};

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    /// How many words still fit.
    Count,
    /// That, and a good guess.
    Guess,
}

#[derive(Debug)]
struct Found {
    count: usize,
    advice: Option<Advice>,
}

/// A hint, worked out on another thread.
#[derive(Debug)]
pub struct Hint {
    step: HintStep,
    job: Job<Found>,
}

impl Table {
    /// How far the hints have gone since the last guess. It is read from the log, so it outlives
    /// the program.
    pub fn hint_step(&self) -> Option<HintStep> {
        let latest_first = self.session.round().log().iter().rev();
        match latest_first.take_while(|entry| matches!(entry.event, Event::Hint)).count() {
            0 => None,
            1 => Some(HintStep::Count),
            _ => Some(HintStep::Guess),
        }
    }

    /// Takes the next step of the hint, which makes the round practice. `wake` is called whenever
    /// the hint has more to show.
    pub fn take_hint(
        &mut self,
        host: &mut Host,
        wake: impl Fn() + Send + 'static,
    ) -> Result<Hint, PlayError<Refusal>> {
        let taken = self.hint_step();
        if taken != Some(HintStep::Guess) {
            self.session.append(host, Event::Hint)?;
        }
        Ok(Hint::start(self, taken.map_or(HintStep::Count, |_| HintStep::Guess), wake))
    }

    /// The hint that has already been taken for this guess, to show again.
    pub fn taken_hint(&self, wake: impl Fn() + Send + 'static) -> Option<Hint> {
        Some(Hint::start(self, self.hint_step()?, wake))
    }
}

impl Hint {
    fn start(table: &Table, step: HintStep, wake: impl Fn() + Send + 'static) -> Self {
        let case = Case::of(table);
        let job = Job::reporting(wake, move |stop, report| {
            let Ok(lists) = case.lists() else { return };
            let Ok(position) = Position::new(&lists, case.hard, &case.rows) else { return };
            let count = position.count();
            report(Found { count, advice: None });
            if step == HintStep::Guess {
                report(Found { count, advice: position.advise(stop) });
            }
        });
        Self { step, job }
    }

    /// Takes in what the coach has found so far.
    pub fn poll(&mut self) {
        self.job.catch_up();
    }

    /// Waits until the coach has finished.
    pub fn wait(&mut self) {
        self.job.finish();
    }

    /// How much it gives away.
    pub fn step(&self) -> HintStep {
        self.step
    }

    /// Whether the coach is still at work.
    pub fn is_thinking(&self) -> bool {
        self.job.is_busy()
    }

    /// How many words still fit, once they are counted.
    pub fn words_left(&self) -> Option<usize> {
        self.job.latest().map(|found| found.count)
    }

    /// The coach's guess, once it is found.
    pub fn advice(&self) -> Option<&Advice> {
        self.job.latest()?.advice.as_ref()
    }

    /// What is known so far, in a sentence or two.
    pub fn text(&self) -> String {
        let count = self.words_left().map(|count| format!("{} left.", words_text(count)));
        let guess = match (self.advice(), self.step, self.is_thinking()) {
            (Some(advice), ..) => Some(advice_text(advice)),
            (None, HintStep::Count, _) if count.is_some() => None,
            (None, _, true) => Some("Thinking…".to_owned()),
            (None, _, false) => Some("The coach has no guess to offer.".to_owned()),
        };
        count.into_iter().chain(guess).collect::<Vec<_>>().join(" ")
    }
}
