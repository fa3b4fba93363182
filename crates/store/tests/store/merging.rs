//! Restoring a backup.

use parlour_games::GameKind::Wordle;
use parlour_store::{Change, KeptPack, Restored};

use crate::rounds::{NORTH, open, play};

fn pack(name: &str, entries: &str) -> Change {
    Change::KeepPack(KeptPack { game: Wordle, name: name.into(), entries: entries.into() })
}

fn setting(key: &str, value: &str) -> Change {
    Change::Setting { key: key.into(), value: value.into() }
}

#[test]
fn a_merge_keeps_all_of_both_sides_once() {
    let dir = tempfile::tempdir().unwrap();
    let (mut here, mut there) = (open(&dir.path().join("a")), open(&dir.path().join("b")));
    let lost = ["CRANE"; 6];
    for (id, ours, theirs) in [
        (1, Some(&["ABBEY"][..]), Some(&["ABBEY"][..])),
        (2, None, Some(&lost[..])),
        (3, Some(&["CRANE"]), Some(&["CRANE", "ABBEY"])),
        (4, Some(&["CRANE", "ABBEY"]), Some(&["CRANE"])),
        (5, Some(&["CRANE", "ABBEY"]), Some(&["SLATE", "ABBEY"])),
    ] {
        for (store, guesses) in [(&mut here, ours), (&mut there, theirs)] {
            guesses.map(|guesses| play(store, id, guesses)).transpose().unwrap();
        }
    }
    for change in [pack("Week 1", "APPLE"), setting("volume", "1")] {
        here.apply(change).unwrap();
    }
    for change in [pack("week 1", "MELON"), setting("volume", "2"), setting("theme", "3")] {
        there.apply(change).unwrap();
    }
    let file = dir.path().join("100% a #backup?.db");
    there.back_up(&file).unwrap();

    assert_eq!(here.restore(&file).unwrap(), Restored { players: 0, rounds: 3, packs: 1 });
    assert_eq!(here.restore(&file).unwrap(), Restored::default());
    let tally = here.tally(Wordle, "", NORTH);
    assert_eq!((tally.played, tally.won(), tally.streak), (5, 4, 3));
    assert_eq!(here.finished(Wordle, 99).len(), 6);
    assert_eq!(here.pack_names(Wordle), ["Week 1", "week 1 (2)"]);
    assert_eq!(["volume", "theme"].map(|key| here.setting(key).unwrap()), ["1", "3"]);
}
