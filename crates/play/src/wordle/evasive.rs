//! The evasive word in play.

use parlour_games::wordle::{Setup, Variant, Wordle, evade};
use parlour_games::{GameKind, Outcome, PlayerId, Round, Word};

use super::Session;
use crate::Host;

impl Session {
    /// What the evasive word becomes to dodge `guess`.
    pub(super) fn dodge(&self, guess: &Word) -> Word {
        let board = &self.position().boards()[0];
        let mut words = self.adapter.own.pool(self.round().setup());
        words.insert(board.answer().clone());
        let words: Vec<Word> = words.into_iter().filter(|word| board.fits(word)).collect();
        let mut kept = evade(&words, guess);
        // Any of them will do. Going by the deal, a lost round does not always show the first.
        let place = words.iter().position(|word| word == board.answer()).unwrap_or(0);
        kept.swap_remove(place % kept.len())
    }
}

/// The first guesses of `player`'s ranked wins in `table`, if `setup` is evasive. The word always
/// dodges the same way, so after one of these the whole win could be typed again.
pub(super) fn winning_openers(
    host: &Host,
    player: PlayerId,
    setup: &Setup,
    table: &str,
) -> Vec<Word> {
    if setup.variant != Variant::Evasive {
        return Vec::new();
    }
    let played = host.database().played(GameKind::Wordle, Some(player), 0, u32::MAX);
    let records = played.iter().filter(|record| record.header.table == table);
    records
        .filter_map(|record| Round::<Wordle>::replay(record).ok())
        .filter(|it| matches!(it.outcome(), Some(Outcome::Won(_))) && it.practice().is_none())
        .filter_map(|round| round.position().guesses().first().cloned())
        .collect()
}
