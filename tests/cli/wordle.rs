//! `parlour play wordle`.

use serde_json::json;

use crate::harness::Parlour;

#[test]
fn rows_carry_their_marks_and_bad_guesses_cost_nothing() {
    let lines = ["babes", "abb", "zzzzz", "ab3ey", " Abbey ", "crane"];
    let states = Parlour::new().play("wordle --word abbey", &lines);
    assert_eq!(states[4]["rows"], json!([{"word": "BABES", "marks": "yygg-"}]));
    for (state, cause) in
        states[2..5].iter().zip(["Not enough", "not in the dictionary", "not a letter"])
    {
        assert!(state["refused"].as_str().unwrap().contains(cause), "{state}");
        assert!(state["answer"].is_null());
    }
    assert_eq!((&states[5]["status"], &states[5]["answer"]), (&json!("won"), &json!("ABBEY")));
    assert_eq!(states[6]["refused"], "The round is over.");
}

#[test]
fn a_seed_deals_the_same_word_whatever_was_dealt_before() {
    let parlour = Parlour::new();
    let answer = || parlour.play("wordle --seed 7", &["xylyl"; 6])[6]["answer"].clone();
    assert!(answer().is_string());
    assert_eq!(answer(), answer());
    assert!(parlour.scores("wordle").is_empty());
}

#[test]
fn a_friends_code_sets_the_same_word() {
    let sent = Parlour::new().play("wordle --word lantern", &["lantern"]);
    let code = sent[1]["code"].as_str().unwrap().to_lowercase();
    assert_eq!(
        Parlour::new().play(&format!("wordle --code {code}"), &["lantern"])[1]["status"],
        "won"
    );
}

#[test]
fn a_day_outside_the_schedule_is_an_error() {
    for day in ["2022-12-31", "9999-01-01"] {
        Parlour::new().run(&format!("play wordle --daily {day}"), "").fails_with("no daily word");
    }
}

#[test]
fn an_own_list_is_dealt_and_accepted_even_once_its_file_is_gone() {
    let parlour = Parlour::new();
    parlour.write("made-up.txt", "zorbo\nzibbo\n");
    parlour.play("wordle --words made-up.txt", &["crane"]);
    std::fs::remove_file(parlour.path("made-up.txt")).unwrap();
    let states = parlour.play("wordle --resume", &["zorbo", "zibbo"]);
    assert_eq!((&states[1]["refused"], &states[2]["status"]), (&json!(null), &json!("won")));
    assert_eq!(parlour.scores("wordle --pack Made-up")[0]["wins"], 1);
}

#[test]
fn plain_letters_find_an_own_word_and_its_accents_are_shown() {
    let parlour = Parlour::new();
    parlour.write("french.txt", "crème\n");
    parlour.play("wordle --words french.txt", &["crane"]);
    let shown = parlour.run("play wordle --resume", "creme\n").out;
    assert!(shown.contains("C R È M E") && shown.contains("The word is CRÈME."), "{shown}");
}

#[test]
fn a_letter_that_takes_two_tiles_is_told_whole() {
    let parlour = Parlour::new();
    parlour.write("de.txt", "groß\n");
    for source in ["--words de.txt", "--word groß"] {
        let shown = parlour.run(&format!("play wordle {source}"), "gross\n").out;
        assert!(shown.contains("G R O S S") && shown.contains("The word is GROß."), "{shown}");
    }
}

#[test]
fn the_daily_word_waits_beside_another_round_and_has_its_own_table() {
    let parlour = Parlour::new();
    parlour.play("wordle --daily 2024-03-01", &["xylyl"]);
    parlour.play("wordle", &["xylyl"; 6]);
    let answer = parlour_words::wordle::daily(425);
    assert_eq!(parlour.play("wordle --daily 2024-03-01", &[answer])[1]["status"], "won");
    let row = &parlour.scores("wordle --daily")[0];
    assert_eq!(
        [&row["played"], &row["mean_guesses"], &row["streak"]],
        [&json!(1), &json!(2.0), &json!(0)]
    );
}

#[test]
fn the_variants_play_by_their_flags() {
    let parlour = Parlour::new();
    let ultra = parlour.play("wordle --ultra --word float", &["balsa", "bloat"]);
    assert_eq!(ultra[2]["refused"], "Ultra hard: B is not in the word.");

    let two = parlour.play("wordle --boards 2 --word abbey,crane", &["crane", "abbey"]);
    let answers = [0, 1].map(|board| &two[1]["boards"][board]["answer"]);
    assert_eq!(answers, [&json!(null), &json!("CRANE")]);
    assert_eq!((&two[1]["guesses_left"], &two[2]["status"]), (&json!(6), &json!("won")));

    parlour.write("atch.txt", "catch\nhatch\nmatch\n");
    let evasive = parlour.play("wordle --evasive --words atch.txt", &["hatch", "match", "catch"]);
    assert_eq!(
        (&evasive[2]["status"], &evasive[3]["status"]),
        (&json!("in-progress"), &json!("won"))
    );

    assert_eq!(parlour.play("wordle --boards 4", &["xylyl"; 9])[9]["status"], "lost");
    assert_eq!(parlour.scores("wordle --boards 4")[0]["played"], 1);
    assert!(parlour.scores("wordle").is_empty());
}

#[test]
fn flags_that_do_not_go_together_are_named() {
    for (flags, cause) in [
        ("play wordle --boards 3", "1, 2, 4"),
        ("play wordle --ultra --evasive", "cannot be used with"),
        ("play wordle --boards 2 --hard", "--boards cannot be used with --hard"),
        ("play wordle --ultra --daily", "--ultra cannot be used with --daily"),
        ("play wordle --evasive --resume", "cannot be used with"),
        ("play wordle --evasive --word crane", "cannot be chosen"),
        ("play wordle --boards 2 --word crane", "a word for each"),
        ("play wordle --boards 2 --word crane,crane", "a different word for each board"),
        ("play hangman --ultra", "--ultra is not an option of hangman"),
        ("scores hangman --evasive", "--evasive is not an option of hangman"),
    ] {
        Parlour::new().run(flags, "").fails_with(cause);
    }
}
