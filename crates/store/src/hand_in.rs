//! A pupil's hand-in as it is kept.

use parlour_formats::link::WordResult;
use parlour_games::{ListId, Player, RoundId};
use serde::{Deserialize, Serialize};

/// All that a pupil has done with a list on another device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptHandIn {
    /// The first round that it counts, which all hand-ins of that list from that device share.
    pub first_round: RoundId,
    /// The list here.
    pub list: ListId,
    /// The pupil here.
    pub player: Player,
    /// The words that they have played.
    pub words: Vec<WordResult>,
}

impl KeptHandIn {
    /// How many rounds it counts. Of two with one first round, the later counts more.
    pub fn rounds(&self) -> u32 {
        self.words.iter().map(|word| u32::from(word.played)).sum()
    }
}
