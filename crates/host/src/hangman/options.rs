//! What is remembered of how each game is dealt.

use parlour_games::Letter;
use parlour_games::hangman::Chances;
use parlour_words::packs::{Difficulty, Topic};
use serde::{Deserialize, Serialize};

use crate::Setting;

/// How the next round of Hangman is dealt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The name of a kept word file, in place of the built-in words.
    pub pack: Option<String>,
    /// The topic of the built-in words, or any.
    pub topic: Option<Topic>,
    /// The difficulty of the built-in words, or any.
    pub difficulty: Option<Difficulty>,
    /// The length of the word, where there are such words.
    pub length: Length,
    /// How many misses lose.
    pub chances: Chances,
}

impl Setting for Options {
    const KEY: &'static str = "hangman";
}

/// How the next round of Timed Hangman is dealt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TimedOptions {
    /// The name of a kept quiz, in place of the built-in questions.
    pub pack: Option<String>,
    /// The topic of the built-in questions, or any.
    pub topic: Option<Topic>,
    /// Whether the clock is off, which makes a round practice.
    pub untimed: bool,
}

impl Setting for TimedOptions {
    const KEY: &'static str = "timed-hangman";
}

/// How long a word to deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Length {
    /// Eight letters or more.
    #[default]
    Long,
    /// Seven letters or fewer.
    Short,
    /// Any.
    Any,
}

impl Length {
    const LEAST_LONG: usize = 8;

    /// How many of `words` it keeps from being dealt. That is none where it allows none.
    pub fn passes_over(self, words: &[String]) -> usize {
        let letters = words.iter().map(|word| word.chars().filter_map(Letter::new).count());
        let others = letters.filter(|&letters| !self.allows(letters)).count();
        if others < words.len() { others } else { 0 }
    }

    pub(super) fn allows(self, letters: usize) -> bool {
        match self {
            Self::Long => letters >= Self::LEAST_LONG,
            Self::Short => letters < Self::LEAST_LONG,
            Self::Any => true,
        }
    }
}
