//! Wordle: dealing a word, and checking guesses against the lists.

mod adapter;
pub mod coach;
mod code;
pub(crate) mod daily;
mod deal;
mod own;
mod share;

use parlour_games::wordle::USUAL_LENGTH;
use serde::{Deserialize, Serialize};

pub use self::adapter::{GuessError, Session, WordleAdapter};
pub use self::code::{BadCode, Code};
pub use self::daily::{Day, FIRST_DAY, days, first_try};
pub use self::deal::{Source, Start};
pub use self::share::{Squares, result_grid};
use crate::Setting;

/// How the next round is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The length of a word dealt from the built-in lists.
    pub length: usize,
    /// Whether every guess must use all that has been revealed.
    pub hard: bool,
    /// The name of the word list to deal from, in place of the built-in lists.
    #[serde(rename = "pack")]
    pub word_list: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self { length: USUAL_LENGTH, hard: false, word_list: None }
    }
}

impl Setting for Options {
    const KEY: &'static str = "wordle";
    const IS_PERSONAL: bool = true;
}

/// The score table for built-in words of `length`. The daily word and hard mode share it.
pub fn score_table_for(length: usize) -> String {
    if length == USUAL_LENGTH { String::new() } else { format!("{length}-letters") }
}
