//! The letters that a keyboard must offer for a phrase, without giving the phrase away.

use std::collections::BTreeSet;

use super::Phrase;
use crate::Letter;

/// Letters that are offered together: whole alphabets, then the additions of some languages.
const SETS: [&str; 11] = [
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "ÆŒßÐÞ",
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    "ҐЄІЇЎ",
    "ЂЃЅЈЉЊЋЌЏ",
    "ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ",
    "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ",
    "אבגדהוזחטיכךלמםנןסעפףצץקרשת",
    "ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى",
    "پچژگکی",
];

const VOWELS: &str = "AEIOUΑΕΗΙΟΥΩАЕИОУЫЭЮЯ";

/// A letter of no known set is offered among this many of its neighbours in Unicode.
const NEIGHBOURS: u32 = 4;

/// Every letter of `phrase`, among the others of its alphabet, in the alphabet's order.
///
/// ```
/// use parlour_games::hangman::alphabet;
///
/// assert_eq!(alphabet(&"péremption".parse()?).len(), 26);
/// assert_eq!(alphabet(&"λόγος".parse()?).len(), 24);
/// # Ok::<(), parlour_games::hangman::PhraseError>(())
/// ```
pub fn alphabet(phrase: &Phrase) -> Vec<Letter> {
    let mut unplaced = phrase.different_letters();
    let mut keys = Vec::new();
    for set in SETS {
        let set = set.chars().filter_map(Letter::new);
        if set.clone().any(|letter| unplaced.contains(&letter)) {
            keys.extend(set);
            unplaced.retain(|letter| !keys.contains(letter));
        }
    }
    let mut others: BTreeSet<Letter> = unplaced.iter().copied().flat_map(neighbours).collect();
    others.retain(|letter| !keys.contains(letter));
    keys.extend(others);
    keys
}

fn neighbours(letter: Letter) -> impl Iterator<Item = Letter> {
    let first = u32::from(letter.as_char()) / NEIGHBOURS * NEIGHBOURS;
    (first..first + NEIGHBOURS).filter_map(char::from_u32).filter_map(Letter::new)
}

pub(super) fn is_vowel(letter: Letter) -> bool {
    VOWELS.contains(letter.as_char())
}
