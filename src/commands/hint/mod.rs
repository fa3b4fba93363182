//! `parlour hint`: the coach's advice for a position from a game played elsewhere.

mod connect_four;
mod hangman;
mod scrabble;
mod wordle;

use anyhow::Result;
use clap::Subcommand;

pub(crate) use self::wordle::shield_marks;
use super::Answer;

const EXAMPLES: &str = "\
Examples:
  parlour hint wordle crane=--y-g
  parlour hint hangman A__L__A__O_ --missed X
  parlour hint scrabble < positions.txt
  parlour hint connect-four 4453";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    game: Game,
}

#[derive(Debug, Subcommand)]
enum Game {
    /// The best column, and what each leads to
    ConnectFour(connect_four::Args),
    /// How many words are left, and a good guess
    Wordle(wordle::Args),
    /// The best letter and its odds
    #[command(visible_alias = "timed-hangman")]
    Hangman(hangman::Args),
    /// The top plays for a rack
    Scrabble(scrabble::Args),
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    match &args.game {
        Game::ConnectFour(args) => connect_four::run(args),
        Game::Wordle(args) => wordle::run(args),
        Game::Scrabble(args) => scrabble::run(args),
        Game::Hangman(args) => hangman::run(args),
    }
}
