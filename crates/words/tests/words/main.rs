//! The word lists, through their public interface.

mod dictionary;
mod finder;
mod wordle;

use parlour_words::dictionary::HAS_WORDNET;

/// Whether WordNet's definitions can be checked. A build may go without them, but not in CI.
fn has_wordnet() -> bool {
    assert!(HAS_WORDNET || std::env::var_os("CI").is_none(), "this build lacks WordNet");
    HAS_WORDNET
}
