//! The lists and the mode that `solve wordle` and `hint wordle` work on.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use parlour_coach::wordle::Mode;
use parlour_games::wordle::{LENGTHS, Refusal, USUAL_LENGTH};
use parlour_games::{Alphabet, Word};
use parlour_play::wordle::coach::{allowed_words, familiar_words, words_text};

use crate::output::tell;
use crate::word_file::FileArgs;

#[derive(Debug, clap::Args)]
pub(super) struct ListArgs {
    /// The words that can be the answer, one to a line [default: the words that Parlour deals]
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// The other words that can be guessed [default: Parlour's dictionary]
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
    #[command(flatten)]
    file_args: FileArgs,
}

#[derive(Debug, clap::Args)]
pub(super) struct ModeArgs {
    /// Hard mode: every guess must use all that has been revealed
    #[arg(long)]
    hard: bool,
    /// Ultra hard: every guess must fit all that is known
    #[arg(long)]
    ultra: bool,
}

impl ModeArgs {
    pub(super) fn mode(&self) -> Mode {
        Mode::of(self.hard, self.ultra)
    }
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

    /// With no `length`, a file's first word sets it.
    pub(super) fn answers(&self, length: Option<usize>, misfits: Misfits) -> Result<Vec<Word>> {
        if let Some(length) = length {
            ensure!(LENGTHS.contains(&length), Refusal::AnswerLength(length));
        }
        if let Some(flag) = self.file_args.first_given() {
            ensure!(
                self.answers.is_some() || self.guesses.is_some(),
                "{flag} needs --answers or --guesses"
            );
        }
        let Some(path) = &self.answers else {
            return Ok(familiar_words(length.unwrap_or(USUAL_LENGTH)).collect());
        };
        read(path, &self.file_args, length, misfits)
    }

    pub(super) fn guesses(&self, length: usize) -> Result<Vec<Word>> {
        let Some(path) = &self.guesses else { return Ok(allowed_words(length).collect()) };
        read(path, &self.file_args, Some(length), Misfits::PassOver)
    }
}

fn read(
    path: &Path,
    args: &FileArgs,
    length: Option<usize>,
    misfits: Misfits,
) -> Result<Vec<Word>> {
    // Such a list has no header, unless it plainly has.
    let reading =
        args.read(path).or_else(|error| args.without_header().read(path).map_err(|_| error))?;
    let name = path.display();
    let alphabet = Alphabet::of("");
    let first = || reading.entries.iter().find_map(|entry| alphabet.word(&entry.row.word).ok());
    let length = length.or_else(|| first().map(|word| word.len())).unwrap_or(USUAL_LENGTH);
    ensure!(LENGTHS.contains(&length), "{name}: {}", Refusal::AnswerLength(length));
    let fitting = |text: &str| alphabet.word(text).ok().filter(|word| word.len() == length);
    // A list may well begin with WORD, which the reader takes for a header.
    let header = reading.report.notes.iter().filter(|note| note.reason.ends_with("the header"));
    let header = header.filter(|_| args.choices().header.is_none());
    let mut words: Vec<Word> = header.filter_map(|note| fitting(&note.text)).collect();
    let mut unfit: Vec<_> =
        reading.report.left_out.iter().map(|out| (out.line, &out.text)).collect();
    for entry in &reading.entries {
        match fitting(&entry.row.word) {
            Some(word) => words.push(word),
            None => unfit.push((entry.line, &entry.row.word)),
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
