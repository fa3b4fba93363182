//! The Scrabble score table: turns typed entries into moves, and has the word list judge.

mod adapter;
mod gcg;
mod input;
pub(crate) mod lexicon;
mod notation;
mod telling;

pub use parlour_formats::gcg::ENDING as GCG_ENDING;
use parlour_games::scrabble::HouseRules;
pub use parlour_words::dictionary::Entry as Definition;
pub use parlour_words::finder::BadQuery;

pub use self::adapter::{NoLookUps, ScrabbleAdapter, Session, Start};
pub use self::gcg::is_gcg;
pub use self::input::Input;
pub use self::lexicon::{Found, Lexicon, WordFinder};
pub use self::notation::{BLANK_SIGN, spelt_placement, typed_placement};
use crate::Setting;

impl Setting for HouseRules {
    const KEY: &'static str = "scrabble.rules";
    const IS_PERSONAL: bool = true;
}
