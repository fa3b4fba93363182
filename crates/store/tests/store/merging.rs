//! Restoring a backup.

use parlour_games::GameKind::Wordle;
use parlour_games::round::Practice;
use parlour_games::{Participant, Player, PlayerId, RoundId};
use parlour_store::journal::JournalStore;
use parlour_store::{Change, Restored, RoundState, SharedRound, Storage, file};

use crate::journal::memory;
use crate::lists::{keep, names};
use crate::rounds::{NORTH, open, play, state};

pub(crate) fn setting(key: &str, value: &str) -> Change {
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
    for change in [keep(1, "Week 1", "APPLE"), setting("volume", "1")] {
        here.apply(change).unwrap();
    }
    for change in [keep(2, "week 1", "MELON"), setting("volume", "2"), setting("theme", "3")] {
        there.apply(change).unwrap();
    }
    let path =
        dir.path().join(if cfg!(windows) { "100% a #backup.db" } else { "100% a #backup?.db" });
    file::write_backup(&path, &there.backup().unwrap()).unwrap();
    let bytes = file::read_backup(&path).unwrap();

    assert_eq!(
        here.restore("backup", &bytes).unwrap(),
        Restored { rounds: 3, lists: 1, ..Restored::default() }
    );
    assert_eq!(here.restore("backup", &bytes).unwrap(), Restored::default());
    let tally = here.database().tally(Wordle, "", NORTH);
    assert_eq!((tally.played, tally.won(), tally.streak), (5, 4, 3));
    assert_eq!(here.database().finished_for("", None).len(), 6);
    assert_eq!(names(&here), ["Week 1", "week 1 (2)"]);
    assert_eq!(["volume", "theme"].map(|key| here.database().setting(key).unwrap()), ["1", "3"]);
}

pub(crate) fn restore(into: &mut JournalStore, from: &JournalStore) -> Restored {
    into.restore("backup.db", &from.backup().unwrap()).unwrap()
}

pub(crate) fn store(into: &mut JournalStore, state: RoundState) {
    into.apply(Change::Round(Box::new(state))).unwrap();
}

fn player(id: u128, name: &str) -> Player {
    Player { id: PlayerId(id), name: name.parse().unwrap() }
}

fn win_by(id: u128, winner: &Player) -> RoundState {
    let mut won = state(id, &["ABBEY"]);
    won.record.header.seats = vec![Participant::Player(winner.clone())];
    won.scores[0].player = winner.id;
    won
}

/// Each player's name, with how many ranked rounds they have played.
fn standings(store: &JournalStore) -> Vec<String> {
    let played = |player: &Player| store.database().tally(Wordle, "", player.id).played;
    store.database().players().iter().map(|it| format!("{} {}", it.name, played(it))).collect()
}

#[test]
fn a_removed_player_comes_back_with_the_games_that_they_shared() {
    let (mut here, south) = (memory(), player(2, "South"));
    for mut round in [state(1, &["ABBEY"]), state(2, &["CRANE"]), state(3, &[])] {
        round.record.header.seats.push(Participant::Player(south.clone()));
        store(&mut here, round);
    }
    play(&mut here, 4, &["CRANE"]).unwrap();
    let (backup, won) = (here.backup().unwrap(), here.database().round(RoundId(1)));
    let shared = SharedRound { game: Wordle, others: vec![south.name] };
    assert_eq!(here.database().unfinished_with_others(NORTH), [shared]);

    here.apply(Change::RemovePlayer(NORTH)).unwrap();
    assert_eq!(standings(&here), ["South 0"]);
    let restored = here.restore("backup.db", &backup).unwrap();
    assert_eq!(restored, Restored { players: 1, rounds: 4, ..Restored::default() });
    assert_eq!(standings(&here), ["North 1", "South 0"]);
    assert_eq!(here.database().round(RoundId(1)), won);
    assert_eq!(here.database().unfinished(Wordle).len(), 3);
}

#[test]
fn two_players_never_become_one() {
    let (mut here, mut there) = (memory(), memory());
    store(&mut there, win_by(1, &player(1, "Ann")));
    store(&mut there, win_by(2, &player(2, "Bob")));
    here.apply(Change::AddPlayer(player(1, "Bob"))).unwrap();
    restore(&mut here, &there);
    assert_eq!(standings(&here), ["Bob 1", "Bob (2) 1"]);
    assert_eq!(restore(&mut here, &there), Restored::default());
}

#[test]
fn a_player_who_was_matched_by_name_is_still_known_under_a_new_one() {
    let (mut here, mut there, bob) = (memory(), memory(), player(2, "Bob"));
    here.apply(Change::AddPlayer(player(1, "Bob"))).unwrap();
    store(&mut there, win_by(1, &bob));
    there.apply(setting("player", &bob.id.to_string())).unwrap();
    restore(&mut here, &there);
    assert_eq!(here.database().setting("player"), Some(PlayerId(1).to_string()));

    here.apply(Change::RenamePlayer(player(1, "Robert"))).unwrap();
    here.apply(Change::AddPlayer(player(3, "Bob"))).unwrap();
    store(&mut there, win_by(2, &bob));
    restore(&mut here, &there);
    assert_eq!(standings(&here), ["Bob 0", "Robert 2"]);
}

fn daily(id: u128, guesses: &[&str]) -> RoundState {
    let mut round = state(id, guesses);
    round.record.header.occasion = Some("daily 2023-01-01".into());
    round
}

#[test]
fn only_the_first_try_at_a_days_word_is_ranked_on_either_computer() {
    let (mut first, mut second) = (memory(), memory());
    store(&mut first, daily(1, &["CRANE"; 6]));
    store(&mut second, daily(2, &["ABBEY"]));
    let backups = [second.backup().unwrap(), first.backup().unwrap()];
    for (mut here, backup) in [first, second].into_iter().zip(backups) {
        here.restore("backup.db", &backup).unwrap();
        assert_eq!(here.restore("backup.db", &backup).unwrap(), Restored::default());
        let tally = here.database().tally(Wordle, "", NORTH);
        assert_eq!((tally.played, tally.won()), (1, 0));
        let tries = here.database().occasions(NORTH, "daily", "daily 9");
        let tries: Vec<_> = tries.iter().map(|it| (it.header.id.0, it.header.practice)).collect();
        assert_eq!(tries, [(1, None), (2, Some(Practice::Replayed))]);
    }
}

#[test]
fn a_days_word_that_is_under_way_is_practice_once_a_finished_try_is_restored() {
    let (mut here, mut there) = (memory(), memory());
    store(&mut here, daily(1, &["CRANE"]));
    store(&mut there, daily(2, &["CRANE"; 6]));
    restore(&mut here, &there);
    store(&mut here, daily(1, &["CRANE", "ABBEY"]));
    let tally = here.database().tally(Wordle, "", NORTH);
    assert_eq!((tally.played, tally.won()), (1, 0));
}

#[test]
fn one_unreadable_round_does_not_keep_the_others_from_being_restored() {
    let (mut here, mut there) = (memory(), memory());
    play(&mut there, 1, &["ABBEY"]).unwrap();
    play(&mut there, 2, &["CRANE", "ABBEY"]).unwrap();
    let mut bytes = there.backup().unwrap();
    let guess = bytes.windows(6).position(|text| text == b"CRANE\"").unwrap();
    bytes[guess + 5] = b'?';
    let restored = here.restore("backup.db", &bytes).unwrap();
    assert_eq!(restored, Restored { players: 1, rounds: 1, unreadable: 1, ..Restored::default() });
}
