//! All that the board and its surroundings show.

use parlour_games::Letter;
use parlour_play::dictionary::Entry;
use parlour_play::wordle::Session;

use super::animations::Animations;

pub(super) struct Scene<'a> {
    pub(super) session: &'a Session,
    pub(super) typed: &'a [Letter],
    pub(super) animations: &'a Animations,
    /// The answer's entry, once the round is over.
    pub(super) meaning: Option<&'a Entry>,
}
