//! The choice of on-screen keyboard.

use serde::{Deserialize, Serialize};

/// The order of the on-screen keys. Greek and Cyrillic are in alphabetical order with
/// [`Abc`](Self::Abc), and in their own typists' order otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum KeyLayout {
    /// Alphabetical.
    Abc,
    /// English.
    #[default]
    Qwerty,
    /// French.
    Azerty,
    /// German.
    Qwertz,
    /// Dvorak's.
    Dvorak,
}

impl KeyLayout {
    /// Each layout, with its name.
    pub const ALL: [(Self, &'static str); 5] = [
        (Self::Abc, "ABC"),
        (Self::Qwerty, "QWERTY"),
        (Self::Azerty, "AZERTY"),
        (Self::Qwertz, "QWERTZ"),
        (Self::Dvorak, "Dvorak"),
    ];
}
