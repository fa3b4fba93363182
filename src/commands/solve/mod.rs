//! `parlour solve`: exact answers, with proof.

mod connect_four;
mod scrabble;
mod wordle;

use anyhow::Result;
use clap::Subcommand;

use super::Answer;

const EXAMPLES: &str = "\
Examples:
  parlour solve scrabble < positions.txt
  parlour solve connect-four 4453
  parlour solve wordle --first slate";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    game: Game,
}

#[derive(Debug, Subcommand)]
enum Game {
    /// The exact score of each position
    ConnectFour(connect_four::Args),
    /// The best first word, and the least total of guesses that finds every answer
    Wordle(wordle::Args),
    /// The value of an endgame, and its best line
    Scrabble(scrabble::Args),
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    match &args.game {
        Game::ConnectFour(args) => connect_four::run(args),
        Game::Wordle(args) => wordle::run(args),
        Game::Scrabble(args) => scrabble::run(args),
    }
}
