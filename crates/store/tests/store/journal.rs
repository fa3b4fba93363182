//! The browser's store, on a journal that behaves as the page's does.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use parlour_formats::link::WordResult;
use parlour_games::{GameKind, ListId, Player, PlayerId, RoundId};
use parlour_store::journal::{Batch, Journal, JournalStore, Outcome};
use parlour_store::{Change, Conflict, KeptHandIn, SCHEMA_VERSION, Storage};

use crate::rounds::{play, played, state};

#[derive(Debug, Default)]
struct Disk {
    entries: Vec<Vec<u8>>,
    writes: usize,
    is_full: bool,
}

type Shared = Rc<RefCell<Disk>>;

#[derive(Debug)]
struct Tab {
    disk: Shared,
    seen: usize,
    outcome: Option<Outcome>,
}

impl Journal for Tab {
    fn write(&mut self, batch: Batch) {
        let mut disk = self.disk.borrow_mut();
        if disk.is_full {
            self.outcome = Some(Outcome::Failed("it is full".into()));
            return;
        }
        let is_behind = disk.writes != self.seen;
        disk.writes += batch.entries.len();
        match batch.snapshot.filter(|_| !is_behind) {
            Some(snapshot) => disk.entries = vec![snapshot],
            None => disk.entries.extend(batch.entries),
        }
        self.seen = disk.writes;
        self.outcome = Some(if is_behind {
            Outcome::Overtaken(disk.entries.clone())
        } else {
            Outcome::Written
        });
    }

    fn take_outcome(&mut self) -> Option<Outcome> {
        self.outcome.take()
    }

    fn has_news(&self) -> bool {
        self.disk.borrow().writes != self.seen
    }
}

/// A store that needs no file.
pub(crate) fn memory() -> JournalStore {
    try_open(&Shared::default()).unwrap()
}

fn try_open(disk: &Shared) -> Result<JournalStore, parlour_store::Error> {
    let tab = Tab { disk: disk.clone(), seen: disk.borrow().writes, outcome: None };
    JournalStore::open(Box::new(tab), Outcome::Overtaken(disk.borrow().entries.clone()))
}

fn open(disk: &Shared) -> JournalStore {
    try_open(disk).unwrap()
}

fn save(store: &mut JournalStore) {
    store.flush();
    assert!(store.poll().is_empty());
}

#[test]
fn a_change_is_unsaved_until_the_journal_has_it() {
    let disk = Shared::default();
    let mut store = open(&disk);
    play(&mut store, 1, &["ABBEY"]).unwrap();
    store.flush();
    assert!(store.has_unsaved());
    store.poll();
    assert!(!store.has_unsaved());
    assert_eq!(played(&open(&disk)), 1);
}

#[test]
fn the_class_and_the_latest_hand_in_are_read_back_whichever_tab_wrote_last() {
    let (disk, north) =
        (Shared::default(), Player { id: PlayerId(1), name: "North".parse().unwrap() });
    let hand_in = |played| KeptHandIn {
        first_round: RoundId(u128::MAX),
        list: ListId(2),
        player: north.clone(),
        words: vec![WordResult { word: "año".into(), played, ..WordResult::default() }],
    };
    let mut tabs = [open(&disk), open(&disk)];
    for (tab, played) in tabs.iter_mut().zip([2, 1]) {
        tab.apply(Change::Class(vec![north.clone()])).unwrap();
        tab.apply(Change::HandIns(vec![hand_in(played)])).unwrap();
        (0..2).for_each(|_| save(tab));
        assert!(!tab.has_unsaved());
    }
    let store = open(&disk);
    assert_eq!(store.database().hand_ins(None), [hand_in(2)]);
    assert_eq!(store.database().pupils(), [north]);
}

#[test]
fn tabs_that_write_in_any_order_lose_no_result_and_the_journal_stays_short() {
    let (disk, mut dice) = (Shared::default(), fastrand::Rng::with_seed(1));
    let (mut tabs, mut tab) = ([open(&disk), open(&disk)], 0);
    for id in 1..=400 {
        tab ^= usize::from(dice.u8(..8) == 0);
        play(&mut tabs[tab], id, &["ABBEY"]).unwrap();
        match dice.u8(..3) {
            0 => tabs[tab].flush(),
            1 => drop(tabs[tab].poll()),
            _ => save(&mut tabs[tab]),
        }
    }
    (0..6).for_each(|turn| save(&mut tabs[turn % 2]));
    assert_eq!([played(&tabs[0]), played(&tabs[1]), played(&open(&disk))], [400; 3]);
    assert!(disk.borrow().entries.len() < 200);
}

#[test]
fn a_round_that_went_two_ways_at_once_is_kept_both_ways() {
    let disk = Shared::default();
    let (mut first, mut second) = (open(&disk), open(&disk));
    play(&mut first, 1, &["CRANE"]).unwrap();
    play(&mut second, 1, &["BABES"]).unwrap();
    save(&mut first);
    save(&mut second);
    let rounds = open(&disk).database().unfinished(GameKind::Wordle);
    for guess in ["CRANE", "BABES"] {
        assert!(rounds.iter().any(|round| round.log == state(1, &[guess]).record.log), "{guess}");
    }
    let tick = Change::Clock { round: RoundId(1), events: 1, clock: Duration::from_secs(9) };
    assert_eq!(second.apply(tick), Err(Conflict));
}

#[test]
fn full_storage_is_told_and_all_is_written_once_there_is_room() {
    let disk = Shared::default();
    let mut store = open(&disk);
    disk.borrow_mut().is_full = true;
    for id in 1..=2 {
        play(&mut store, id, &["ABBEY"]).unwrap();
        save(&mut store);
    }
    assert_eq!(store.not_saving().unwrap().to_string(), "this browser's storage: it is full");
    assert!(store.has_unsaved());
    disk.borrow_mut().is_full = false;
    save(&mut store);
    assert!(store.not_saving().is_none() && !store.has_unsaved());
    assert_eq!(played(&open(&disk)), 2);
}

#[test]
fn a_restored_backup_lasts_even_if_another_tab_wrote_first() {
    let mut elsewhere = memory();
    play(&mut elsewhere, 1, &["ABBEY"]).unwrap();
    let disk = Shared::default();
    let (mut first, mut second) = (open(&disk), open(&disk));
    play(&mut first, 2, &["ABBEY"]).unwrap();
    save(&mut first);
    second.restore("backup.db", &elsewhere.backup().unwrap()).unwrap();
    save(&mut second);
    assert_eq!(played(&open(&disk)), 2);
}

#[test]
fn a_newer_journal_is_refused_and_a_damaged_entry_is_told_and_never_replaced() {
    let disk = Shared::default();
    disk.borrow_mut().entries = vec![vec![b'C', SCHEMA_VERSION as u8 + 1]];
    assert!(try_open(&disk).unwrap_err().to_string().contains("newer version"));

    let damaged = vec![b'C', SCHEMA_VERSION as u8, b'{'];
    disk.borrow_mut().entries = vec![damaged.clone()];
    let mut store = open(&disk);
    assert!(store.poll()[0].to_string().contains("damaged"));
    for id in 1..=150 {
        play(&mut store, id, &["ABBEY"]).unwrap();
        save(&mut store);
    }
    assert_eq!(disk.borrow().entries[0], damaged);
}
