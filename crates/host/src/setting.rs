//! Settings that are remembered.

use parlour_store::Change;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Host;

/// A group of settings. Give it `#[serde(default)]`, so that a field can be added later.
pub trait Setting: Default + Serialize + DeserializeOwned {
    /// Its name in the database, which never changes.
    const KEY: &'static str;
}

impl Host {
    /// What was last chosen, or the default.
    pub fn setting<T: Setting>(&self) -> T {
        let json = self.store.setting(T::KEY);
        json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
    }

    /// Remembers a choice.
    pub fn set_setting<T: Setting>(&mut self, setting: &T) {
        let value = serde_json::to_string(setting).expect("settings are plain data");
        if self.store.setting(T::KEY).as_ref() != Some(&value) {
            self.keep(Change::Setting { key: T::KEY.to_owned(), value });
        }
    }
}
