//! `parlour find`.

use anyhow::Result;
use parlour_words::finder::{Hooks, Query};

use super::Answer;
use crate::output::{columns, say, tell};

const EXAMPLES: &str = "\
Examples:
  parlour find 'c?t'                      CAT, COT and CUT
  parlour find '??'                       The two-letter words
  parlour find '*' --rack 'retain?'       All that a rack with a blank makes, longest first
  parlour find '*ing' --rack plays        The same, before an ING on the board
  parlour find --rack 'retain?' --hooks   With each word's hooks, and its blank's letter

Exits 1 if no word fits.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Letters, with ? for any letter and * for any run. Quote it, or the shell will expand it
    #[arg(required_unless_present = "rack")]
    pattern: Option<String>,
    /// The tiles that must fill the pattern's gaps, with ? for a blank
    #[arg(long, value_name = "TILES")]
    rack: Option<String>,
    /// Also show the letters that go before and after each word, and what its blanks stand for
    #[arg(long)]
    hooks: bool,
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    let pattern = args.pattern.as_deref().unwrap_or_default();
    let query = Query::new(pattern, args.rack.as_deref())?;
    let words = query.in_dictionary();
    if words.is_empty() {
        tell("No word fits.");
        return Ok(Answer::No);
    }
    let row = |word: &&str| {
        let Hooks { front, back } = Hooks::in_dictionary(word);
        vec![front, word.to_string(), back, query.blanks_in(word)]
    };
    let heading = ["Before", "Word", "After", "Blanks"].map(str::to_owned).to_vec();
    say(match args.hooks {
        true => columns(&[heading].into_iter().chain(words.iter().map(row)).collect::<Vec<_>>(), 4),
        false => words.join("\n"),
    })?;
    Ok(Answer::Yes)
}
