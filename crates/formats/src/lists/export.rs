//! Writing lists as files that spreadsheets open safely and that read back the same.

use std::borrow::Cow;

use super::Row;

/// A spreadsheet runs a cell that starts with one of these.
pub(super) const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// The rows as CSV with a header, in the columns that they use. With absent letters or times they
/// are a quiz, and have its order: `tip,absent,answer,seconds`.
pub fn csv(rows: &[Row]) -> String {
    type Field = fn(&Row) -> Option<String>;
    let (word, clue, meaning): (Field, Field, Field) =
        (|row| Some(row.word.clone()), |row| row.clue.clone(), |row| row.meaning.clone());
    let (absent, seconds): (Field, Field) =
        (|row| row.absent.clone(), |row| row.seconds.map(|seconds| seconds.to_string()));
    let is_used = |field: Field| rows.iter().any(|row| field(row).is_some());
    let mut columns = if is_used(absent) || is_used(seconds) {
        vec![("tip", clue), ("absent", absent), ("answer", word), ("seconds", seconds)]
    } else {
        [("word", word)].into_iter().chain(is_used(clue).then_some(("clue", clue))).collect()
    };
    columns.extend(is_used(meaning).then_some(("meaning", meaning)));
    let line = |cells: Vec<String>| cells.join(",") + "\n";
    let cells = |row| columns.iter().map(|it| quoted(&it.1(row).unwrap_or_default())).collect();
    let header = line(columns.iter().map(|(name, _)| (*name).to_owned()).collect());
    rows.iter().fold(header, |text, row| text + &line(cells(row)))
}

/// CSV as a file. Without a byte-order mark, Excel would take it for Windows-1252.
pub fn for_spreadsheet(csv: &str) -> Vec<u8> {
    format!("\u{feff}{csv}").into_bytes()
}

/// `text` as a cell that no spreadsheet runs as a formula.
pub fn inert(text: &str) -> Cow<'_, str> {
    if text.starts_with(FORMULA_SIGNS) { format!("'{text}").into() } else { text.into() }
}

/// An [`inert`] cell, in quotes if it has a sign that a reader could cut at: in much of Europe a
/// spreadsheet takes semicolons.
pub fn quoted(text: &str) -> String {
    let inert = inert(text);
    let has_spaced_sign = [" - ", " = ", " / ", "? "].iter().any(|sign| inert.contains(sign));
    if has_spaced_sign || inert.contains([',', ';', '"', '|', ':', '–', '—', '•', '\n', '\t'])
    {
        format!("\"{}\"", inert.replace('"', "\"\""))
    } else {
        inert.into_owned()
    }
}
