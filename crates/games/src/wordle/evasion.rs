//! How the evasive word dodges.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Mark, Row};
use crate::Word;

/// Those of `words` among which the evasive word hides from `guess`: the largest group that would
/// give it the same marks. Of equal groups it takes the one with the fewest greens, and then the
/// fewest yellows, so it is caught only when no other word is left.
///
/// ```
/// use parlour_games::{Word, wordle::evade};
///
/// let [catch, hatch, match_] = ["CATCH", "HATCH", "MATCH"].map(|it| it.parse::<Word>().unwrap());
/// let words = [catch.clone(), hatch.clone(), match_.clone()];
/// assert_eq!(evade(&words, &catch), [hatch, match_]);
/// ```
pub fn evade(words: &[Word], guess: &Word) -> Vec<Word> {
    let mut groups = BTreeMap::<Vec<Mark>, Vec<Word>>::new();
    for word in words {
        groups.entry(Row::marked(guess.clone(), word).marks).or_default().push(word.clone());
    }
    let kept = groups.into_iter().min_by_key(|(marks, group)| {
        let count = |wanted| marks.iter().filter(|&&mark| mark == wanted).count();
        (Reverse(group.len()), count(Mark::Green), count(Mark::Yellow))
    });
    kept.map(|(_, group)| group).unwrap_or_default()
}
