use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use parlour_games::scrabble::{Challenge, Finish, HouseRules, Move, Scrabble, Setup};
use parlour_games::{Game, Seat, Turn};

use super::{LEXICON, NEVER, position, self_play};
use crate::scrabble::engine::{Generator, Playout};
use crate::scrabble::simulation::{Aim, Simulation};
use crate::scrabble::*;

fn sheet(players: usize) -> Scrabble {
    Scrabble::start(&Setup::new(players, HouseRules::default())).unwrap()
}

fn enter(game: &mut Scrabble, mv: Move) {
    game.play(&Turn { seat: game.to_move(), at: Duration::ZERO, mv }).unwrap();
}

fn place(game: &mut Scrabble, rack: &str, placement: &str) {
    enter(game, Move::Place(placement.parse().unwrap()).with_rack(&rack.parse().unwrap()));
}

/// Plays a game at one level, and has the rules check and score each move.
fn play_out(players: usize, level: usize, seed: u64, is_everyday: fn(&str) -> bool) -> Scrabble {
    let (mut game, mut sheet) = (Playout::new(players, seed), sheet(players));
    while game.mover().is_some() {
        let (position, seed) = (game.position(), seed + sheet.lines().len() as u64);
        assert_eq!(Position::before(&sheet, usize::MAX, &position.rack()).as_ref(), Ok(&position));
        let play = choose(&LEXICON, &position, STRENGTHS[level - 1], is_everyday, seed, &NEVER);
        let mv = match &play.action {
            Action::Place(placement) => {
                let scored = sheet.evaluate(placement).unwrap();
                assert_eq!((&scored.placement, scored.score()), (placement, play.score));
                Move::Place(placement.clone())
            }
            Action::Exchange(tiles) => Move::exchange_of(tiles),
            Action::Pass => Move::Pass,
        };
        enter(&mut sheet, mv.with_rack(&position.rack()));
        game.play(&game.grid().interpret(&play.action, game.rack()).unwrap(), &LEXICON);
    }
    enter(&mut sheet, Move::Finish(Finish::default()));
    sheet
}

fn first_review(lexicon: &Lexicon, game: &Scrabble) -> Review {
    let (stop, mut reports) = (AtomicBool::new(false), Vec::new());
    review(lexicon, &Record::of(game), &stop, |review| {
        reports.push(review);
        stop.store(true, Relaxed);
    });
    assert_eq!(reports.len(), 1, "a review that is stopped reports no more");
    reports.remove(0)
}

#[test]
fn each_level_outscores_the_one_below() {
    let points = |level| {
        let games = (0..8).map(|seed| play_out(2, level, seed * 100, |word| word.len() < 6));
        games.map(|game| game.total(Seat(0)) + game.total(Seat(1))).sum::<i64>()
    };
    assert!([1, 3, 5].map(points).is_sorted());
    assert!(STRENGTHS.map(|strength| strength.average).is_sorted());
}

#[test]
fn the_weakest_levels_make_only_everyday_words_in_either_direction() {
    for level in [1, 2] {
        let game = play_out(3, level, 7, |word| !word.contains('O'));
        let words = Vec::from_iter(
            game.lines()
                .iter()
                .filter_map(|line| line.placed())
                .flat_map(|play| play.plain_words()),
        );
        assert!(words.len() > 20 && words.iter().all(|word| !word.to_string().contains('O')));
    }
}

#[test]
fn a_game_by_equity_loses_nothing_at_first_sight_and_a_weak_one_does() {
    for players in 2..=4 {
        let game = play_out(players, 5, 3, |_| true);
        let review = first_review(&LEXICON, &game);
        assert_eq!(review.turns.len(), game.lines().len());
        assert!(review.turns.iter().all(|turn| turn.loss == 0.0 && turn.top == turn.played));
        assert!(
            first_review(&LEXICON, &play_out(players, 1, 3, |_| true)).total_loss(Seat(1)) > 50.0
        );
    }
}

#[test]
fn a_review_finds_missed_bingos_and_the_turn_that_took_the_lead() {
    let (lexicon, mut game) = (Lexicon::new(["AT", "RETAINS", "NASTIER", "ZA", "TA"]), sheet(2));
    place(&mut game, "AEINRST", "8G AT");
    place(&mut game, "", "G7 Z.");
    place(&mut game, "EINRS", "8G ..E");
    assert_eq!(first_review(&lexicon, &game).deciding, None);
    enter(&mut game, Move::Finish(Finish::default()));
    let review = first_review(&lexicon, &game);
    assert_eq!(Vec::from_iter(review.turns.iter().map(|turn| turn.line)), [0, 2]);
    let mut missed =
        Vec::from_iter(review.turns[0].missed_bingos.iter().map(|play| (&*play.word, play.score)));
    missed.sort_unstable();
    assert_eq!(missed, [("NASTIER", 66), ("RETAINS", 66)]);
    assert!(review.turns[0].top.is_bingo() && review.turns[0].loss > 20.0);
    assert_eq!(
        review.deciding,
        Some(DecidingTurn { line: 1, seat: Seat(1), reason: Reason::TookLead })
    );
}

#[test]
fn a_game_that_is_led_from_the_start_is_decided_by_the_highest_score() {
    let mut game = sheet(2);
    place(&mut game, "", "8G AT");
    enter(&mut game, Move::Pass);
    place(&mut game, "", "G7 Z.");
    enter(&mut game, Move::Pass);
    place(&mut game, "", "8G ..E");
    enter(&mut game, Move::Finish(Finish::default()));
    assert_eq!(
        first_review(&LEXICON, &game).deciding,
        Some(DecidingTurn { line: 2, seat: Seat(0), reason: Reason::PulledAway })
    );
}

#[test]
fn a_withdrawn_play_is_a_pass_and_leaves_the_board() {
    let mut game = sheet(2);
    place(&mut game, "AEINRST", "8G TS");
    let words = vec!["TS".parse().unwrap()];
    enter(&mut game, Move::Challenge(Challenge { play: 0, words: words.clone(), phonies: words }));
    assert_eq!(first_review(&LEXICON, &game).turns[0].played.action, Action::Pass);
    let now = Position::before(&game, game.lines().len(), &"B".parse().unwrap());
    assert_eq!(now, Ok(position("15", "B/ 0/0 1")));
}

#[test]
fn a_won_endgame_that_is_thrown_away_decides_the_game() {
    let mut ends = (0..).filter_map(|seed| Some(self_play(2, seed).pop()?.position()));
    let mut position =
        ends.find(|position| position.is_endgame() && position.rack.len() < 4).unwrap();
    // With best play the mover draws.
    position.lead = -solve(&LEXICON, &position, &NEVER).unwrap().value as i32;
    let turn = record::Turn {
        line: 9,
        seat: Seat(0),
        position,
        played: record::Played::Known(Action::Pass),
    };
    let (record, mut reports) =
        (Record { turns: vec![turn], last_lead: Some((3, Seat(1))), breakaway: None }, Vec::new());
    review(&LEXICON, &record, &NEVER, |review| {
        reports.push((review.turns[0].basis, review.deciding.unwrap().reason))
    });
    assert_eq!(reports, [(Basis::Equity, Reason::TookLead), (Basis::Proven, Reason::LostEndgame)]);
}

#[test]
fn the_play_that_a_hint_names_loses_nothing_in_the_review() {
    let game = play_out(2, 5, 3, |_| true);
    let mut record = Record::of(&game);
    record.turns.truncate(12);
    for turn in &mut record.turns {
        let hinted =
            |advice: Advice| turn.played = record::Played::Known(advice.plays[0].action.clone());
        advise(&LEXICON, &turn.position, None, 10, &NEVER, hinted);
    }
    let mut losses = Vec::new();
    review(&LEXICON, &record, &NEVER, |it| {
        losses = it.turns.iter().map(|turn| turn.loss).collect()
    });
    assert_eq!(losses, [0.0; 12]);
}

#[test]
fn advice_values_a_word_that_it_does_not_know_and_never_lists_it() {
    let (lexicon, position) = (Lexicon::new(["AT", "TA"]), position("15", "AEIQSTZ/"));
    let (own, mut reports) = (Action::Place("8H QZ".parse().unwrap()), Vec::new());
    advise(&lexicon, &position, Some(&own), 20, &NEVER, |advice| reports.push(advice));
    assert_eq!(
        Vec::from_iter(reports.iter().map(|advice| advice.basis)),
        [Basis::Equity, Basis::Simulated]
    );
    for Advice { plays, own, .. } in reports {
        assert_eq!(own.unwrap().score, 40);
        assert!(plays.len() == 20 && plays.iter().all(|play| play.word != "QZ"));
    }
}

#[test]
fn a_simulation_corrects_a_wrong_first_guess() {
    for (players, aim) in [(2, Aim::Winning), (4, Aim::Points)] {
        let (position, mut generator) = (
            position("15", &format!("ABEORSZ{}", "/".repeat(players - 1))),
            Generator::new(&LEXICON),
        );
        let grid = position.grid(&LEXICON);
        let best = generator.best(&grid, position.rack, &position.leave_values(), true);
        let mut moves = [engine::Move { equity: 9000, ..engine::Move::default() }, best];
        Simulation { position: &position, grid: &grid, aim, budget: u64::MAX / 2, seed: 0 }.rank(
            &mut generator,
            &mut moves,
            None,
            &NEVER,
        );
        assert!(moves[0].is(&best) && moves[0].equity > moves[1].equity);
    }
}
