//! `parlour find`.

use anyhow::Result;
use parlour_words::finder::Query;

use super::Answer;
use crate::output::{say, tell};

const EXAMPLES: &str = "\
Examples:
  parlour find 'c?t'                      CAT, COT and CUT
  parlour find '??'                       The two-letter words
  parlour find '*' --rack 'retain?'       All that a rack with a blank makes, longest first
  parlour find '*ing' --rack plays        The same, before an ING on the board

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
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    let pattern = args.pattern.as_deref().unwrap_or_default();
    let words = Query::new(pattern, args.rack.as_deref())?.in_dictionary();
    if words.is_empty() {
        tell("No word fits.");
        return Ok(Answer::No);
    }
    say(words.join("\n"))?;
    Ok(Answer::Yes)
}
