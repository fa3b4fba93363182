//! Which words count, and what they mean. Case, accents and outer spaces never matter.
//!
//! All of it can be read from any thread.
//!
//! ```
//! use parlour_words::dictionary::{self, Definitions};
//!
//! assert!(dictionary::counts("oxen"));
//! assert!(!dictionary::counts("London"));
//! assert!(Definitions::built_in().look_up("the").summary().is_some());
//! ```

mod derivation;
mod entry;
mod everyday;
mod grammar;
mod inflection;
mod list;
mod meanings;
mod table;

pub use entry::{Base, Entry, Sense};
pub use everyday::is_everyday;
pub use grammar::{PartOfSpeech, Relation};
pub use list::{counts, words, words_of_length};
pub use table::{Definitions, Parts};

/// Whether this build has WordNet's definitions. The same words count either way.
pub const HAS_WORDNET: bool = cfg!(wordnet);
