//! The solver and the coach against a plain reference, on seeded random lists.

mod coach;
mod opener;
mod reference;
mod solver;
mod variants;

use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use parlour_games::wordle::{LENGTHS, Row};
use parlour_games::{Letter, Word};

use super::{Lists, Review, Rules, Step};

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn words(text: &str) -> Vec<Word> {
    text.split_whitespace().map(word).collect()
}

fn lists(answers: &str, guesses: &str) -> Lists {
    Lists::new(words(answers), words(guesses)).unwrap()
}

fn rows(answer: &str, guesses: &str) -> Vec<Row> {
    words(guesses).into_iter().map(|guess| Row::marked(guess, &word(answer))).collect()
}

fn reviewed(lists: &Lists, rules: Rules, boards: &[Vec<Row>]) -> Vec<Step> {
    let mut review = Review::new(lists, rules, boards).unwrap();
    let (mut steps, stop) = (review.steps().to_vec(), AtomicBool::new(false));
    while review.refine(&stop, |index, verdict| steps[index].verdict = Some(verdict)) {}
    steps
}

/// Words that differ from one stem in a few places, as in the families that make Wordle hard.
fn random_lists(rng: &mut Rng, answers: usize, guesses: usize) -> Lists {
    let alphabet: Vec<Letter> = Letter::english().take(rng.usize(3..=22)).collect();
    let letter = |rng: &mut Rng| alphabet[rng.usize(..alphabet.len())];
    let stem: Vec<Letter> = (0..rng.usize(LENGTHS)).map(|_| letter(rng)).collect();
    let (loose, strays) = (rng.usize(1..=stem.len()).min(rng.usize(1..=4)), rng.f32() / 5.0);
    let mut variant = |loose: usize| -> Word {
        let pick = |(place, &kept): (usize, &Letter)| {
            if place < loose || rng.f32() < strays { letter(rng) } else { kept }
        };
        stem.iter().enumerate().map(pick).collect()
    };
    let answers: Vec<Word> = (0..answers).map(|_| variant(loose)).collect();
    Lists::new(answers, (0..guesses).map(|index| variant(loose + index % 3))).unwrap()
}
