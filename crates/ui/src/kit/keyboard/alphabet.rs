//! Which keys there are, and in what order.

use parlour_games::{Alphabet, Letter};

use crate::theme::KeyLayout;

const GREEK: [&str; 3] = ["ΑΒΓΔΕΖΗΘ", "ΙΚΛΜΝΞΟΠ", "ΡΣΤΥΦΧΨΩ"];
const GREEK_TYPIST: [&str; 3] = ["ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"];
const CYRILLIC: [&str; 3] = ["АБВГДЕЖЗИЙК", "ЛМНОПРСТУФХ", "ЦЧШЩЪЫЬЭЮЯ"];
const CYRILLIC_TYPIST: [&str; 3] = ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"];
/// The length of a row of letters that no layout has.
const EXTRA_ROW: usize = 12;

const fn scripts(layout: KeyLayout) -> [[&'static str; 3]; 3] {
    // A letter past Z shows only for a list that has it, where its own keyboards put it.
    let latin = match layout {
        KeyLayout::Abc => return [["ABCDEFGHI", "JKLMNÑOPQRS", "TUVWXYZÆØÅÄÖÜ"], GREEK, CYRILLIC],
        KeyLayout::Qwerty => ["QWERTYUIOPÜÅ", "ASDFGHJKLÑÖÄÆØ", "ZXCVBNM"],
        KeyLayout::Azerty => ["AZERTYUIOPÜÅ", "QSDFGHJKLMÑÖÄÆØ", "WXCVBN"],
        KeyLayout::Qwertz => ["QWERTZUIOPÜÅ", "ASDFGHJKLÑÖÄÆØ", "YXCVBNM"],
        KeyLayout::Dvorak => ["ÅÄÖÜÆØPYFGCRL", "AOEUIDHTNSÑ", "QJKXBMWVZ"],
    };
    [latin, GREEK_TYPIST, CYRILLIC_TYPIST]
}

/// The rows of `alphabet`'s keys, from the top. Letters that no layout has come first.
pub(super) fn rows(alphabet: &Alphabet, layout: KeyLayout) -> Vec<Vec<Letter>> {
    let keys = alphabet.keys();
    let offered = |row: &str| -> Vec<Letter> {
        row.chars().filter_map(Letter::new).filter(|letter| keys.contains(letter)).collect()
    };
    let usual = scripts(layout).into_iter().flatten().map(offered);
    let usual: Vec<_> = usual.filter(|row| !row.is_empty()).collect();
    let is_extra = |letter: &Letter| !usual.iter().flatten().any(|key| key == letter);
    let extras: Vec<Letter> = keys.iter().copied().filter(is_extra).collect();
    extras.chunks(EXTRA_ROW).map(<[Letter]>::to_vec).chain(usual).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(needed: &str, layout: KeyLayout) -> String {
        let mut keys = rows(&Alphabet::of(needed), layout).concat();
        keys.sort();
        keys.into_iter().map(Letter::as_char).collect()
    }

    #[test]
    fn every_layout_has_each_letter_of_the_script_once() {
        for (layout, _) in KeyLayout::ALL {
            assert_eq!(keys("cat", layout), ('A'..='Z').collect::<String>());
            assert_eq!(keys("λόγος", layout), "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ");
            assert_eq!(keys("ёж", layout), ('А'..='Я').collect::<String>());
        }
    }

    #[test]
    fn a_languages_own_letters_are_where_its_keyboards_have_them() {
        for (needed, layout, expected) in [
            ("niño", KeyLayout::Qwerty, "QWERTYUIOP ASDFGHJKLÑ ZXCVBNM"),
            ("niño", KeyLayout::Abc, "ABCDEFGHI JKLMNÑOPQRS TUVWXYZ"),
            ("straße schön", KeyLayout::Qwertz, "QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNM"),
            ("gå över", KeyLayout::Qwerty, "QWERTYUIOPÅ ASDFGHJKLÖÄ ZXCVBNM"),
            ("żółw", KeyLayout::Qwerty, "ĄĆĘŁŃŚŹŻ QWERTYUIOP ASDFGHJKL ZXCVBNM"),
        ] {
            let row = |row: Vec<Letter>| row.into_iter().map(Letter::as_char).collect::<String>();
            let rows: Vec<_> = rows(&Alphabet::of(needed), layout).into_iter().map(row).collect();
            assert_eq!(rows.join(" "), expected);
        }
    }
}
