//! `parlour packs`, and playing from a word list in each game.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::Parlour;

const SCRABBLE: &str = "play scrabble --player North --player South";

impl Parlour {
    #[track_caller]
    fn keep(&self, file: &str, content: &str, flags: &str) {
        self.write(file, content);
        let ran = self.run(&format!("packs add {file} {flags}"), "");
        assert_eq!(ran.code, 0, "{ran:?}");
    }

    fn packs(&self) -> Value {
        serde_json::from_str(&self.run("packs list --json", "").out).unwrap()
    }
}

#[test]
fn one_list_plays_in_every_game_with_its_clues() {
    let parlour = Parlour::new();
    let rows = "word,sentence,meaning\nzorbo,Two zorbos make a Zorbo.,a made-up beast\n";
    parlour.keep("week5.csv", rows, "--name \"Week 5\"");
    std::fs::remove_file(parlour.path("week5.csv")).unwrap();
    let clue = "Two _____s make a _____.";
    for (game, field) in [("hangman", "clue"), ("timed-hangman", "tip"), ("wordle", "clue")] {
        let args = format!("{game} --pack \"week 5\"");
        assert_eq!(parlour.play(&args, &[])[0][field], clue);
        let out = parlour.run(&format!("play {args}"), "zorbo\n").out;
        assert!(out.contains(clue) && out.contains("a made-up beast"), "{out}");
        assert_eq!(parlour.scores(&args)[0]["wins"], 1);
    }
    let defined = parlour.run(&format!("{SCRABBLE} --pack \"Week 5\""), ":define zorbo\n");
    assert!((defined.out + &defined.err).contains("a made-up beast"));
    let games = ["timed-hangman", "hangman", "wordle", "scrabble"];
    assert_eq!(
        parlour.packs(),
        json!([{"name": "Week 5", "words": 1, "language": null, "accents_count": false,
                "guesses": 0, "games": games}])
    );
}

#[test]
fn all_of_a_players_words_are_dealt_unless_a_length_is_asked_for() {
    let parlour = Parlour::new();
    parlour.write("list.txt", "said\nhouse\nfriend\nfebruary\n");
    let lengths = |args: &str, rounds| -> BTreeSet<u64> {
        let length = |state: &Value| {
            state["length"].as_u64().or(state["pattern"].as_str().map(|it| it.len() as u64))
        };
        let deal = |_| length(&parlour.play(&format!("{args} --words list.txt"), &[])[0]).unwrap();
        (0..rounds).map(deal).collect()
    };
    assert_eq!(lengths("hangman", 4), [4, 5, 6, 8].into());
    assert_eq!(lengths("wordle", 4), [4, 5, 6, 8].into());
    assert_eq!(lengths("hangman --word-length long", 2), [8].into());
    assert_eq!(lengths("wordle --length 6", 2), [6].into());
}

#[test]
fn a_list_that_would_misjudge_a_challenge_is_refused() {
    let parlour = Parlour::new();
    for (file, content, cause) in [
        ("en.dic", "3\nelephant/SM\ncat/S\ndog/SM\n", "leaves out CATS"),
        ("phrases.txt", "cat\nice cream\nhot dog\n", "most of its lines were left out"),
        ("mixed.txt", "cat\n猫\n犬\n", "most of its lines were left out"),
    ] {
        parlour.keep(file, content, &format!("--name {file}"));
        parlour.run(&format!("{SCRABBLE} --words {file}"), "").fails_with(cause);
        parlour.run(&format!("{SCRABBLE} --pack {file}"), "").fails_with(cause);
        assert_eq!(parlour.run(&format!("check {file} --game scrabble"), "").code, 2);
        assert_eq!(parlour.run(&format!("play hangman --pack {file}"), "").code, 0);
    }
}

#[test]
fn a_list_is_replaced_only_when_asked_and_keeps_its_scores_and_language() {
    let parlour = Parlour::new();
    parlour.keep("es.txt", "niño\n", "--language spanish");
    parlour.play("hangman --pack es", &["niño"]);
    parlour.run("packs add es.txt", "").fails_with("--replace");
    parlour.keep("es.txt", "niño\nniña\n", "--replace");
    assert_eq!(
        [&parlour.packs()[0]["words"], &parlour.packs()[0]["language"]],
        [&json!(2), &json!("es")]
    );

    assert_eq!(parlour.run("packs remove ES", "").code, 0);
    assert_eq!(
        (parlour.packs(), &parlour.scores("hangman --pack es")[0]["wins"]),
        (json!([]), &json!(1))
    );
    parlour.run("play hangman --pack es", "").fails_with("no word list called");
    parlour.run("packs add es.txt --language klingon", "").fails_with("no alphabet is known");
}

#[test]
fn merging_keeps_every_different_row() {
    let parlour = Parlour::new();
    parlour.keep("a.csv", "word,clue\nEssen,food\nHund,\n=sum,\n", "--language de");
    parlour.keep("b.csv", "word,clue\nessen,to eat\nhund,dog\n", "");
    assert_eq!(parlour.run("packs merge a b --name Both", "").code, 0);
    let merged = "word,clue\nEssen,food\nHund,dog\n'=sum,\nessen,to eat\n";
    assert_eq!(parlour.run("packs export both", "").out, merged);
    assert_eq!(parlour.packs()[2]["language"], "de");
}

#[test]
fn files_of_one_name_share_a_score_table_only_if_their_words_are_the_same() {
    let parlour = Parlour::new();
    let win = |word: &str| {
        parlour.write("week.txt", word);
        parlour.play("hangman --words week.txt", &[word]);
    };
    let wins = |name: &str| parlour.scores(&format!("hangman --pack {name}"))[0]["wins"].clone();
    ["elephant", "elephant", "giraffe"].into_iter().for_each(win);
    let told = parlour.run("scores hangman --pack week.txt", "").err;
    let earlier = format!("\"{}\"", told.split('"').nth(1).unwrap());
    assert_eq!([wins("week"), wins(&earlier)], [1, 2]);

    parlour.keep("week.txt", "elephant", "");
    ["elephant", "giraffe"].into_iter().for_each(win);
    assert_eq!(wins("week"), 3);
}
