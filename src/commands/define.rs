//! `parlour define`.

use anyhow::Result;
use parlour_words::dictionary::{self, Entry, HAS_WORDNET};
use parlour_words::plain;

use super::Answer;
use crate::output::{say, say_json};

const EXAMPLES: &str = "\
Examples:
  parlour define oxen
  parlour define bank --json

Exits 1 if it is not a word.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The word, in capitals or not
    word: String,
    /// Print JSON: word, valid and senses
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    let entry = plain::define(dictionary::Definitions::built_in(), &args.word);
    if args.json {
        say_json(&entry)?;
    } else {
        say(text(&entry))?;
    }
    Ok(entry.valid.into())
}

fn text(entry: &Entry) -> String {
    let word = &entry.word;
    if !entry.valid {
        return format!("{word} is not a word in Parlour's dictionary.");
    }
    if entry.senses.is_empty() {
        let cause = if HAS_WORDNET { "Parlour" } else { "this build, which lacks WordNet," };
        return format!("{word} is a word, but {cause} has no definition of it.");
    }
    let mut lines = vec![word.clone()];
    for (heading, senses) in entry.groups() {
        lines.push(format!("\n{heading}"));
        lines.extend((1..).zip(senses).map(|(n, sense)| format!("{n:>3}. {}", sense.definition)));
    }
    lines.join("\n")
}
