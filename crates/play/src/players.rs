//! Who is playing.

use parlour_games::{NameError, Player, PlayerId, PlayerName};
use parlour_store::Change;
use serde::{Deserialize, Serialize};

use crate::{Host, Setting};

#[derive(Default, Serialize, Deserialize)]
struct Current(Option<PlayerId>);

impl Setting for Current {
    const KEY: &'static str = "player";
}

/// The turns before the current player's, the latest first.
#[derive(Default, Serialize, Deserialize)]
struct Earlier(Vec<PlayerId>);

impl Setting for Earlier {
    const KEY: &'static str = "earlier-players";
}

/// How many other players are offered to switch to.
const OFFERED: usize = 4;
/// How many turns are remembered: enough to go round a class.
const REMEMBERED: usize = 40;

impl Host {
    /// Every player, by name.
    pub fn players(&self) -> Vec<Player> {
        self.database().players()
    }

    /// The few players to offer in place of the current one: whoever followed them last time, so
    /// that turns can go round, then those who were chosen last, and then others by name.
    pub fn players_to_switch_to(&self) -> Vec<Player> {
        let (Earlier(earlier), current) = (self.setting(), self.known_player());
        let mut others = self.players();
        others.retain(|player| Some(player) != current.as_ref());
        let turn = earlier.windows(2).find(|pair| Some(pair[1]) == self.player);
        let order = || turn.map(|pair| &pair[0]).into_iter().chain(&earlier);
        others.sort_by_key(|it| order().position(|&id| id == it.id).unwrap_or(usize::MAX));
        others.truncate(OFFERED);
        others
    }

    /// The player who has this name. One is added if nobody has.
    pub fn player_named(&mut self, name: PlayerName) -> Player {
        self.database().player_named(&name).unwrap_or_else(|| {
            let new = Player { id: PlayerId(self.new_id()), name };
            self.keep(Change::AddPlayer(new.clone()));
            // Another copy of the program may have added the name in the same moment.
            self.database().player_named(&new.name).unwrap_or(new)
        })
    }

    /// The same, except that a new player is added only with their first round.
    pub(crate) fn known_or_new_player(&self, name: &PlayerName) -> Player {
        let new = || Player { id: PlayerId(self.new_id()), name: name.clone() };
        self.database().player_named(name).unwrap_or_else(new)
    }

    /// The players for one game, whose typed names must all be usable and differ.
    pub fn players_named<S: AsRef<str>>(&mut self, typed: &[S]) -> Result<Vec<Player>, NameError> {
        let names = PlayerName::distinct(typed)?;
        Ok(names.into_iter().map(|name| self.player_named(name)).collect())
    }

    /// Whoever was last chosen, if anyone was.
    pub fn chosen_player(&self) -> Option<Player> {
        self.database().player(self.player?)
    }

    /// Takes up the stored choice of player, unless this copy of the program has one. A choice made
    /// later in another copy changes nothing here.
    pub fn recall_player(&mut self) {
        if self.chosen_player().is_none() {
            self.player = self.setting::<Current>().0;
        }
    }

    /// Whether anyone has ever been chosen, even if they have been removed since.
    pub(crate) fn has_chosen_anyone(&self) -> bool {
        self.player.is_some()
    }

    /// Whoever was last chosen, or else Guest, if they have played.
    pub fn known_player(&self) -> Option<Player> {
        self.chosen_player().or_else(|| self.database().player_named(&PlayerName::guest()))
    }

    /// Who plays a lone player's game: whoever was last chosen, or Guest.
    pub fn current_player(&mut self) -> Player {
        self.chosen_player().unwrap_or_else(|| self.player_named(PlayerName::guest()))
    }

    /// Chooses who plays from now on.
    pub fn choose_player(&mut self, player: &Player) {
        if let Some(last) = self.player.replace(player.id).filter(|&last| last != player.id) {
            let Earlier(mut earlier) = self.setting();
            earlier.insert(0, last);
            earlier.truncate(REMEMBERED);
            self.set_setting(&Earlier(earlier));
        }
        self.set_setting(&Current(self.player));
    }

    /// `typed` as a new name for the player `id`, unless it is no name or another player has it.
    pub fn check_new_name(&self, id: PlayerId, typed: &str) -> Result<PlayerName, NameError> {
        let name = PlayerName::new(typed)?;
        match self.database().player_named(&name) {
            Some(other) if other.id != id => Err(NameError::Taken(other.name)),
            _ => Ok(name),
        }
    }

    /// Gives a player a new name, which their rounds and scores then carry.
    pub fn rename_player(&mut self, id: PlayerId, typed: &str) -> Result<Player, NameError> {
        let renamed = Player { id, name: self.check_new_name(id, typed)? };
        match self.storage.apply(Change::RenamePlayer(renamed.clone())) {
            Ok(()) => Ok(renamed),
            // Another copy of the program may have taken the name just now.
            Err(_) => Err(NameError::Taken(renamed.name)),
        }
    }

    /// Removes a player with their rounds, scores and options. Games that they finished with others stay,
    /// without their name.
    pub fn remove_player(&mut self, id: PlayerId) {
        self.keep(Change::RemovePlayer(id));
    }
}
