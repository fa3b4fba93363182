//! The senses that a family's dictionary does without.

use std::sync::LazyLock;

const FILE: &str = include_str!("../data/dictionary/unfit-senses.txt");

static PHRASES: LazyLock<Vec<&str>> = LazyLock::new(|| marked("- ").collect());
static SPARED: LazyLock<Vec<&str>> = LazyLock::new(|| marked("+ ").collect());
static OWN_MEANING: LazyLock<Vec<&str>> =
    LazyLock::new(|| marked("= ").flat_map(str::split_whitespace).collect());

fn marked(mark: &'static str) -> impl Iterator<Item = &'static str> {
    FILE.lines().filter_map(move |line| line.strip_prefix(mark))
}

/// Whether `definition` is a slur, or gives `word` a meaning in sex or drugs.
pub(crate) fn is_unfit(word: &str, definition: &str) -> bool {
    let text = definition.to_ascii_lowercase();
    // Only from the start of a word, or "amusement" would hold "semen".
    let starts_word = |at: usize| !text[..at].ends_with(|c: char| c.is_ascii_alphabetic());
    let holds = |phrase: &&str| {
        text.contains(phrase) && text.match_indices(phrase).any(|(at, _)| starts_word(at))
    };
    PHRASES.iter().any(holds) && !SPARED.iter().any(holds) && !OWN_MEANING.contains(&word)
}
