//! The steps of a hint: a clue, then a letter, then the odds behind it.

use std::task::Poll;

use parlour_games::hangman::Setup;
use parlour_games::round::Event;
use parlour_words::dictionary::Definitions;
use parlour_words::{packs, plain};

use super::adapter::Session;
use super::coach::explain;
use super::{Advice, Basis};
use crate::lists::blanked;

/// A longer definition is no help to a child, and would crowd the boxes off a phone.
const LONGEST_CLUE: usize = 100;

/// How far the hints in one position have gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStep {
    /// What the word means. It is given once in a round, and only if nothing else tells of the word.
    Clue,
    /// The coach's letter.
    Letter,
    /// That letter, with the share of the fitting words that hold it.
    Odds,
}

impl HintStep {
    pub(super) const ALL: [Self; 3] = [Self::Clue, Self::Letter, Self::Odds];
}

impl Session {
    /// The word list's clue, or else the one that a hint has given. That stays until the end, which
    /// tells the meaning anyway.
    pub fn clue(&self) -> Option<&str> {
        let own = self.round().setup().clue.as_deref();
        own.or_else(|| match self.hinted_clue() {
            Poll::Ready(clue) => clue,
            Poll::Pending => None,
        })
    }

    /// The latest step that was asked for in this position.
    pub fn hint_step(&self) -> Option<HintStep> {
        let asked = self.hints.checked_sub(1)?;
        let began_with_clue =
            self.hints_taken() == self.hints && self.hinted_clue() != Poll::Ready(None);
        let step = asked + usize::from(!began_with_clue);
        Some(HintStep::ALL.get(step).copied().unwrap_or(HintStep::Odds))
    }

    /// That step in words, once the coach has its letter, or a browser its clue.
    pub fn hint(&self) -> Option<String> {
        match self.hint_step()? {
            HintStep::Clue => self.clue().map(|clue| format!("Clue: {clue}")),
            HintStep::Letter => self.advice().map(suggest),
            HintStep::Odds => self.advice().map(explain),
        }
    }

    /// It is pending while a browser is fetching the definition, and is then looked up again.
    fn hinted_clue(&self) -> Poll<Option<&str>> {
        if self.hints_taken() == 0 || self.is_over() {
            return Poll::Ready(None);
        }
        let found = &self.adapter.clue;
        match found.get() {
            Some(clue) => Poll::Ready(clue.as_deref()),
            None => find_clue(self.round().setup(), self.adapter.data.definitions())
                .map(|clue| found.get_or_init(|| clue).as_deref()),
        }
    }

    fn hints_taken(&self) -> usize {
        self.round().log().iter().filter(|entry| entry.event == Event::Hint).count()
    }
}

/// The word list's own meaning, or else ours. A round that shows a tip or a clue has no other.
fn find_clue(setup: &Setup, definitions: &Definitions) -> Poll<Option<String>> {
    let word = setup.secret.as_str();
    let entry = match &setup.meaning {
        _ if setup.quiz.is_some() || setup.clue.is_some() => None,
        Some(own) => return Poll::Ready(blanked(own, word)),
        None if setup.alphabet.is_english() => packs::meaning(definitions, word),
        None => None,
    };
    if entry.as_ref().is_some_and(|entry| entry.is_pending) {
        return Poll::Pending;
    }
    let meaning = entry.and_then(|entry| Some(entry.senses.into_iter().next()?.definition));
    Poll::Ready(meaning.filter(|it| it.len() <= LONGEST_CLUE && !plain::gives_away(it, word)))
}

fn suggest(advice: &Advice) -> String {
    match advice.basis {
        Basis::NoWordFits => explain(advice),
        _ => format!("Try {}, the coach's best guess. Ask again to see why.", advice.letter),
    }
}
