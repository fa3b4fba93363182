//! What was last chosen in this game's menus.

use parlour_games::connect_four::Level;
use parlour_games::{Player, PlayerId};
use parlour_play::Setting;
use parlour_play::connect_four::Lineup;
use serde::{Deserialize, Serialize};

use super::scene::Scene;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Preferences {
    #[serde(rename = "theme")]
    pub scene: Scene,
    pub level: Level,
    pub computer_starts: bool,
    /// The second of the last two players.
    pub rival: Option<PlayerId>,
}

impl Setting for Preferences {
    const KEY: &'static str = "connect-four";
    const IS_PERSONAL: bool = true;
}

impl Preferences {
    /// `player` against the computer.
    pub(super) fn alone(self, player: Player) -> Lineup {
        Lineup::Alone { player, level: self.level, computer_starts: self.computer_starts }
    }
}
