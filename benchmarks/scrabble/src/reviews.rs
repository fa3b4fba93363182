//! The time until a whole game's first review.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parlour_coach::scrabble::engine::{Generator, Leaves, Playout};
use parlour_coach::scrabble::{Action, Lexicon, Record, review};
use parlour_games::scrabble::{HouseRules, Move, Scrabble, Setup};
use parlour_games::{Game, Turn};

use crate::{RUNS, Result, time_each};

const GAMES: usize = 20;

pub(crate) fn measure(lexicon: &Lexicon) -> Result<()> {
    let games =
        (0..GAMES as u64).map(|seed| self_play(lexicon, seed)).collect::<Result<Vec<_>>>()?;
    // A review that is stopped from the start gives its first report, and no other.
    let (stopped, mut times) = (AtomicBool::new(true), [f64::MAX; GAMES]);
    for _ in 0..RUNS {
        time_each(&mut times, |game| review(lexicon, &Record::of(&games[game]), &stopped, drop));
    }
    let slowest = times.into_iter().fold(0.0, f64::max);
    println!("The slowest first review of {GAMES} games: {:.1} ms", slowest * 1e3);
    Ok(())
}

fn self_play(lexicon: &Lexicon, seed: u64) -> Result<Scrabble> {
    let (mut game, mut generator) = (Playout::new(2, seed), Generator::new(lexicon));
    let mut sheet = Scrabble::start(&Setup::new(2, HouseRules::default()))?;
    while game.mover().is_some() {
        let best = game.best(&mut generator, Leaves::built_in());
        let mv = match game.grid().describe(&best, game.rack()).action {
            Action::Place(placement) => Move::Place(placement),
            Action::Exchange(tiles) => Move::exchange_of(&tiles),
            Action::Pass => Move::Pass,
        };
        let mv = mv.with_rack(&game.position().rack());
        sheet.play(&Turn { seat: sheet.to_move(), at: Duration::ZERO, mv })?;
        game.play(&best, lexicon);
    }
    Ok(sheet)
}
