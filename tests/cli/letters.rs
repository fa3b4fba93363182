//! Each language's letters, in every word game.

use serde_json::{Value, json};

use crate::harness::Parlour;

/// The last state after `lines`, in a game dealt from a file of `words`.
fn after(args: &str, words: &str, lines: &[&str]) -> Value {
    let parlour = Parlour::new();
    parlour.write("list.txt", words);
    parlour.play(&format!("{args} --words list.txt"), lines).pop().unwrap()
}

#[test]
fn a_whole_word_is_judged_by_its_languages_letters() {
    for (flags, word, guess, status) in [
        ("", "campaña", "CAMPANA", "lost"),
        ("", "campaña", "CAMPAÑA", "won"),
        ("", "Fußball", "FUSSBALL", "won"),
        ("", "manœuvre", "MANOEUVRE", "won"),
        ("", "péremption", "peremption", "won"),
        ("--language en", "jalapeño", "jalapeno", "won"),
        ("--language es", "pingüino", "pinguino", "won"),
        ("--language de", "schön", "schon", "lost"),
        ("--language tr", "ılık", "ilik", "lost"),
        ("--accents-count", "péché", "peche", "lost"),
        ("--language fr --accents-count", "péché", "PÉCHÉ", "won"),
    ] {
        for game in ["hangman", "timed-hangman"] {
            let listed = after(&format!("{game} {flags}"), word, &[guess]);
            let chosen = Parlour::new().play(&format!("{game} {flags} --word {word}"), &[guess]);
            assert_eq!([&listed["status"], &chosen[1]["status"]], [status; 2], "{flags} {word}");
        }
    }
}

#[test]
fn a_letter_uncovers_only_its_own_boxes() {
    for (word, letter, pattern, missed) in [
        ("kotoisa", "ö", "_______", "Ö"),
        ("éléphant", "e", "É_É_____", ""),
        ("Straße", "ß", "S___SS_", ""),
        ("cœur", "e", "__E__", ""),
    ] {
        let state = after("hangman", word, &[letter]);
        assert_eq!([&state["pattern"], &state["missed"]], [pattern, missed]);
    }
}

#[test]
fn wordle_marks_by_the_lists_letters() {
    for (word, guess, marks) in [
        ("salar", "SÄLAR", "g-ggg"),
        ("cœur", "COEUR", "ggggg"),
        ("Füße", "füsse", "ggggg"),
        ("niños", "ninos", "gg-gg"),
    ] {
        assert_eq!(after("wordle", word, &[guess])["rows"][0]["marks"], marks, "{word}");
        let chosen = Parlour::new().play(&format!("wordle --word {word}"), &[guess]);
        assert_eq!(chosen[1]["rows"][0]["marks"], marks, "{word}");
    }
}

#[test]
fn two_different_words_are_never_merged() {
    let parlour = Parlour::new();
    parlour.write("list.txt", "peñas\npenas\nmoños\nmonos\npêche\npéché\n");
    for game in ["hangman", "wordle", "scrabble"] {
        let checked = parlour.run(&format!("check list.txt --game {game} --json"), "");
        let checked: Value = serde_json::from_str(&checked.out).unwrap();
        assert_eq!(checked["words"], json!(["peñas", "penas", "moños", "monos", "pêche", "péché"]));
    }
}

#[test]
fn english_guesses_apply_only_to_english_lists() {
    let is_taken = |args, words, guess| after(args, words, &[guess])["refused"].is_null();
    assert!(is_taken("wordle", "perro\nlibro\nleche\n", "GATOS"));
    assert!(is_taken("wordle --language es", "pasta\nradio\n", "GATOS"));
    assert!(!is_taken("wordle", "house\napple\nwater\n", "GATOS"));
    assert!(is_taken("wordle", "house\napple\nwater\n", "crane"));
    assert!(!is_taken("wordle --language en", "zorbo\n", "GATOS"));
}

#[test]
fn a_list_that_brings_its_own_guesses_takes_no_others() {
    let parlour = Parlour::new();
    parlour.write("es.txt", "perro\n");
    parlour.write("all.txt", "gatos\nniños\n");
    assert_eq!(parlour.run("packs add es.txt --language es --guesses all.txt", "").code, 0);
    parlour.play("wordle --pack es", &[]);
    let states = parlour.play("wordle --resume", &["crane", "ninos", "niños", "gatos"]);
    let taken: Vec<_> = states[1..].iter().map(|state| state["refused"].is_null()).collect();
    assert_eq!(taken, [false, false, true, true]);
}

#[test]
fn a_german_word_has_no_english_meaning() {
    let parlour = Parlour::new();
    parlour.write("de.txt", "Straße\nMädchen\nGift\n");
    parlour.write("en.txt", "street\ngirl\ngift\n");
    for (game, file, has_meaning) in [
        ("hangman", "de.txt", false),
        ("wordle", "de.txt", false),
        ("hangman", "en.txt", true),
        ("wordle", "en.txt", true),
    ] {
        let played = parlour.run(&format!("play {game} --word gift --words {file}"), "gift\n");
        assert_eq!(played.out.contains("something acquired"), has_meaning, "{}", played.out);
    }
}

#[test]
fn scrabble_judges_by_the_lists_letters() {
    let parlour = Parlour::new();
    parlour.write("es.txt", "año\ncafé\n");
    let args = "scrabble --player North --player South --words es.txt --language es";
    let states = parlour.play(args, &[":define año", ":define ano", ":define CAFE"]);
    let counts = |state: &Value| !state["message"].as_str().unwrap().contains("not");
    assert_eq!(
        states[1..].iter().map(counts).collect::<Vec<_>>(),
        [true, false, true],
        "{states:?}"
    );
}
