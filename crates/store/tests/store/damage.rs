//! Damaged, foreign and newer databases.

use std::fs;
use std::time::Duration;

use parlour_store::{DATABASE, Notice, SCHEMA_VERSION, Storage, Store};
use rusqlite::Connection;

use crate::rounds::{open, play, played};

#[test]
fn a_damaged_database_is_set_aside_and_its_backup_offered() {
    let spoilers: [fn(&mut Vec<u8>); 3] = [
        |file| file[..16].fill(0),
        |file| file.truncate(9_000),
        |file| file[8_192..40_000].fill(0xff),
    ];
    for spoil in spoilers {
        let dir = tempfile::tempdir().unwrap();
        play(&mut open(dir.path()), 1, &["ABBEY"]).unwrap();
        let mut bytes = fs::read(dir.path().join(DATABASE)).unwrap();
        spoil(&mut bytes);
        fs::write(dir.path().join(DATABASE), &bytes).unwrap();

        let mut store = open(dir.path());
        let notices = store.poll();
        let [Notice::SetAside { moved_to, backup: Some(_) }] = &notices[..] else {
            panic!("{notices:?}");
        };
        assert_eq!(fs::read(moved_to).unwrap(), bytes);
        // The new database's own backup must not replace the one on offer.
        play(&mut store, 2, &["ABBEY"]).unwrap();
        store.flush();
        store.restore_offered().unwrap();
        assert_eq!(played(&store), 2);
    }
}

#[test]
fn damage_that_shows_only_during_play_is_set_aside_too() {
    let dir = tempfile::tempdir().unwrap();
    play(&mut open(dir.path()), 1, &["ABBEY"]).unwrap();
    let mut store = open(dir.path());
    let mut bytes = fs::read(dir.path().join(DATABASE)).unwrap();
    bytes[4_096..].fill(0xff);
    fs::write(dir.path().join(DATABASE), &bytes).unwrap();
    // Another program's write makes the store read its pages afresh.
    let other = Connection::open(dir.path().join(DATABASE)).unwrap();
    other.pragma_update(None, "user_version", SCHEMA_VERSION).unwrap();
    drop(other);

    play(&mut store, 2, &["CRANE", "ABBEY"]).unwrap();
    assert!(matches!(store.poll()[..], [Notice::SetAside { backup: Some(_), .. }]));
    assert_eq!((store.not_saving().is_none(), played(&open(dir.path()))), (true, 1));
}

#[test]
fn a_newer_database_is_refused_untouched() {
    let dir = tempfile::tempdir().unwrap();
    drop(open(dir.path()));
    let path = dir.path().join(DATABASE);
    Connection::open(&path)
        .unwrap()
        .pragma_update(None, "user_version", SCHEMA_VERSION + 1)
        .unwrap();
    let files = || fs::read_dir(dir.path()).unwrap().count();
    let (before, files_before) = (fs::read(&path).unwrap(), files());

    let refusal = Store::open(dir.path(), Duration::ZERO).unwrap_err().to_string();
    assert!(refusal.contains("newer version"), "{refusal}");
    let elsewhere = tempfile::tempdir().unwrap();
    assert!(
        open(elsewhere.path())
            .restore("newer.db", &before)
            .unwrap_err()
            .to_string()
            .contains("newer version")
    );
    assert_eq!((fs::read(&path).unwrap(), files()), (before, files_before));
}
