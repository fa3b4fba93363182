//! Which keys there are, and in what order.

use std::collections::BTreeSet;

use parlour_games::Letter;
use serde::{Deserialize, Serialize};

const GREEK: [&str; 3] = ["ΑΒΓΔΕΖΗΘ", "ΙΚΛΜΝΞΟΠ", "ΡΣΤΥΦΧΨΩ"];
const GREEK_TYPIST: [&str; 3] = ["ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"];
const CYRILLIC: [&str; 3] = ["АБВГДЕЖЗИЙК", "ЛМНОПРСТУФХ", "ЦЧШЩЪЫЬЭЮЯ"];
const CYRILLIC_TYPIST: [&str; 3] = ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"];
/// The length of a row of letters that no layout has.
const EXTRA_ROW: usize = 12;

/// The order of the on-screen keys. Greek and Cyrillic are in alphabetical order with
/// [`Abc`](Self::Abc), and in their own typists' order otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum KeyLayout {
    /// Alphabetical.
    Abc,
    /// English.
    #[default]
    Qwerty,
    /// French.
    Azerty,
    /// German.
    Qwertz,
    /// Dvorak's.
    Dvorak,
}

impl KeyLayout {
    /// Each layout, with its name.
    pub(crate) const ALL: [(Self, &'static str); 5] = [
        (Self::Abc, "ABC"),
        (Self::Qwerty, "QWERTY"),
        (Self::Azerty, "AZERTY"),
        (Self::Qwertz, "QWERTZ"),
        (Self::Dvorak, "Dvorak"),
    ];

    const fn scripts(self) -> [[&'static str; 3]; 3] {
        let latin = match self {
            Self::Abc => return [["ABCDEFGHI", "JKLMNOPQRS", "TUVWXYZ"], GREEK, CYRILLIC],
            Self::Qwerty => ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
            Self::Azerty => ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"],
            Self::Qwertz => ["QWERTZUIOP", "ASDFGHJKL", "YXCVBNM"],
            Self::Dvorak => ["PYFGCRL", "AOEUIDHTNS", "QJKXBMWVZ"],
        };
        [latin, GREEK_TYPIST, CYRILLIC_TYPIST]
    }
}

/// The letters that a keyboard must have. The default is A to Z.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Alphabet(BTreeSet<Letter>);

impl FromIterator<Letter> for Alphabet {
    /// Latin, Greek and Cyrillic come whole if any of their letters is needed. Other letters come
    /// singly, so collect those of the whole pack: one word's would give it away.
    fn from_iter<I: IntoIterator<Item = Letter>>(needed: I) -> Self {
        Self(needed.into_iter().collect())
    }
}

impl Alphabet {
    /// The rows of keys, from the top.
    pub(crate) fn rows(&self, layout: KeyLayout) -> Vec<Vec<Letter>> {
        let letters = |row: &str| row.chars().filter_map(Letter::new).collect::<Vec<_>>();
        let scripts = layout.scripts().map(|script| script.map(letters));
        let mut rows = Vec::new();
        for (index, script) in scripts.into_iter().enumerate() {
            let is_needed = script.iter().flatten().any(|letter| self.0.contains(letter));
            if is_needed || (index == 0 && self.0.is_empty()) {
                rows.extend(script);
            }
        }
        let has_key = |letter: &Letter| rows.iter().flatten().any(|key| key == letter);
        let extras: Vec<Letter> = self.0.iter().copied().filter(|l| !has_key(l)).collect();
        extras.chunks(EXTRA_ROW).map(<[Letter]>::to_vec).chain(rows).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(needed: &str, layout: KeyLayout) -> String {
        let alphabet: Alphabet = needed.chars().filter_map(Letter::new).collect();
        let mut keys = alphabet.rows(layout).concat();
        keys.sort();
        keys.into_iter().map(Letter::as_char).collect()
    }

    #[test]
    fn every_layout_has_each_letter_of_the_script_once() {
        for (layout, _) in KeyLayout::ALL {
            assert_eq!(keys("", layout), ('A'..='Z').collect::<String>());
            assert_eq!(keys("λόγος", layout), "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ");
            assert_eq!(keys("ёж", layout), ('А'..='Я').collect::<String>());
        }
    }

    #[test]
    fn letters_that_no_layout_has_are_added() {
        assert_eq!(keys("straße æ", KeyLayout::Qwertz), "ABCDEFGHIJKLMNOPQRSTUVWXYZÆß");
    }
}
