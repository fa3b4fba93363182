//! The `.sav` file.

use std::path::Path;

use parlour_store::sav;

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
fn the_ending_is_added_where_it_is_left_off() {
    for (given, written) in [("game", "game.sav"), ("v1.2", "v1.2.sav"), ("GAME.SAV", "GAME.SAV")] {
        assert_eq!(sav::with_ending(Path::new(given)), Path::new(written));
    }
}

#[test]
fn a_save_that_cannot_be_written_names_the_file_and_leaves_the_old_one() {
    let dir = tempfile::tempdir().unwrap();
    let (path, old) = (dir.path().join("game.sav"), state(1, &["CRANE"]).record);
    sav::write(&path, &old).unwrap();
    let mut permissions = std::fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();

    let refusal = sav::write(&path, &state(2, &[]).record).unwrap_err().to_string();
    assert!(refusal.ends_with("game.sav: permission was denied"), "{refusal}");
    assert_eq!(sav::read(&path).unwrap(), old);
}
