//! Whatever a player types as a move or a name is refused, or reads back the same.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use parlour_games::connect_four::{Column, Moves};
use parlour_games::hangman::Phrase;
use parlour_games::scrabble::{Leftover, Placement, Points, Rack};
use parlour_games::{PlayerName, Word};

fn reads_back<T: FromStr + Display + Debug + PartialEq>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    reads_back::<Column>(text);
    reads_back::<Moves>(text);
    reads_back::<Phrase>(text);
    reads_back::<Placement>(text);
    reads_back::<PlayerName>(text);
    reads_back::<Points>(text);
    reads_back::<Rack>(text);
    reads_back::<Word>(text);
    let _ = text.parse::<Leftover>();
});
