//! Settings that are remembered, for the computer or for each player.
//!
//! A personal setting is stored under its key and the player's id. What is stored under the key
//! alone is where every player starts from: it was chosen before anyone had given a name.

use parlour_games::PlayerId;
use parlour_store::Change;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Host;

/// A group of settings. Give it `#[serde(default)]`, so that a field can be added later.
pub trait Setting: Default + Serialize + DeserializeOwned {
    /// Its name in the database, which never changes.
    const KEY: &'static str;
    /// Whether each player has their own.
    const IS_PERSONAL: bool = false;
}

impl Host {
    /// What was last chosen, or the default. A personal setting is the current player's.
    pub fn setting<T: Setting>(&self) -> T {
        match T::IS_PERSONAL.then(|| self.known_player()).flatten() {
            Some(player) => self.setting_of(player.id),
            None => self.read_setting(T::KEY).unwrap_or_default(),
        }
    }

    /// What `player` last chose, or else what everyone starts from.
    pub fn setting_of<T: Setting>(&self, player: PlayerId) -> T {
        let own = self.read_setting(&personal_key::<T>(player));
        own.or_else(|| self.read_setting(T::KEY)).unwrap_or_default()
    }

    /// Remembers a choice. A personal setting is remembered for the current player.
    pub fn set_setting<T: Setting>(&mut self, setting: &T) {
        let key = if T::IS_PERSONAL && self.has_chosen_anyone() {
            personal_key::<T>(self.current_player().id)
        } else {
            T::KEY.to_owned()
        };
        self.write_setting(key, setting);
    }

    /// Remembers a personal setting for `player`, who need not be the current one.
    pub(crate) fn set_setting_of<T: Setting>(&mut self, player: PlayerId, setting: &T) {
        self.write_setting(personal_key::<T>(player), setting);
    }

    fn write_setting<T: Setting>(&mut self, key: String, setting: &T) {
        let value = serde_json::to_string(setting).expect("settings are plain data");
        if self.database().setting(&key).as_ref() != Some(&value) {
            self.keep(Change::Setting { key, value });
        }
    }

    fn read_setting<T: Setting>(&self, key: &str) -> Option<T> {
        serde_json::from_str(&self.database().setting(key)?).ok()
    }
}

/// The store knows a player's settings by this ending, when it removes or merges them.
fn personal_key<T: Setting>(player: PlayerId) -> String {
    format!("{} {player}", T::KEY)
}
