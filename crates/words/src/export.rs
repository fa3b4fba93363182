//! Writing packs as files that spreadsheets open safely and that read back the same.

use std::borrow::Cow;

use crate::reading::Question;

/// A spreadsheet runs a cell that starts with one of these.
pub(crate) const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// A list as one column of CSV, under the header `word`.
pub fn words_csv<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let mut csv = String::from("word\n");
    for word in words {
        csv += &cell(word);
        csv.push('\n');
    }
    csv
}

/// A quiz as CSV, under the header `tip,absent,answer,seconds`.
pub fn quiz_csv(questions: impl IntoIterator<Item = Question>) -> String {
    let mut csv = String::from("tip,absent,answer,seconds\n");
    for Question { tip, absent, answer, seconds } in questions {
        let seconds = seconds.map(|seconds| seconds.to_string()).unwrap_or_default();
        csv += &[cell(&tip), cell(&absent), cell(&answer), cell(&seconds)].join(",");
        csv.push('\n');
    }
    csv
}

/// `text` as a cell that no spreadsheet runs as a formula.
pub fn inert(text: &str) -> Cow<'_, str> {
    if text.starts_with(FORMULA_SIGNS) { format!("'{text}").into() } else { text.into() }
}

/// Semicolons are quoted too, since in much of Europe a spreadsheet cuts at them.
fn cell(text: &str) -> Cow<'_, str> {
    let inert = inert(text);
    let has_spaced_sign = [" - ", " = ", " / "].iter().any(|sign| inert.contains(sign));
    if has_spaced_sign || inert.contains([',', ';', '"', '|', ':', '–', '—', '•']) {
        format!("\"{}\"", inert.replace('"', "\"\"")).into()
    } else {
        inert
    }
}
