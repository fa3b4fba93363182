//! The games on the home screen. One line lists a game; the order is that of `GameKind`.

use parlour_games::GameKind;

use crate::frame::Listing;

#[rustfmt::skip]
pub(crate) const GAMES: &[&Listing; GameKind::ALL.len()] = &[
    &crate::hangman::TIMED_HANGMAN,
    &crate::hangman::HANGMAN,
    &crate::wordle::LISTING,
    &crate::connect_four::LISTING,
    &crate::scrabble::LISTING,
];
