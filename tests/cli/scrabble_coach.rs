//! `hint scrabble` and `solve scrabble`.

use serde_json::{Value, json};

use crate::harness::Parlour;

const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";
/// Every tile but the Q, the X and the Z. Only the A on H8 has room for a word beside it.
const NEARLY_FULL: &str = "BBCCDDDDEEEEEEE/EEEEEFFGGGHHIII/IIIIIIJKLLLLMMN/NNNNNOOOOOOOOPP/\
    RRRRRRSSSSTTTTT/TUUUUVVWWYYabAA/2AAAAAA7/7A7/15/15/15/15/15/15/15";

fn with_words(words: &str) -> Parlour {
    let parlour = Parlour::new();
    parlour.write("words.txt", words);
    parlour
}

fn answers(parlour: &Parlour, args: &str, input: &str) -> Vec<Value> {
    let ran = parlour.run(&format!("{args} --words words.txt --json"), input);
    assert_eq!(ran.code, 0, "{ran:?}");
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn hint_lists_every_placement_of_each_position_by_score() {
    let input = format!("{EMPTY} GJOV/ 0/0 0\n\n{EMPTY} VV/ 0/0 0\n");
    let found = answers(&with_words("jog\ngo\n"), "hint scrabble --by score --top 0", &input);
    let plays = found[0]["plays"].as_array().unwrap();
    assert_eq!(Vec::from_iter(plays.iter().map(|play| &play["score"])), [22, 22, 22, 6, 6]);
    assert_eq!([&plays[0]["word"], &plays[0]["leave"]], ["JOG", "V"]);
    assert_eq!(found[1]["plays"], json!([]));
}

#[test]
fn hint_plays_the_dictionarys_words() {
    let ran = Parlour::new().run(&format!("hint scrabble --top 1 {EMPTY} EIJKLQU/ 0/0 0"), "");
    assert_eq!((ran.code, ran.out.lines().count()), (0, 2), "{ran:?}");
    assert!(ran.out.starts_with("Play") && ran.out.contains("\n8"), "{ran:?}");
}

#[test]
fn hint_lists_no_word_that_is_kept_out_even_from_an_own_list() {
    let args = format!("hint scrabble --by score --top 0 {EMPTY} HIST/");
    let found = answers(&with_words("shit\nthis\n"), &args, "");
    let words = found[0]["plays"].as_array().unwrap().iter().map(|play| &play["word"]);
    assert_eq!(Vec::from_iter(words), ["THIS"; 4]);
}

#[test]
fn solve_proves_an_endgame() {
    let args = format!("solve scrabble {NEARLY_FULL} X/QZ 0/0 0");
    // AX scores 9, and going out gains twice the Q and the Z.
    let found = &answers(&with_words("ax\n"), &args, "")[0];
    assert_eq!((&found["value"], &found["proven"]), (&json!(49), &json!(true)));
    assert_eq!([&found["line"][0]["position"], &found["line"][0]["word"]], ["8H", ".X"]);
    // With no word to play, each loses their rack.
    let found = &answers(&with_words("go\n"), &args, "")[0];
    assert_eq!((&found["value"], &found["line"][1]["kind"]), (&json!(12), &json!("pass")));
}

#[test]
fn an_impossible_position_is_named_and_the_others_are_answered() {
    let parlour = with_words("go\n");
    parlour.run(&format!("hint scrabble {EMPTY} ZZ/"), "").fails_with("2 of Z");
    parlour
        .run(&format!("solve scrabble --words words.txt {EMPTY} GO/"), "")
        .fails_with("bag is not empty");
    let ran = parlour.run("hint scrabble --words words.txt --json", format!("15 GO/\n{EMPTY} GO/"));
    assert_eq!((ran.code, ran.out.lines().count()), (2, 1), "{ran:?}");
    assert!(ran.err.contains("line 1: The board needs 15 rows"), "{ran:?}");
}
