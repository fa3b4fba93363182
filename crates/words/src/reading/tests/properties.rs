use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Document, Question, list, question, quiz, words};
use crate::export::{FORMULA_SIGNS, quiz_csv, words_csv};
use crate::reading::{MAX_CHARS, Report, printable};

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
    let Ok(document) = Document::from_bytes("any.txt", bytes) else { return };
    if let Ok(list) = document.words() {
        assert!(is_safe(&list.report) && list.values().all(|word| is_fit(word)), "{list:?}");
    }
    if let Ok(quiz) = document.quiz() {
        assert!(is_safe(&quiz.report), "{quiz:?}");
        assert!(quiz.values().all(|q| is_fit(&q.tip) && is_fit(&q.answer)), "{quiz:?}");
    }
}

fn questions() -> impl Strategy<Value = Vec<Question>> {
    let parts = (PHRASE, "[A-Z]{0,6}", proptest::option::of(1..=3600_u32));
    prop::collection::btree_map(PHRASE, parts, 1..8).prop_map(|questions| {
        let whole = |(answer, (tip, absent, seconds)): (String, (String, String, _))| {
            question(&tip, &absent, &answer, seconds)
        };
        questions.into_iter().map(whole).collect()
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
        let Ok(reading) = Document::from_text("any.txt", &rows.join("\n")).unwrap().words() else {
            return Ok(());
        };
        let remarks = reading.report.left_out.iter().chain(&reading.report.notes);
        let told: HashSet<_> = remarks.map(|r| r.line).chain(reading.entries.iter().map(|e| e.line)).collect();
        for (line, row) in (1..).zip(&rows) {
            prop_assert!(told.contains(&line) || !row.contains(char::is_alphabetic), "line {line}");
        }
    }

    #[test]
    fn an_exported_list_reads_back_the_same(phrases in prop::collection::btree_set(PHRASE, 1..8)) {
        let csv = words_csv(phrases.iter().map(String::as_str));
        prop_assert!(!csv.lines().any(|line| line.trim_start_matches('"').starts_with(FORMULA_SIGNS)));
        let reading = list("pack.csv", csv);
        prop_assert_eq!(words(&reading), phrases.iter().collect::<Vec<_>>());
    }

    #[test]
    fn an_exported_quiz_reads_back_the_same(questions in questions()) {
        let reading = quiz(quiz_csv(questions.clone()));
        prop_assert_eq!(reading.values().cloned().collect::<Vec<_>>(), questions);
    }
}
