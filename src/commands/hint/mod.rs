//! `parlour hint`: the coach's advice for a position from a game played elsewhere.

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
    /// How many words are left, and a good guess
    Wordle(wordle::Args),
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    match &args.game {
        Game::Wordle(args) => wordle::run(args),
    }
}
