//! A sample of each stored format, which must open for ever. A sample is never made again: a new
//! format adds a folder beside the old ones.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::harness::Parlour;

fn with_sample(file: &str, place: &str) -> Parlour {
    let parlour = Parlour::new();
    fs::create_dir(parlour.path("data")).unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats");
    parlour.write(place, fs::read(samples.join(file)).unwrap());
    parlour
}

/// The round in each sample of format 1: its game, and some fields that it must show.
fn rounds() -> [(&'static str, Value); 5] {
    [
        ("timed-hangman", json!({"/pattern": "_____ _PP__!", "/chances": 5, "/tip": "A fruit"})),
        ("hangman", json!({"/pattern": "A__L__A__O_", "/chances": 4})),
        ("wordle", json!({"/rows": [{"word": "XYLYL", "marks": "-----"}]})),
        ("connect-four", json!({"/moves": "443", "/turn": "North"})),
        ("scrabble", json!({"/players/0/total": 71, "/players/1/total": 20, "/turn": "North"})),
    ]
}

#[track_caller]
fn shows(state: &Value, fields: &Value) {
    for (pointer, expected) in fields.as_object().unwrap() {
        assert_eq!(state.pointer(pointer), Some(expected), "{state}");
    }
}

#[test]
fn saves_of_format_1_load() {
    for (game, fields) in rounds() {
        let parlour = with_sample(&format!("1/{game}.sav"), "game.sav");
        shows(&parlour.play(&format!("{game} --load game.sav"), &[])[0], &fields);
    }
}

#[test]
fn a_database_of_format_1_opens_and_restores() {
    let restored = with_sample("1/parlour.db", "backup.db");
    assert_eq!(restored.run("restore backup.db", "").code, 0);
    for parlour in [with_sample("1/parlour.db", "data/parlour.db"), restored] {
        for (game, fields) in rounds() {
            shows(&parlour.play(&format!("{game} --resume"), &[])[0], &fields);
        }
        for (table, fields) in [
            ("timed-hangman --pack quiz", json!({"/0/player": "North", "/0/points": 300})),
            ("wordle", json!({"/0/player": "North", "/0/mean_guesses": 2.0})),
            ("connect-four", json!({"/0/player": "North", "/0/wins": 1})),
            ("scrabble", json!({"/4/total": 311, "/6/player": "South", "/6/total": 269})),
        ] {
            shows(&parlour.scores(table).into(), &fields);
        }
    }
}
