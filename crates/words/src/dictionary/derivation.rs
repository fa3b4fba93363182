//! Senses for rare words that no source defines, where an affix leaves no doubt.

use super::PartOfSpeech::{self, Adjective, Adverb, Noun};
use super::table::{Definitions, StoredSense};

/// Shorter roots turn up by chance: UNCATE is not UN + CATE.
const SHORTEST_ROOT: usize = 5;

/// The affix with a dash for its root, the root's type, the word's type, and its sense.
const AFFIXES: [(&str, PartOfSpeech, PartOfSpeech, &str); 7] = [
    ("-NESS", Adjective, Noun, "the quality of being -"),
    ("-LY", Adjective, Adverb, "in a way that is -"),
    ("-LESS", Noun, Adjective, "having no -"),
    ("-LIKE", Noun, Adjective, "resembling the -"),
    ("UN-", Adjective, Adjective, "not -"),
    ("NON-", Adjective, Adjective, "not -"),
    ("ULTRA-", Adjective, Adjective, "extremely -"),
];

/// The sense of `word` as a defined root with one affix.
pub(super) fn sense(definitions: &Definitions, word: &str) -> Option<StoredSense> {
    AFFIXES.into_iter().find_map(|(affix, root_kind, kind, wording)| {
        let (prefix, suffix) = affix.split_once('-')?;
        let stem = word.strip_prefix(prefix)?.strip_suffix(suffix)?;
        let root = match stem.strip_suffix('I') {
            Some(start) if !suffix.is_empty() => format!("{start}Y"),
            _ => stem.to_owned(),
        };
        let is_root = root.len() >= SHORTEST_ROOT
            && definitions.stored_senses(&root).iter().any(|sense| sense.kind == root_kind);
        let definition = wording.replace('-', &root.to_lowercase());
        is_root.then_some(StoredSense { kind, definition, weight: 0 })
    })
}
