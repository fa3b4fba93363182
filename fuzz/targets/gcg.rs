//! A GCG record is refused, or is read, written and read again to the same totals.

#![no_main]

use std::time::Duration;

use parlour_formats::gcg::{self, Recorded};
use parlour_games::round::{Entry, Event, Header};
use parlour_games::{GameKind, Participant, Round, RoundId, Seat};

fn totals(game: &Recorded) -> Vec<i64> {
    Seat::all(game.names.len()).map(|seat| game.position.total(seat)).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(game) = gcg::read(bytes) else { return };
    let header = Header {
        id: RoundId(1),
        game: GameKind::Scrabble,
        seats: game.names.iter().cloned().map(Participant::Visitor).collect(),
        table: String::new(),
        occasion: None,
        practice: None,
        dealt_at: 0,
    };
    let mut round = Round::new(header, game.setup.clone()).expect("the setup has been played");
    for (seat, mv) in game.moves.iter().cloned() {
        let entry = Entry { at: Duration::ZERO, event: Event::Move { seat, mv } };
        round.append(entry).expect("the move has been played");
    }
    let again = gcg::read(gcg::write(&round).text.as_bytes()).expect("what is written reads back");
    assert_eq!(totals(&again), totals(&game));
});
