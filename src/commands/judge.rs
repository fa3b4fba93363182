//! `parlour judge`.

use anyhow::Result;
use parlour_words::dictionary;

use super::Answer;
use crate::output::say;

const EXAMPLES: &str = "\
Examples:
  parlour judge qi za oxen

Exits 0 if all the words count, and 1 if any does not.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The words, in capitals or not
    #[arg(required = true, value_name = "WORD")]
    words: Vec<String>,
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    let all_count = args.words.iter().all(|word| dictionary::counts(word));
    let verdicts = args.words.iter().map(|word| {
        let verdict = if dictionary::counts(word) { "counts" } else { "does not count" };
        format!("{} {verdict}", word.trim().to_uppercase())
    });
    say(verdicts.collect::<Vec<_>>().join("\n"))?;
    Ok(all_count.into())
}
