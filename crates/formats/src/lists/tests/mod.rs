mod columns;
mod files;
mod formats;
mod lists;
mod properties;
mod quizzes;
mod workbooks;

use super::{Ambiguity, Cause, Choices, Reading, Remark, Row, read};
use crate::File;

fn list(name: &str, bytes: impl AsRef<[u8]>) -> Reading {
    chosen(name, bytes, &Choices::default())
}

fn chosen(name: &str, bytes: impl AsRef<[u8]>, choices: &Choices) -> Reading {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    read(&File::new(name, bytes.as_ref()), choices)
        .unwrap_or_else(|error| panic!("{shown:.200?}: {error}"))
}

fn quiz(bytes: impl AsRef<[u8]>) -> Reading {
    list("quiz.csv", bytes)
}

fn words(reading: &Reading) -> Vec<&str> {
    reading.words().collect()
}

fn rows(reading: &Reading) -> Vec<Row> {
    reading.entries.iter().map(|entry| entry.row.clone()).collect()
}

/// Each row as `word=clue`, or as its word alone.
fn pairs(reading: &Reading) -> Vec<String> {
    let pair = |Row { word, clue, .. }| clue.iter().fold(word, |word, clue| word + "=" + clue);
    rows(reading).into_iter().map(pair).collect()
}

fn lines(remarks: &[Remark]) -> Vec<u32> {
    remarks.iter().map(|remark| remark.line).collect()
}

fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    read(&File::new(name, bytes.as_ref()), &Choices::default()).unwrap_err().to_string()
}

fn doubt(bytes: impl AsRef<[u8]>) -> Ambiguity {
    match read(&File::new("list.csv", bytes.as_ref()), &Choices::default()).map_err(|it| it.cause) {
        Err(Cause::Ambiguity(doubt)) => doubt,
        other => panic!("{:?}: {other:?}", String::from_utf8_lossy(bytes.as_ref())),
    }
}

fn question(clue: &str, absent: &str, word: &str, seconds: Option<u32>) -> Row {
    let absent = (!absent.is_empty()).then(|| absent.into());
    Row { word: word.into(), clue: Some(clue.into()), meaning: None, absent, seconds }
}
