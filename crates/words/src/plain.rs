//! Meanings in everyday words, for the words that Parlour deals. They are the files under
//! `packs/meanings`, and need no [`Definitions`].

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::dictionary::{Definitions, Entry, PartOfSpeech, Sense};
use crate::packs;
use crate::spelling::capitals;

/// For answers of the quizzes and of Wordle whose first sense in the dictionary would mislead.
const OTHER_GAMES: &str = include_str!("../packs/meanings/other-games.tsv");

/// Words too small to tell anything, though another may start or end with them, as THEATRE does.
const SMALL_WORDS: [&str; 14] = [
    "and", "are", "can", "for", "has", "its", "not", "off", "one", "out", "the", "was", "who",
    "you",
];
const ENDINGS: [&str; 9] = ["", "s", "es", "ed", "ing", "er", "ers", "ly", "y"];
const SHORTEST_STEM: usize = 3;
/// Words that start with this many of the same letters are taken to have one stem.
const SHARED_START: usize = 5;

type Meanings = HashMap<&'static str, (PartOfSpeech, &'static str)>;

static HANGMAN: LazyLock<Meanings> =
    LazyLock::new(|| packs::meaning_files().flat_map(read).collect());
static OTHERS: LazyLock<Meanings> = LazyLock::new(|| read(OTHER_GAMES).collect());

/// A line has a word, its type and its meaning.
fn read(file: &str) -> impl Iterator<Item = (&str, (PartOfSpeech, &str))> {
    file.lines().filter_map(|line| {
        let (word, rest) = line.split_once('\t')?;
        let (kind, meaning) = rest.split_once('\t')?;
        Some((word, (PartOfSpeech::named(kind)?, meaning)))
    })
}

fn sense_in(meanings: &Meanings, word: &str) -> Option<Sense> {
    let &(kind, meaning) = meanings.get(capitals(word).to_lowercase().as_str())?;
    Some(Sense { kind, definition: meaning.to_owned(), base: None })
}

/// What a built-in word of Hangman means in its topic. It never [gives the word away](gives_away).
pub fn meaning(word: &str) -> Option<Sense> {
    sense_in(&HANGMAN, word)
}

/// The same, or the sense that another game intends by one of its answers.
pub(crate) fn intended_sense(word: &str) -> Option<Sense> {
    meaning(word).or_else(|| sense_in(&OTHERS, word))
}

/// The dictionary's entry, led by the plain [`meaning`] of the word. A form, such as THUMBS, has
/// that of its base before the base's other senses.
pub fn define(definitions: &Definitions, word: &str) -> Entry {
    let mut entry = definitions.look_up(word);
    let mut own = meaning(word);
    let (mut first, mut rest) = (Vec::from_iter(own.clone()), Vec::new());
    for (_, group) in entry.groups() {
        let Sense { kind, base, .. } = &group[0];
        let lead = match base {
            Some(base) => meaning(&base.word).filter(|it| it.kind == *kind),
            None => own.take_if(|it| it.kind == *kind),
        };
        let others = group.iter().cloned();
        let others =
            others.filter(|it| lead.as_ref().is_none_or(|l| l.definition != it.definition));
        if base.is_none() && lead.is_some() {
            first.extend(others);
        } else {
            rest.extend(lead.clone().map(|lead| Sense { base: base.clone(), ..lead }));
            rest.extend(others);
        }
    }
    first.append(&mut rest);
    entry.senses = first;
    entry
}

/// Whether `text` holds `word`, its stem, or either end of it as a word, and so is no fair clue.
pub fn gives_away(text: &str, word: &str) -> bool {
    let (text, word) = (text.to_lowercase(), word.to_lowercase());
    let is_an_end = |stem: &str| {
        stem.len() >= SHORTEST_STEM && (word.starts_with(stem) || word.ends_with(stem))
    };
    let is_telling = |told: &str| {
        let shared = told.chars().zip(word.chars()).take_while(|(a, b)| a == b).count();
        let mut stems = ENDINGS.iter().filter_map(|ending| told.strip_suffix(ending));
        shared >= SHARED_START || (!SMALL_WORDS.contains(&told) && stems.any(is_an_end))
    };
    text.contains(&word) || text.split(|c: char| !c.is_alphabetic()).any(is_telling)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::packs::Topic;
    use crate::{is_kept_out, wordle};

    /// Two lines on a phone.
    const LONGEST: usize = 80;

    fn faulty(is_faulty: impl Fn(&str, &str) -> bool) -> Vec<&'static str> {
        let words = packs::words(None, None).into_iter();
        words.filter(|word| is_faulty(word, &meaning(word).unwrap().definition)).collect()
    }

    #[test]
    fn each_topic_has_one_meaning_for_each_of_its_words() {
        for (&topic, file) in Topic::ALL.iter().zip(packs::meaning_files()) {
            let mut words = packs::words(Some(topic), None);
            words.sort_unstable();
            assert_eq!(read(file).map(|(word, _)| word).collect::<Vec<_>>(), words);
            assert_eq!(file.lines().count(), words.len());
        }
    }

    #[test]
    fn no_meaning_gives_its_word_away() {
        assert_eq!(faulty(|word, meaning| gives_away(meaning, word)), [""; 0]);
    }

    #[test]
    fn every_meaning_is_a_short_phrase_that_is_fit_for_a_child() {
        assert_eq!(faulty(|_, meaning| !(4..=LONGEST).contains(&meaning.len())), [""; 0]);
        assert_eq!(faulty(|_, meaning| meaning.ends_with(['.', ' '])), [""; 0]);
        let is_unfit = |text: &str| text.split(|c: char| !c.is_alphabetic()).any(is_kept_out);
        assert_eq!(faulty(|_, meaning| is_unfit(meaning)), [""; 0]);
    }

    #[test]
    fn every_other_meaning_is_read_and_is_of_an_answer_that_hangman_lacks() {
        let quiz = packs::questions(None).into_iter().map(|it| it.answer.to_lowercase());
        let wordle = wordle::LENGTHS.flat_map(wordle::answers).map(|word| word.to_lowercase());
        let answers: BTreeSet<String> = quiz.chain(wordle).collect();
        assert_eq!(OTHERS.len(), OTHER_GAMES.lines().count());
        let stray = OTHERS.keys().filter(|&&it| !answers.contains(it) || meaning(it).is_some());
        assert_eq!(stray.collect::<Vec<_>>(), Vec::<&&str>::new());
    }

    #[test]
    fn a_word_its_stem_and_its_halves_give_it_away() {
        for (text, word, is_given) in [
            ("a Thumb's width", "thumb", true),
            ("one who bakes", "baker", true),
            ("moving as dancers do", "dancing", true),
            ("a tool with a brush on it", "toothbrush", true),
            ("the study of electricity", "electrician", true),
            ("cold ice cream", "Ice cream", true),
            ("the place where plays are put on", "theatre", false),
            ("a baby cat", "kitten", false),
        ] {
            assert_eq!(gives_away(text, word), is_given, "{word}");
        }
    }

    #[test]
    fn the_plain_meaning_comes_first_and_needs_no_definitions() {
        const THUMB: &str = "the short, thick finger at the side of your hand";
        for definitions in [&Definitions::default(), Definitions::built_in()] {
            assert_eq!(define(definitions, " Thumb").summary(), Some(format!("(noun) {THUMB}")));
            let entry = packs::meaning(definitions, "THUMB").unwrap();
            assert_eq!((entry.senses[0].definition.as_str(), entry.is_pending), (THUMB, false));
        }
        let plural = define(Definitions::built_in(), "thumbs").summary();
        assert!(plural.is_none_or(|it| it == format!("(noun, plural of THUMB) {THUMB}")));
    }

    #[test]
    fn no_sense_of_the_dictionary_is_lost_and_no_heading_comes_twice() {
        let definitions = Definitions::built_in();
        for word in packs::words(None, None).into_iter().chain(["oxen", "was", "zorbo"]) {
            let (before, after) = (definitions.look_up(word), define(definitions, word));
            assert!(before.senses.iter().all(|sense| after.senses.contains(sense)), "{word}");
            let headings: BTreeSet<String> = after.groups().map(|(heading, _)| heading).collect();
            assert_eq!(headings.len(), after.groups().count(), "{word}");
            assert!(meaning(word).is_none_or(|plain| plain == after.senses[0]), "{word}");
        }
    }
}
