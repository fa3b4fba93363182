//! Lists the words to which Scrabble's two weakest levels keep.

use std::collections::HashMap;

use anyhow::Result;
use parlour_words::{dictionary, is_kept_out};

use super::data_file;
use super::frequency::Frequencies;
use super::scowl::Scowl;

/// A size of SCOWL, and the Zipf value from which its words are everyday ones.
const TIERS: [(u8, f64); 2] = [(20, 2.5), (35, 3.0)];
/// Beginners seldom play a longer word.
const LONGEST: usize = 8;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    scowl: Scowl,
    #[command(flatten)]
    frequencies: Frequencies,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let zipf: HashMap<String, f64> = args.frequencies.read()?.into_iter().collect();
    let excluded = data_file::read("dictionary/not-everyday.txt")?;
    let mut words = Vec::new();
    for (size, least) in TIERS {
        let listed = args.scowl.words("english", size)?.into_iter();
        words.extend(listed.filter(|word| zipf.get(word).is_some_and(|&zipf| zipf >= least)));
    }
    words.retain(|word| word.len() <= LONGEST && dictionary::counts(word));
    words.retain(|word| !is_kept_out(word) && !excluded.contains(word));
    words.sort();
    words.dedup();
    let comment = "The words of Scrabble's weakest levels. Made by `cargo xtask everyday-words`.";
    data_file::write("dictionary/everyday.txt", comment, &words)
}
