//! Storing rounds, and the rounds that the other tests store.

use std::path::Path;
use std::time::Duration;

use parlour_games::round::{Entry, Event, Header};
use parlour_games::wordle::{Move, Setup, Wordle};
use parlour_games::{GameKind, Participant, PlayerId, Round, RoundId, Seat};
use parlour_store::journal::JournalStore;
use parlour_store::{Change, Conflict, RoundState, Storage, Store};

use crate::journal::memory;

pub(crate) const NORTH: PlayerId = PlayerId(1);

pub(crate) fn open(dir: &Path) -> Store {
    Store::open(dir, Duration::from_millis(5)).unwrap()
}

/// North's round of Wordle, whose answer is ABBEY, after `guesses`.
pub(crate) fn state(id: u128, guesses: &[&str]) -> RoundState {
    let header = Header {
        id: RoundId(id),
        game: GameKind::Wordle,
        seats: vec![Participant::Player(parlour_games::Player {
            name: "North".parse().unwrap(),
            id: NORTH,
        })],
        table: String::new(),
        occasion: None,
        practice: None,
        dealt_at: 0,
    };
    let setup = Setup::new("ABBEY".parse().unwrap(), false);
    let mut round = Round::<Wordle>::new(header, setup).unwrap();
    for (second, guess) in (1..).zip(guesses) {
        let event = Event::Move { seat: Seat::FIRST, mv: Move::Guess(guess.parse().unwrap()) };
        round.append(Entry { at: Duration::from_secs(second), event }).unwrap();
    }
    let finished_at = round.outcome().map(|_| id as i64);
    RoundState { record: round.record(Duration::ZERO), finished_at, scores: round.scores() }
}

pub(crate) fn play(store: &mut impl Storage, id: u128, guesses: &[&str]) -> Result<(), Conflict> {
    store.apply(Change::Round(Box::new(state(id, guesses))))
}

pub(crate) fn played(store: &impl Storage) -> u32 {
    store.database().tally(GameKind::Wordle, "", NORTH).played
}

#[test]
fn a_round_reads_back_as_it_was_written() {
    let dir = tempfile::tempdir().unwrap();
    play(&mut open(dir.path()), 1, &["CRANE", "BABES"]).unwrap();
    assert_eq!(
        open(dir.path()).database().unfinished(GameKind::Wordle),
        [state(1, &["CRANE", "BABES"]).record]
    );
}

#[test]
fn a_log_only_grows_and_a_result_counts_once() {
    let dir = tempfile::tempdir().unwrap();
    let (mut one, mut other) = (open(dir.path()), open(dir.path()));
    play(&mut one, 1, &["CRANE"]).unwrap();
    assert_eq!(play(&mut other, 1, &[]), Err(Conflict));
    assert_eq!(play(&mut other, 1, &["SLATE", "ABBEY"]), Err(Conflict));
    play(&mut one, 1, &["CRANE", "ABBEY"]).unwrap();
    play(&mut other, 1, &["CRANE", "ABBEY"]).unwrap();
    assert_eq!((played(&other), other.database().finished_for("", None).len()), (1, 1));
}

/// Stores only the last of `guesses`.
pub(crate) fn add_last(
    store: &mut impl Storage,
    id: u128,
    guesses: &[&str],
) -> Result<(), Conflict> {
    let RoundState { mut record, finished_at, scores } = state(id, guesses);
    let after = guesses.len() - 1;
    let (round, entries, clock) = (RoundId(id), record.log.split_off(after), record.clock);
    store.apply(Change::Events { round, after, entries, clock, finished_at, scores })
}

#[test]
fn events_are_added_only_to_the_log_that_they_follow() {
    let mut store = memory();
    assert_eq!(add_last(&mut store, 1, &["CRANE"]), Err(Conflict));
    play(&mut store, 1, &[]).unwrap();
    add_last(&mut store, 1, &["CRANE"]).unwrap();
    assert_eq!(add_last(&mut store, 1, &["SLATE"]), Err(Conflict));
    add_last(&mut store, 1, &["CRANE", "ABBEY"]).unwrap();
    let finished = store.database().finished_for("", None);
    assert_eq!((finished, played(&store)), (vec![state(1, &["CRANE", "ABBEY"]).record], 1));
}

#[test]
fn a_clock_only_goes_forward_and_only_in_an_unfinished_round() {
    let mut store = memory();
    play(&mut store, 1, &[]).unwrap();
    play(&mut store, 2, &["ABBEY"]).unwrap();
    let clock = |store: &JournalStore, id| store.database().round(RoundId(id)).unwrap().clock;
    let at_the_end = clock(&store, 2);
    for (id, events, seconds, answer) in
        [(1, 0, 9, Ok(())), (1, 0, 8, Ok(())), (1, 1, 10, Err(Conflict)), (2, 1, 9, Ok(()))]
    {
        let clock = Duration::from_secs(seconds);
        assert_eq!(store.apply(Change::Clock { round: RoundId(id), events, clock }), answer);
    }
    assert_eq!([1, 2].map(|id| clock(&store, id)), [Duration::from_secs(9), at_the_end]);
}

#[test]
fn the_last_played_comes_first() {
    let dir = tempfile::tempdir().unwrap();
    let mut store = open(dir.path());
    for (id, guesses) in [(1, &[][..]), (2, &[]), (3, &[]), (2, &["CRANE"])] {
        play(&mut store, id, guesses).unwrap();
    }
    let ids: Vec<_> =
        store.database().unfinished(GameKind::Wordle).iter().map(|r| r.header.id.0).collect();
    assert_eq!(ids, [2, 3, 1]);
}

#[test]
fn a_round_is_in_play_elsewhere_only_while_that_copy_runs() {
    let dir = tempfile::tempdir().unwrap();
    let (mut one, other) = (open(dir.path()), open(dir.path()));
    play(&mut one, 1, &[]).unwrap();
    assert!(other.is_in_play_elsewhere(RoundId(1)) && !one.is_in_play_elsewhere(RoundId(1)));
    drop(one);
    assert!(!other.is_in_play_elsewhere(RoundId(1)));
}
