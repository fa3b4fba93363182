use super::*;

const A_TO_Z: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// `language` is a tag or empty, with a `!` after it where all accents count.
fn alphabet(language: &str, words: &str) -> Alphabet {
    let tag = language.trim_end_matches('!');
    let spelling = Spelling {
        language: (!tag.is_empty()).then(|| tag.parse().unwrap()),
        accents_count: tag != language,
    };
    Alphabet::new(spelling, words.split(' '))
}

fn keys(language: &str, words: &str) -> String {
    let keys: Word = alphabet(language, words).keys;
    keys.to_string().replace(A_TO_Z, "A-Z")
}

#[test]
fn a_language_decides_what_is_a_letter_an_accent_or_spelled_out() {
    for (language, text, folded) in [
        ("", "péremption pe\u{301}che garçon naïve", "PEREMPTION PECHE GARCON NAIVE"),
        ("", "campaña sälar kotoisä på Łódź", "CAMPAÑA SÄLAR KOTOISÄ PÅ ŁODŹ"),
        ("", "Fußball FUẞBALL manœuvre cœur æble", "FUSSBALL FUSSBALL MANOEUVRE COEUR ÆBLE"),
        ("", "λόγος πρωτεΐνη ёжик чаи\u{306}", "ΛΟΓΟΣ ΠΡΩΤΕΙΝΗ ЕЖИК ЧАЙ"),
        ("en", "jalapeño Zoë encyclopædia Ørsted", "JALAPENO ZOE ENCYCLOPAEDIA ORSTED"),
        ("es", "pingüino añádelo", "PINGUINO AÑADELO"),
        ("de", "Mädchen schön Füße Café", "MÄDCHEN SCHÖN FÜSSE CAFE"),
        ("fr", "cœur ex æquo où", "COEUR EX AEQUO OU"),
        ("da", "blåbærgrød idé", "BLÅBÆRGRØD IDE"),
        ("pl", "żółw książka koń", "ŻÓŁW KSIĄŻKA KOŃ"),
        ("tr", "ılık iğne Çiçek", "ILIK İĞNE ÇİÇEK"),
        ("vi", "Việt đất", "VIÊT ĐÂT"),
        ("fr!", "pêché cœur", "PÊCHÉ COEUR"),
        ("!", "papá", "PAPÁ"),
    ] {
        assert_eq!(alphabet(language, text).fold(text), folded, "{language}");
    }
}

#[test]
fn the_keys_are_a_whole_alphabet_whichever_letters_are_needed() {
    for (language, words, offered) in [
        ("", "péremption", "A-Z"),
        ("", "Straße Mädchen Gift", "A-ZÄÖÜ"),
        ("", "på sälar", "A-ZÄÅÖ"),
        ("", "λόγος", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"),
        ("", "\u{5b57}", "\u{5b54}\u{5b55}\u{5b56}\u{5b57}"),
        ("es", "gatos", "A-ZÑ"),
        ("it", "città", "A-Z"),
        ("fr!", "été où", "A-ZÉÙ"),
        ("uk", "їжак", "ЄІЇАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЬЮЯҐ"),
    ] {
        assert_eq!(keys(language, words), offered, "{language} {words}");
    }
}

#[test]
fn a_letter_without_a_key_can_be_played_unless_it_is_from_another_script() {
    let admits = |c| Alphabet::of("kotoisa").admits(Letter::new(c).unwrap());
    assert_eq!(['k', 'ö', 'æ', 'ж', 'ο'].map(admits), [true, true, true, false, false]);
}

#[test]
fn a_language_is_known_by_its_tag_or_its_name() {
    let read = |text: &str| text.parse::<Language>().ok().map(|it| (it.to_string(), it.name()));
    assert_eq!(read("spanish"), Some(("es".into(), "Spanish")));
    assert_eq!(read("pt_br"), Some(("pt".into(), "Portuguese")));
    assert_eq!(["", "xx", "Klingon", "zh"].map(read), [const { None }; 4]);
    assert_eq!(Language::offered().count(), 36);
    assert!(alphabet("en-GB", "colour").is_english() && !alphabet("de", "Gift").is_english());
}

#[test]
fn every_letter_of_a_list_has_a_key_in_every_language() {
    let letters = ('a'..'\u{530}').chain('\u{1e00}'..'\u{2000}').filter(|c| c.is_alphabetic());
    let text: String = letters.flat_map(|c| [c, ' ']).nfc().collect();
    for language in Language::offered().map(Some).chain([None]) {
        for accents_count in [false, true] {
            let spelling = Spelling { language, accents_count };
            let alphabet = Alphabet::new(spelling, [text.as_str()]);
            let letters = alphabet.letters(&text);
            assert!(letters.iter().all(|letter| alphabet.keys.contains(letter)), "{spelling:?}");
            assert_eq!(alphabet.letters(&letters.to_string()), letters, "{spelling:?}");
        }
    }
}
