//! Marks for every pair of a guess and an answer, against the plain scalar rule.

use std::array;
use std::hint::black_box;

use parlour_coach::Instructions;
use parlour_coach::wordle::{Lists, mark_all};
use parlour_games::Word;

use crate::timed;

const LENGTH: usize = 5;
const LETTERS: usize = 26;

/// Greens first, then yellows from a count of the letters to spare. It allocates nothing.
fn plain_rule(guess: &[u8; LENGTH], answer: &[u8; LENGTH]) -> u16 {
    let mut spare = [0_u8; LETTERS];
    for (guessed, &wanted) in guess.iter().zip(answer) {
        if *guessed != wanted {
            spare[usize::from(wanted)] += 1;
        }
    }
    guess.iter().zip(answer).fold(0, |pattern, (&guessed, &wanted)| {
        let copies = &mut spare[usize::from(guessed)];
        let digit = if guessed == wanted {
            2
        } else if *copies > 0 {
            *copies -= 1;
            1
        } else {
            0
        };
        3 * pattern + digit
    })
}

pub(crate) fn compare(lists: &Lists) {
    let is_english = |word: &Word| word.iter().all(|letter| letter.as_char().is_ascii());
    if lists.length() != LENGTH || !lists.guesses().iter().all(is_english) {
        return println!(
            "The plain rule is for five letters from A to Z, so marks are not compared"
        );
    }
    let spell = |word: &Word| array::from_fn(|place| word[place].as_char() as u8 - b'A');
    let guesses: Vec<[u8; LENGTH]> = lists.guesses().iter().map(spell).collect();
    let answers = &guesses[..lists.answers().len()];
    let plainly = |answer: &[u8; LENGTH]| -> Vec<u16> {
        guesses.iter().map(|guess| plain_rule(guess, answer)).collect()
    };

    println!("Marks for {} pairs, on one thread", guesses.len() * answers.len());
    let ((), plain) = timed(|| answers.iter().for_each(|answer| drop(black_box(plainly(answer)))));
    println!("  {:8} {plain:.4} s", "plain");
    for instructions in Instructions::available() {
        let mut expected = answers.iter().map(plainly);
        mark_all(lists, instructions, |found| assert!(expected.next().as_deref() == Some(found)));
        let ((), seconds) = timed(|| mark_all(lists, instructions, |found| _ = black_box(found)));
        println!("  {instructions:8} {seconds:.4} s: {:.1} times as fast", plain / seconds);
    }
}
