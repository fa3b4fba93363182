//! Measures how many of Hangman's words have a meaning in common words alone.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use parlour_words::dictionary::Definitions;
use parlour_words::packs::{self, Difficulty};

use super::frequency::Frequencies;

/// Of the Easy words, per cent.
const GOAL: f64 = 95.0;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    frequencies: Frequencies,
    /// How many of the commonest words are common. Each form counts apart, as it is written
    #[arg(long, default_value_t = 10_000)]
    commonest: usize,
    /// Print each Easy word whose meaning has other words, with those
    #[arg(long)]
    list: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let frequencies = args.frequencies.read()?;
    let common: HashSet<&str> =
        frequencies.iter().take(args.commonest).map(|(word, _)| word.as_str()).collect();
    for level in Difficulty::ALL.into_iter().rev() {
        let (words, is_easy) = (packs::words(None, Some(level)), level == Difficulty::Easy);
        let mut plain = 0;
        for word in &words {
            let entry = packs::meaning(Definitions::built_in(), word);
            let meaning = entry.map(|entry| entry.senses[0].definition.to_lowercase());
            let Some(meaning) = meaning else { continue };
            let told = meaning.split(|c: char| !c.is_alphabetic());
            let rare: Vec<&str> =
                told.filter(|it| !it.is_empty() && !common.contains(it)).collect();
            if rare.is_empty() {
                plain += 1;
            } else if args.list && is_easy {
                println!("{word}\t{}", rare.join(" "));
            }
        }
        let share = 100.0 * f64::from(plain) / words.len() as f64;
        println!(
            "{}: {plain} of {} use common words alone ({share:.1}%)",
            level.title(),
            words.len()
        );
        ensure!(!is_easy || share >= GOAL, "the goal is {GOAL}% of the Easy words");
    }
    Ok(())
}
