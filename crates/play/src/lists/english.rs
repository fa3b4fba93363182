//! Telling whether words of no chosen language are English, so that its meanings and guesses apply.

use parlour_games::{Alphabet, Spelling, Word};
use parlour_words::dictionary::{self, Definitions};
use parlour_words::packs;

/// So many words of a list, evenly spaced, are looked up.
const SAMPLE: usize = 200;

/// The alphabet of `words`, with keys for `others` too. With no language chosen, `words` are taken
/// for English if the dictionary has three in four of them and hardly any has a foreign letter.
pub(super) fn alphabet_for<'a>(
    spelling: Spelling,
    words: impl ExactSizeIterator<Item = &'a str> + Clone,
    others: impl IntoIterator<Item = &'a str>,
) -> Alphabet {
    let alphabet = Alphabet::new(spelling, words.clone().chain(others));
    let sample = words.clone().step_by(words.len() / SAMPLE + 1);
    let is_english = spelling.language.is_none() && reads_as_english(sample);
    if is_english { alphabet.taken_for_english() } else { alphabet }
}

/// The alphabet for the word in a friend's code, which names no language.
pub(crate) fn alphabet_for_code(word: &Word) -> Alphabet {
    let text = word.to_string();
    if text.is_ascii() && dictionary::counts(&text) {
        Alphabet::english()
    } else {
        Alphabet::of_letters(word)
    }
}

fn reads_as_english<'a>(entries: impl Iterator<Item = &'a str>) -> bool {
    let unknown_language = Alphabet::of("");
    let words = entries.flat_map(|entry| entry.split(|c: char| !c.is_alphabetic()));
    let (mut all, mut known, mut foreign) = (0, 0, 0);
    for word in words.filter(|word| word.len() > 1) {
        all += 1;
        if !unknown_language.fold(word).is_ascii() || word.contains('ß') {
            foreign += 1;
        } else if dictionary::counts(word)
            || packs::meaning(&Definitions::default(), word).is_some()
        {
            known += 1;
        }
    }
    4 * known >= 3 * all && 20 * foreign <= all
}
