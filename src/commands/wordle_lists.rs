//! The lists that `solve wordle` and `hint wordle` work on.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use parlour_games::Word;
use parlour_games::wordle::Refusal;
use parlour_host::wordle::coach::{allowed_words, familiar_words, words_text};
use parlour_words::reading::Document;

use crate::output::tell;

#[derive(Debug, clap::Args)]
pub(super) struct ListArgs {
    /// The words that can be the answer, one to a line [default: the words that Parlour deals]
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// The other words that can be guessed [default: Parlour's dictionary]
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
}

/// What to do with an entry that is not a word of the right length.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Misfits {
    Refuse,
    PassOver,
}

impl ListArgs {
    pub(super) fn has_own_answers(&self) -> bool {
        self.answers.is_some()
    }

    pub(super) fn answers(&self, length: usize, misfits: Misfits) -> Result<Vec<Word>> {
        ensure!(parlour_games::wordle::LENGTHS.contains(&length), Refusal::AnswerLength(length));
        let Some(path) = &self.answers else { return Ok(familiar_words(length).collect()) };
        read(path, length, misfits)
    }

    pub(super) fn guesses(&self, length: usize) -> Result<Vec<Word>> {
        let Some(path) = &self.guesses else { return Ok(allowed_words(length).collect()) };
        read(path, length, Misfits::PassOver)
    }
}

fn read(path: &Path, length: usize, misfits: Misfits) -> Result<Vec<Word>> {
    let (name, reading) = (path.display(), Document::open(path)?.words()?);
    let fitting = |text: &str| text.parse::<Word>().ok().filter(|word| word.len() == length);
    // A list may well begin with WORDS or ANSWER, which the reader takes for a heading.
    let headings = reading.report.notes.iter().filter_map(|note| fitting(&note.text));
    let mut words: Vec<Word> = headings.collect();
    let mut unfit: Vec<_> =
        reading.report.left_out.iter().map(|out| (out.line, &out.text)).collect();
    for entry in &reading.entries {
        match fitting(&entry.value) {
            Some(word) => words.push(word),
            None => unfit.push((entry.line, &entry.value)),
        }
    }
    ensure!(!words.is_empty(), "{name} has no word of {length} letters");
    if let Some((line, text)) = unfit.iter().min() {
        let fault = format!("{name}:{line}: {text:?} is not a word of {length} letters");
        if misfits == Misfits::Refuse {
            bail!("{fault}; every answer must be as long as the first word");
        }
        tell(format_args!("{fault}; passed over {} in all", words_text(unfit.len())));
    }
    Ok(words)
}
