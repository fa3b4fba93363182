//! A database that is emptied, deleted or swapped, and damage that is found late.

use std::fs;
use std::path::Path;

use parlour_store::{DATABASE, Notice, Storage, file};
use rusqlite::Connection;

use crate::merging::setting;
use crate::rounds::{add_last, open, play, played};

/// Each is given the database's path, and that of a copy made after the first of two wins.
const LOSSES: [fn(&Path, &Path); 4] = [
    |database, _| fs::write(database, "").unwrap(),
    |database, _| fs::remove_file(database).unwrap(),
    |database, earlier| fs::rename(earlier, database).unwrap(),
    |database, earlier| fs::write(database, fs::read(earlier).unwrap()).unwrap(),
];

fn win_twice(dir: &Path) {
    play(&mut open(dir), 1, &["ABBEY"]).unwrap();
    fs::copy(dir.join(DATABASE), dir.join("earlier.db")).unwrap();
    play(&mut open(dir), 2, &["ABBEY"]).unwrap();
}

#[test]
fn a_loss_between_starts_is_told_once_and_its_backup_outlasts_new_play() {
    for lose in LOSSES {
        let dir = tempfile::tempdir().unwrap();
        win_twice(dir.path());
        lose(&dir.path().join(DATABASE), &dir.path().join("earlier.db"));

        let mut store = open(dir.path());
        let notices = store.poll();
        let [Notice::Replaced { backup: Some(backup), .. }] = &notices[..] else {
            panic!("{notices:?}");
        };
        play(&mut store, 3, &["ABBEY"]).unwrap();
        drop(store);
        let mut store = open(dir.path());
        assert!(store.poll().is_empty());
        store.restore("backup", &fs::read(backup).unwrap()).unwrap();
        assert_eq!(played(&store), 3);
    }
}

#[test]
fn a_loss_during_play_is_told_and_play_is_saved_at_the_path() {
    // Windows lets a database that is open be overwritten, but not deleted or renamed over.
    let [empty, _, _, overwrite] = LOSSES;
    for lose in if cfg!(windows) { vec![empty, overwrite] } else { LOSSES.to_vec() } {
        let dir = tempfile::tempdir().unwrap();
        win_twice(dir.path());
        let mut store = open(dir.path());
        play(&mut store, 3, &["ABBEY"]).unwrap();
        lose(&dir.path().join(DATABASE), &dir.path().join("earlier.db"));

        play(&mut store, 4, &["ABBEY"]).unwrap();
        let notices = store.poll();
        assert!(matches!(notices[..], [Notice::Replaced { backup: Some(_), .. }]), "{notices:?}");
        store.restore_offered().unwrap();
        drop(store);
        assert_eq!(played(&open(dir.path())), 4);
    }
}

// Windows does not let it be deleted.
#[cfg(unix)]
#[test]
fn a_running_copy_rescues_all_of_a_folder_that_is_deleted() {
    use crate::lists::{keep, names};

    let dir = tempfile::tempdir().unwrap();
    let data = dir.path().join("data");
    let mut store = open(&data);
    play(&mut store, 1, &["ABBEY"]).unwrap();
    store.apply(keep(1, "Week 1", "APPLE")).unwrap();
    fs::remove_dir_all(&data).unwrap();

    assert!(matches!(store.poll()[..], [Notice::Replaced { backup: Some(_), .. }]));
    store.restore_offered().unwrap();
    let other = open(&data);
    assert_eq!((played(&other), names(&other).len()), (1, 1));
}

#[test]
fn a_first_start_has_nothing_to_tell() {
    let dir = tempfile::tempdir().unwrap();
    assert!(open(dir.path()).poll().is_empty());
    win_twice(dir.path());
    assert!(open(dir.path()).poll().is_empty());
}

#[test]
fn damage_that_is_found_while_quitting_is_told_at_the_next_start() {
    let dir = tempfile::tempdir().unwrap();
    let mut store = open(dir.path());
    store.apply(setting("padding", &"0".repeat(1_200_000))).unwrap();
    play(&mut store, 1, &["ABBEY"]).unwrap();
    drop(store);
    let mut bytes = fs::read(dir.path().join(DATABASE)).unwrap();
    bytes[200 * 4_096..][..4_096].fill(0xff);
    fs::write(dir.path().join(DATABASE), &bytes).unwrap();

    let mut store = open(dir.path());
    play(&mut store, 2, &[]).unwrap();
    add_last(&mut store, 2, &["ABBEY"]).unwrap();
    assert!(store.poll().is_empty(), "it is too large to be checked at the start");
    drop(store);

    let mut store = open(dir.path());
    assert!(matches!(store.poll()[..], [Notice::SetAside { backup: Some(_), .. }]));
    store.restore_offered().unwrap();
    assert_eq!(played(&store), 2);
    drop(store);
    assert!(open(dir.path()).poll().is_empty());
}

#[test]
fn a_second_loss_offers_again_what_was_restored_after_the_first() {
    let dir = tempfile::tempdir().unwrap();
    win_twice(dir.path());
    for wins in [2, 3] {
        fs::remove_file(dir.path().join(DATABASE)).unwrap();
        let mut store = open(dir.path());
        assert_eq!(store.poll().len(), 1);
        store.restore_offered().unwrap();
        assert_eq!(played(&store), wins);
        play(&mut store, 3, &["ABBEY"]).unwrap();
    }
}

#[test]
fn a_round_that_is_garbled_in_a_sound_file_is_kept_in_the_backups_and_mended_by_them() {
    let dir = tempfile::tempdir().unwrap();
    let nightly = dir.path().join("nightly.db");
    let garble =
        |sql| Connection::open(dir.path().join(DATABASE)).unwrap().execute(sql, []).unwrap();
    win_twice(dir.path());
    let mut store = open(dir.path());
    file::write_backup(&nightly, &store.backup().unwrap()).unwrap();
    garble("UPDATE events SET event = '{' WHERE round = 1");
    assert!(file::write_backup(&nightly, &store.backup().unwrap()).is_err());
    assert_eq!(store.restore("nightly.db", &fs::read(&nightly).unwrap()).unwrap().rounds, 1);
    assert_eq!((played(&store), store.database().finished_for("", None).len()), (2, 2));

    store.flush();
    garble("UPDATE rounds SET setup = '{'");
    play(&mut store, 3, &["ABBEY"]).unwrap();
    store.flush();
    assert!(matches!(store.poll()[..], [Notice::SetAside { backup: Some(_), .. }]));
    store.restore_offered().unwrap();
    assert_eq!(store.database().finished_for("", None).len(), 3);
}
