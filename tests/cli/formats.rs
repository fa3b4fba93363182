//! A sample of each stored format, which must open for ever. A sample is never made again: a new
//! format adds a folder beside the old ones.

use std::fs;
use std::path::Path;
use std::time::Duration;

use parlour_store::{Change, Storage, Store};
use rusqlite::Connection;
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

/// Each game has its own pack called "Week 3" in this sample, and "Gone" was deleted.
#[test]
fn packs_of_format_1_keep_their_words_scores_and_rounds() {
    let restored = with_sample("1/packs.db", "backup.db");
    assert_eq!(restored.run("restore backup.db", "").code, 0);
    for parlour in [with_sample("1/packs.db", "data/parlour.db"), restored] {
        for (table, fields) in [
            ("hangman --pack \"Week 3\"", json!({"/0/wins": 2, "/1/player": "South"})),
            ("timed-hangman --pack \"Week 3\"", json!({"/0/player": "South", "/0/wins": 1})),
            ("timed-hangman --pack pets", json!({"/0/player": "North", "/0/wins": 1})),
            ("wordle --pack \"Week 3\"", json!({"/0/player": "North", "/0/mean_guesses": 2.0})),
            ("hangman --pack gone", json!({"/0/player": "South", "/0/wins": 1})),
            ("hangman --pack español", json!({"/0/player": "North", "/0/wins": 1})),
        ] {
            shows(&parlour.scores(table).into(), &fields);
        }
        let words = parlour.run("packs export \"Week 3\"", "").out;
        assert_eq!(words, "word\nelephant\n\"Ready, steady, go\"\n'=equals sign\n");
        shows(&parlour.play("hangman --resume", &[])[0], &json!({"/pattern": "_____Ñ_"}));
        shows(&parlour.play("wordle --resume", &["zorbo"])[1], &json!({"/status": "won"}));
        shows(&parlour.scores("wordle --pack \"Week 3\"").into(), &json!({"/0/wins": 2}));
        let judged = parlour.play("scrabble --resume", &[":define zibbo", ":define cat"]);
        let is_ruled_out = |at: usize| judged[at]["message"].as_str().unwrap().contains("not");
        assert_eq!([1, 2].map(is_ruled_out), [false, true], "{judged:?}");
        for (args, fields) in [
            ("timed-hangman --pack \"Week 3\"", json!({"/tip": "Big, grey"})),
            ("timed-hangman --pack pets", json!({"/tip": "It starts with R"})),
            ("wordle --pack \"Week 3\"", json!({"/length": 5})),
        ] {
            shows(&parlour.play(args, &[])[0], &fields);
        }
    }
}

#[test]
fn a_backup_of_format_1_is_replaced_only_by_a_database_that_has_had_its_play() {
    let parlour = with_sample("1/parlour.db", "nightly.db");
    parlour.play("wordle", &[]);
    parlour.run("backup nightly.db --force", "").fails_with("missing here");

    let upgraded = with_sample("1/parlour.db", "data/parlour.db");
    fs::copy(parlour.path("nightly.db"), upgraded.path("nightly.db")).unwrap();
    let mut store = Store::open(&upgraded.path("data"), Duration::ZERO).unwrap();
    let north = store.database().player_named(&"North".parse().unwrap()).unwrap();
    store.apply(Change::RemovePlayer(north.id)).unwrap();
    drop(store);
    let ran = upgraded.run("backup nightly.db --force", "");
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
}

#[test]
fn the_copy_made_before_an_upgrade_stays_in_its_format_and_is_not_replaced_by_less() {
    let parlour = with_sample("1/parlour.db", "data/parlour.db");
    let sample = fs::read(parlour.path("data/parlour.db")).unwrap();
    parlour.scores("wordle");
    parlour.write("data/parlour.db", sample);
    let poorer = Connection::open(parlour.path("data/parlour.db")).unwrap();
    poorer.execute("DELETE FROM rounds WHERE game = 'wordle'", []).unwrap();
    drop(poorer);
    parlour.run("scores wordle", "");

    let kept = Connection::open(parlour.path("data/backups/format-1.db")).unwrap();
    let sql =
        "SELECT user_version, count(*) FROM pragma_user_version, results WHERE game = 'wordle'";
    assert_eq!(kept.query_row(sql, [], |row| <(u32, u32)>::try_from(row)).unwrap(), (1, 1));
    assert!(parlour.path("data/backups/format-1-2.db").exists());
}
