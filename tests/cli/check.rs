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

#[test]
fn a_file_in_doubt_names_the_flag_that_settles_it_wherever_it_is_read() {
    let parlour = Parlour::new();
    parlour.write("pets.csv", "horse,cheval\nmouse,souris\n");
    for command in
        ["check", "play hangman --words", "hint hangman _____ --words", "hint wordle --answers"]
    {
        parlour.run(&format!("{command} pets.csv"), "").fails_with("--word-column");
        let ran = parlour.run(&format!("{command} pets.csv --word-column 1"), "");
        assert_eq!(ran.code, 0, "{ran:?}");
    }
    let (_, json, _) = check(&parlour, "pets.csv --word-column 2 --clue-column 1");
    assert_eq!(
        (&json["rows"][0]["word"], &json["rows"][0]["clue"]),
        (&json!("cheval"), &json!("horse"))
    );
    parlour.run("check pets.csv --word-column 3", "").fails_with("no column \"3\"");
    parlour.run("check pets.csv --sheet 1", "").fails_with("no sheet \"1\"");

    parlour.write("list.txt", "Spelling\nbecause\n");
    parlour.run("check list.txt", "").fails_with("--no-header");
    assert_eq!(parlour.run("check list.txt --header", "").out, "because\n");
    assert_eq!(parlour.run("check list.txt --no-header", "").out, "Spelling\nbecause\n");
}

#[test]
fn an_encoding_that_is_not_unicode_is_named_and_can_be_changed() {
    let parlour = Parlour::new();
    parlour.write("list.txt", b"ksi\xb9\xbfka\n");
    let (_, json, err) = check(&parlour, "list.txt");
    let named = format!("read as {}; if its letters are wrong", json["encoding"].as_str().unwrap());
    assert!(err.contains(&named) && err.contains("--encoding"), "{err}");
    assert_eq!(check(&parlour, "list.txt --encoding cp1250").1["words"], json!(["książka"]));
    parlour.run("check list.txt --encoding polish", "").fails_with("no encoding has that name");

    parlour.write("wide.txt", b"c\0a\0t\0");
    parlour.run("check wide.txt", "").fails_with("--encoding utf-16le");
    let (_, json, _) = check(&parlour, "wide.txt --encoding utf-16le");
    assert_eq!((&json["words"], &json["encoding"]), (&json!(["cat"]), &Value::Null));
}

#[test]
fn an_old_encoding_follows_the_language_that_is_given() {
    let parlour = Parlour::new();
    parlour.write("list.txt", b"\xbf\xf3\xb3w\nksi\xb9\xbfka\nr\xeaka\n");
    let (_, json, _) = check(&parlour, "list.txt --language pl");
    assert_eq!(json["words"], json!(["żółw", "książka", "ręka"]));
}

#[test]
fn a_list_that_is_taken_for_english_says_so() {
    let parlour = Parlour::new();
    parlour.write("list.txt", "pasta\nradio\n");
    let says = |args| parlour.run(args, "").err.contains("taken for English");
    assert!(says("check list.txt") && says("packs add list.txt"));
    assert!(!says("check list.txt --language it"));
}

#[test]
fn a_recorded_game_refuses_the_flags_for_word_lists() {
    let parlour = Parlour::new();
    parlour.write("game.gcg", "#player1 North North\n#player2 South South\n");
    assert_eq!(parlour.run("check game.gcg --encoding utf-8 --game scrabble", "").code, 0);
    for flag in ["--sheet 1", "--word-column 1", "--no-header", "--language de", "--game wordle"] {
        let name = flag.split(' ').next().unwrap();
        parlour.run(&format!("check game.gcg {flag}"), "").fails_with(name);
    }
}

#[test]
fn timed_hangman_takes_short_tips_before_their_answers_with_no_flag() {
    let parlour = Parlour::new();
    parlour.write("quiz.csv", "Striped horse,zebra\nRed planet,Mars\n");
    let (_, json, _) = check(&parlour, "quiz.csv --game timed-hangman");
    assert_eq!(
        [&json["questions"][1]["tip"], &json["questions"][1]["answer"]],
        ["Red planet", "Mars"]
    );
    assert_eq!(parlour.run("play timed-hangman --words quiz.csv", "").code, 0);
}
