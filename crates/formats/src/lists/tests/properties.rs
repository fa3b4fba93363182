use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{list, rows};
use crate::File;
use crate::lists::export::{self, FORMULA_SIGNS};
use crate::lists::{Choices, MAX_CHARS, Report, Row, printable, read};

/// Text thick with the signs that the reader acts on.
const AWKWARD: &str = "(tip|answer|word|sep=|[a-cé]{1,4}|[0-9]{1,2}|[\",;\t|:.#=') \u{a0}\u{1b}\u{301}-]|\n|\n|\r){0,60}";
/// A tidy phrase that starts with no bullet, and may look like a formula.
const PHRASE: &str = "[=@]?[a-zéλж]{2,6}((, | - |; |: | \\| | \"so\" | )[a-z]{1,6}){0,3}";

fn is_safe(report: &Report) -> bool {
    let mut texts = report.left_out.iter().chain(&report.notes).flat_map(|r| [&r.text, &r.reason]);
    texts.all(|text| printable(text) == *text)
}

fn is_fit(text: &str) -> bool {
    printable(text) == text && text.trim() == text && text.chars().count() <= MAX_CHARS
}

fn check_any(bytes: &[u8]) {
    let all =
        Choices { word_columns: vec!["all".into()], header: Some(false), ..Choices::default() };
    for choices in [Choices::default(), all] {
        let Ok(reading) = read(&File::new("any.txt", bytes), &choices) else { continue };
        let texts =
            rows(&reading).into_iter().flat_map(|row| [Some(row.word), row.clue, row.meaning]);
        assert!(is_safe(&reading.report) && texts.flatten().all(|it| is_fit(&it)), "{reading:?}");
    }
}

/// Lists of words alone, of words with clues and meanings, and of questions.
fn lists() -> impl Strategy<Value = Vec<Row>> {
    use proptest::option::of;
    let parts = (of(PHRASE), of(PHRASE), of("[A-Z]{2,6}"), of(1..=3600_u32));
    (prop::collection::btree_map(PHRASE, parts, 1..8), 0..4).prop_map(|(rows, fields)| {
        let row = |(word, (clue, meaning, absent, seconds)): (
            _,
            (Option<_>, Option<_>, Option<_>, Option<_>),
        )| Row {
            word,
            clue: clue.filter(|_| fields > 0),
            meaning: meaning.filter(|_| fields > 1),
            absent: absent.filter(|_| fields > 2),
            seconds: seconds.filter(|_| fields > 2),
        };
        rows.into_iter().map(row).collect()
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 400, failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_bytes_give_fit_entries_or_an_error(bytes in prop::collection::vec(any::<u8>(), 0..80)) {
        check_any(&bytes);
    }

    #[test]
    fn awkward_text_gives_fit_entries_or_an_error(text in AWKWARD) {
        check_any(text.as_bytes());
    }

    #[test]
    fn no_line_with_letters_goes_unaccounted(rows in prop::collection::vec("[a-c0-9,;:#. \t-]{0,12}", 1..12)) {
        let Ok(reading) = read(&File::new("any.txt", rows.join("\n")), &Choices::default()) else {
            return Ok(());
        };
        let remarks = reading.report.left_out.iter().chain(&reading.report.notes);
        let told: HashSet<_> = remarks.map(|r| r.line).chain(reading.entries.iter().map(|e| e.line)).collect();
        for (line, row) in (1..).zip(&rows) {
            prop_assert!(told.contains(&line) || !row.contains(char::is_alphabetic), "line {line}");
        }
    }

    #[test]
    fn an_exported_list_reads_back_the_same(written in lists()) {
        let csv = export::csv(&written);
        prop_assert!(!csv.lines().any(|line| line.trim_start_matches('"').starts_with(FORMULA_SIGNS)));
        prop_assert_eq!(rows(&list("list.csv", csv)), written);
    }
}
