//! The words that the coach knows, and which of them fit a pattern.

use std::collections::BTreeSet;

use parlour_games::hangman::{Clue, Slot};
use parlour_games::{Letter, Word};

use super::pool::WIDTH;

/// The words that may be in one hidden string.
#[derive(Clone, Debug)]
pub struct Lexicon(Vec<Word>);

impl Lexicon {
    /// Keeps those of `entries` that are as long as a word of `clue`. An entry that is a phrase
    /// gives each of its words. Accents must already be folded as the round's alphabet has it.
    pub fn new<S: AsRef<str>>(entries: impl IntoIterator<Item = S>, clue: &Clue) -> Self {
        let lengths: BTreeSet<usize> = runs(clue).map(<[Slot]>::len).collect();
        let mut words = Vec::new();
        for entry in entries {
            let entry = entry.as_ref();
            if entry.bytes().all(|byte| byte.is_ascii_alphabetic()) {
                if lengths.contains(&entry.len()) {
                    words.extend(entry.parse::<Word>());
                }
                continue;
            }
            // Bare accents are no letters, and must not part a word.
            let parts = entry.split(|c: char| c.to_string().parse::<Word>().is_err() || c == ' ');
            let parts = parts.filter_map(|part| part.parse::<Word>().ok());
            words.extend(parts.filter(|word| lengths.contains(&word.len())));
        }
        words.retain(|word| word.len() <= WIDTH);
        words.sort_unstable();
        words.dedup();
        Self(words)
    }

    /// The words that could be `run`, when the letters of `used` have all been played.
    pub(super) fn fitting(&self, run: &[Slot], used: &BTreeSet<Letter>) -> Vec<&Word> {
        let fits = |(slot, letter): (&Slot, &Letter)| match slot {
            Slot::Shown(shown) => shown == letter,
            Slot::Hidden | Slot::Sign(_) => !used.contains(letter),
        };
        self.0
            .iter()
            .filter(|w| w.len() == run.len() && run.iter().zip(w.iter()).all(fits))
            .collect()
    }
}

/// The words of a pattern. A letter or two after an apostrophe are only an ending, as in WE'LL.
pub(super) fn runs(clue: &Clue) -> impl Iterator<Item = &[Slot]> {
    let is_apostrophe = |slot: &Slot| matches!(slot, Slot::Sign('\'' | '’'));
    let words = clue.slots.split(move |slot| matches!(slot, Slot::Sign(_)) && !is_apostrophe(slot));
    words.flat_map(move |word| {
        let runs = word.split(is_apostrophe).filter(|run| !run.is_empty()).enumerate();
        runs.filter(|(place, run)| *place == 0 || run.len() > 2).map(|(_, run)| run)
    })
}
