//! `parlour check`: hands a file to the reader for its kind.

mod gcg;
mod words;

use std::path::PathBuf;

use anyhow::Result;
use parlour_games::GameKind;
use parlour_play::scrabble::is_gcg;

use super::{Answer, game_parser};
use crate::own_words::ListArgs;

const EXAMPLES: &str = "\
Examples:
  parlour check spellings.xlsx
  parlour check quiz.csv --json
  parlour check spellings.txt --game wordle
  parlour check german.csv --word-column Deutsch --clue-column Englisch
  parlour check club-final.gcg

Exits 1 if something was left out or a record's figures are wrong, and says what, where and why.
Exits 2 if a file can be read in more than one way, and names the flag that settles it.";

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
    #[command(flatten)]
    list_args: ListArgs,
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    if is_gcg(&args.file.to_string_lossy()) { gcg::run(args) } else { words::run(args) }
}
