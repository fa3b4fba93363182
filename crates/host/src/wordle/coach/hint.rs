//! The hint in steps: how many words are left, then a good guess.

use parlour_coach::wordle::{Advice, Position};
use parlour_games::round::Event;
use parlour_games::wordle::Refusal;

use super::Case;
use super::wording::{advice_text, words_text};
use super::worker::Worker;
use crate::wordle::Table;
use crate::{Host, PlayError};

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    /// How many words still fit.
    Count,
    /// That, and a good guess.
    Guess,
}

#[derive(Debug)]
enum Found {
    Count(usize),
    Advice(Advice),
}

/// A hint, worked out on another thread.
#[derive(Debug)]
pub struct Hint {
    step: HintStep,
    count: Option<usize>,
    advice: Option<Advice>,
    worker: Worker<Found>,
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
        let worker = Worker::start(wake, move |stop, send| {
            let Ok(lists) = case.lists() else { return };
            let Ok(position) = Position::new(&lists, case.hard, &case.rows) else { return };
            send(Found::Count(position.count()));
            if step == HintStep::Guess
                && let Some(advice) = position.advise(stop)
            {
                send(Found::Advice(advice));
            }
        });
        Self { step, count: None, advice: None, worker }
    }

    /// Takes in what the coach has found so far.
    pub fn poll(&mut self) {
        while let Some(found) = self.worker.poll() {
            self.note(found);
        }
    }

    /// Waits until the coach has finished.
    pub fn wait(&mut self) {
        while let Some(found) = self.worker.wait() {
            self.note(found);
        }
    }

    fn note(&mut self, found: Found) {
        match found {
            Found::Count(count) => self.count = Some(count),
            Found::Advice(advice) => self.advice = Some(advice),
        }
    }

    /// How much it gives away.
    pub fn step(&self) -> HintStep {
        self.step
    }

    /// Whether the coach is still at work.
    pub fn is_thinking(&self) -> bool {
        self.worker.is_busy()
    }

    /// How many words still fit, once they are counted.
    pub fn words_left(&self) -> Option<usize> {
        self.count
    }

    /// The coach's guess, once it is found.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// What is known so far, in a sentence or two.
    pub fn text(&self) -> String {
        let count = self.count.map(|count| format!("{} left.", words_text(count)));
        let guess = match (&self.advice, self.step, self.is_thinking()) {
            (Some(advice), ..) => Some(advice_text(advice)),
            (None, HintStep::Count, _) if count.is_some() => None,
            (None, _, true) => Some("Thinking…".to_owned()),
            (None, _, false) => Some("The coach has no guess to offer.".to_owned()),
        };
        count.into_iter().chain(guess).collect::<Vec<_>>().join(" ")
    }
}
