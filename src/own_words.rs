//! Players' word files in the terminal: reading one, and saying what became of its lines.

use std::path::Path;

use anyhow::{Result, bail};
use parlour_formats::lists::Reading;
use parlour_formats::text::Region;
use parlour_games::{GameKind, Language, Spelling};
use parlour_play::lists::{Remark, Report, Unsuitable, Vetted, WordList};

use crate::output::tell;
use crate::word_file::{FileArgs, HEADING};

/// A long list with many repeats would otherwise bury what was left out.
const NOTES_SHOWN: usize = 20;

/// The flags of every command that makes a word list of a file.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct ListArgs {
    #[command(flatten)]
    pub(crate) file_args: FileArgs,
    /// The words' language, such as es or German. It decides which letters are distinct
    #[arg(long, value_name = "TAG", help_heading = HEADING)]
    language: Option<Language>,
    /// Every accent makes another letter, so that E does not uncover é
    #[arg(long, help_heading = HEADING)]
    accents_count: bool,
}

impl ListArgs {
    pub(crate) fn spelling(&self) -> Spelling {
        Spelling { language: self.language, accents_count: self.accents_count }
    }

    /// The first of the flags about letters that was given.
    pub(crate) fn first_for_letters(&self) -> Option<&'static str> {
        self.language.and(Some("--language")).or(self.accents_count.then_some("--accents-count"))
    }

    /// Reads `file`. Text in an old encoding is read as its language's country would save it.
    pub(crate) fn reading(&self, file: &Path, game: Option<GameKind>) -> Result<Reading> {
        let mut choices = self.file_args.choices();
        choices.region = self.language.and_then(Region::of_language).or(choices.region);
        choices.wants_quiz = game == Some(GameKind::TimedHangman);
        self.file_args.read_as(file, &choices)
    }

    /// Reads `file`, for one game or for all.
    pub(crate) fn vet(&self, file: &Path, game: Option<GameKind>) -> Result<Vetted> {
        let reading = self.reading(file, game)?;
        Ok(WordList::vet(&file.to_string_lossy(), reading, self.spelling(), game))
    }

    /// Reads the file given to `--words`, and says what was left out of it.
    pub(crate) fn read(&self, file: &Path, game: GameKind) -> Result<WordList> {
        let Vetted { list, report } = self.vet(file, Some(game))?;
        let name = file.display();
        match (list.check_suits(game), report.left_out.first()) {
            (Err(cause @ Unsuitable::NothingToPlay(_)), Some(Remark { line, text, reason })) => {
                bail!("{name}: {cause}; line {line}, \"{text}\": {reason}")
            }
            (Err(cause), _) => bail!("{name}: {cause}"),
            (Ok(()), _) => tell_losses(file, &report),
        }
        Ok(list)
    }

    /// The same where `--words` may be left out. Then none of these flags can be given.
    pub(crate) fn read_if_given(
        &self,
        file: Option<&Path>,
        game: GameKind,
    ) -> Result<Option<WordList>> {
        match (file, self.file_args.first_given().or(self.first_for_letters())) {
            (Some(file), _) => self.read(file, game).map(Some),
            (None, Some(flag)) => bail!("{flag} needs --words"),
            (None, None) => Ok(None),
        }
    }
}

/// Reads the words that Wordle is to take as guesses.
pub(crate) fn read_guesses(file: &Path, language: Option<Language>) -> Result<Vec<String>> {
    let reading = ListArgs { language, ..ListArgs::default() }.reading(file, None)?;
    tell_losses(file, &reading.report);
    if reading.entries.is_empty() {
        bail!("{}: it has no words", file.display());
    }
    Ok(reading.entries.into_iter().map(|entry| entry.row.word).collect())
}

/// Says so where a list's language was taken from its words.
pub(crate) fn tell_language(file: &Path, list: &WordList) {
    if list.is_taken_for_english() {
        tell(format_args!("{}: taken for English; if it is not, give --language", file.display()));
    }
}

pub(crate) fn tell_losses(file: &Path, report: &Report) {
    for Remark { line, text, reason } in &report.left_out {
        tell(format_args!("{}:{line}: left out \"{text}\": {reason}", file.display()));
    }
}

pub(crate) fn tell_notes(file: &Path, report: &Report) {
    let file = file.display();
    for Remark { line, text, reason } in report.notes.iter().take(NOTES_SHOWN) {
        tell(format_args!("{file}:{line}: note: \"{text}\" {reason}"));
    }
    if let Some(more @ 1..) = report.notes.len().checked_sub(NOTES_SHOWN) {
        tell(format_args!("{file}: and {more} more notes, which --json lists"));
    }
}
