use std::sync::atomic::AtomicBool;

use parlour_games::scrabble::Rack;

use super::reference::{Board, Reference, found};
use super::{LEXICON, NEVER, WORDS, position, self_play};
use crate::scrabble::tiles::Tiles;
use crate::scrabble::{Action, Basis, Lexicon, NotAnEndgame, Position, advise, solve};

fn endgames() -> impl Iterator<Item = Position> {
    (0..)
        .flat_map(|seed| self_play(2, seed))
        .map(|game| game.position())
        .filter(Position::is_endgame)
}

fn worth(rack: &str) -> i64 {
    rack.parse::<Rack>().unwrap().value()
}

/// Tries everything, with all six scoreless turns.
fn minimax(
    reference: &Reference<'_>,
    board: &Board,
    [own, other]: [&str; 2],
    scoreless: usize,
) -> i64 {
    if scoreless == 6 {
        return worth(other) - worth(own);
    }
    let placed = reference.placements(board, own).into_iter().map(|(new, score)| {
        let held = |tile: char| if tile.is_lowercase() { '?' } else { tile };
        let kept =
            new.iter().fold(own.to_owned(), |kept, &(_, tile)| kept.replacen(held(tile), "", 1));
        if kept.is_empty() {
            return score + 2 * worth(other);
        }
        score - minimax(reference, &board.with(&new), [other, &kept], 0)
    });
    placed.fold(-minimax(reference, board, [other, own], scoreless + 1), i64::max)
}

#[test]
fn values_are_those_of_trying_everything() {
    // So few words leave players stuck, and keep the plain search short.
    let words = Vec::from_iter(WORDS.iter().filter(|word| word.len() == 2).step_by(4).cloned());
    let (lexicon, reference) =
        (Lexicon::new(words.iter().map(String::as_str)), Reference::new(&words));
    let small = endgames().filter(|position| position.rack.len() + position.unseen().len() <= 4);
    for (position, scoreless) in small.zip([0, 5, 4, 0, 3, 5, 0, 0]) {
        let other = Tiles::from_iter(position.unseen()).to_rack().to_string();
        let racks = [&*position.rack().to_string(), &other];
        let expected = minimax(&reference, &Board::of(&position), racks, scoreless);
        let solution = solve(&lexicon, &Position { scoreless, ..position }, &NEVER).unwrap();
        assert_eq!((solution.value, solution.proven), (expected, true), "{racks:?}");
    }
}

#[test]
fn a_proven_line_comes_to_its_value() {
    for position in
        endgames().filter(|position| position.rack.len() + position.unseen().len() <= 8).take(12)
    {
        let solution = solve(&LEXICON, &position, &NEVER).unwrap();
        let mut racks = [position.rack(), Tiles::from_iter(position.unseen()).to_rack()];
        let mut totals = [0, 0];
        for (play, side) in solution.line.iter().zip([0, 1].into_iter().cycle()) {
            let laid = if play.action == Action::Pass { 0 } else { found(play).0.len() };
            assert_eq!(racks[side].faces().len(), play.leave.faces().len() + laid);
            (totals[side], racks[side]) = (totals[side] + play.score, play.leave.clone());
        }
        let times = if racks.iter().any(|rack| rack.faces().is_empty()) { 2 } else { 1 };
        let value = totals[0] - totals[1] + times * (racks[1].value() - racks[0].value());
        assert_eq!((solution.value, solution.proven), (value, true));

        let mut last = None;
        advise(&LEXICON, &position, Some(&Action::Pass), 3, &NEVER, |advice| last = Some(advice));
        let advice = last.unwrap();
        assert_eq!((advice.basis, advice.plays[0].equity), (Basis::Proven, value as f32));
        assert!(advice.own.unwrap().equity <= value as f32);
    }
}

#[test]
fn a_search_that_is_stopped_gives_a_line_and_claims_no_proof() {
    let full = endgames().find(|position| position.rack.len() == 7).unwrap();
    let solution = solve(&LEXICON, &full, &AtomicBool::new(true)).unwrap();
    assert_eq!((solution.proven, solution.line.len()), (false, 1));
}

#[test]
fn only_an_endgame_for_two_is_solved() {
    assert_eq!(solve(&LEXICON, &position("7AT6", "B/C"), &NEVER), Err(NotAnEndgame::Unseen(97)));
    assert_eq!(solve(&LEXICON, &position("7AT6", "B//"), &NEVER), Err(NotAnEndgame::Players(3)));
}
