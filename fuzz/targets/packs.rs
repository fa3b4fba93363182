//! A player's file is refused, or vetted for each game.

#![no_main]

use parlour_games::GameKind;
use parlour_host::packs::{Document, Pack};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(document) = Document::from_bytes("words.csv", bytes) else { return };
    for game in GameKind::ALL {
        if let Ok(vetted) = Pack::vet(game, &document) {
            std::hint::black_box(vetted.pack.to_text());
        }
    }
});
