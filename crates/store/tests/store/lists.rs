//! Word lists: keeping them, restoring them beside namesakes, and format 1's packs.

use std::sync::Arc;

use parlour_formats::lists::Row;
use parlour_games::GameKind::{self, Scrabble, Wordle};
use parlour_games::{ListId, RoundId, Spelling};
use parlour_store::journal::JournalStore;
use parlour_store::{
    Change, Gap, KeptList, ListContent, Restored, Storage, list_table, pack_table,
};
use rusqlite::Connection;
use serde_json::json;

use crate::journal::memory;
use crate::merging::{restore, setting, store};
use crate::rounds::{NORTH, state};

fn row(word: &str) -> Row {
    Row { word: word.into(), ..Row::default() }
}

pub(crate) fn keep(id: u128, name: &str, words: &str) -> Change {
    let content = ListContent { rows: words.split(' ').map(row).collect(), ..Default::default() };
    Change::KeepList(KeptList { id: ListId(id), name: name.into(), content: Arc::new(content) })
}

pub(crate) fn names(store: &impl Storage) -> Vec<String> {
    let lists = store.database().lists().into_iter();
    lists.filter(|list| !list.is_deleted).map(|list| list.name).collect()
}

/// Each list as "name: words, rounds played of `game`".
fn summary(store: &JournalStore, game: GameKind) -> Vec<String> {
    let db = store.database();
    let describe = |list: parlour_store::ListSummary| {
        let words: Vec<_> = db.list_content(list.id)?.rows.into_iter().map(|it| it.word).collect();
        let played = db.tally(game, &list_table(list.id), NORTH).played;
        Some(format!("{}: {}, {played}", list.name, words.join(" ")))
    };
    db.lists().into_iter().filter_map(describe).collect()
}

fn win(into: &mut JournalStore, round: u128, table: String) {
    let mut won = state(round, &["ABBEY"]);
    won.record.header.table = table;
    store(into, won);
}

/// An unfinished game of Scrabble that is judged by the list called `name`.
fn judge_by(into: &mut JournalStore, round: u128, name: &str) {
    let mut game = state(round, &[]);
    game.record.header.game = Scrabble;
    game.record.setup = json!({"rules": {"word_list": name}});
    store(into, game);
}

fn judged_by(store: &JournalStore, round: u128) -> serde_json::Value {
    store.database().round(RoundId(round)).unwrap().setup["rules"]["word_list"].clone()
}

#[test]
fn a_list_comes_back_as_it_was_kept() {
    let full = Row {
        word: "niño".into(),
        clue: Some("=child, \"small\"".into()),
        meaning: Some("a boy".into()),
        absent: Some("XYZ".into()),
        seconds: Some(45),
    };
    let content = Arc::new(ListContent {
        rows: vec![full, row("año")],
        spelling: Spelling { language: "es".parse().ok(), accents_count: true },
        guesses: vec!["gato".into()],
        gap: Some(Gap::StemsOnly),
    });
    let mut here = memory();
    let list = KeptList { id: ListId(1), name: "Español".into(), content: content.clone() };
    here.apply(Change::KeepList(list)).unwrap();
    assert_eq!(here.database().list_content(ListId(1)).as_ref(), Some(&*content));
    assert_eq!(here.database().lists()[0].size, 2);
    assert!(here.apply(keep(2, "ESPAÑOL", "otro")).is_err());
}

#[test]
fn scores_and_choices_follow_a_renamed_list_and_never_pass_to_its_successor() {
    let mut here = memory();
    win(&mut here, 1, pack_table("week 1"));
    here.apply(keep(1, "Week 1", "ABBEY")).unwrap();
    here.apply(setting("wordle", r#"{"pack":"Week 1"}"#)).unwrap();
    judge_by(&mut here, 2, "Week 1");
    here.apply(keep(1, "Autumn", "ABBEY APPLE")).unwrap();
    assert_eq!(summary(&here, Wordle), ["Autumn: ABBEY APPLE, 1"]);
    assert_eq!(here.database().setting("wordle").unwrap(), r#"{"pack":"Autumn"}"#);
    assert_eq!(judged_by(&here, 2), "Autumn");

    here.apply(Change::RemoveList(ListId(1))).unwrap();
    here.apply(keep(2, "Autumn", "MELON")).unwrap();
    assert_eq!(summary(&here, Wordle), ["Autumn: MELON, 0"]);
}

#[test]
fn restored_rounds_and_scores_never_join_a_namesake() {
    let (mut here, mut there) = (memory(), memory());
    here.apply(keep(1, "Week 1", "APPLE")).unwrap();
    here.apply(keep(2, "Club", "QI")).unwrap();
    there.apply(keep(3, "Week 1", "ABBEY")).unwrap();
    there.apply(keep(4, "Week 1 (2)", "MELON")).unwrap();
    there.apply(keep(5, "Club", "ZA")).unwrap();
    win(&mut there, 1, list_table(ListId(3)));
    win(&mut there, 2, pack_table("Week 1"));
    for (round, name) in [(3, "Week 1"), (4, "Week 1 (2)"), (5, "Club")] {
        judge_by(&mut there, round, name);
    }
    there.apply(Change::RemoveList(ListId(5))).unwrap();

    assert_eq!(restore(&mut here, &there).lists, 2);
    assert_eq!(restore(&mut here, &there), Restored::default());
    assert_eq!(
        summary(&here, Wordle),
        ["Club: QI, 0", "Week 1: APPLE, 0", "Week 1 (2): ABBEY, 1", "Week 1 (2) (2): MELON, 0"]
    );
    assert_eq!(
        [3, 4, 5].map(|it| judged_by(&here, it)),
        ["Week 1 (2)", "Week 1 (2) (2)", "Club (2)"]
    );
}

#[test]
fn one_list_on_two_computers_stays_one_whatever_became_of_it() {
    let (mut here, mut there) = (memory(), memory());
    for (id, name, words) in [(1, "A", "ANT"), (2, "B", "BEE"), (3, "C", "COW"), (4, "D", "DOG")] {
        there.apply(keep(id, name, words)).unwrap();
        win(&mut there, id, list_table(ListId(id)));
    }
    here.apply(keep(9, "a", "ANT")).unwrap();
    here.apply(keep(2, "Bees", "BEE BUG")).unwrap();
    here.apply(keep(3, "C", "CAT")).unwrap();
    here.apply(keep(4, "D", "DOG")).unwrap();
    here.apply(Change::RemoveList(ListId(4))).unwrap();

    assert_eq!(restore(&mut here, &there).lists, 2);
    assert_eq!(restore(&mut here, &there), Restored::default());
    assert_eq!(
        summary(&here, Wordle),
        ["a: ANT, 1", "Bees: BEE BUG, 1", "C: CAT, 1", "C (2): COW, 0", "D: DOG, 1"]
    );
}

/// A database of format 1 with these packs, each of which North has won one round from.
fn format_1(packs: &[(&str, &str, &str)]) -> Vec<u8> {
    let mut db = Connection::open_in_memory().unwrap();
    db.execute_batch(include_str!("../../src/db/migrations/1.sql")).unwrap();
    db.execute_batch("PRAGMA application_id = 0x5061726c; PRAGMA user_version = 1").unwrap();
    db.execute("INSERT INTO players VALUES (?, 'North', 'north')", [NORTH.to_string()]).unwrap();
    for (number, (game, name, entries)) in (1..).zip(packs) {
        let (key, id) = (name.to_lowercase(), RoundId(number as u128));
        db.execute("INSERT INTO packs VALUES (?, ?, ?, ?)", (game, &key, name, entries)).unwrap();
        db.execute_batch(&format!(
            "INSERT INTO rounds VALUES ({number}, '{id}', '{game}', 1, 'pack:{key}', NULL, NULL, 0,
                 '{{\"rules\":{{\"word_list\":\"{name}\"}}}}', 0, 1, 0, NULL);
             INSERT INTO seats VALUES ({number}, 0, '{NORTH}', NULL);
             INSERT INTO results VALUES ({number}, '{NORTH}', '{game}', 'pack:{key}', 'won', 1, 0, 0);
             INSERT OR REPLACE INTO settings VALUES ('{game}', '{{\"pack\":\"{name}\"}}')"
        ))
        .unwrap();
    }
    db.serialize("main").unwrap().to_vec()
}

#[test]
fn packs_of_format_1_become_lists_with_their_scores() {
    let quiz = "tip,absent,answer,seconds\n";
    let old = format_1(&[
        ("hangman", "Week 3", "word\nword\n'=sum\n\"Ready, steady, go\"\n"),
        ("wordle", "week 3", "word\nzorbo\n"),
        ("scrabble", "Week 3", "word\nqi\n"),
        ("hangman", "Pets", "word\ncat\n"),
        ("timed-hangman", "PETS", &format!("{quiz}It starts with C,FHPSUX,cat,45\n")),
        ("timed-hangman", "Quiz", &format!("{quiz}\"Furry, small\",XYZ,rat,20\n")),
    ]);
    let mut here = memory();
    assert_eq!(here.restore("old.db", &old).unwrap().lists, 5);
    assert_eq!(here.restore("old.db", &old).unwrap(), Restored::default());
    assert_eq!(
        summary(&here, GameKind::Hangman),
        [
            "Pets: cat, 1",
            "Quiz: rat, 0",
            "Week 3: word =sum Ready, steady, go, 1",
            "Week 3 (Scrabble): qi, 0",
            "week 3 (Wordle): zorbo, 0",
        ]
    );
    assert_eq!(summary(&here, GameKind::TimedHangman)[..2], ["Pets: cat, 1", "Quiz: rat, 1"]);
    assert_eq!(summary(&here, Wordle)[4], "week 3 (Wordle): zorbo, 1");
    assert_eq!(here.database().setting("wordle").unwrap(), r#"{"pack":"week 3 (Wordle)"}"#);
    assert_eq!(judged_by(&here, 3), "Week 3 (Scrabble)");

    let rat = here.database().list_content(here.database().lists()[1].id).unwrap().rows;
    let (clue, absent) = (Some("Furry, small".into()), Some("XYZ".into()));
    assert_eq!(rat, [Row { clue, absent, seconds: Some(20), ..row("rat") }]);
}
