//! The score tables for built-in words.

use parlour_games::wordle::{LENGTHS, USUAL_LENGTH, Variant};

/// Each length has a table for each variant. The daily word and hard mode count as classic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltInTable {
    /// The length of the words.
    pub length: usize,
    /// How they are played.
    pub variant: Variant,
}

impl BuiltInTable {
    /// All of them, the classic ones first.
    pub fn all() -> impl Iterator<Item = Self> {
        Variant::ALL
            .into_iter()
            .flat_map(|variant| LENGTHS.map(move |length| Self { length, variant }))
    }

    /// The one that is stored under `key`.
    pub fn named(key: &str) -> Option<Self> {
        Self::all().find(|table| table.key() == key)
    }

    /// Its name in the store, which is empty for the classic game's five letters.
    pub fn key(self) -> String {
        let length = (self.length != USUAL_LENGTH).then(|| format!("{}-letters", self.length));
        let variant = (!self.variant.is_classic()).then(|| self.variant.key().to_owned());
        length.into_iter().chain(variant).collect::<Vec<_>>().join("-")
    }

    /// Its name on the screen.
    pub fn title(self) -> String {
        match self {
            Self { length, variant: Variant::Classic } => format!("{length} letters"),
            Self { length: USUAL_LENGTH, variant } => variant.title().to_owned(),
            Self { length, variant } => format!("{}, {length} letters", variant.title()),
        }
    }
}
