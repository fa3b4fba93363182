//! A player's file is refused, or becomes a word list for each game.

#![no_main]

use parlour_formats::File;
use parlour_formats::lists::{Choices, read};
use parlour_games::Spelling;
use parlour_play::lists::{WORD_GAMES, WordList};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(reading) = read(&File::new("words.csv", bytes), &Choices::default()) else { return };
    for game in WORD_GAMES {
        let list = WordList::vet("words", reading.clone(), Spelling::default(), Some(game)).list;
        std::hint::black_box((list.check_suits(game).is_ok(), list.questions().count()));
        std::hint::black_box(list.export("words.txt"));
    }
});
