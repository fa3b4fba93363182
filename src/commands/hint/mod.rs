//! `parlour hint`: the coach's advice for a position from a game played elsewhere.

mod hangman;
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
    /// The best letter and its odds
    #[command(visible_alias = "timed-hangman")]
    Hangman(hangman::Args),
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    match &args.game {
        Game::Wordle(args) => wordle::run(args),
        Game::Hangman(args) => hangman::run(args),
    }
}
