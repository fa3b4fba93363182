//! The words that the coach chooses among.

use parlour_coach::wordle::{ListError, Lists, Mode, Position, PositionError};
use parlour_games::Word;
use parlour_games::wordle::Row;
use parlour_words::{is_kept_out, wordle};

/// The built-in words of `length` that are dealt.
pub fn familiar_words(length: usize) -> impl Iterator<Item = Word> {
    wordle::answers(length).iter().filter_map(|word| word.parse().ok())
}

/// The built-in words of `length` that are accepted as guesses.
pub fn allowed_words(length: usize) -> impl Iterator<Item = Word> {
    wordle::allowed(length).into_iter().filter_map(|word| word.parse().ok())
}

/// Lists from which the coach never names a word that is kept out of play.
pub fn lists(
    answers: impl IntoIterator<Item = Word>,
    guesses: impl IntoIterator<Item = Word>,
) -> Result<Lists, ListError> {
    Ok(Lists::new(answers, guesses)?.keeping_out(|word| is_kept_out(&word.to_string())))
}

/// A game played elsewhere may have dealt a word that Parlour never would. Where no answer in
/// `usual` fits `rows`, these are the lists in which every allowed guess is an answer.
pub fn widened(usual: &Lists, rows: &[Row]) -> Option<Lists> {
    let Err(PositionError::NoneFit(_)) = Position::new(usual, Mode::Normal, rows) else {
        return None;
    };
    let mut all = usual.guesses().to_vec();
    all.sort();
    lists(all, []).ok()
}
