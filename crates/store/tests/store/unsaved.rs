//! Play goes on while the file cannot be written, and is saved once it can.

use parlour_games::{GameKind, RoundId};
use parlour_store::{Conflict, DATABASE, Storage};
use rusqlite::Connection;

use crate::rounds::{add_last, open, play, played, state};

#[test]
fn a_folder_that_cannot_be_made_loses_nothing_once_it_can() {
    let dir = tempfile::tempdir().unwrap();
    let data = dir.path().join("data");
    std::fs::write(&data, "in the way").unwrap();
    let mut store = open(&data);
    play(&mut store, 1, &["ABBEY"]).unwrap();
    assert!(
        store.not_saving().unwrap().to_string().contains("a file stands where a folder should")
    );
    assert_eq!(played(&store), 1);

    std::fs::remove_file(&data).unwrap();
    assert!(store.poll().is_empty() && store.not_saving().is_none());
    assert_eq!(played(&open(&data)), 1);
}

#[test]
fn a_held_lock_delays_saving_and_old_scores_still_show() {
    let dir = tempfile::tempdir().unwrap();
    let mut store = open(dir.path());
    play(&mut store, 1, &["ABBEY"]).unwrap();
    let holder = Connection::open(dir.path().join(DATABASE)).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    play(&mut store, 2, &["CRANE"]).unwrap();
    add_last(&mut store, 2, &["CRANE", "ABBEY"]).unwrap();
    assert!(store.not_saving().unwrap().to_string().contains("locked"));
    assert_eq!(played(&store), 2);

    drop(holder);
    play(&mut store, 3, &[]).unwrap();
    assert!(store.not_saving().is_none());
    assert_eq!(played(&open(dir.path())), 2);
}

#[test]
fn a_round_that_went_two_ways_meanwhile_is_kept_both_ways() {
    let dir = tempfile::tempdir().unwrap();
    let (mut one, mut other) = (open(dir.path()), open(dir.path()));
    play(&mut one, 1, &[]).unwrap();
    let holder = Connection::open(dir.path().join(DATABASE)).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    add_last(&mut one, 1, &["CRANE"]).unwrap();
    drop(holder);
    play(&mut other, 1, &["SLATE"]).unwrap();
    one.poll();
    assert_eq!(add_last(&mut one, 1, &["CRANE", "ABBEY"]), Err(Conflict));

    assert_eq!(other.database().round(RoundId(1)), Some(state(1, &["SLATE"]).record));
    let logs: Vec<_> =
        other.database().unfinished(GameKind::Wordle).into_iter().map(|r| r.log).collect();
    assert_eq!(logs, [state(1, &["SLATE"]).record.log, state(1, &["CRANE"]).record.log]);
}
