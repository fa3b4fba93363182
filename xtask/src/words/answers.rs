//! Derives Wordle's answers: familiar words, spelled the same everywhere, with no regular ending.

use std::collections::{BTreeSet, HashSet};

use anyhow::Result;
use parlour_words::{dictionary, is_kept_out};

use super::data_file;
use super::frequency::Frequencies;
use super::scowl::Scowl;

/// The size of SCOWL that an ordinary spelling checker holds.
const FAMILIAR: u8 = 50;
/// Each length, and the least Zipf value of its answers. Five letters, played daily, need the most.
const LENGTHS: [(usize, f64); 5] = [(4, 2.995), (5, 2.195), (6, 2.995), (7, 3.095), (8, 3.195)];

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    scowl: Scowl,
    #[command(flatten)]
    frequencies: Frequencies,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let familiar = args.scowl.words("english", FAMILIAR)?;
    let mut bases = familiar.clone();
    bases.append(&mut args.scowl.words("american", FAMILIAR)?);
    let frequencies = args.frequencies.read()?;
    let excluded: HashSet<String> = data_file::read("wordle/excluded.txt")?.into_iter().collect();
    let included = data_file::read("wordle/included.txt")?;

    for (length, least) in LENGTHS {
        let common = frequencies.iter().take_while(|(_, zipf)| *zipf >= least).map(|(w, _)| w);
        let answers: BTreeSet<String> = common
            .filter(|word| word.len() == length && familiar.contains(*word))
            .filter(|word| !has_regular_ending(word, &bases) && !excluded.contains(*word))
            .chain(included.iter().filter(|word| word.len() == length))
            .filter(|word| dictionary::counts(word) && !is_kept_out(word))
            .map(|word| word.to_uppercase())
            .collect();
        data_file::write(
            &format!("wordle/answers-{length}.txt"),
            "Made by `cargo xtask wordle-answers`. To change it, edit excluded.txt or included.txt.",
            &Vec::from_iter(answers),
        )?;
    }
    Ok(())
}

/// Whether `word` looks like one of `bases` with -S, -ED or -ING. `included.txt` takes back those
/// that only look it, such as SPEED.
fn has_regular_ending(word: &str, bases: &BTreeSet<String>) -> bool {
    const ENDINGS: [(&str, &str); 9] = [
        ("s", ""),
        ("es", ""),
        ("ies", "y"),
        ("ves", "f"),
        ("ed", ""),
        ("ed", "e"),
        ("ied", "y"),
        ("ing", ""),
        ("ing", "e"),
    ];
    let is_base = |base: &str| base.len() > 2 && bases.contains(base);
    !word.ends_with("ss")
        && ENDINGS.iter().any(|(ending, restored)| {
            word.strip_suffix(ending).is_some_and(|stem| {
                let undoubled = matches!(stem.as_bytes(), [.., a, b] if a == b)
                    && is_base(&stem[..stem.len() - 1]);
                undoubled || is_base(&format!("{stem}{restored}"))
            })
        })
}
