//! The five-letter words that Wordle takes as guesses although they do not count.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::download;
use crate::word_list::WordList;

const LENGTH: usize = 5;

/// Writes them in capitals and in alphabetical order, one to a line.
pub(crate) fn write(out: &Path, counted: &WordList) -> Result<()> {
    let listed = download::word_list(out).unwrap_or_default();
    let is_fit = |word: &&str| word.len() == LENGTH && word.bytes().all(|b| b.is_ascii_lowercase());
    let more: BTreeSet<&str> =
        listed.lines().filter(is_fit).filter(|word| !counted.contains(word)).collect();
    if !more.is_empty() {
        println!("cargo::rustc-cfg=more_guesses");
    }
    let text: String = more.iter().map(|word| word.to_ascii_uppercase() + "\n").collect();
    Ok(fs::write(out.join("guesses"), text)?)
}
