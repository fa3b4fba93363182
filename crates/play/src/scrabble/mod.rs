//! Scrabble in play: typed entries, the word list that judges them, the computer and the coach.

mod adapter;
mod gcg;
mod input;
pub(crate) mod lexicon;
mod notation;
pub(crate) mod search;
mod start;
mod study;
mod telling;
mod wins;

pub use parlour_coach::scrabble::Action as PlayAction;
pub use parlour_formats::gcg::ENDING as GCG_ENDING;
use parlour_games::scrabble::HouseRules;
pub use parlour_words::dictionary::Entry as Definition;
pub use parlour_words::finder::{BadQuery, Hooks};

pub use self::adapter::{NoLookUps, ScrabbleAdapter, Session};
pub use self::gcg::is_gcg;
pub use self::input::Input;
pub use self::lexicon::{Found, FoundWord, Lexicon, WordFinder};
pub use self::notation::{BLANK_SIGN, spelt_placement, typed_placement};
pub use self::start::{Start, average_of};
pub use self::study::{NoPlays, PlayRow, ReviewRow, Study, Wanted};
pub use self::wins::wins_table;
use crate::Setting;

impl Setting for HouseRules {
    const KEY: &'static str = "scrabble.rules";
    const IS_PERSONAL: bool = true;
}
