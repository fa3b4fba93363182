//! Plays two ways of choosing moves against each other.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use fastrand::Rng;
use parlour_coach::scrabble::engine::{Generator, LeaveValues, Leaves, Playout};
use parlour_coach::scrabble::{Lexicon, STRENGTHS, Strength, choose};
use parlour_words::dictionary::is_everyday;

use super::Words;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A level from 1 to 6, "score" for the highest score, or "equity", which is a quicker level 5
    #[arg(value_parser = player)]
    first: Player,
    /// The other player
    #[arg(value_parser = player)]
    second: Player,
    /// Each pair has one bag, and the players change seats. Two alike get a new bag for each game
    #[arg(long, default_value_t = 2000)]
    pairs: u64,
    /// The seed of the bags and the players' dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    words: Words,
}

#[derive(Clone, Copy, PartialEq)]
enum Player {
    Score,
    Equity,
    Level(Strength),
}

fn player(name: &str) -> Result<Player> {
    let level = || STRENGTHS.get(name.parse::<usize>().ok()?.checked_sub(1)?).copied();
    match name {
        "score" => Ok(Player::Score),
        "equity" => Ok(Player::Equity),
        _ => level().map(Player::Level).context("give score, equity, or a level from 1 to 6"),
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (lexicon, mut dice) = (args.words.lexicon()?, Rng::with_seed(args.seed));
    let mut pairs = Vec::new();
    for _ in 0..args.pairs {
        let bag = dice.u64(..);
        let again = if args.first == args.second { dice.u64(..) } else { bag };
        let there = play(&lexicon, [args.first, args.second], bag, &mut dice)?;
        let [second, first] = play(&lexicon, [args.second, args.first], again, &mut dice)?;
        pairs.push([there, [first, second]]);
    }
    // The games of a pair are not independent, so the error is that of the pairs.
    let report = |name: &str, figure: fn([f64; 2]) -> f64| {
        let means = pairs.iter().map(|&[there, back]| figure(there).midpoint(figure(back)));
        let count = pairs.len() as f64;
        let mean = means.clone().sum::<f64>() / count;
        let variance = means.map(|one| (one - mean).powi(2)).sum::<f64>() / (count - 1.0);
        println!("{name:24} {mean:6.1} ± {:.1}", (variance / count).sqrt());
    };
    println!("{} games, with standard errors", 2 * args.pairs);
    report("The first's points", |[first, _]| first);
    report("The second's points", |[_, second]| second);
    report("Points a side", |[first, second]| first.midpoint(second));
    report("The first's margin", |[first, second]| first - second);
    report("The first's wins, in %", |[first, second]| {
        50.0 + 50.0 * (first - second).clamp(-1.0, 1.0)
    });
    Ok(())
}

fn play(lexicon: &Lexicon, players: [Player; 2], bag: u64, dice: &mut Rng) -> Result<[f64; 2]> {
    let (mut game, mut generator) = (Playout::new(2, bag), Generator::new(lexicon));
    while let Some(seat) = game.mover() {
        let mv = match players[seat] {
            Player::Score => generator.best(game.grid(), game.rack(), &LeaveValues::NONE, false),
            Player::Equity => game.best(&mut generator, Leaves::built_in()),
            Player::Level(strength) => {
                let (seed, never) = (dice.u64(..), AtomicBool::new(false));
                let play = choose(lexicon, &game.position(), strength, is_everyday, seed, &never);
                game.grid().interpret(&play.action, game.rack()).context("an impossible play")?
            }
        };
        game.play(&mv, lexicon);
    }
    Ok([0, 1].map(|seat| game.totals()[seat].into()))
}
