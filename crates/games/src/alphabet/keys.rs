//! The keys that must be offered for some letters, without giving those letters away.

use std::collections::BTreeSet;

use super::without_accents;
use crate::{Letter, Word};

const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Letters that are offered together: whole alphabets, and what some languages add to them.
const SCRIPTS: [&str; 10] = [
    LATIN,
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

/// Latin letters with a key of their own, a language to each string. Those that are also mere
/// accents in French, Spanish or Portuguese, such as É and Ç, are left to a chosen language.
const OWN_KEYS: [&str; 15] = [
    "Ñ",
    "ÄÖÜ",
    "ÅÄÖ",
    "ÆØÅ",
    "ČŘŠŽ",
    "ČĆĐŠŽ",
    "ĄĆĘŁŃŚŹŻ",
    "ĞÖŞÜ",
    "ĂȘȚ",
    "ÖŐÜŰ",
    "ÆÐÖÞ",
    "ÄÖÜŠŽ",
    "ĄČĖĘĮŠŲŽ",
    "ČĢĶĻŅŠŽ",
    "ĊĠĦŻ",
];
const CYRILLIC_OWN_KEYS: &str = "ЙЇЎЃЌ";

const VOWELS: &str = "AEIOUΑΕΗΙΟΥΩАЕИОУЫЭЮЯ";

/// A letter of no known script is offered among this many of its neighbours in Unicode.
const NEIGHBOURS: u32 = 4;

fn letters(text: &str) -> impl Iterator<Item = Letter> + Clone {
    text.chars().filter_map(Letter::new)
}

/// The letters that stay distinct where no language is chosen.
pub(super) fn distinct_anywhere() -> Word {
    let all = OWN_KEYS.into_iter().chain([CYRILLIC_OWN_KEYS]).flat_map(letters);
    all.collect::<BTreeSet<_>>().into_iter().collect()
}

/// A language's `usual` letters, and each `needed` one among the others that go with it.
pub(super) fn offering(usual: BTreeSet<Letter>, needed: BTreeSet<Letter>) -> Word {
    let has_language = !usual.is_empty();
    let mut keys = usual;
    if keys.iter().any(|letter| letter.as_char().is_ascii()) {
        keys.extend(letters(LATIN));
    }
    let plain = needed.iter().map(|&letter| without_accents(letter));
    let missing: Vec<Letter> =
        needed.iter().copied().chain(plain).filter(|letter| !keys.contains(letter)).collect();
    for &letter in &missing {
        if let Some(script) = SCRIPTS.iter().find(|script| script.contains(letter.as_char())) {
            keys.extend(letters(script));
        }
    }
    for &letter in &missing {
        if keys.contains(&letter) {
            continue;
        }
        let covered = |set: &&&str| letters(set).filter(|own| missing.contains(own)).count();
        let sets = OWN_KEYS.iter().rev().filter(|set| set.contains(letter.as_char()));
        match sets.max_by_key(covered) {
            Some(set) if !has_language => keys.extend(letters(set)),
            // The letters before Armenian are Latin, Greek and Cyrillic, and are plain to see.
            _ if without_accents(letter).as_char() < 'Ա' => keys.extend([letter]),
            _ => keys.extend(neighbours(letter)),
        }
    }
    keys.into_iter().collect()
}

fn neighbours(letter: Letter) -> impl Iterator<Item = Letter> {
    let first = u32::from(letter.as_char()) / NEIGHBOURS * NEIGHBOURS;
    (first..first + NEIGHBOURS).filter_map(char::from_u32).filter_map(Letter::new)
}

pub(crate) fn is_vowel(letter: Letter) -> bool {
    VOWELS.contains(letter.as_char())
}
