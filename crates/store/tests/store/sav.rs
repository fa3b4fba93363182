//! The `.sav` file.

use parlour_formats::sav;
use parlour_store::{Storage, file};

use crate::journal::memory;
use crate::rounds::state;

#[test]
fn an_altered_save_is_refused_or_reads_the_same() {
    let record = state(1, &["CRANE", "BABES"]).record;
    let text = sav::encode(&record).into_bytes();
    assert_eq!(sav::decode(&text).unwrap(), record);
    let mut dice = fastrand::Rng::with_seed(4);
    for _ in 0..5_000 {
        let (mut altered, at) = (text.clone(), dice.usize(..text.len()));
        match dice.u8(..4) {
            0 => altered[at] = dice.u8(..),
            1 => altered.insert(at, dice.u8(..)),
            2 => drop(altered.remove(at)),
            _ => altered.truncate(at),
        }
        assert!(sav::decode(&altered).ok().is_none_or(|read| read == record));
    }
}

#[test]
fn a_save_that_cannot_be_written_leaves_the_old_one() {
    let dir = tempfile::tempdir().unwrap();
    let (path, old) = (dir.path().join("game.sav"), state(1, &["CRANE"]).record);
    file::write(&path, sav::encode(&old).as_bytes()).unwrap();
    let mut permissions = std::fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();

    let refusal = file::write(&path, b"new").unwrap_err();
    assert_eq!(file::cause(&refusal), "permission was denied");
    assert_eq!(sav::decode(&std::fs::read(&path).unwrap()).unwrap(), old);
}

#[test]
fn no_other_file_takes_the_place_of_a_backup() {
    let dir = tempfile::tempdir().unwrap();
    let (path, backup) = (dir.path().join("family.db"), memory().backup().unwrap());
    file::write_backup(&path, &backup).unwrap();
    let refusal = file::write(&path, b"cat").unwrap_err();
    assert!(refusal.to_string().contains("it is a database"));
    assert_eq!(std::fs::read(&path).unwrap(), backup);
}
