//! What a look-up gives.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{PartOfSpeech, Relation};

/// What the dictionary says of a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entry {
    /// What was looked up, in capitals.
    pub word: String,
    /// Whether it counts. A rare word may count and have no senses.
    pub valid: bool,
    /// Its meanings, the commonest first. Those with the same heading stand together.
    pub senses: Vec<Sense>,
    /// What a player's word list says that it means, which is told in place of the senses.
    #[serde(skip)]
    pub own_meaning: Option<String>,
    /// Whether some of the definitions have yet to be fetched, so that it is worth asking again.
    #[serde(skip)]
    pub is_pending: bool,
}

/// One meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Sense {
    /// The word's type in this meaning.
    #[serde(rename = "type")]
    pub kind: PartOfSpeech,
    /// A phrase, with no capital at its start and no stop at its end.
    pub definition: String,
    /// The word that is defined, where the one looked up is a form of it.
    #[serde(flatten)]
    pub base: Option<Base>,
}

/// The word that another is a form of. It is shown as "plural of OX".
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Base {
    /// In capitals.
    #[serde(rename = "base")]
    pub word: String,
    /// Which form the other is.
    #[serde(rename = "form")]
    pub relation: Relation,
}

impl Entry {
    /// A word of a player's list, of which the dictionary is not asked.
    pub fn of_own(word: String, own_meaning: Option<String>) -> Self {
        Self { word, valid: true, senses: Vec::new(), own_meaning, is_pending: false }
    }

    /// Each definition after its heading, which is empty for a word list's own.
    pub fn definitions(&self) -> impl Iterator<Item = (String, &str)> {
        let own = self.own_meaning.iter().map(|meaning| (String::new(), meaning.as_str()));
        own.chain(self.senses.iter().map(|sense| (sense.heading(), sense.definition.as_str())))
    }

    /// The commonest sense on one line, as "(noun, plural of OX) an adult bull…".
    pub fn summary(&self) -> Option<String> {
        let first =
            || self.senses.first().map(|it| format!("({}) {}", it.heading(), it.definition));
        self.own_meaning.clone().or_else(first)
    }

    /// The senses, under their headings.
    pub fn groups(&self) -> impl Iterator<Item = (String, &[Sense])> {
        let groups = self.senses.chunk_by(|a, b| a.kind == b.kind && a.base == b.base);
        groups.map(|senses| (senses[0].heading(), senses))
    }
}

impl Sense {
    /// The type, and the base if there is one: "noun", or "noun, plural of OX".
    pub fn heading(&self) -> String {
        match &self.base {
            Some(base) => format!("{}, {base}", self.kind),
            None => self.kind.to_string(),
        }
    }
}

impl fmt::Display for Base {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.relation.name(), self.word)
    }
}

impl fmt::Display for PartOfSpeech {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for PartOfSpeech {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl Serialize for Relation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
