use std::time::Duration;

use super::*;
use crate::testing::{figures, round_of};

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn guess(game: &mut Wordle, text: &str) -> Result<(), Refusal> {
    game.play(&Turn { seat: Seat::FIRST, at: Duration::ZERO, mv: Move::Guess(word(text)) })
}

fn game(answer: &str, hard: bool, guesses: &[&str]) -> Wordle {
    let mut game = Wordle::start(&Setup::new(word(answer), hard)).unwrap();
    guesses.iter().for_each(|text| guess(&mut game, text).unwrap());
    game
}

#[test]
fn greens_are_settled_first_and_copies_are_counted() {
    for (answer, guess, marks) in [
        ("ABBEY", "BABES", "yygg-"),
        ("CRANE", "EERIE", "--y-g"),
        ("THOSE", "GEESE", "---gg"),
        ("FLOAT", "BALSA", "-yy--"),
        ("elan", "LANE", "yyyy"),
        ("SALAR", "SÄLAR", "g-ggg"),
    ] {
        assert_eq!(Row::marked(word(guess), &word(answer)).pattern(), marks);
    }
}

/// A tile that is not green is yellow if the answer has more unmatched copies of its letter than
/// the guess has unmatched copies before it.
fn reference(guess: &[u8], answer: &[u8]) -> String {
    let unmatched = |of: &[u8], letter: u8, before: usize| {
        (0..before).filter(|&i| of[i] == letter && guess[i] != answer[i]).count()
    };
    let mark = |i: usize| match guess[i] {
        letter if letter == answer[i] => 'g',
        letter if unmatched(guess, letter, i) < unmatched(answer, letter, answer.len()) => 'y',
        _ => '-',
    };
    (0..guess.len()).map(mark).collect()
}

#[test]
fn marks_agree_with_a_plain_reference() {
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..5_000 {
        let length = dice.usize(LENGTHS);
        let [guess, answer] =
            [(); 2].map(|()| (0..length).map(|_| dice.char('A'..='D')).collect::<String>());
        let expected = reference(guess.as_bytes(), answer.as_bytes());
        assert_eq!(
            Row::marked(word(&guess), &word(&answer)).pattern(),
            expected,
            "{guess} {answer}"
        );
    }
}

#[test]
fn each_tile_says_why_it_has_its_colour() {
    let why =
        |answer, guess, place| Row::marked(word(guess), &word(answer)).explain(place).unwrap();
    assert_eq!(why("FLOAT", "BALSA", 0), "B is not in the word.");
    assert_eq!(why("FLOAT", "BALSA", 1), "A is in the word, but somewhere else.");
    assert_eq!(
        why("FLOAT", "BALSA", 4),
        "The word has only one A, and it is marked on another tile."
    );
    assert_eq!(why("ABBEY", "BABES", 0), "The word has at least two Bs, but none here.");
    assert_eq!(why("ABBEY", "BABES", 2), "B is in the right place.");
}

#[test]
fn a_key_keeps_the_best_that_is_known() {
    let game = game("SHAKE", false, &["SHOWS", "ASIDE"]);
    let known = |c| game.known(Letter::new(c).unwrap());
    assert_eq!(
        ['S', 'A', 'O', 'K'].map(known),
        [Some(Mark::Green), Some(Mark::Yellow), Some(Mark::Grey), None]
    );
}

#[test]
fn hard_mode_names_the_rule_broken_and_spends_no_turn() {
    for (answer, first, second, refusal) in [
        ("CYNIC", "CECUM", "CANDY", Some("Hard mode: the guess needs two Cs.")),
        ("CYNIC", "CECUM", "ICCAN", Some("Hard mode: letter 1 must be C.")),
        ("FLOAT", "BALSA", "CLOUD", Some("Hard mode: the guess needs one A.")),
        ("FLOAT", "BALSA", "BALLS", None),
    ] {
        let mut game = game(answer, true, &[first]);
        assert_eq!(guess(&mut game, second).err().map(|r| r.to_string()).as_deref(), refusal);
        assert_eq!(game.rows().len(), if refusal.is_some() { 1 } else { 2 });
    }
}

#[test]
fn the_sixth_guess_wins_or_loses() {
    let mut five = game("ABBEY", false, &["CRANE"; 5]);
    assert_eq!(five.outcome(), None);
    assert_eq!(guess(&mut five, "ABBE"), Err(Refusal::TooShort(5)));
    assert_eq!(guess(&mut five, "ABBEYS"), Err(Refusal::TooLong(5)));
    for (last, outcome) in [("ABBEY", Outcome::Won(Seat::FIRST)), ("ABBES", Outcome::Lost)] {
        let mut six = five.clone();
        guess(&mut six, last).unwrap();
        assert_eq!(six.outcome(), Some(outcome));
    }
}

#[test]
fn an_answer_has_four_to_eight_letters() {
    let starts = |n| Wordle::start(&Setup::new(word(&"A".repeat(n)), false)).is_ok();
    assert_eq!([0, 3, 4, 8, 9].map(starts), [false, false, true, true, false]);
}

#[test]
fn the_answer_is_spelt_as_its_pack_writes_it() {
    for (answer, written, shown) in [
        ("CREME", Some("crème"), "C R È M E"),
        ("FUSSE", Some("Füße"), "F Ü S S E"),
        ("CREME", None, "C R E M E"),
        ("CREME", Some("brûlée"), "C R E M E"),
    ] {
        let spelling = written.map(|written| written.parse().unwrap());
        let origin = Some(Origin { spelling, ..Origin::default() });
        assert_eq!(Setup { origin, ..Setup::new(word(answer), false) }.spelling().join(" "), shown);
    }
}

#[test]
fn a_round_is_ranked_with_its_number_of_guesses() {
    for hard in [false, true] {
        let turns = ["CRANE", "ABBEY"].map(|guess| (Seat::FIRST, Move::Guess(word(guess))));
        let round = round_of::<Wordle>(Setup::new(word("ABBEY"), hard), turns);
        assert_eq!(figures(&round), [2]);
        assert_eq!((round.position().is_hard(), round.position().answer()), (hard, &word("ABBEY")));
    }
}

#[test]
fn marks_and_copies_are_put_into_words() {
    let meanings = [Mark::Grey, Mark::Yellow, Mark::Green].map(Mark::meaning);
    assert_eq!(meanings, ["not in the word", "elsewhere in the word", "in the right place"]);
    let copies = |count| Copies { letter: Letter::new('s').unwrap(), count }.to_string();
    assert_eq!([1, 2, 3, 4].map(copies), ["one S", "two Ss", "three Ss", "4 Ss"]);
}
