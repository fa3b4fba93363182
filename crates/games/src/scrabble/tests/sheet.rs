use std::time::Duration;

use crate::ranking::Verdict::{Drew, Lost};
use crate::round::{Entry, Event, Refused};
use crate::scrabble::*;
use crate::testing::round_of;
use crate::{Game, Outcome, Round, Seat};

const NORTH: Seat = Seat(0);
const SOUTH: Seat = Seat(1);
const EAST: Seat = Seat(2);

struct Sheet(Round<Scrabble>);

type Done = Result<(), Refused<Refusal>>;

fn typed(text: &str) -> Move {
    match text.parse() {
        Ok(Points::ZERO) => Move::Pass,
        Ok(points) => Move::Score(points),
        Err(_) => Move::Place(text.parse().unwrap()),
    }
}

impl Sheet {
    fn with(players: usize, failed_challenge: FailedChallenge, turns: &[&str]) -> Self {
        let rules = HouseRules { failed_challenge, ..HouseRules::default() };
        let mut sheet = Self(round_of(Setup::new(players, rules), []));
        turns.iter().for_each(|turn| sheet.enter(turn).unwrap());
        sheet
    }

    fn of(turns: &[&str]) -> Self {
        Self::with(2, FailedChallenge::PlayScore, turns)
    }

    fn game(&self) -> &Scrabble {
        self.0.position()
    }

    fn totals(&self) -> Vec<i64> {
        Seat::all(self.game().seats()).map(|seat| self.game().total(seat)).collect()
    }

    fn event(&mut self, event: Event<Move>) -> Done {
        self.0.append(Entry { at: Duration::ZERO, event })
    }

    fn make(&mut self, mv: Move) -> Done {
        self.event(Event::Move { seat: self.game().to_move(), mv })
    }

    fn enter(&mut self, text: &str) -> Done {
        self.make(typed(text))
    }

    /// The lines that the latest move wrote.
    fn news(&self) -> Vec<String> {
        let text =
            |line: &Line| format!("{}: {} {:+}", self.0.name(line.seat), line.kind, line.points);
        self.game().latest_lines().iter().map(text).collect()
    }

    fn challenge(&mut self, seat: Seat, by: Seat, good: bool) -> Done {
        let line = self.game().open_to_challenge(seat, by).map_err(Refused::Rule)?;
        let placed = line.play().unwrap().placed.as_ref();
        let words = placed.map_or(vec!["WORD".parse().unwrap()], ScoredPlay::plain_words);
        let phonies = if good { Vec::new() } else { words.clone() };
        let mv = Move::Challenge(Challenge { play: line.source, words, phonies });
        self.event(Event::Move { seat: by, mv })
    }

    fn settle(&mut self, rule: SettlementRule, out: Option<Seat>, racks: &[&str]) -> Done {
        let racks = racks.iter().map(|rack| rack.parse().unwrap()).collect();
        let settlement = Some(Settlement::new(rule, out, racks));
        let mv = Move::Finish(Finish { settlement, minutes_over: Vec::new() });
        self.event(Event::Move { seat: NORTH, mv })
    }
}

#[test]
fn a_score_is_a_whole_number_up_to_two_thousand() {
    for (text, read) in [
        (" 30 ", Ok(30)),
        ("0", Ok(0)),
        ("2000", Ok(2000)),
        ("2001", Err(NotPoints::TooHigh)),
        ("99999999999999999999999", Err(NotPoints::TooHigh)),
        ("-5", Err(NotPoints::Negative)),
        ("1.5", Err(NotPoints::NotWhole)),
        ("12+8", Ok(20)),
        (" 12 + 8+50 ", Ok(70)),
        ("12+", Err(NotPoints::NotWhole)),
        ("12+-8", Err(NotPoints::NotWhole)),
        ("1999+2", Err(NotPoints::TooHigh)),
        ("99999999999999999999+1", Err(NotPoints::TooHigh)),
        ("ten", Err(NotPoints::NotWhole)),
        (" ", Err(NotPoints::Empty)),
    ] {
        assert_eq!(text.parse().map(Points::get), read, "{text}");
    }
    assert_eq!(Points::try_from(-1), Err(NotPoints::Negative));
}

#[test]
fn a_failed_challenge_costs_what_the_house_rule_says() {
    for (rule, totals, to_move) in [
        (FailedChallenge::PlayScore, [30, 70], SOUTH),
        (FailedChallenge::TenPoints, [30, 90], SOUTH),
        (FailedChallenge::Turn, [30, 100], NORTH),
        (FailedChallenge::Nothing, [30, 100], SOUTH),
        (FailedChallenge::GivesFive, [35, 100], SOUTH),
    ] {
        let mut sheet = Sheet::with(2, rule, &["0", "100", "30"]);
        sheet.challenge(NORTH, SOUTH, true).unwrap();
        assert_eq!((sheet.totals(), sheet.game().to_move()), (totals.to_vec(), to_move));
    }
}

#[test]
fn a_phony_loses_its_points_and_is_not_the_best_play() {
    let mut sheet = Sheet::of(&["12", "5", "80"]);
    sheet.challenge(NORTH, SOUTH, false).unwrap();
    assert_eq!((sheet.totals(), sheet.game().to_move()), (vec![12, 5], SOUTH));
    assert_eq!((sheet.game().best(NORTH), sheet.game().average(NORTH)), (12, Some(6.0)));
    assert_eq!(sheet.game().progress(NORTH), [0, 12, 12]);
}

#[test]
fn only_another_players_unchallenged_score_can_be_challenged() {
    let mut sheet = Sheet::of(&["30", "0"]);
    assert_eq!(sheet.challenge(SOUTH, NORTH, true), Err(Refused::Rule(Refusal::NotScored)));
    assert_eq!(sheet.challenge(NORTH, NORTH, true), Err(Refused::Rule(Refusal::OwnPlay)));
    sheet.challenge(NORTH, SOUTH, true).unwrap();
    assert_eq!(sheet.challenge(NORTH, SOUTH, true), Err(Refused::Rule(Refusal::ChallengedBefore)));
    assert_eq!(sheet.totals(), [30, -30]);
}

#[test]
fn the_third_player_can_challenge_before_the_second_has_played() {
    let mut sheet = Sheet::with(3, FailedChallenge::Turn, &["30"]);
    sheet.challenge(NORTH, EAST, true).unwrap();
    assert_eq!(sheet.game().to_move(), SOUTH);
    sheet.enter("10").unwrap();
    assert_eq!(sheet.game().to_move(), NORTH, "East's turn is lost when it comes");
}

#[test]
fn with_the_board_only_the_latest_play_is_challenged_and_its_tiles_come_off() {
    let mut sheet = Sheet::with(3, FailedChallenge::PlayScore, &["8D WINDY"]);
    let before = sheet.game().board().cloned();
    sheet.enter("7C GALE").unwrap();
    assert_eq!(sheet.challenge(NORTH, EAST, false), Err(Refused::Rule(Refusal::NotLatest)));
    sheet.challenge(SOUTH, EAST, false).unwrap();
    assert_eq!((sheet.game().board().cloned(), sheet.totals()), (before, vec![32, 0, 0]));
    assert_eq!(sheet.challenge(NORTH, EAST, false), Err(Refused::Rule(Refusal::NotLatest)));
}

#[test]
fn a_bare_score_ends_the_use_of_the_board() {
    let mut sheet = Sheet::of(&["8D WINDY", "20"]);
    assert_eq!(sheet.game().board(), None);
    assert_eq!(sheet.enter("7C GALE"), Err(Refused::Rule(Refusal::BoardUnknown)));
}

#[test]
fn a_correction_keeps_later_turns_and_the_ranking() {
    let mut sheet = Sheet::of(&["10", "0", "20", "0", "30"]);
    sheet.event(Event::Correct { turn: 0, mv: typed("12") }).unwrap();
    assert_eq!((sheet.totals(), sheet.0.practice()), (vec![62, 0], None));
}

#[test]
fn a_penalty_follows_the_score_that_it_rested_on() {
    for (good, totals) in [(true, [25, 15]), (false, [0, 40])] {
        let mut sheet = Sheet::of(&["30"]);
        sheet.challenge(NORTH, SOUTH, good).unwrap();
        sheet.enter("40").unwrap();
        sheet.event(Event::Correct { turn: 0, mv: typed("25") }).unwrap();
        assert_eq!(sheet.totals(), totals);
    }
}

#[test]
fn a_verdict_is_never_moved_to_other_words() {
    let mut sheet = Sheet::of(&["8D WINDY"]);
    sheet.challenge(NORTH, SOUTH, true).unwrap();
    let corrected = sheet.event(Event::Correct { turn: 0, mv: typed("8D WINDZ") });
    assert_eq!(corrected, Err(Refused::Rule(Refusal::OtherWords)));
}

#[test]
fn racks_are_settled_by_either_rule() {
    use SettlementRule::{Home, Tournament};
    for (scores, rule, out, racks, totals, outcome) in [
        (["300", "305"], Home, Some(NORTH), ["", "QA?"], [311, 294], Outcome::Won(NORTH)),
        (["300", "305"], Tournament, Some(NORTH), ["", "QA?"], [322, 305], Outcome::Won(NORTH)),
        (["296", "304"], Home, Some(NORTH), ["", "H"], [300, 300], Outcome::Won(SOUTH)),
        (["296", "304"], Home, Some(NORTH), ["", "4"], [300, 300], Outcome::Won(SOUTH)),
        (["10", "6"], Tournament, Some(SOUTH), ["AE", ""], [10, 10], Outcome::Draw),
        (["310", "301"], Tournament, None, ["Q", "A"], [300, 300], Outcome::Draw),
        (["310", "301"], Home, None, ["Q", "A"], [300, 300], Outcome::Won(NORTH)),
        (["300", "300"], Tournament, None, ["V", "H"], [296, 296], Outcome::Draw),
    ] {
        let mut sheet = Sheet::of(&scores);
        sheet.settle(rule, out, &racks).unwrap();
        assert_eq!((sheet.totals(), sheet.0.outcome()), (totals.to_vec(), Some(outcome)));
    }
}

#[test]
fn a_tournament_tie_that_format_1_broke_stays_broken() {
    let stored = r#"{"finish":{"settlement":{"rule":"tournament","out":1,"racks":["AE",""]}}}"#;
    let mut sheet = Sheet::of(&["10", "6"]);
    sheet.make(serde_json::from_str(stored).unwrap()).unwrap();
    assert_eq!((sheet.totals(), sheet.0.outcome()), (vec![10, 10], Some(Outcome::Won(NORTH))));
}

#[test]
fn a_correction_keeps_the_rack_and_the_note_and_any_tiles_that_still_apply() {
    let rack = |tiles: &str| tiles.parse::<Rack>().unwrap();
    let old = Move::exchange_of(&rack("QU")).with_rack(&rack("AEIQUVV")).with_note(" Ugh. ");
    for (new, label) in [
        (Move::Exchange(2), "Exchange QU"),
        (Move::Exchange(3), "Exchange 3"),
        (Move::exchange_of(&rack("VV")), "Exchange VV"),
        (typed("30"), "Play"),
    ] {
        let mut sheet = Sheet::of(&[]);
        sheet.make(new.correcting(&old)).unwrap();
        let line = &sheet.game().lines()[0];
        let Annotation { rack, notes, .. } = &line.annotation;
        assert_eq!((&*line.label(), &**rack, &*notes.concat()), (label, "AEIQUVV", "Ugh."));
    }
    assert_eq!(Move::Pass.with_note("So.").with_note(""), Move::Pass);
}

#[test]
fn a_full_sheet_takes_no_entry_but_its_finish() {
    let mut sheet = Sheet::of(&vec!["1"; MOST_ENTRIES]);
    assert_eq!(sheet.enter("1"), Err(Refused::Rule(Refusal::TooManyEntries)));
    sheet.make(Move::Finish(Finish::default())).unwrap();
    assert_eq!(sheet.totals(), [10_000, 10_000]);
}

#[test]
fn a_draw_is_shared_by_the_leaders_alone() {
    // East ends level with the others, but was behind them before the racks were counted.
    let mut sheet = Sheet::with(3, FailedChallenge::PlayScore, &["304", "304", "301"]);
    sheet.settle(SettlementRule::Home, None, &["H", "V", "A"]).unwrap();
    let verdicts: Vec<_> = sheet.0.scores().iter().map(|score| score.verdict).collect();
    assert_eq!((sheet.totals(), verdicts), (vec![300; 3], vec![Drew, Drew, Lost]));
}

#[test]
fn impossible_racks_are_refused_and_change_nothing() {
    let mut sheet = Sheet::of(&["8H QUIZ"]);
    let before = sheet.game().clone();
    for racks in [&["", "Q"][..], &["A", "B"], &[""]] {
        assert!(sheet.settle(SettlementRule::Home, Some(NORTH), racks).is_err(), "{racks:?}");
    }
    assert_eq!(sheet.game(), &before);
}

#[test]
fn each_started_minute_over_costs_ten() {
    let rules = HouseRules { clock_minutes: Some(25), ..HouseRules::default() };
    let over = |seconds| rules.minutes_over(Duration::from_secs(seconds));
    assert_eq!([0, 1500, 1501, 1560, 1561].map(over), [0, 0, 1, 1, 2]);
    let mut sheet = Sheet::of(&["300", "290"]);
    let mv = Move::Finish(Finish { settlement: None, minutes_over: vec![2, 0] });
    sheet.event(Event::Move { seat: NORTH, mv }).unwrap();
    assert_eq!((sheet.totals(), sheet.0.outcome()), (vec![280, 290], Some(Outcome::Won(SOUTH))));
}

#[test]
fn a_failed_challenge_costs_one_turn_and_no_more() {
    let mut sheet = Sheet::with(3, FailedChallenge::Turn, &["30"]);
    sheet.challenge(NORTH, EAST, true).unwrap();
    assert_eq!([SOUTH, EAST].map(|seat| sheet.game().owes_a_turn(seat)), [false, true]);
    sheet.enter("10").unwrap();
    assert_eq!(sheet.news(), ["South: Play +10", "East: Lost turn +0"]);
    for score in ["1", "2"] {
        sheet.enter(score).unwrap();
    }
    assert_eq!((sheet.game().to_move(), sheet.game().owes_a_turn(EAST)), (EAST, false));
    sheet.enter("8").unwrap();
    assert_eq!(sheet.game().average(EAST), Some(4.0));
}

#[test]
fn an_exchange_is_of_a_rack_at_most_and_takes_the_turn() {
    let mut sheet = Sheet::of(&[]);
    assert_eq!(sheet.make(Move::Exchange(8)), Err(Refused::Rule(Refusal::ExchangeTooBig)));
    assert_eq!(sheet.game().average(NORTH), None);
    for (tiles, news) in [(7, "North: Exchange 7 +0"), (0, "South: Exchange +0")] {
        sheet.make(Move::Exchange(tiles)).unwrap();
        assert_eq!(sheet.news(), [news]);
    }
}

#[test]
fn the_board_is_kept_where_it_was_agreed_or_has_been_used() {
    let rules = HouseRules { board: true, ..HouseRules::default() };
    let mut agreed = Sheet(round_of(Setup::new(2, rules.clone()), []));
    assert_eq!(agreed.enter("30"), Err(Refused::Rule(Refusal::BoardNeeded)));
    assert_eq!((agreed.game().rules(), agreed.game().board()), (&rules, Some(&Board::default())));
    assert_eq!(Sheet::of(&[]).game().board(), None);

    let used = Sheet::of(&["8D WINDY"]);
    assert!(used.game().board().is_some_and(|board| !board.is_empty()));
    assert_eq!(used.game().lines()[0].placed().map(ScoredPlay::score), Some(32));
    assert_eq!(used.news(), ["North: 8D WINDY +32"]);
}

#[test]
fn a_setup_has_two_to_four_seats_one_of_which_starts_and_a_sensible_clock() {
    for (players, first, clock_minutes, refusal) in [
        (1, NORTH, None, Some(Refusal::Players(1))),
        (5, NORTH, None, Some(Refusal::Players(5))),
        (2, EAST, None, Some(Refusal::Seats)),
        (2, NORTH, Some(0), Some(Refusal::Clock(0))),
        (2, NORTH, Some(181), Some(Refusal::Clock(181))),
        (3, EAST, Some(180), None),
    ] {
        let rules = HouseRules { clock_minutes, ..HouseRules::default() };
        assert_eq!(Scrabble::start(&Setup { first, ..Setup::new(players, rules) }).err(), refusal);
    }
}

#[test]
fn players_are_ranked_by_their_totals_with_their_best_plays() {
    let mut sheet = Sheet::with(3, FailedChallenge::PlayScore, &["10", "40", "30", "15", "2"]);
    assert_eq!(sheet.game().standings(), [SOUTH, EAST, NORTH]);
    assert_eq!(sheet.game().progress(NORTH), [0, 10, 25]);
    sheet.make(Move::Finish(Finish::default())).unwrap();
    let scores = sheet.0.scores().into_iter();
    let figures: Vec<_> = scores.map(|it| (it.figures.figure, it.figures.highlight)).collect();
    assert_eq!(figures, [(25, 15), (42, 40), (30, 30)]);
}

#[test]
fn whoever_alone_holds_nothing_went_out() {
    let out = |racks: [&str; 3]| {
        let racks = racks.map(|rack| rack.parse().unwrap()).to_vec();
        Settlement::of(SettlementRule::Home, racks).map(|settled| settled.map(|it| it.out))
    };
    assert_eq!(out(["Q", "", "A"]), Ok(Some(Some(SOUTH))));
    assert_eq!(out(["Q", "4", "A"]), Ok(Some(None)));
    assert_eq!(out(["", "", ""]), Ok(None));
    assert_eq!(out(["", "", "A"]), Err(Refusal::SeveralOut));
}

#[test]
fn the_end_writes_a_line_for_each_rack_and_each_clock_that_ran_over() {
    let racks = ["", "QA?"].map(|rack| rack.parse().unwrap()).to_vec();
    let settlement = Settlement::of(SettlementRule::Home, racks).unwrap();
    let finish =
        |minutes_over| Move::Finish(Finish { settlement: settlement.clone(), minutes_over });
    let mut sheet = Sheet::of(&["30"]);
    assert_eq!(sheet.make(finish(vec![0; 3])), Err(Refused::Rule(Refusal::Seats)));
    sheet.make(finish(vec![0, 1])).unwrap();
    assert_eq!(
        sheet.news(),
        ["North: Went out +11", "South: Rack QA? -11", "South: 1 min over -10"]
    );
}

#[test]
fn a_score_that_was_corrected_to_nothing_leaves_the_play_before_it_to_challenge() {
    let mut sheet = Sheet::of(&["30", "5", "20"]);
    sheet.event(Event::Correct { turn: 2, mv: Move::Score(Points::ZERO) }).unwrap();
    assert_eq!(sheet.game().open_to_challenge(NORTH, SOUTH).map(|line| line.source), Ok(0));
}

#[test]
fn house_rules_say_what_they_do() {
    assert_eq!(FailedChallenge::TenPoints.wording(), "costs ten points");
    assert_eq!(SettlementRule::ALL.map(SettlementRule::title), ["Home rule", "Tournament rule"]);
    assert_eq!(SettlementRule::ALL.map(|rule| rule.wording().contains("double")), [false, true]);
}

#[test]
fn stored_moves_keep_their_form() {
    let stored = r#"[{"score":30},{"place":"8D WI.Dy"},{"place-for":["D8 WINDY",30]},"pass",
        {"exchange":3},{"challenge":{"play":0,"words":["ZORB"],"phonies":["ZORB"]}},
        {"adjust":["time",-10]},{"finish":{"settlement":{"rule":"home","out":0,
        "racks":["","QA?",4]},"minutes_over":[0,1,0]}}]"#;
    let moves: Vec<Move> = serde_json::from_str(stored).unwrap();
    let stored: serde_json::Value = serde_json::from_str(stored).unwrap();
    assert_eq!(serde_json::to_value(moves).unwrap(), stored);
}

/// The reference keeps each play with whoever challenged it, and adds everything up afresh.
#[test]
fn random_sheets_add_up_as_the_reference_does() {
    type Verdict = Option<(usize, bool)>;
    let mut dice = fastrand::Rng::with_seed(7);
    for _ in 0..100 {
        let players = dice.usize(PLAYERS);
        let mut sheet = Sheet::with(players, FailedChallenge::PlayScore, &[]);
        let mut plays: Vec<(usize, i64, Verdict)> = Vec::new();
        for _ in 0..40 {
            let (seat, by, points) =
                (dice.usize(..players), dice.usize(..players), dice.i64(1..99));
            match dice.u8(..4) {
                0 => {
                    let good = dice.bool();
                    let last = (0..plays.len()).rfind(|turn| turn % players == seat);
                    let open = last.filter(|&turn| plays[turn].2.is_none() && seat != by);
                    let done = sheet.challenge(Seat(seat as u8), Seat(by as u8), good);
                    assert_eq!(done.is_ok(), open.is_some());
                    open.into_iter().for_each(|turn| plays[turn].2 = Some((by, good)));
                }
                1 if !plays.is_empty() => {
                    let play = dice.usize(..plays.len());
                    plays[play].1 = points;
                    let mv = typed(&points.to_string());
                    sheet.event(Event::Correct { turn: plays[play].0, mv }).unwrap();
                }
                _ => {
                    plays.push((sheet.0.turns().len(), points, None));
                    sheet.enter(&points.to_string()).unwrap();
                }
            }
            let mut totals = vec![0; players];
            for (turn, &(_, points, challenge)) in plays.iter().enumerate() {
                totals[turn % players] += points;
                if let Some((by, good)) = challenge {
                    totals[if good { by } else { turn % players }] -= points;
                }
            }
            assert_eq!(sheet.totals(), totals);
        }
        let replayed = Round::<Scrabble>::replay(&sheet.0.record(Duration::ZERO)).unwrap();
        assert_eq!(replayed.position(), sheet.game());
    }
}
