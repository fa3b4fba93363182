//! A file opened as a table, for a preview to show and for the rows to be read from.

use parlour_games::Language;

use super::error::numbered;
use super::grid::{Grid, most};
use super::mapping::Mapping;
use super::office::{self, Content, Sheet};
use super::shape::is_sentence;
use super::{
    Cause, Choices, Doubt, MAX_BYTES, ReadError, Reading, Role, declared, header, rows, split,
};
use crate::File;
use crate::text::{Encoding, decode};

/// How other kinds of file begin.
const SIGNATURES: &[(&[u8], &str)] = &[
    (b"SQLite format 3\0", "a binary SQLite database"),
    (b"\xd0\xcf\x11\xe0", "a binary Office file (.xls, .doc or one with a password)"),
    (b"%PDF-", "a PDF document"),
    (b"\x89PNG", "a binary picture file"),
    (b"\xff\xd8\xff", "a binary picture file"),
    (b"{\\rtf", "a rich-text document"),
];
const MARKUP: [(&[&str], &str); 2] = [
    (&["<!doctype", "<html", "<?xml"], "a web page or an XML document"),
    (&["{\"", "{\n", "[\"", "[{", "[\n"], "JSON data"),
];
/// Line ends other than the usual one, with the mark that ends a DOS file.
const LINE_ENDS: [char; 7] = ['\r', '\u{b}', '\u{c}', '\u{1a}', '\u{85}', '\u{2028}', '\u{2029}'];

/// A file's cells, with what each column is taken to hold.
#[derive(Debug)]
pub struct Table {
    name: String,
    source: Source,
    mapping: Mapping,
}

/// A grid, and what is known of where it came from.
#[derive(Debug, Default)]
struct Source {
    grid: Grid,
    /// The roles that the format lays down.
    declared: Option<Vec<Role>>,
    /// The text that was cut, where its lines are the grid's.
    text: Option<String>,
    legacy_encoding: Option<&'static Encoding>,
    has_stems_only: bool,
    /// The first column's language, where the format names it.
    language: Option<Language>,
    sheets: Vec<String>,
    sheet: usize,
    is_sheet_in_doubt: bool,
    first_hidden: Option<u32>,
}

impl Table {
    /// Opens `file` as `choices` say. A file that is in doubt opens too, in its likeliest reading.
    pub fn open(file: &File, choices: &Choices) -> Result<Self, ReadError> {
        let open = || {
            let mut source = Source::open(file, choices)?;

            let mapping = Mapping::of(&source.grid, source.declared.take(), choices)?;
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
    pub fn doubt(&self) -> Option<Doubt> {
        let sheets =
            || Doubt::Sheet(numbered(self.sheets().iter().map(String::as_str).enumerate()));
        self.source.is_sheet_in_doubt.then(sheets).or_else(|| self.mapping.doubt.clone())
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

impl Source {
    fn open(file: &File, choices: &Choices) -> Result<Self, Cause> {
        if file.bytes.len() > MAX_BYTES {
            return Err(Cause::TooLarge);
        } else if let Some((_, kind)) = SIGNATURES.iter().find(|it| file.bytes.starts_with(it.0)) {
            return Err(Cause::OtherKind(kind));
        }
        let source = if file.bytes.starts_with(b"PK\x03\x04") {
            match office::read(&file.bytes)? {
                Content::Sheets(sheets) => {
                    return Self::of_sheets(sheets, choices.sheet.as_deref());
                }
                Content::Text(text) => Self::of_text(&text, file)?,
            }
        } else {
            let decoded = decode(&file.bytes, choices.encoding, choices.region);
            let legacy_encoding = (!decoded.is_unicode()).then_some(decoded.encoding);
            Self { legacy_encoding, ..Self::of_text(&decoded.text, file)? }
        };
        match choices.sheet.clone() {
            Some(wanted) => Err(Cause::NotFound { kind: "sheet", wanted, present: "none".into() }),
            None => Ok(source),
        }
    }

    fn of_text(text: &str, file: &File) -> Result<Self, Cause> {
        let text = text.replace("\r\n", "\n").replace(LINE_ENDS, "\n");
        let has_stems_only = declared::is_hunspell(&text, file.has_ending("dic"));
        let start = text.trim_start().chars().take(16).collect::<String>().to_lowercase();
        let markup =
            MARKUP.iter().find(|(openings, _)| openings.iter().any(|it| start.starts_with(it)));
        let (grid, declared) = match (declared::read(&text), markup) {
            _ if is_binary(&text) => return Err(Cause::Binary),
            _ if has_stems_only => declared::hunspell(&text)?,
            (Some(declared), _) => declared?,
            (None, Some((_, kind))) => return Err(Cause::OtherKind(kind)),
            (None, None) => (split::grid(&text, file.has_ending("db"))?, None),
        };
        let language = markup.and_then(|_| declared::kvtml_language(&text));
        let text = markup.is_none().then_some(text);
        Ok(Self { grid, declared, text, has_stems_only, language, ..Self::default() })
    }

    /// Beside a sheet with a header, one of sentences alone holds instructions.
    fn of_sheets(mut all: Vec<Sheet>, wanted: Option<&str>) -> Result<Self, Cause> {
        all.retain(|sheet| sheet.grid.width > 0);
        let sheets: Vec<_> = all.iter().map(|sheet| sheet.name.clone()).collect();
        let has_header = |at: &usize| header::find(&all[*at].grid.sample(0)).is_some();
        let is_prose = |at: &usize| {
            !has_header(at)
                && most(all[*at].grid.sample(0), |line| {
                    line.filled() == 1 && is_sentence(line.first())
                })
        };
        let lists: Vec<_> = (0..all.len()).filter(|at| !is_prose(at)).collect();
        let is_sure = all.len() < 2 || matches!(lists[..], [only] if has_header(&only));
        let sheet = match wanted {
            None => lists.first().copied().unwrap_or(0),
            Some(wanted) => {
                let named =
                    sheets.iter().position(|name| name.to_lowercase() == wanted.to_lowercase());
                let number = wanted.parse::<usize>().ok().filter(|it| (1..=all.len()).contains(it));
                let present = numbered(sheets.iter().map(String::as_str).enumerate());
                let missing = Cause::NotFound { kind: "sheet", wanted: wanted.to_owned(), present };
                named.or(number.map(|number| number - 1)).ok_or(missing)?
            }
        };
        let Sheet { grid, first_hidden, .. } = all.into_iter().nth(sheet).ok_or(Cause::Empty)?;
        let is_sheet_in_doubt = !is_sure && wanted.is_none();
        Ok(Self { grid, sheets, sheet, is_sheet_in_doubt, first_hidden, ..Self::default() })
    }
}

/// A stray control code spoils one line; one in every sixteen characters is no text at all.
/// Escapes are not counted, since text copied from a terminal is full of them.
fn is_binary(text: &str) -> bool {
    let sample = || text.chars().take(8192);
    let controls =
        sample().filter(|&c| c.is_control() && !c.is_whitespace() && c != '\x1b').count();
    controls > 2 && controls * 16 > sample().count()
}
