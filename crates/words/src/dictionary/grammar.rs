//! The types of words and the ways in which one stands for another. The build script shares this.

/// A word's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(
    missing_docs,
    unreachable_pub,
    reason = "plain names, which the build script keeps private"
)]
pub enum PartOfSpeech {
    Noun,
    Verb,
    ModalVerb,
    Adjective,
    Adverb,
    Pronoun,
    Determiner,
    Preposition,
    Conjunction,
    Interjection,
}

#[allow(unreachable_pub, reason = "the build script keeps it private")]
impl PartOfSpeech {
    const ALL: [Self; 10] = [
        Self::Noun,
        Self::Verb,
        Self::ModalVerb,
        Self::Adjective,
        Self::Adverb,
        Self::Pronoun,
        Self::Determiner,
        Self::Preposition,
        Self::Conjunction,
        Self::Interjection,
    ];

    /// Spelled out, as "noun".
    pub const fn name(self) -> &'static str {
        match self {
            Self::Noun => "noun",
            Self::Verb => "verb",
            Self::ModalVerb => "modal verb",
            Self::Adjective => "adjective",
            Self::Adverb => "adverb",
            Self::Pronoun => "pronoun",
            Self::Determiner => "determiner",
            Self::Preposition => "preposition",
            Self::Conjunction => "conjunction",
            Self::Interjection => "interjection",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

/// What a word is to its base.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(
    missing_docs,
    unreachable_pub,
    reason = "plain names, which the build script keeps private"
)]
pub enum Relation {
    Plural,
    Present,
    PastTense,
    PastParticiple,
    PresentParticiple,
    Comparative,
    Superlative,
    Spelling,
}

#[allow(unreachable_pub, reason = "the build script keeps it private")]
impl Relation {
    const ALL: [Self; 8] = [
        Self::Plural,
        Self::Present,
        Self::PastTense,
        Self::PastParticiple,
        Self::PresentParticiple,
        Self::Comparative,
        Self::Superlative,
        Self::Spelling,
    ];

    /// Spelled out, as "plural".
    pub const fn name(self) -> &'static str {
        match self {
            Self::Plural => "plural",
            Self::Present => "present tense",
            Self::PastTense => "past tense",
            Self::PastParticiple => "past participle",
            Self::PresentParticiple => "present participle",
            Self::Comparative => "comparative",
            Self::Superlative => "superlative",
            Self::Spelling => "another spelling",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|relation| relation.name() == name)
    }
}
