//! The rows that the sources of meanings give.

use crate::grammar::{PartOfSpeech, Relation};

/// One sense of a word. Words are in small letters until they are packed.
pub(crate) struct Entry {
    pub(crate) word: String,
    pub(crate) kind: PartOfSpeech,
    pub(crate) definition: String,
    /// How common the sense is: 0 for a last resort, and [`ONCE`] for each time that it was seen.
    pub(crate) weight: u32,
}

/// The weight of a sense that is known to be in use.
pub(crate) const ONCE: u32 = 100;

/// A word that stands for another in a way that no rule of spelling shows.
///
/// A word that is its own base is not the regular form that it looks like: SEED is not SEE + D.
pub(crate) struct Form {
    pub(crate) word: String,
    pub(crate) relation: Relation,
    pub(crate) base: String,
}
