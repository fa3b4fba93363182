//! Wordle: dealing a word, and checking guesses against the lists.

mod adapter;
pub mod coach;
mod code;
pub(crate) mod daily;
mod deal;
mod evasive;
mod habit;
mod own;
mod share;
mod tables;

use parlour_games::wordle::{USUAL_LENGTH, Variant};
use serde::{Deserialize, Serialize};

pub use self::adapter::{GuessError, Session, WordleAdapter};
pub use self::code::{BadCode, Code};
pub use self::daily::{Day, FIRST_DAY, days, first_try};
pub use self::deal::{Source, Start};
pub use self::habit::{Entrance, Today, daily_table, daily_tally, waiting_round};
pub use self::share::{Squares, answers, result_grid};
pub use self::tables::BuiltInTable;
use crate::Setting;

/// How the next round is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The length of a word dealt from the built-in lists.
    pub length: usize,
    /// Whether every guess must use all that has been revealed.
    pub hard: bool,
    /// The classic game, or a variant. The daily word is always classic.
    pub variant: Variant,
    /// The name of the word list to deal from, in place of the built-in lists.
    #[serde(rename = "pack")]
    pub word_list: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self { length: USUAL_LENGTH, hard: false, variant: Variant::Classic, word_list: None }
    }
}

impl Setting for Options {
    const KEY: &'static str = "wordle";
    const IS_PERSONAL: bool = true;
}
