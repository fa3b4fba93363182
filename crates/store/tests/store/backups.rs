//! Which files a backup may replace.

use std::fs::{self, File};
use std::path::Path;

use parlour_store::journal::JournalStore;
use parlour_store::{Change, DATABASE, Error, Storage, file};
use rusqlite::Connection;

use crate::journal::memory;
use crate::lists::{keep, names};
use crate::rounds::{NORTH, open, play, played};

fn back_up(store: &impl Storage, to: &Path) -> Result<(), Error> {
    file::write_backup(to, &store.backup()?)
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn what_a_player_removed_does_not_protect_a_backup() {
    let dir = tempfile::tempdir().unwrap();
    let (mut store, nightly) = (open(&dir.path().join("data")), dir.path().join("nightly.db"));
    play(&mut store, 1, &["ABBEY"]).unwrap();
    store.apply(keep(1, "Week 1", "APPLE")).unwrap();
    back_up(&store, &nightly).unwrap();
    store.flush();

    play(&mut store, 2, &["ABBEY"]).unwrap();
    store.apply(Change::RemovePlayer(NORTH)).unwrap();
    store.apply(Change::RemoveList(parlour_games::ListId(1))).unwrap();
    back_up(&store, &nightly).unwrap();
    store.flush();
    assert!(store.poll().is_empty());
    assert!(!fs::read(nightly).unwrap().windows(5).any(|text| text == b"North"));
}

#[test]
fn a_backup_is_kept_from_a_store_that_lacks_a_result_a_move_or_a_word_list() {
    let additions: [fn(&mut JournalStore); 3] = [
        |store| play(store, 2, &["ABBEY"]).unwrap(),
        |store| play(store, 1, &["CRANE", "SLATE"]).unwrap(),
        |store| store.apply(keep(1, "Week 1", "APPLE")).unwrap(),
    ];
    for add in additions {
        let dir = tempfile::tempdir().unwrap();
        let nightly = dir.path().join("nightly.db");
        let (mut full, mut behind) = (memory(), memory());
        play(&mut full, 1, &["CRANE"]).unwrap();
        behind.restore("earlier", &full.backup().unwrap()).unwrap();
        add(&mut full);
        back_up(&full, &nightly).unwrap();

        assert!(back_up(&behind, &nightly).unwrap_err().to_string().contains("missing here"));
        behind.restore("nightly.db", &fs::read(&nightly).unwrap()).unwrap();
        back_up(&behind, &nightly).unwrap();
    }
}

#[test]
fn what_is_only_in_memory_can_be_saved_elsewhere() {
    let dir = tempfile::tempdir().unwrap();
    let (data, elsewhere) = (dir.path().join("data"), dir.path().join("elsewhere.db"));
    let mut store = open(&data);
    play(&mut store, 1, &["ABBEY"]).unwrap();
    let holder = Connection::open(data.join(DATABASE)).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    play(&mut store, 2, &["ABBEY"]).unwrap();
    assert!(store.has_unsaved());
    back_up(&store, &elsewhere).unwrap();

    let mut other = memory();
    other.restore("elsewhere.db", &fs::read(&elsewhere).unwrap()).unwrap();
    assert_eq!(played(&other), 2);
    assert!(back_up(&open(&data), &elsewhere).is_err(), "the file has only the first round");

    drop(holder);
    assert!(store.poll().is_empty() && !store.has_unsaved());
    store.apply(Change::RemovePlayer(NORTH)).unwrap();
    back_up(&store, &elsewhere).unwrap();
}

#[test]
fn a_database_in_use_is_read_with_its_log() {
    let dir = tempfile::tempdir().unwrap();
    let mut store = open(dir.path());
    play(&mut store, 1, &["ABBEY"]).unwrap();
    let mut other = memory();
    other.restore(DATABASE, &file::read(&dir.path().join(DATABASE), 1 << 20).unwrap()).unwrap();
    assert_eq!(played(&other), 1);
}

#[test]
fn a_write_clears_what_interrupted_ones_left_and_nothing_else() {
    let dir = tempfile::tempdir().unwrap();
    let kept = [".parlour-Active.tmp", ".parlour-backup", ".parlour-notes.txt"];
    for name in kept.iter().chain(&[".parlour-abcdef.tmp", ".parlour-x7Qe2b"]) {
        fs::write(dir.path().join(name), "half").unwrap();
    }
    let being_written = File::open(dir.path().join(kept[0])).unwrap();
    being_written.lock().unwrap();
    back_up(&memory(), &dir.path().join("new.db")).unwrap();
    assert_eq!(names_in(dir.path()), [&kept[..], &["new.db"]].concat());
}

#[test]
fn only_the_latest_seven_daily_backups_are_kept() {
    let dir = tempfile::tempdir().unwrap();
    let backups = dir.path().join("backups");
    fs::create_dir(&backups).unwrap();
    for name in (10..20).map(|day| format!("daily-2020-01-{day}.db")).chain(["format-0.db".into()])
    {
        fs::write(backups.join(name), "").unwrap();
    }
    play(&mut open(dir.path()), 1, &[]).unwrap();
    assert_eq!(names_in(&backups).len(), 7 + 1);
    assert!(backups.join("daily-2020-01-19.db").exists() && backups.join("format-0.db").exists());
}

#[test]
fn a_large_database_is_backed_up_again_for_a_word_list_but_not_for_a_round() {
    let dir = tempfile::tempdir().unwrap();
    let backed_up = || {
        let (folder, mut copy) = (dir.path().join("backups"), memory());
        let daily = names_in(&folder).into_iter().rfind(|name| name.starts_with("daily-")).unwrap();
        copy.restore(&daily, &fs::read(folder.join(&daily)).unwrap()).unwrap();
        (names(&copy).len(), played(&copy))
    };
    open(dir.path()).apply(keep(1, "Large", &"A".repeat(3 << 20))).unwrap();
    play(&mut open(dir.path()), 1, &["ABBEY"]).unwrap();
    assert_eq!(backed_up(), (1, 0));
    open(dir.path()).apply(keep(2, "Week 1", "APPLE")).unwrap();
    assert_eq!(backed_up(), (2, 1));
}
