//! SCOWL's word lists, whose sizes run from 10, the commonest words, to 95.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const SIZES: [u8; 10] = [10, 20, 35, 40, 50, 55, 60, 70, 80, 95];

#[derive(clap::Args)]
pub(super) struct Scowl {
    /// The folder of SCOWL 2020.12.07's lists, in UTF-8, as Debian's `scowl` installs it
    #[arg(long, value_name = "DIR", default_value = "/usr/share/dict/scowl")]
    scowl: PathBuf,
}

impl Scowl {
    /// The words of small letters, without their accents, in one spelling and up to one size.
    /// The spelling "english" holds what is the same everywhere.
    pub(super) fn words(&self, spelling: &str, largest: u8) -> Result<BTreeSet<String>> {
        let mut words = BTreeSet::new();
        for size in SIZES.into_iter().filter(|&size| size <= largest) {
            let path = self.scowl.join(format!("{spelling}-words.{size}"));
            let text = fs::read_to_string(&path)
                .with_context(|| format!("cannot read {}", path.display()))?;
            ensure!(!text.is_empty(), "{} is empty", path.display());
            words.extend(text.lines().map(without_accents));
        }
        words.retain(|word| word.bytes().all(|c| c.is_ascii_lowercase()));
        Ok(words)
    }
}

fn without_accents(word: &str) -> String {
    word.nfd().filter(|&c| !is_combining_mark(c)).collect()
}
