//! Wordle: dealing a word, and checking guesses against the lists.

pub mod coach;
mod code;
mod daily;
mod own;
mod table;

use parlour_games::wordle::USUAL_LENGTH;
use serde::{Deserialize, Serialize};

pub use self::code::{BadCode, Code};
pub use self::daily::{Day, FIRST_DAY, days};
pub use self::own::OwnList;
pub use self::table::{DealError, GuessError, Source, Squares, Table};
use crate::Setting;

/// How the next round is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The length of a word dealt from the built-in lists.
    pub length: usize,
    /// Whether every guess must use all that has been revealed.
    pub hard: bool,
    /// The name of the player's own pack to deal from, in place of the built-in lists.
    pub pack: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self { length: USUAL_LENGTH, hard: false, pack: None }
    }
}

impl Setting for Options {
    const KEY: &'static str = "wordle";
}

/// The score table for built-in words of `length`. The daily word and hard mode share it.
pub fn score_table_for(length: usize) -> String {
    if length == USUAL_LENGTH { String::new() } else { format!("{length}-letters") }
}
