//! What the views show of a round besides its position: what is typed, and what is in motion.

use parlour_games::hangman::Hangman;
use parlour_play::dictionary::Entry;

use super::boxes::Drops;
use super::lines::Lines;
use crate::kit::Moment;

/// The countdown turns red and ticks from this many seconds.
pub(super) const LAST_SECONDS: u64 = 10;

#[derive(Default)]
pub(super) struct RoundState {
    pub(super) lines: Lines,
    pub(super) drops: Drops,
    /// The misses that were drawn before the latest, and when that was made.
    pub(super) last_miss: (usize, Moment),
    /// What is typed in the field for the whole word.
    pub(super) whole_word: String,
    /// Whether the latest guess came from that field.
    pub(super) is_entering: bool,
    /// Why the latest guess was refused. A toast would cover the tip.
    pub(super) refusal: Option<String>,
    /// Once the round is over: the word's meaning, and where the coach would have ended.
    pub(super) meaning: Option<Entry>,
    pub(super) coachs_round: Option<Hangman>,
}
