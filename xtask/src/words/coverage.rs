//! Measures how many words have a type and a definition.

use anyhow::{Result, ensure};
use parlour_words::dictionary::{self, HAS_WORDNET};

use super::frequency::Frequencies;

const GOAL: f64 = 99.0;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    frequencies: Frequencies,
    /// How many of the commonest words that count to look up
    #[arg(long, default_value_t = 20_000)]
    commonest: usize,
    /// Print each of them with its first sense
    #[arg(long)]
    list: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    ensure!(HAS_WORDNET, "this build has no WordNet, so the figure would mean nothing");
    let frequencies = args.frequencies.read()?;
    let counted = frequencies.iter().map(|(word, _)| &**word).filter(|w| dictionary::counts(w));
    let commonest: Vec<&str> = counted.take(args.commonest).collect();
    if args.list {
        for word in &commonest {
            println!(
                "{word}\t{}",
                dictionary::Definitions::built_in().look_up(word).summary().unwrap_or_default()
            );
        }
    }
    report("All words", dictionary::words());
    let share = report("The commonest", commonest.into_iter());
    ensure!(share >= GOAL, "the goal is {GOAL}% of the commonest");
    Ok(())
}

fn report<'a>(title: &str, words: impl Iterator<Item = &'a str> + Clone) -> f64 {
    let total = words.clone().count();
    let defined = words
        .filter(|word| !dictionary::Definitions::built_in().look_up(word).senses.is_empty())
        .count();
    let share = 100.0 * defined as f64 / total as f64;
    println!("{title}: {defined} of {total} have a definition ({share:.2}%)");
    share
}
