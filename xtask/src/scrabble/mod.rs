//! Scrabble's engine playing itself: to learn what kept tiles are worth, and to measure its levels.

pub(crate) mod games;
pub(crate) mod leaves;
mod regression;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use parlour_coach::scrabble::Lexicon;
use parlour_words::{dictionary, is_kept_out};

#[derive(clap::Args)]
struct Words {
    /// Play with the words of this file, not the dictionary's
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
}

impl Words {
    fn lexicon(&self) -> Result<Lexicon> {
        let Some(file) = &self.words else {
            return Ok(Lexicon::new(dictionary::words().filter(|word| !is_kept_out(word))));
        };
        let text =
            fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
        Ok(Lexicon::new(text.split_whitespace()))
    }
}
