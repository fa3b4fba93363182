use parlour_games::round::Practice;
use parlour_games::scrabble::{FailedChallenge, Settling};
use parlour_games::{GameKind, Outcome};
use tempfile::TempDir;

use super::*;
use crate::ManualClock;
use crate::packs::Pack;

const NORTH: Seat = Seat(0);
const SOUTH: Seat = Seat(1);

struct Evening {
    host: Host,
    clock: ManualClock,
    table: Table,
    folder: TempDir,
}

impl Evening {
    fn with(rules: HouseRules, entries: &[&str]) -> Self {
        let (folder, clock) = (TempDir::new().unwrap(), ManualClock::default());
        let mut host = Host::open(folder.path(), clock.clone()).unwrap();
        let players = host.players_named(&["North", "South"]).unwrap();
        let mut table = Table::begin(&mut host, &players, rules).unwrap();
        entries.iter().for_each(|entry| table.enter(&mut host, entry).unwrap());
        Self { host, clock, table, folder }
    }

    fn of(entries: &[&str]) -> Self {
        Self::with(HouseRules::default(), entries)
    }

    fn totals(&self) -> [i64; 2] {
        [NORTH, SOUTH].map(|seat| self.table.game().total(seat))
    }

    fn leaders(&self) -> Vec<String> {
        let rows = self.host.score_table(GameKind::Scrabble, "").rows.into_iter();
        rows.filter(|row| row.player.is_some()).map(|row| row.name).collect()
    }
}

#[test]
fn a_challenge_is_judged_and_told() {
    let lose_a_turn = HouseRules { failed_challenge: FailedChallenge::Turn, ..Default::default() };
    for (rules, word, news) in [
        (
            HouseRules::default(),
            " oxen ",
            "OXEN is a word, so the play stands. South loses 30 points for the challenge, and has 70.",
        ),
        (lose_a_turn, "Cats", "CATS is a word, so the play stands. South loses a turn."),
        (HouseRules::default(), "zorbq", "ZORBQ is not a word. North loses 30 points, and has 0."),
    ] {
        let mut it = Evening::with(rules, &["0", "100", "30"]);
        it.table.challenge(&mut it.host, NORTH, SOUTH, word).unwrap();
        assert_eq!(it.table.news(), news);
    }
}

#[test]
fn a_challenge_without_a_word_costs_nothing() {
    let mut it = Evening::of(&["30"]);
    for typed in ["", " , ", "r2d2"] {
        assert!(it.table.challenge(&mut it.host, NORTH, SOUTH, typed).is_err());
    }
    assert_eq!((it.totals(), it.table.round().turns().len()), ([30, 0], 1));
}

#[test]
fn with_the_board_a_cross_word_brings_the_play_down() {
    let mut it = Evening::of(&["8G JOG", "J8 TOP"]);
    assert!(!it.table.news().contains("word"), "validity is kept back until a challenge");
    it.table.challenge(&mut it.host, SOUTH, NORTH, "TOP").unwrap();
    assert!(it.table.news().starts_with("JOGT is not a word."));
    assert_eq!(it.totals(), [22, 0]);
}

#[test]
fn a_corrected_game_stays_ranked_and_is_among_the_past_games() {
    let mut it = Evening::of(&["100", "exchange QU", "200", "pass", "300", "9"]);
    it.table.undo(&mut it.host).unwrap();
    it.table.correct(&mut it.host, 0, "120").unwrap();
    it.table.finish(&mut it.host, None).unwrap();
    assert_eq!((it.totals(), it.leaders()), ([620, 0], vec!["North".to_owned()]));
    let past = past_games(&it.host, 10);
    assert_eq!(past[0].reopen(&it.host).unwrap().game(), it.table.game());
}

#[test]
fn a_placed_word_is_corrected_by_its_score_or_by_its_tiles() {
    let mut it = Evening::of(&["8G JOG", "8G JOGS"]);
    it.table.correct(&mut it.host, 0, "20").unwrap();
    assert_eq!(it.totals(), [20, 12]);
    it.table.correct(&mut it.host, 0, "8G DOG").unwrap();
    assert_eq!(it.totals(), [10, 6]);
    assert!(matches!(it.table.correct(&mut it.host, 0, "pass"), Err(Error::Correction(_))));
}

#[test]
fn a_challenged_score_can_be_corrected_to_nothing() {
    let mut it = Evening::of(&["30"]);
    it.table.challenge(&mut it.host, NORTH, SOUTH, "cat").unwrap();
    it.table.correct(&mut it.host, 0, "0").unwrap();
    assert_eq!(it.totals(), [0, 0]);
}

#[test]
fn each_clock_runs_on_its_own_turns_and_is_paid_for_at_the_end() {
    let mut it = Evening::with(HouseRules { clock_minutes: Some(1), ..Default::default() }, &[]);
    it.clock.advance(Duration::from_secs(121));
    it.table.score(&mut it.host, "30").unwrap();
    it.clock.advance(Duration::from_secs(20));
    let clocks = [NORTH, SOUTH].map(|seat| it.table.time_left(seat).unwrap());
    assert_eq!(clocks, [Err(Duration::from_secs(61)), Ok(Duration::from_secs(40))]);
    let racks = ["", "A"].map(|rack| rack.parse().unwrap()).to_vec();
    let settlement = Settlement { rule: Settling::Home, out: Some(NORTH), racks };
    it.table.finish(&mut it.host, Some(settlement)).unwrap();
    assert_eq!((it.totals(), it.table.round().outcome()), ([11, -1], Some(Outcome::Won(NORTH))));
}

#[test]
fn look_ups_can_be_shut_until_the_end() {
    let mut it = Evening::with(HouseRules { look_ups: false, ..Default::default() }, &["30"]);
    assert_eq!(it.table.lexicon().err(), Some(Error::NoLookUps));
    it.table.finish(&mut it.host, None).unwrap();
    assert!(it.table.lexicon().unwrap().look_up("ran").valid);
}

#[test]
fn an_own_list_alone_decides_and_is_named() {
    let rules = HouseRules { word_list: Some("club".to_owned()), ..Default::default() };
    let mut it = Evening::with(rules, &["30", "20"]);
    assert!(it.table.list_name().contains("“club” is not here"));
    let path = it.folder.path().join("club.txt");
    std::fs::write(&path, "zorbo\nqi\n").unwrap();
    let list = Pack::from_file(GameKind::Scrabble, &path).unwrap().pack;
    assert_eq!([(); 2].map(|()| Lexicon::keep(&mut it.host, &list).unwrap()), ["club", "club"]);
    it.table = past_games(&it.host, 0)[0].reopen(&it.host).unwrap();
    assert_eq!(it.table.list_name(), "your list “club”");
    let found = it.table.lexicon().unwrap().find("??", "", 9).unwrap().wait().unwrap();
    assert_eq!(found.listed, ["QI"]);
    it.table.challenge(&mut it.host, SOUTH, NORTH, "cat").unwrap();
    it.table.challenge(&mut it.host, NORTH, SOUTH, "zorbo").unwrap();
    assert_eq!(it.totals(), [30, -30]);
}

#[test]
fn an_imported_game_is_never_ranked_and_adds_no_player() {
    let mut it = Evening::of(&["700", "650"]);
    let path = it.folder.path().join("game.gcg");
    it.table.export(&path).unwrap();
    let mut imported = Table::import(&mut it.host, &GcgFile::read(&path).unwrap()).unwrap();
    assert_eq!(imported.game(), it.table.game());
    imported.finish(&mut it.host, None).unwrap();
    assert_eq!(imported.round().practice(), Some(Practice::Loaded));
    assert_eq!((it.leaders().len(), it.host.players().len()), (0, 2));
    assert_eq!(it.host.unfinished(GameKind::Scrabble).len(), 1, "the game in hand is untouched");
}
