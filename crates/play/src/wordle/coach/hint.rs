//! The hint in steps: how many words are left, then a good guess.

use parlour_coach::wordle::{Advice, Position};
use serde::{Deserialize, Serialize};

use super::input::CoachInput;
use super::wording::{advice_text, words_text};
use crate::wordle::Session;
use crate::{Data, Replies, Search};

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    /// How many words still fit.
    Count,
    /// That, and a good guess.
    Guess,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct HintSearch {
    pub(in crate::wordle) input: CoachInput,
    pub(in crate::wordle) wants_guess: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Found {
    count: usize,
    advice: Option<Advice>,
}

impl Search for HintSearch {
    const NAME: &str = "wordle-hint";
    type Reply = Found;
    type Memory = ();

    fn run(self, (): &mut (), _: &dyn Data, replies: &Replies<Found>) {
        let Ok(lists) = self.input.lists() else { return };
        let Ok(position) = Position::new(&lists, self.input.hard, &self.input.rows) else { return };
        let count = position.count();
        replies.send(Found { count, advice: None });
        if self.wants_guess {
            replies.send(Found { count, advice: position.advise(replies.stop()) });
        }
    }
}

/// A hint, as far as it has been worked out.
#[derive(Clone, Copy, Debug)]
pub struct Hint<'a> {
    step: HintStep,
    found: Option<&'a Found>,
    is_thinking: bool,
}

impl Session {
    /// How far the hints have gone since the last guess.
    pub fn hint_step(&self) -> Option<HintStep> {
        match self.hints {
            0 => None,
            1 => Some(HintStep::Count),
            _ => Some(HintStep::Guess),
        }
    }

    /// The hint for the guess that is being made, if one was asked for.
    pub fn hint(&self) -> Option<Hint<'_>> {
        let search = &self.adapter.hint;
        Some(Hint {
            step: self.hint_step()?,
            found: search.latest(),
            is_thinking: search.is_busy(),
        })
    }
}

impl Hint<'_> {
    /// How much it gives away.
    pub fn step(&self) -> HintStep {
        self.step
    }

    /// Whether the coach is still at work.
    pub fn is_thinking(&self) -> bool {
        self.is_thinking
    }

    /// How many words still fit, once they are counted.
    pub fn words_left(&self) -> Option<usize> {
        self.found.map(|found| found.count)
    }

    /// The coach's guess, once it is found.
    pub fn advice(&self) -> Option<&Advice> {
        self.found?.advice.as_ref()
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
