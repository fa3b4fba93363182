//! All that the board and its surroundings show.

use parlour_play::dictionary::Entry;
use parlour_play::wordle::Session;

use super::animations::Animations;
use super::draft::Draft;
use super::other_rounds::OtherRounds;

pub(super) struct Scene<'a> {
    pub(super) session: &'a Session,
    pub(super) draft: &'a Draft,
    pub(super) animations: &'a Animations,
    /// Each answer's entry, once the round is over.
    pub(super) meanings: &'a [Entry],
    pub(super) others: &'a OtherRounds,
}
