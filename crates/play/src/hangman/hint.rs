//! The steps of a hint: a clue, then a letter, then the odds behind it.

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
    /// The clue that a hint has given. It stays until the end, which tells the meaning anyway.
    pub fn hinted_clue(&self) -> Option<&str> {
        let find = || clue(self.round().setup(), self.adapter.data.definitions());
        let is_shown = self.hints_taken() > 0 && !self.is_over();
        is_shown.then(|| self.adapter.clue.get_or_init(find).as_deref())?
    }

    /// The latest step that was asked for in this position.
    pub fn hint_step(&self) -> Option<HintStep> {
        let asked = self.hints.checked_sub(1)?;
        let began_with_clue = self.hints_taken() == self.hints && self.hinted_clue().is_some();
        let step = asked + usize::from(!began_with_clue);
        Some(HintStep::ALL.get(step).copied().unwrap_or(HintStep::Odds))
    }

    /// That step in words, once the coach has what it needs.
    pub fn hint(&self) -> Option<String> {
        match self.hint_step()? {
            HintStep::Clue => self.hinted_clue().map(|clue| format!("Clue: {clue}")),
            HintStep::Letter => self.advice().map(suggest),
            HintStep::Odds => self.advice().map(explain),
        }
    }

    fn hints_taken(&self) -> usize {
        self.round().log().iter().filter(|entry| entry.event == Event::Hint).count()
    }
}

/// The word list's own meaning, or else ours. A round that shows a tip or a clue has no other.
fn clue(setup: &Setup, definitions: &Definitions) -> Option<String> {
    let word = setup.secret.as_str();
    if setup.quiz.is_some() || setup.clue.is_some() {
        return None;
    }
    if let Some(own) = &setup.meaning {
        return blanked(own, word);
    }
    let entry = packs::meaning(definitions, word).filter(|_| setup.alphabet.is_english())?;
    let meaning = entry.senses.into_iter().next()?.definition;
    (meaning.len() <= LONGEST_CLUE && !plain::gives_away(&meaning, word)).then_some(meaning)
}

fn suggest(advice: &Advice) -> String {
    match advice.basis {
        Basis::NoWordFits => explain(advice),
        _ => format!("Try {}. Ask again to see why.", advice.letter),
    }
}
