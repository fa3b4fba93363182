//! Packs the dictionary that the library embeds: the words that count, and their meanings.

mod download;
mod entry;
mod guesses;
mod pack;
mod unfit;
mod webster;
mod word_list;
mod wordnet;
mod written;

#[path = "../src/dictionary/grammar.rs"]
mod grammar;

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::word_list::WordList;

fn main() -> Result<()> {
    // The data files are compiled into this script, so Cargo sees their changes without being told.
    println!("cargo::rerun-if-env-changed={}", download::FOLDER_VARIABLE);
    println!("cargo::rerun-if-env-changed={}", download::GUESSES_VARIABLE);
    println!("cargo::rustc-check-cfg=cfg(wordnet, more_guesses)");
    let out = PathBuf::from(std::env::var_os("OUT_DIR").context("Cargo did not set OUT_DIR")?);

    let words = WordList::gather();
    words.write(&out)?;
    guesses::write(&out, &words)?;

    let written = written::read(&words)?;
    let (mut entries, mut forms) = (written.entries, written.forms);
    let mut settled: HashSet<String> = written.complete.iter().map(|&word| word.into()).collect();
    if let Some(files) = download::wordnet(&out) {
        println!("cargo::rustc-cfg=wordnet");
        let wordnet =
            wordnet::read(&files, |word| words.contains(word) && !settled.contains(word))?;
        let has_written_form: HashSet<String> = forms.iter().map(|f| f.word.clone()).collect();
        forms.extend(wordnet.forms.into_iter().filter(|f| !has_written_form.contains(&f.word)));
        entries.extend(wordnet.entries);
        settled.extend(wordnet.known);
    }
    entries.extend(words.iter().filter(|&word| !settled.contains(word)).filter_map(webster::entry));
    pack::write(&out, &entries, &forms)
}
