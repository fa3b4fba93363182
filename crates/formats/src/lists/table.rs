//! A file opened as a table, for a preview to show and for the rows to be read from.

use super::mapping::Mapping;
use super::source::Source;
use super::{Ambiguity, Cause, Choices, ReadError, Reading, Role, rows};
use crate::File;
use crate::text::Encoding;

/// A file's cells, with what each column is taken to hold.
#[derive(Debug)]
pub struct ListTable {
    name: String,
    source: Source,
    mapping: Mapping,
}

impl ListTable {
    /// Opens `file` as `choices` say. A file that is in doubt opens too, in its likeliest reading.
    pub fn open(file: &File, choices: &Choices) -> Result<Self, ReadError> {
        Self::of(Source::open(file, choices), file, choices)
    }

    /// The same for a file that is not [packed](super::is_packed). A program that opens no other has
    /// no need of the readers of workbooks and documents, which are large.
    pub fn open_text(file: &File, choices: &Choices) -> Result<Self, ReadError> {
        Self::of(Source::open_text(file, choices), file, choices)
    }

    fn of(
        source: Result<Source, Cause>,
        file: &File,
        choices: &Choices,
    ) -> Result<Self, ReadError> {
        let open = || {
            let source = source?;
            let mapping = Mapping::of(&source.grid, source.declared.as_deref(), choices)?;
            Ok(Self { name: file.name.clone(), source, mapping })
        };
        open().map_err(|cause| ReadError { name: file.name.clone(), cause })
    }

    /// Its rows, unless it is in doubt or has none, good or bad.
    pub fn read(&self) -> Result<Reading, ReadError> {
        let failed = |cause| ReadError { name: self.name.clone(), cause };
        if let Some(doubt) = self.doubt() {
            return Err(failed(doubt.into()));
        }
        let Source { grid, legacy_encoding, has_stems_only, first_hidden, sheets, sheet, .. } =
            &self.source;
        let mut reading = rows::read(grid, &self.mapping).map_err(failed)?;
        if reading.entries.is_empty() && reading.report.left_out.is_empty() {
            return Err(failed(Cause::Empty));
        }
        if let Some(line) = *first_hidden {
            reading.report.note(line, &format!("Row {line}"), "is hidden; no hidden row is read");
        }
        if sheets.len() > 1 {
            reading.report.note(1, &sheets[*sheet], "is the only sheet that is read");
        }
        reading.report.sort();
        let plays_first = self.roles().first() == Some(&Role::Word);
        Ok(Reading {
            language: self.mapping.language.or(self.source.language.filter(|_| plays_first)),
            legacy_encoding: *legacy_encoding,
            has_stems_only: *has_stems_only,
            ..reading
        })
    }

    /// The first question that must be answered before it can be read.
    pub fn doubt(&self) -> Option<Ambiguity> {
        self.source.doubt.clone().or_else(|| self.mapping.doubt.clone())
    }

    /// What each column holds.
    pub fn roles(&self) -> &[Role] {
        &self.mapping.roles
    }

    /// The columns that are each a list of their own, as under "Week 1" and "Week 2".
    pub fn lists(&self) -> &[usize] {
        &self.mapping.lists
    }

    /// Whether the first of [`lines`](Self::lines) is a header.
    pub fn has_header(&self) -> bool {
        self.mapping.header.is_some()
    }

    /// The lines from the header on, each as its number and its first `columns` cells.
    pub fn lines(&self, columns: usize) -> impl Iterator<Item = (u32, Vec<&str>)> {
        let lines = self.source.grid.lines().skip(self.mapping.header.unwrap_or(0));
        lines.map(move |line| {
            (line.number, (0..columns).map(|at| line.get(at).unwrap_or("")).collect())
        })
    }

    /// The names of a workbook's sheets, less the hidden and the empty ones.
    pub fn sheets(&self) -> &[String] {
        &self.source.sheets
    }

    /// The place of the open sheet among [`sheets`](Self::sheets).
    pub fn sheet(&self) -> usize {
        self.source.sheet
    }

    /// The encoding that it was read in, where that was not Unicode.
    pub fn legacy_encoding(&self) -> Option<&'static Encoding> {
        self.source.legacy_encoding
    }

    /// Its text, line for line, if that takes at most `limit` bytes. A sheet's cells have tabs
    /// between them.
    pub fn text(&self, limit: usize) -> Option<String> {
        match &self.source.text {
            Some(text) => (text.len() <= limit).then(|| text.clone()),
            None => self.source.grid.to_text(limit),
        }
    }
}
