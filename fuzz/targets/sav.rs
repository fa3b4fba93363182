//! A saved game is refused, or replays to a round that can be stored and replayed again.

#![no_main]

use parlour_formats::sav;
use parlour_games::connect_four::ConnectFour;
use parlour_games::hangman::Hangman;
use parlour_games::round::Record;
use parlour_games::scrabble::Scrabble;
use parlour_games::wordle::Wordle;
use parlour_games::{Game, Round};

fn replays<G: Game>(record: &Record) {
    if let Ok(round) = Round::<G>::replay(record) {
        let again = Round::<G>::replay(&round.record(record.clock)).unwrap();
        assert_eq!((again.outcome(), again.scores()), (round.outcome(), round.scores()));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The checksum would stop nearly every change to a whole file, so bare JSON is tried too.
    if let Some(record) = sav::decode(bytes).ok().or_else(|| serde_json::from_slice(bytes).ok()) {
        replays::<ConnectFour>(&record);
        replays::<Hangman>(&record);
        replays::<Scrabble>(&record);
        replays::<Wordle>(&record);
    }
});
