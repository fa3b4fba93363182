//! A GCG record is refused, or replays to a position with totals.

#![no_main]

use parlour_games::Seat;
use parlour_store::gcg;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(game) = gcg::read(bytes) {
        for seat in Seat::all(game.names.len()) {
            std::hint::black_box(game.position.total(seat));
        }
    }
});
