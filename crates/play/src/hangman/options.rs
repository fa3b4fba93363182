//! What is remembered of how each game is dealt.

use parlour_games::hangman::Chances;
use parlour_words::packs::{Difficulty, Topic};
use serde::{Deserialize, Serialize};

use crate::Setting;

/// How the next round of Hangman is dealt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The name of a word list, in place of the built-in words.
    #[serde(rename = "pack")]
    pub word_list: Option<String>,
    /// The topic of the built-in words, or any.
    pub topic: Option<Topic>,
    /// The difficulty of the built-in words, or any.
    pub difficulty: Option<Difficulty>,
    /// The length of a built-in word.
    pub length: Length,
    /// How many misses lose.
    pub chances: Chances,
}

impl Setting for Options {
    const KEY: &'static str = "hangman";
    const IS_PERSONAL: bool = true;
}

/// How the next round of Timed Hangman is dealt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TimedOptions {
    /// The name of a word list, in place of the built-in questions.
    #[serde(rename = "pack")]
    pub word_list: Option<String>,
    /// The topic of the built-in questions, or any.
    pub topic: Option<Topic>,
    /// Where there is one, the questions are Hangman's words of that difficulty, with their meanings
    /// as tips, and have a score table of their own. With none they are the quizzes'.
    pub difficulty: Option<Difficulty>,
    /// Whether the clock is off, which makes a round practice.
    pub untimed: bool,
}

impl Setting for TimedOptions {
    const KEY: &'static str = "timed-hangman";
    const IS_PERSONAL: bool = true;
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

    /// Whether a word with so many letters is dealt.
    pub fn allows(self, letters: usize) -> bool {
        match self {
            Self::Long => letters >= Self::LEAST_LONG,
            Self::Short => letters < Self::LEAST_LONG,
            Self::Any => true,
        }
    }
}
