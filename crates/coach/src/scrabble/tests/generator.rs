use std::fs;

use super::reference::{Board, Reference, found};
use super::{LEXICON, WORDS, position, self_play};
use crate::scrabble::engine::{Generator, LeaveValues, Leaves, Tiles};
use crate::scrabble::{Action, Lexicon, Order, Position, plays};

fn check(lexicon: &Lexicon, reference: &Reference<'_>, position: &Position) {
    let mut listed =
        Vec::from_iter(plays(lexicon, position, Order::Score, usize::MAX).iter().map(found));
    listed.sort();
    let expected = reference.placements(&Board::of(position), &position.rack().to_string());
    assert!(
        listed.iter().eq(&expected),
        "{} against {} in {position:?}",
        listed.len(),
        expected.len()
    );
}

#[test]
fn the_placements_are_those_of_the_plain_generator() {
    let reference = Reference::new(&WORDS);
    for (turn, game) in self_play(2, 1).iter().enumerate().step_by(3) {
        let mut position = game.position();
        let blanks = std::iter::repeat_n(27, turn / 3 % 3);
        position.rack = blanks
            .chain(position.rack.as_slice().iter().copied().filter(|&tile| tile != 27))
            .take(6)
            .collect();
        check(&LEXICON, &reference, &position);
        check(&LEXICON, &reference, &game.position());
    }
}

#[test]
#[ignore = "takes minutes, and needs the folder of positions.tsv and words.txt in SCRABBLE_DATA"]
fn so_are_those_of_other_engines_positions() {
    let read = |name| fs::read_to_string(std::env::var("SCRABBLE_DATA").unwrap() + name).unwrap();
    let words = Vec::from_iter(read("/words.txt").lines().map(String::from));
    let (lexicon, reference) =
        (Lexicon::new(words.iter().map(String::as_str)), Reference::new(&words));
    for row in read("/positions.tsv").lines().skip(1) {
        check(&lexicon, &reference, &row.split('\t').nth(2).unwrap().parse().unwrap());
    }
}

#[test]
fn the_bounds_never_hide_the_best_move() {
    let mut generator = Generator::new(&LEXICON);
    for game in (0..30).flat_map(|seed| self_play(2 + seed as usize % 3, seed)) {
        let (position, grid, rack) = (game.position(), game.grid(), game.rack());
        for values in [LeaveValues::NONE, position.leave_values()] {
            let best = generator.best(grid, rack, &values, position.may_exchange());
            let all = generator.all(grid, rack, &values, position.may_exchange());
            assert_eq!(all.iter().map(|mv| mv.equity).max(), Some(best.equity), "{position:?}");
            assert!(all.contains(&best));
        }
    }
}

#[test]
fn a_board_kept_up_move_by_move_is_the_same_as_one_read_afresh() {
    for game in (0..10).flat_map(|seed| self_play(2, seed)) {
        assert!(*game.grid() == game.position().grid(&LEXICON));
        assert_eq!(game.position().bag(), game.bag());
    }
}

#[test]
fn a_move_that_is_described_is_read_back_with_its_score() {
    let mut generator = Generator::new(&LEXICON);
    for game in self_play(2, 2) {
        let (grid, rack) = (game.grid(), game.rack());
        for mv in generator.all(grid, rack, &LeaveValues::NONE, true).iter().step_by(5) {
            let play = grid.describe(mv, rack);
            assert!(grid.interpret(&play.action, rack).is_some_and(|read| read.is(mv)), "{play}");
        }
    }
}

#[test]
fn a_word_can_fill_a_line_and_cover_two_triples() {
    let lexicon = Lexicon::new(["oxyphenbutazone", "too-long-or-not-letters", "é", ""]);
    let rows = "1XYP1E1B1TA1ON1/7A7/7A7/7A7/7A7/7A7/7A7/7A7/15/15/15/15/15/15/15";
    let mut position = position("15", "EHNOUZ/");
    for (row, text) in position.squares.iter_mut().zip(rows.split('/')) {
        let squares = text.replace('7', "1111111").replace("15", &"1".repeat(15));
        row.iter_mut()
            .zip(squares.bytes())
            .for_each(|(to, c)| *to = if c == b'1' { 0 } else { c - b'@' });
    }
    let top = &plays(&lexicon, &position, Order::Score, 1)[0];
    // The letters are worth 41, the Z is doubled, and the centre's triple word is spent.
    assert_eq!((top.to_string(), top.score), ("1A OXYPHENBUTAZONE".to_owned(), (41 + 10) * 9));
}

#[test]
fn a_leave_is_worth_the_sum_of_its_terms() {
    let weights = Vec::from_iter((0..Leaves::WEIGHTS).map(|place| (place * 37 % 201) as i16 - 100));
    let leaves = Leaves::new(weights.iter().copied());
    for rack in self_play(2, 3).iter().map(|game| game.rack()) {
        for used in 1..=rack.whole() {
            let sum: i32 =
                Leaves::terms(rack.without(used)).map(|term| i32::from(weights[term])).sum();
            assert_eq!(leaves.of(rack).after(rack, used), sum);
        }
    }
}

#[test]
fn the_trained_values_agree_with_what_players_know() {
    let worth = |leave: &str| {
        let rack = Tiles::from(&format!("{leave}A").parse().unwrap());
        Leaves::built_in().of(rack).after(rack, 1)
    };
    for (better, worse) in
        [("?", "S"), ("S", "E"), ("", "Q"), ("QU", "Q"), ("ERS", "UVW"), ("EN", "II")]
    {
        assert!(worth(better) > worth(worse) + 300, "{better} and {worse}");
    }
    let stuck = position("7AT6", "QUUVVWW/");
    assert!(matches!(plays(&LEXICON, &stuck, Order::Equity, 1)[0].action, Action::Exchange(_)));
}
