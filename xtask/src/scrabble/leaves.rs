//! Learns what the tiles kept after a move are worth.
//!
//! A leave is worth the equity of the best move with it and a random draw, less that with a wholly
//! random rack. That equity counts the next leave, so each round starts from the last one's values.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use parlour_coach::scrabble::Lexicon;
use parlour_coach::scrabble::engine::{Generator, Leaves, Playout, Tiles};
use parlour_games::scrabble::RACK;

use super::Words;
use super::regression::{Observation, fit};

/// Each board is tried with this many random racks.
const RACKS: usize = 12;
/// How strongly the weights are drawn to zero, as a count of observations.
const RIDGE: f64 = 2000.0;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The games of each round
    #[arg(long, value_delimiter = ',', default_value = "300,300,1000,2000,12000")]
    games: Vec<u64>,
    /// Where to write the weights
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/coach/data/scrabble.leaves"))]
    out: PathBuf,
    #[command(flatten)]
    words: Words,
}

/// For each leave, how often it was part of a rack, and the sum of what those racks gained.
type Tally = HashMap<Tiles, (u32, f32)>;

pub(crate) fn run(args: &Args) -> Result<()> {
    let (lexicon, mut dice) = (args.words.lexicon()?, Rng::with_seed(0));
    let mut leaves = Leaves::new([]);
    for &games in &args.games {
        let mut tally = Tally::new();
        let points: i64 = (0..games).map(|_| play(&lexicon, &leaves, &mut dice, &mut tally)).sum();
        println!("{games} games, {:.1} points a side", points as f64 / (2 * games) as f64);
        leaves = learn(tally);
    }
    fs::write(&args.out, leaves.to_bytes())
        .with_context(|| format!("cannot write {}", args.out.display()))
}

/// Plays a game, tries random racks on its boards, and gives the points of both sides.
fn play(lexicon: &Lexicon, leaves: &Leaves, dice: &mut Rng, tally: &mut Tally) -> i64 {
    let (mut game, mut generator) = (Playout::new(2, dice.u64(..)), Generator::new(lexicon));
    while game.mover().is_some() {
        if game.bag() >= RACK {
            let mut pool = [&game.position().unseen(), game.rack().as_slice()].concat();
            let trials: [(Tiles, f32); RACKS] = std::array::from_fn(|_| {
                dice.shuffle(&mut pool);
                let rack = pool[..RACK].iter().copied().collect();
                (rack, generator.best(game.grid(), rack, &leaves.of(rack), true).equity as f32)
            });
            let sum: f32 = trials.iter().map(|(_, equity)| equity).sum();
            for (rack, equity) in trials {
                let gain = equity - (sum - equity) / (RACKS - 1) as f32;
                for part in 1..rack.whole() {
                    let (count, sum) = tally.entry(rack.part(part)).or_default();
                    (*count, *sum) = (*count + 1, *sum + gain);
                }
            }
        }
        game.play(&game.best(&mut generator, leaves), lexicon);
    }
    game.totals().iter().sum::<i32>().into()
}

fn learn(tally: Tally) -> Leaves {
    let mut tally = Vec::from_iter(tally);
    // A fixed order gives the same sums, and so the same weights, each time.
    tally.sort_unstable_by(|(a, _), (b, _)| a.as_slice().cmp(b.as_slice()));
    let observe = |(leave, (count, sum)): (Tiles, (u32, f32))| Observation {
        terms: Leaves::terms(leave).map(|term| term as u16).collect(),
        count: count.into(),
        sum: sum.into(),
    };
    let weights = fit(&Vec::from_iter(tally.into_iter().map(observe)), Leaves::WEIGHTS, RIDGE);
    Leaves::new(weights.iter().map(|weight| weight.round() as i16))
}
