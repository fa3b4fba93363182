//! `parlour solve`: exact answers, with proof.

mod wordle;

use anyhow::Result;
use clap::Subcommand;

use super::Answer;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    game: Game,
}

#[derive(Debug, Subcommand)]
enum Game {
    /// The least total of guesses that finds every answer
    Wordle(wordle::Args),
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    match &args.game {
        Game::Wordle(args) => wordle::run(args),
    }
}
