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
