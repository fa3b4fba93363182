//! `parlour check`: hands a file to the reader for its kind.

mod gcg;
mod words;

use std::path::PathBuf;

use anyhow::Result;
use parlour_games::GameKind;
use parlour_host::scrabble::is_gcg;

use super::{Answer, game_parser};

const EXAMPLES: &str = "\
Examples:
  parlour check spellings.xlsx
  parlour check quiz.csv --json
  parlour check spellings.txt --game wordle
  parlour check club-final.gcg

Exits 1 if something was left out or a record's figures are wrong, and says what, where and why.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The file
    file: PathBuf,
    /// Check it for this game [default: timed-hangman for a quiz, hangman for a list]
    #[arg(long, value_parser = game_parser(), ignore_case = true)]
    game: Option<GameKind>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    if is_gcg(&args.file) { gcg::run(args) } else { words::run(args) }
}
