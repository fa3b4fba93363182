//! `parlour check`, and playing from a word file.

use serde_json::{Value, json};

use crate::harness::Parlour;

fn check(parlour: &Parlour, args: &str) -> (i32, Value, String) {
    let ran = parlour.run(&format!("check {args} --json"), "");
    (ran.code, ran.out.parse().unwrap(), ran.err)
}

#[test]
fn a_word_file_is_printed_a_word_to_a_line() {
    let parlour = Parlour::new();
    parlour.write("list.db", "\u{feff}apple\r\n\r\nice cream\r\nAPPLE\r\n");
    let ran = parlour.run("check list.db", "");
    assert_eq!((ran.code, ran.out.as_str()), (0, "apple\nice cream\n"));
    assert!(ran.err.contains("list.db:4: note: \"APPLE\" repeats line 1"), "{ran:?}");
    assert_eq!(check(&parlour, "list.db").1["words"], json!(["apple", "ice cream"]));
    assert!(!parlour.path("data").exists());
}

#[test]
fn what_is_left_out_is_named_and_the_rest_still_printed() {
    let parlour = Parlour::new();
    parlour
        .write("quiz.csv", "tip,absent,answer,seconds\nA pet,XYZ,cat,0:45\nA pest,,rat,ninety\n");
    let (code, json, err) = check(&parlour, "quiz.csv");
    let question = json!({"tip": "A pet", "absent": "XYZ", "answer": "cat", "seconds": 45});
    assert_eq!((code, &json["questions"]), (1, &json!([question])));
    assert_eq!(json["left_out"][0]["line"], 3);
    assert!(err.contains("quiz.csv:3: ") && err.contains("\"ninety\" is not a number"), "{err}");
}

#[test]
fn a_list_can_be_checked_by_one_games_rules() {
    let parlour = Parlour::new();
    parlour.write("list.txt", "zorbo\ncat\n");
    let (code, json, _) = check(&parlour, "list.txt --game wordle");
    assert_eq!((code, &json["words"]), (1, &json!(["zorbo"])));
    parlour.run("check list.txt --game connect-four", "").fails_with("not played with words");
}

#[test]
fn a_missing_or_binary_file_is_an_error() {
    let parlour = Parlour::new();
    parlour.write("words.db", b"SQLite format 3\0\x10\0");
    parlour.run("check words.db", "").fails_with("words.db: this is a binary SQLite database");
    parlour.run("check gone.db", "").fails_with("gone.db: there is no such file");
}

#[test]
fn a_file_cannot_steer_the_terminal() {
    let parlour = Parlour::new();
    parlour.write("list.txt", "apple\n\u{1b}[2Jpear\nplum\u{202e}\n");
    let ran = parlour.run("check list.txt", "");
    assert_eq!((ran.code, ran.out.as_str()), (1, "apple\n"));
    assert!(!ran.err.contains(['\u{1b}', '\u{202e}']), "{ran:?}");
}
