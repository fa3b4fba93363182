//! Scrabble against the computer, and the study of a game.

use parlour_games::round::Practice;
use parlour_games::scrabble::{COMPUTER, HouseRules, Level, Line};
use parlour_games::{Game, GameKind, Seat};
use parlour_play::scrabble::*;
use parlour_play::{Action, File, Update};
use parlour_words::{dictionary, is_kept_out};

type Evening = crate::room::Room<ScrabbleAdapter>;

const PLAYS: Wanted = Wanted { plays: true, review: false };

fn against(level: Level) -> Evening {
    let mut it = Evening::new(GameKind::Scrabble);
    let player = it.player("North");
    it.agree(Action::Start(Start::against(level, player, HouseRules::default())));
    it
}

fn answered(it: &mut Evening, input: Input) {
    it.play(input);
    if it.session().is_computers_turn() {
        it.game.wait();
        assert_eq!(it.act(Action::ComputerMove).unwrap(), Update::Played);
    }
}

fn loaded(record: &str) -> Evening {
    let mut it = Evening::new(GameKind::Scrabble);
    let text = format!("#player1 n North\n#player2 s South\n{record}");
    it.agree(Action::Load(File::new("game.gcg", text.into_bytes()), Vec::new()));
    it
}

#[test]
fn a_whole_game_uses_every_tile_and_counts_for_its_levels_table() {
    let mut it = against(Level::Beginner);
    while !it.session().is_over() {
        answered(&mut it, Input::Pass);
    }
    let game = it.position().clone();
    assert_eq!((game.bag(), it.session().status()), (Some(0), "Computer wins".into()));
    for word in game.lines().iter().filter_map(Line::placed).flat_map(|it| it.plain_words()) {
        let word = word.to_string();
        assert!(dictionary::is_everyday(&word) && !is_kept_out(&word), "{word}");
    }
    assert_eq!(it.host.score_tables(GameKind::Scrabble), ["beginner"]);
    assert_eq!(it.session().wins(&it.host), [0, 1]);

    let file = it.save("game.gcg");
    assert!(!String::from_utf8_lossy(&file.bytes).contains("\"bag\""));
    let next = it.session().next_game().unwrap();
    assert!(matches!(it.agree(Action::Load(file, Vec::new())), Update::Opened(_)));
    let told = |line: &Line| {
        (line.kind.clone(), line.total, line.is_turn().then(|| line.annotation.clone()))
    };
    let sheet = |lines: &[Line]| lines.iter().map(told).collect::<Vec<_>>();
    assert_eq!(sheet(it.position().lines()), sheet(game.lines()));
    it.agree(Action::Start(next));
    assert!(it.session().is_computers_turn(), "it is the computer's turn to start");
}

#[test]
fn the_computers_tiles_are_nowhere_to_be_seen_until_the_end() {
    let mut it = against(Level::Expert);
    let held = it.position().rack(COMPUTER).unwrap().to_string();
    answered(&mut it, Input::Pass);
    assert!(it.position().column(COMPUTER).all(|line| line.annotation.rack.is_empty()));
    let mut study = it.session().study();
    study.go_to(1);
    assert_eq!((study.rack(), study.advice()), (String::new(), Err(&NoPlays::Hidden)));
    let record = String::from_utf8(it.save("game.gcg").bytes).unwrap();
    let uses_all = it.position().latest_play().unwrap().placed().unwrap().bonus() > 0;
    assert!(uses_all || !record.contains(&held), "{record}");
}

#[test]
fn a_phony_or_a_bare_score_is_refused_and_an_undo_is_help() {
    let mut it = against(Level::Beginner);
    let rack = it.position().rack(Seat::FIRST).unwrap().to_string();
    let phony = rack.replace('?', "q");
    assert!(it.refusal(Input::Typed(format!("8H {phony}"))).contains("is not a word"));
    assert!(it.refusal(Input::Typed("30".into())).starts_with("Against the computer"));
    assert!(it.refusal(Input::Finish(None)).starts_with("Against the computer"));
    answered(&mut it, Input::Typed(format!("exchange {}", &rack[..3])));
    assert!(it.refusal(Input::Correct { source: 1, typed: "pass".into() }).starts_with("Against"));

    let before = it.position().clone();
    let mut it = it.crash();
    it.agree(Action::Resume(None));
    assert_eq!((it.position(), it.practice()), (&before, None));
    assert_eq!(it.act(Action::Undo).unwrap(), Update::Asked);
    it.answer(true);
    assert_eq!(it.position().rack(Seat::FIRST).unwrap().to_string(), rack);
    assert_eq!((it.position().to_move(), it.practice()), (Seat::FIRST, Some(Practice::Undo)));
}

#[test]
fn the_coach_marks_the_play_that_was_made_and_finds_the_missed_bingo() {
    let it = loaded(">n: AEINRST 8G AT +4 4\n#note Too quick\n>s: - +0 0\n");
    let mut study = it.session().study();
    study.go_to(0);
    assert_eq!(study.story(), "North plays AT, across from G8, for 4 points, and has 4.");
    assert_eq!((study.heading(), study.note()), ("Move 1 of 2".into(), "Too quick".into()));
    study.poll(Wanted { review: true, ..PLAYS });
    study.wait();
    let plays = study.plays();
    assert!(plays[0].play.is_bingo() && !plays[0].was_played);
    let own = plays.last().unwrap();
    assert_eq!((own.was_played, own.rank, own.play.score), (true, None, 4));
    assert!(!study.plays_caption().unwrap().contains("best"), "nothing is proven");
    let rows = study.review_rows();
    assert!(rows.len() == 1 && rows[0].loss > 10 && rows[0].missed.is_some(), "{rows:?}");
    assert!(study.review_of(Seat::FIRST).unwrap().ends_with("in 1 turn, and missed 1 bingo."));
}

#[test]
fn a_rack_that_is_given_must_be_possible() {
    let mut it = Evening::new(GameKind::Scrabble);
    let players = it.host.players_named(&["North", "South"]).unwrap();
    it.agree(Action::Start(Start::new(players, HouseRules::default())));
    let from = |rack: &str, turn: &str| Input::FromRack {
        typed: rack.into(),
        turn: Box::new(Input::Typed(turn.into())),
    };
    assert_eq!(it.refusal(from("JOE", "8G JOG")), "That turn uses a tile that the rack lacks: G.");
    it.play(from("jogs", "8G JOG"));
    assert_eq!(it.position().lines()[0].annotation.rack, "JOGS");

    let mut study = it.session().study();
    assert_eq!(study.advice(), Err(&NoPlays::NoRack));
    let refusal = study.set_rack("JAM").unwrap_err().to_string();
    assert_eq!(refusal, "The rack and the board have more of J than the set does.");
    it.play(Input::Typed("30".into()));
    assert_eq!(it.session().study().advice(), Err(&NoPlays::NoBoard));
}

#[test]
fn the_review_writes_a_blank_as_a_small_letter() {
    let it = loaded(">n: ?AEIJNO 8G JOg +18 18\n>s: AEIRSTU 8G ...S +10 10\n");
    let mut study = it.session().study();
    study.poll(Wanted { review: true, plays: false });
    study.wait();
    let titles: Vec<_> = study.review_rows().into_iter().map(|row| row.title).collect();
    assert_eq!(titles, ["1. 8G JOg for 18", "2. 8G JOgS for 10"]);
}

#[test]
fn racks_given_after_the_end_go_into_one_copy_and_the_result_stands() {
    let mut it = Evening::new(GameKind::Scrabble);
    let players = it.host.players_named(&["North", "South"]).unwrap();
    it.agree(Action::Start(Start::new(players, HouseRules::default())));
    it.play(Input::Typed("8G JOG".into()));
    it.play(Input::Typed("8G JOGS".into()));
    it.play(Input::Finish(None));
    let ranked = it.session().round().header().id;
    let [copy, again] = [(0, "JOGGING"), (1, "RETAINS")].map(|(source, rack)| {
        it.agree(Action::Play(Input::Rack { source, typed: rack.into() }));
        it.session().round().header().id
    });
    assert!(copy != ranked && copy == again);

    let mut it = it.crash();
    it.agree(Action::Reopen(copy));
    let racks: Vec<_> = it.session().entries().map(|line| line.annotation.rack.as_str()).collect();
    assert_eq!(racks, ["JOGGING", "RETAINS"]);
    assert!(it.session().is_over());
    assert_eq!(it.session().wins(&it.host), [1, 0]);
}
