//! A player's own list of words for Wordle.

use std::sync::Arc;

use parlour_games::{GameKind, Word, wordle};

use crate::Host;
use crate::packs::Pack;

/// The most words that a round carries with it: more than the classic game has answers.
const REMEMBERED: usize = 2_500;

/// A player's own words. Any of them may be dealt, and all are accepted as guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnList {
    /// The pack's name.
    pub name: String,
    /// Its words, of any of Wordle's lengths.
    pub words: Arc<[Word]>,
    /// The same words as the player wrote them, where that is known.
    pub written: Arc<[String]>,
}

impl From<Pack> for OwnList {
    fn from(pack: Pack) -> Self {
        Self { name: pack.name, words: pack.spelt, written: pack.words }
    }
}

impl OwnList {
    /// What a round whose answer is `answer` keeps of it.
    pub(super) fn remembered(&self, answer: &Word) -> wordle::Pack {
        let fitting = || self.words.iter().filter(|word| word.len() == answer.len());
        let words =
            if fitting().count() <= REMEMBERED { fitting().cloned().collect() } else { Vec::new() };
        let written = self.words.iter().zip(&*self.written).find(|(word, _)| *word == answer);
        let written = written.map(|(_, written)| written).filter(|written| !written.is_ascii());
        let spelling = written.and_then(|written| written.parse().ok());
        wordle::Pack { name: self.name.clone(), words, spelling }
    }

    /// The list that a stored round was dealt from, if it can still be had.
    pub(super) fn recall(host: &Host, pack: &wordle::Pack) -> Option<Self> {
        if pack.words.is_empty() {
            return host.pack(GameKind::Wordle, &pack.name).map(Self::from);
        }
        Some(Self {
            name: pack.name.clone(),
            words: pack.words.as_slice().into(),
            ..Self::default()
        })
    }
}
