//! Reading a word file as the command line says, and naming the flag that settles a doubt.

use std::path::Path;

use anyhow::{Result, anyhow};
use parlour_formats::File;
use parlour_formats::lists::{self, Ambiguity, Cause, Choices, MAX_BYTES, ReadError, Reading};
use parlour_formats::text::Encoding;
use parlour_store::file;

use crate::output::tell;

pub(crate) const HEADING: &str = "Reading a word file";

/// The flags of every command that reads a word file.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct FileArgs {
    /// The column of words: a heading, a number from 1, or all. Repeat it for several
    #[arg(long = "word-column", value_name = "C", help_heading = HEADING)]
    word_columns: Vec<String>,
    /// The column of clues: a heading, a number from 1, or none
    #[arg(long, value_name = "C", help_heading = HEADING)]
    clue_column: Option<String>,
    /// The list has a header
    #[arg(long, conflicts_with = "no_header", help_heading = HEADING)]
    header: bool,
    /// The list has no header or title: its first line is played
    #[arg(long, help_heading = HEADING)]
    no_header: bool,
    /// A workbook's sheet: its name, or its number from 1
    #[arg(long, value_name = "S", help_heading = HEADING)]
    sheet: Option<String>,
    /// The text's encoding, such as windows-1250 or utf-16le [default: the likeliest]
    #[arg(long, value_name = "LABEL", value_parser = parse_encoding, help_heading = HEADING)]
    encoding: Option<&'static Encoding>,
}

impl FileArgs {
    pub(crate) fn choices(&self) -> Choices {
        Choices {
            region: parlour_desktop::user_region(),
            encoding: self.encoding,
            sheet: self.sheet.clone(),
            header: (self.header || self.no_header).then_some(self.header),
            word_columns: self.word_columns.clone(),
            clue_column: self.clue_column.clone(),
            ..Choices::default()
        }
    }

    /// The same, but with no header where the flags leave that open.
    pub(crate) fn without_header(&self) -> Self {
        Self { no_header: !self.header, ..self.clone() }
    }

    /// The first of the flags that was given, for a command to refuse where it reads no word file.
    pub(crate) fn first_given(&self) -> Option<&'static str> {
        self.first_for_tables().or(self.encoding.and(Some("--encoding")))
    }

    /// The first that was given of the flags that only a table has a use for.
    pub(crate) fn first_for_tables(&self) -> Option<&'static str> {
        let flags = [
            ("--word-column", !self.word_columns.is_empty()),
            ("--clue-column", self.clue_column.is_some()),
            ("--header", self.header),
            ("--no-header", self.no_header),
            ("--sheet", self.sheet.is_some()),
        ];
        flags.into_iter().find(|(_, is_given)| *is_given).map(|(flag, _)| flag)
    }

    /// Reads the file at `path`, and names its encoding where that had to be guessed.
    pub(crate) fn read(&self, path: &Path) -> Result<Reading> {
        self.read_as(path, &self.choices())
    }

    /// The same, with more [`choices`](Self::choices) than these flags make.
    pub(crate) fn read_as(&self, path: &Path, choices: &Choices) -> Result<Reading> {
        let name = path.display().to_string();
        let bytes = file::read(path, MAX_BYTES as u64);
        let bytes = bytes.map_err(|error| anyhow!("{name}: {}", file::cause(&error)))?;
        let reading = lists::read(&File::new(&name, bytes), choices).map_err(with_advice)?;
        if let Some(encoding) = reading.legacy_encoding.filter(|_| self.encoding.is_none()) {
            let encoding = encoding.name();
            tell(format_args!(
                "{name}: read as {encoding}; if its letters are wrong, give --encoding"
            ));
        }
        Ok(reading)
    }
}

fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("no encoding has that name; some that do are utf-8, utf-16le and windows-1252")
}

fn with_advice(error: ReadError) -> anyhow::Error {
    let advice = match &error.cause {
        Cause::Ambiguity(Ambiguity::Sheet(_)) => "choose one with --sheet",
        Cause::Ambiguity(Ambiguity::Header { .. }) => "say which with --header or --no-header",
        Cause::Ambiguity(Ambiguity::Columns(_)) => {
            "choose with --word-column (a heading, a number or all), and the clues with --clue-column"
        }
        Cause::Binary => "if it is UTF-16 with no mark, give --encoding utf-16le or utf-16be",
        _ => return error.into(),
    };
    anyhow!("{error}; {advice}")
}
