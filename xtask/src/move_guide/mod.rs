//! Trains the network that orders the moves of Connect Four's solver.

mod lessons;
mod network;
mod trainer;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use self::trainer::Trainer;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// How many lessons each round adds
    #[arg(long, value_delimiter = ',', default_value = "20000,100000,300000,600000")]
    rounds: Vec<usize>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Where to write the weights, after each round
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/coach/data/connect-four.guide"))]
    output: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut trainer = Trainer::new(args.seed);
    for (round, &lessons) in (1..).zip(&args.rounds) {
        eprintln!("Round {round} of {}: {lessons} lessons", args.rounds.len());
        fs::write(&args.output, trainer.round(lessons))
            .with_context(|| format!("cannot write {}", args.output.display()))?;
    }
    Ok(())
}
