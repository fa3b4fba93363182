//! From a file's bytes to a grid.

use parlour_games::Language;

use super::cell::is_sentence;
use super::error::{numbered, place_of};
use super::grid::{Grid, most};
use super::office::{self, Content, Sheet};
use super::{Ambiguity, Cause, Choices, MAX_BYTES, Role, declared, header, split};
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

/// A grid, and what is known of where it came from.
#[derive(Debug, Default)]
pub(super) struct Source {
    pub(super) grid: Grid,
    /// The roles that the format lays down.
    pub(super) declared: Option<Vec<Role>>,
    /// The text that was cut, where its lines are the grid's.
    pub(super) text: Option<String>,
    pub(super) legacy_encoding: Option<&'static Encoding>,
    pub(super) has_stems_only: bool,
    /// The first column's language, where the format names it.
    pub(super) language: Option<Language>,
    pub(super) sheets: Vec<String>,
    pub(super) sheet: usize,
    /// Its sheet, if that is not sure.
    pub(super) doubt: Option<Ambiguity>,
    pub(super) first_hidden: Option<u32>,
}

/// Whether `file` is a zip archive, as workbooks and documents are.
pub fn is_packed(file: &File) -> bool {
    file.bytes.starts_with(b"PK\x03\x04")
}

impl Source {
    pub(super) fn open(file: &File, choices: &Choices) -> Result<Self, Cause> {
        if !is_packed(file) || file.bytes.len() > MAX_BYTES {
            return Self::open_text(file, choices);
        }
        match office::read(&file.bytes)? {
            Content::Sheets(sheets) => Self::of_sheets(sheets, choices.sheet.as_deref()),
            Content::Text(text) => Self::of_text(&text, file)?.without_sheets(choices),
        }
    }

    pub(super) fn open_text(file: &File, choices: &Choices) -> Result<Self, Cause> {
        if file.bytes.len() > MAX_BYTES {
            return Err(Cause::TooLarge);
        } else if let Some((_, kind)) = SIGNATURES.iter().find(|it| file.bytes.starts_with(it.0)) {
            return Err(Cause::OtherKind(kind));
        }
        let decoded = decode(&file.bytes, choices.encoding, choices.region);
        let legacy_encoding = (!decoded.is_unicode()).then_some(decoded.encoding);
        Self { legacy_encoding, ..Self::of_text(&decoded.text, file)? }.without_sheets(choices)
    }

    fn without_sheets(self, choices: &Choices) -> Result<Self, Cause> {
        match choices.sheet.clone() {
            Some(wanted) => Err(Cause::NotFound { kind: "sheet", wanted, present: "none".into() }),
            None => Ok(self),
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
        let names = || sheets.iter().map(String::as_str).enumerate();
        let present = numbered(names());
        let sheet = match wanted {
            None => lists.first().copied().unwrap_or(0),
            Some(wanted) => place_of("sheet", wanted, sheets.len(), names(), &present)?,
        };
        let Sheet { grid, first_hidden, .. } = all.into_iter().nth(sheet).ok_or(Cause::Empty)?;
        let doubt = (!is_sure && wanted.is_none()).then_some(Ambiguity::Sheet(present));
        Ok(Self { grid, sheets, sheet, doubt, first_hidden, ..Self::default() })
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
