//! The Scrabble score table.

use std::time::Duration;

use parlour_games::round::Practice;
use parlour_games::scrabble::{FailedChallenge, HouseRules, Settlement, SettlementRule};
use parlour_games::{GameKind, Outcome, Seat};
use parlour_play::scrabble::*;
use parlour_play::wordle::Squares;
use parlour_play::{Action, File, HistoryQuery, Question, Update};

type Evening = crate::room::Room<ScrabbleAdapter>;

const NORTH: Seat = Seat(0);
const SOUTH: Seat = Seat(1);

fn challenge(seat: Seat, by: Seat, typed: &str) -> Input {
    Input::Challenge { seat, by, typed: typed.into() }
}

fn correct(source: usize, typed: &str) -> Input {
    Input::Correct { source, typed: typed.into() }
}

impl Evening {
    fn with(rules: HouseRules, entries: &[&str]) -> Self {
        let mut it = Self::new(GameKind::Scrabble);
        let players = it.host.players_named(&["North", "South"]).unwrap();
        it.agree(Action::Start(Start::new(players, rules)));
        entries.iter().for_each(|&entry| it.play(Input::Typed(entry.into())));
        it
    }

    fn of(entries: &[&str]) -> Self {
        Self::with(HouseRules::default(), entries)
    }

    fn totals(&self) -> [i64; 2] {
        [NORTH, SOUTH].map(|seat| self.position().total(seat))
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
        it.play(challenge(NORTH, SOUTH, word));
        assert_eq!(it.session().news(), news);
    }
}

#[test]
fn a_challenge_without_a_word_costs_nothing() {
    let mut it = Evening::of(&["30"]);
    for typed in ["", " , ", "r2d2"] {
        assert!(it.act(Action::Play(challenge(NORTH, SOUTH, typed))).is_err());
    }
    assert_eq!((it.totals(), it.session().round().turns().len()), ([30, 0], 1));
}

#[test]
fn with_the_board_a_cross_word_brings_the_play_down() {
    let mut it = Evening::of(&["8G JOG", "J8 TOP"]);
    assert!(!it.session().news().contains("word"), "validity is kept back until a challenge");
    it.play(challenge(SOUTH, NORTH, "TOP"));
    assert!(it.session().news().starts_with("JOGT is not a word."));
    assert_eq!(it.totals(), [22, 0]);
}

#[test]
fn a_corrected_game_stays_ranked_and_is_in_the_history() {
    let mut it = Evening::of(&["100", "exchange QU", "200", "pass", "300", "9"]);
    it.act(Action::Undo).unwrap();
    it.play(correct(0, "120"));
    it.play(Input::Finish(None));
    assert_eq!((it.totals(), it.leaders()), ([620, 0], vec!["North".to_owned()]));
    let query = HistoryQuery { game: GameKind::Scrabble, player: None, page: 0 };
    assert_eq!(it.host.history(query, Squares::Usual).rounds[0].title, "North 620, South 0");
}

#[test]
fn a_placed_word_is_corrected_by_its_score_or_by_its_tiles() {
    let mut it = Evening::of(&["8G JOG", "8G JOGS"]);
    it.play(correct(0, "20"));
    assert_eq!(it.totals(), [20, 12]);
    it.play(correct(0, "8G DOG"));
    assert_eq!(it.totals(), [10, 6]);
    assert!(it.refusal(correct(0, "pass")).starts_with("That change does not fit"));
}

#[test]
fn a_challenged_score_can_be_corrected_to_nothing() {
    let mut it = Evening::of(&["30"]);
    it.play(challenge(NORTH, SOUTH, "cat"));
    it.play(correct(0, "0"));
    assert_eq!(it.totals(), [0, 0]);
}

#[test]
fn each_clock_runs_on_its_own_turns_and_is_paid_for_at_the_end() {
    let mut it = Evening::with(HouseRules { clock_minutes: Some(1), ..Default::default() }, &[]);
    it.pass(121);
    it.play(Input::Score("30".into()));
    it.pass(20);
    let clocks = [NORTH, SOUTH].map(|seat| it.session().time_left(seat).unwrap());
    assert_eq!(clocks, [Err(Duration::from_secs(61)), Ok(Duration::from_secs(40))]);
    let racks = ["", "A"].map(|rack| rack.parse().unwrap()).to_vec();
    let settlement = Settlement::new(SettlementRule::Home, Some(NORTH), racks);
    it.play(Input::Finish(Some(settlement)));
    assert_eq!(
        (it.totals(), it.session().round().outcome()),
        ([11, -1], Some(Outcome::Won(NORTH)))
    );
}

#[test]
fn look_ups_can_be_shut_until_the_end() {
    let mut it = Evening::with(HouseRules { look_ups: false, ..Default::default() }, &["30"]);
    assert_eq!(it.session().lexicon().err(), Some(NoLookUps));
    it.play(Input::Finish(None));
    assert!(it.session().lexicon().unwrap().look_up("ran").valid);
}

#[test]
fn an_own_list_alone_decides_and_is_named() {
    let rules = HouseRules { word_list: Some("club".to_owned()), ..Default::default() };
    let mut it = Evening::with(rules, &["30", "20"]);
    assert!(it.session().list_name().contains("“club” is not here"));
    let list = crate::lists::list("club.txt", "zorbo\nqi\n");
    assert_eq!([(); 2].map(|()| it.host.keep_word_list_once(&list).unwrap().name), ["club"; 2]);
    let mut it = it.crash();
    it.agree(Action::Resume(None));
    assert_eq!(it.session().list_name(), "your list “club”");
    let mut finder = it.session().lexicon().unwrap().finder(&it.host);
    let found = loop {
        match finder.find("??", "", 9).unwrap() {
            Some(found) => break found,
            None => std::thread::yield_now(),
        }
    };
    assert_eq!(found.listed.iter().map(|it| &it.word).collect::<Vec<_>>(), ["QI"]);
    it.play(challenge(SOUTH, NORTH, "cat"));
    it.play(challenge(NORTH, SOUTH, "zorbo"));
    assert_eq!(it.totals(), [30, -30]);
}

#[test]
fn an_imported_game_is_never_ranked_and_adds_no_player() {
    let mut it = Evening::of(&["700", "650"]);
    assert_eq!(it.act(Action::Save("game.gcg".into())).unwrap(), Update::Asked);
    let (before, file) = (it.position().clone(), it.save("game.gcg"));
    it.act(Action::Load(file, Vec::new())).unwrap();
    assert_eq!(it.position(), &before);
    it.play(Input::Finish(None));
    assert_eq!(it.practice(), Some(Practice::Loaded));
    assert_eq!((it.leaders().len(), it.host.players().len()), (0, 2));
    assert_eq!(it.host.unfinished(GameKind::Scrabble).len(), 1, "the game in hand is untouched");
}

#[test]
fn turns_added_to_an_imported_game_are_not_dropped_by_the_next_import() {
    let gcg = "#player1 ann Ann\n#player2 bob Bob\n>ann: GJOABCD 8G JOG +22 22\n";
    let load = || Action::Load(File::new("club.gcg", gcg), Vec::new());
    let mut it = Evening::new(GameKind::Scrabble);
    it.act(load()).unwrap();
    it.play(Input::Score("31".into()));
    let first = it.session().round().header().id;
    assert_eq!(it.act(load()).unwrap(), Update::Asked);
    assert_eq!(it.game.question(), Some(&Question::Replace { counts_as_lost: false }));
    it.answer(true);
    it.agree(Action::Reopen(first));
    assert_eq!(it.totals(), [22, 31]);
}

#[test]
fn a_word_that_is_allowed_stands_at_no_cost_for_the_rest_of_the_game() {
    let mut it = Evening::of(&["8G ZORB"]);
    assert!(it.refusal(Input::Allow).contains("just after a challenge"));
    it.play(challenge(NORTH, SOUTH, ""));
    assert_eq!(it.totals(), [0, 0]);
    it.play(Input::Allow);
    assert_eq!(it.session().news(), "You allow ZORB, so the play stands.");
    it.play(Input::Typed("H7 z.RB".into()));
    let before = it.totals();
    it.play(challenge(SOUTH, NORTH, ""));
    assert_eq!((it.totals(), before[0], it.practice()), (before, 30, None));

    let (lines, file) = (it.position().lines().to_vec(), it.save("game.gcg"));
    it.agree(Action::Load(file, Vec::new()));
    assert_eq!(it.position().lines(), lines);
}

#[test]
fn the_end_is_offered_after_every_sixth_scoreless_turn() {
    let mut it = Evening::of(&["30"]);
    let offers = [(); 12].map(|()| {
        it.play(Input::Pass);
        it.session().is_stalled()
    });
    let turns: Vec<_> = (1..).zip(offers).filter(|offer| offer.1).map(|offer| offer.0).collect();
    assert_eq!(turns, [6, 12]);
}

#[test]
fn the_next_player_starts_the_next_game_and_wins_add_up() {
    let mut it = Evening::of(&["12+8"]);
    for (starter, score) in [(SOUTH, "5"), (NORTH, "7")] {
        it.play(Input::Finish(None));
        let next = it.session().next_game().unwrap();
        it.agree(Action::Start(next));
        assert_eq!(it.session().round().setup().first, starter);
        it.play(Input::Score(score.into()));
    }
    it.play(Input::Finish(None));
    assert_eq!(it.session().wins(&it.host), [2, 1]);
    assert_eq!(wins_table(&it.host, "").rows[0].name, "North");
}
