//! Dropping guesses that split the answers as another does, or less finely.
//!
//! A letter that none of the answers has is always grey, so it may as well be a blank. If one guess
//! is another with all the copies of some letters blanked, its marks can be read off the other's,
//! and whatever is played after it can be played after the other for no more. That fails in hard
//! mode, where the extra marks would restrict the next guess.

use std::collections::HashMap;

use super::lists::{Lists, NO_LETTER, Spelling};

/// Keeps the guesses that no other is seen to outdo. Words are named by their place in the lists.
/// A word that is kept out outdoes none, because the coach could not suggest it instead.
pub(super) fn drop_outdone(lists: &Lists, answers: &[u32], guesses: &mut Vec<u32>) {
    let spelling = |word: u32| lists.spellings()[word as usize];
    let mut is_live = vec![false; usize::from(u16::MAX) + 1];
    for letter in answers.iter().flat_map(|&answer| spelling(answer)) {
        is_live[usize::from(letter)] = true;
    }
    let blanked = |word| blank(spelling(word), |letter| !is_live[usize::from(letter)]);
    let may_show = |word: u32| lists.to_show(word).is_some();

    let mut standing = HashMap::with_capacity(guesses.len());
    for &guess in guesses.iter() {
        let first = standing.entry(packed(blanked(guess))).or_insert(guess);
        if !may_show(*first) {
            *first = guess;
        }
    }
    let rivals: Vec<u32> = standing.values().chain(answers).copied().collect();
    for rival in rivals.into_iter().filter(|&rival| may_show(rival)).map(blanked) {
        // Blanking one letter finds nearly all that blanking any number would.
        for &letter in rival.iter().filter(|&&letter| letter != NO_LETTER) {
            standing.remove(&packed(blank(rival, |other| other == letter)));
        }
    }
    *guesses = standing.into_values().collect();
    guesses.sort_unstable();
}

fn blank(word: Spelling, is_blank: impl Fn(u16) -> bool) -> Spelling {
    word.map(|letter| if is_blank(letter) { NO_LETTER } else { letter })
}

/// One number hashes sooner than eight.
fn packed(word: Spelling) -> u128 {
    word.into_iter().fold(0, |packed, letter| packed << u16::BITS | u128::from(letter))
}
