//! A sample of each stored format, which must open for ever. A sample is never made again: a new
//! format adds a folder beside the old ones.

use std::fs;
use std::path::Path;
use std::time::Duration;

use parlour_store::journal::{Batch, Journal, JournalStore, Outcome};
use parlour_store::{Change, Storage, Store};
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::harness::Parlour;

fn sample(file: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(file)).unwrap()
}

fn link(file: &str) -> String {
    String::from_utf8(sample(&format!("link-1/{file}"))).unwrap()
}

fn with_sample(file: &str, place: &str) -> Parlour {
    let parlour = Parlour::new();
    fs::create_dir(parlour.path("data")).unwrap();
    parlour.write(place, sample(file));
    parlour
}

fn restored(backup: Vec<u8>) -> Parlour {
    let parlour = Parlour::new();
    parlour.write("backup.db", backup);
    assert_eq!(parlour.run("restore backup.db", "").code, 0);
    parlour
}

fn opened_and_restored(database: &str) -> [Parlour; 2] {
    [with_sample(database, "data/parlour.db"), restored(sample(database))]
}

/// A game's unfinished round in a format's database and `.sav`, by some fields that it must show.
type Rounds = [(&'static str, Value); 5];

fn rounds_of_format_1() -> Rounds {
    [
        ("timed-hangman", json!({"/pattern": "_____ _PP__!", "/chances": 5, "/tip": "A fruit"})),
        ("hangman", json!({"/pattern": "A__L__A__O_", "/chances": 4})),
        ("wordle", json!({"/rows": [{"word": "XYLYL", "marks": "-----"}]})),
        ("connect-four", json!({"/moves": "443", "/turn": "North"})),
        ("scrabble", json!({"/players/0/total": 71, "/players/1/total": 20, "/turn": "North"})),
    ]
}

fn rounds_of_format_2() -> Rounds {
    let teams = json!([{"name": "Foxes", "points": 1}, {"name": "Owls", "points": 0}]);
    [
        ("timed-hangman", json!({"/pattern": "_ÑO", "/absent": "FPSUXZ", "/tip": "year"})),
        ("hangman", json!({"/pattern": "________E_", "/missed": "Z", "/teams": teams})),
        ("wordle", json!({"/boards/0/rows/0/marks": "---yy", "/boards/1/rows/0/marks": "y-y--"})),
        ("connect-four", json!({"/moves": "4631", "/level_number": 5})),
        ("scrabble", json!({"/players/1/total": 18, "/rack": "DGORRST", "/bag": 81})),
    ]
}

#[track_caller]
fn shows(state: &Value, fields: &Value) {
    for (pointer, expected) in fields.as_object().unwrap() {
        assert_eq!(state.pointer(pointer), Some(expected), "{state}");
    }
}

#[track_caller]
fn resumes(parlour: &Parlour, rounds: Rounds) {
    for (game, fields) in rounds {
        shows(&parlour.play(&format!("{game} --resume"), &[])[0], &fields);
    }
}

#[test]
fn saves_of_every_format_load() {
    for (format, rounds) in [(1, rounds_of_format_1()), (2, rounds_of_format_2())] {
        for (game, fields) in rounds {
            let parlour = with_sample(&format!("{format}/{game}.sav"), "game.sav");
            shows(&parlour.play(&format!("{game} --load game.sav"), &[])[0], &fields);
        }
    }
}

#[test]
fn a_database_of_format_1_opens_and_restores() {
    for parlour in opened_and_restored("1/parlour.db") {
        resumes(&parlour, rounds_of_format_1());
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

/// It also holds a Spanish list, a class with one hand-in, and a game by link that awaits a reply.
#[test]
fn a_database_of_format_2_opens_and_restores() {
    for parlour in opened_and_restored("2/parlour.db") {
        resumes(&parlour, rounds_of_format_2());
        for (table, fields) in [
            ("timed-hangman --difficulty easy", json!({"/0/player": "South", "/0/points": 420})),
            ("hangman --pack \"Semana 3\"", json!({"/0/player": "South", "/0/spared": 4})),
            ("wordle --daily", json!({"/0/player": "South", "/0/mean_guesses": 1.0})),
            ("connect-four", json!({"/0/player": "North", "/0/wins": 1})),
            ("scrabble", json!({"/4/total": 311, "/6/player": "South", "/6/total": 269})),
        ] {
            shows(&parlour.scores(table).into(), &fields);
        }
        let grid =
            "Pupil,año,pingüino\nNorth,missed (wrote anyo),found\nSouth,,found\nMissed by,1,0\n";
        for (command, printed) in [
            ("class list", "North\nSouth\n"),
            (
                "packs export \"Semana 3\"",
                "word,clue,meaning\naño,year,doce meses\npingüino,penguin,\n",
            ),
            ("report --pack \"Semana 3\" --grid", grid),
        ] {
            assert_eq!(parlour.run(command, "").out, printed);
        }
        let reply = parlour.run(&format!("open --no-window {}", link("game-reply.txt")), "");
        assert!(reply.out.contains("Your friend has moved"), "{reply:?}");
    }
}

/// The other kinds of link are opened in `class.rs`.
#[test]
fn game_links_of_format_1_open() {
    for (file, moves, turn) in [("game.txt", "4", "South"), ("game-reply.txt", "44", "North")] {
        let parlour = Parlour::new();
        assert_eq!(parlour.run(&format!("open --no-window {}", link(file)), "").code, 0);
        let state = &parlour.play("connect-four --resume", &[])[0];
        shows(state, &json!({"/moves": moves, "/turn": turn}));
    }
}

#[derive(Debug)]
struct ReadOnly;

impl Journal for ReadOnly {
    fn write(&mut self, _: Batch) {}

    fn take_outcome(&mut self) -> Option<Outcome> {
        None
    }

    fn has_news(&self) -> bool {
        false
    }
}

/// The sample is what Chromium stored, an entry to a line.
#[test]
fn a_browsers_journal_of_format_2_opens() {
    let journal = sample("2/journal");
    let entries = journal.trim_ascii_end().split(|&byte| byte == b'\n').map(Vec::from).collect();
    let mut store = JournalStore::open(Box::new(ReadOnly), Outcome::Overtaken(entries)).unwrap();
    assert!(store.poll().is_empty(), "an entry could not be read");
    let parlour = restored(store.backup().unwrap());
    let rounds = [
        ("timed-hangman", json!({"/pattern": "_E____", "/absent": "ABJQTW"})),
        ("hangman", json!({"/pattern": "___E____", "/chances": 4})),
        ("wordle", json!({"/rows": [{"word": "CRANE", "marks": "-yy--"}]})),
        ("connect-four", json!({"/moves": "45", "/level": "medium"})),
        ("scrabble", json!({"/level": "beginner", "/bag": 86})),
    ];
    resumes(&parlour, rounds);
    let daily = json!({"/0/player": "North", "/0/mean_guesses": 2.0});
    shows(&parlour.scores("wordle --daily").into(), &daily);
}

/// Each game has its own pack called "Week 3" in this sample, and "Gone" was deleted.
#[test]
fn packs_of_format_1_keep_their_words_scores_and_rounds() {
    for parlour in opened_and_restored("1/packs.db") {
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
    parlour.scores("wordle");
    parlour.write("data/parlour.db", sample("1/parlour.db"));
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
