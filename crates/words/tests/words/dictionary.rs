use parlour_words::dictionary::{self, Definitions, Entry, counts};
use parlour_words::is_kept_out;

use crate::has_wordnet;

fn look_up(word: &str) -> Entry {
    Definitions::built_in().look_up(word)
}

#[test]
fn the_same_words_count_before_the_definitions_have_come() {
    let entry = Definitions::default().look_up("oxen");
    assert!(entry.valid && entry.senses.is_empty());
}

/// Those of the North American word list of 2023.
const TWO_LETTER_WORDS: &str = "AA AB AD AE AG AH AI AL AM AN AR AS AT AW AX AY BA BE BI BO BY DA \
    DE DO ED EF EH EL EM EN ER ES ET EW EX FA FE GI GO HA HE HI HM HO ID IF IN IS IT JO KA KI LA LI \
    LO MA ME MI MM MO MU MY NA NE NO NU OD OE OF OH OI OK OM ON OP OR OS OW OX OY PA PE PI PO QI RE \
    SH SI SO TA TE TI TO UH UM UN UP US UT WE WO XI XU YA YE YO ZA";

fn check_first(word: &str, heading: &str, says: &str) {
    let entry = look_up(word);
    let first = entry.senses.first().unwrap_or_else(|| panic!("{word} has no sense"));
    assert_eq!(first.heading(), heading, "{word}");
    assert!(first.definition.contains(says), "{word}: {}", first.definition);
}

#[test]
fn inflections_both_spellings_and_modern_words_count() {
    let words = "cats RAN Oxen email emoji internet selfie favourite favorite colour organise \
        organize centre aluminium travelled jewellery café naïve";
    for word in words.split(' ') {
        assert!(counts(word), "{word}");
    }
    assert!(counts("  cat\n"));
    assert!((195_000..205_000).contains(&dictionary::words().count()));
}

#[test]
fn names_abbreviations_and_nonsense_do_not() {
    let words = "London Paris Greece Mary James Monday January Pepsi DNA HTML NASA USA etc mph a \
        zorbo cat's ice-cream r2d2 кот %";
    for word in words.split(' ').chain(["", " ", "ice cream", &"a".repeat(500)]) {
        let entry = look_up(word);
        assert!(!entry.valid && entry.senses.is_empty(), "{word}");
    }
}

#[test]
fn the_two_letter_words_are_the_tournament_ones_and_are_defined() {
    let expected: Vec<&str> = TWO_LETTER_WORDS.split(' ').collect();
    assert_eq!(dictionary::words_of_length(2).collect::<Vec<_>>(), expected);
    for word in expected.into_iter().filter(|_| has_wordnet()) {
        assert!(look_up(word).summary().is_some(), "{word}");
    }
}

#[test]
fn short_words_and_those_with_a_q_and_no_u_have_a_meaning() {
    let has_lone_q = |word: &str| word.matches('Q').count() > word.matches("QU").count();
    let wanted = dictionary::words().filter(|word| word.len() <= 3 || has_lone_q(word));
    let bare = Vec::from_iter(wanted.filter(|word| look_up(word).summary().is_none()));
    assert!(bare.is_empty() || !has_wordnet(), "{bare:?}");
    check_first("qanats", "noun, plural of QANAT", "tunnel");
    check_first("eng", "noun", "phonetic symbol");
}

#[test]
fn no_form_outlives_a_base_that_is_removed() {
    // These only look like such forms.
    let own_words = "beringed chaos comms cosmos darbies dis greed kos less loss mickies nates \
        pontes premed sans situs sting string tress";
    let removed = include_str!("../../data/dictionary/removed.txt").lines();
    let removed = removed.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    let spellings = |base: &str| {
        let (stem, last) = base.split_at(base.len() - 1);
        let softened = if last == "y" { format!("{stem}i") } else { format!("{base}{last}") };
        let stems = [base.to_owned(), base.trim_end_matches('e').to_owned(), softened];
        let forms = stems.map(|stem| ["es", "ed", "ing"].map(|ending| format!("{stem}{ending}")));
        [forms.as_flattened(), &[format!("{base}s")]].concat()
    };
    // A form may have another base, which is one of its beginnings, perhaps with an E or a Y.
    let has_base = |form: &str| {
        let mut stems = (form.len().saturating_sub(4)..form.len()).map(|end| &form[..end]);
        stems.any(|stem| {
            let mut bases = ["", "e", "y"].map(|last| format!("{stem}{last}")).into_iter();
            bases.any(|base| counts(&base) && spellings(&base).iter().any(|its| its == form))
        })
    };
    let forms = removed.flat_map(spellings).filter(|form| form.len() > 2 && counts(form));
    let is_own = |form: &str| own_words.split(' ').any(|own| own == form);
    let orphans = Vec::from_iter(forms.filter(|form| !has_base(form) && !is_own(form)));
    assert!(orphans.is_empty(), "{orphans:?}");
    assert!(["eng", "engs", "jun", "breakpoint", "lifeform"].into_iter().all(counts));
}

#[test]
fn everyday_words_count_and_none_is_kept_out() {
    let everyday = Vec::from_iter(dictionary::words().filter(|word| dictionary::is_everyday(word)));
    let listed = include_str!("../../data/dictionary/everyday.txt").lines().skip(1);
    assert_eq!(everyday.len(), listed.count());
    assert!(!everyday.into_iter().any(is_kept_out));
    assert!(dictionary::is_everyday("Kitten") && !dictionary::is_everyday("qi"));
}

#[test]
fn every_listed_word_is_found_again() {
    for word in dictionary::words().step_by(7) {
        assert!(word.bytes().all(|c| c.is_ascii_uppercase()) && counts(word), "{word}");
    }
    for length in [0, 1, 29, usize::MAX] {
        assert_eq!(dictionary::words_of_length(length).len(), 0);
    }
}

#[test]
fn function_words_are_not_forms_of_something_obscure() {
    check_first("the", "determiner", "already known");
    check_first("as", "conjunction", "in the way that");
    check_first("its", "determiner", "belonging to it");
    check_first("his", "determiner", "belonging to him");
    check_first("was", "verb, past tense of BE", "exist");
    check_first("is", "verb, present tense of BE", "exist");
    check_first("are", "verb, present tense of BE", "exist");
    check_first("does", "verb, present tense of DO", "carry out");
}

#[test]
fn a_form_names_its_base_and_has_its_senses() {
    if !has_wordnet() {
        return;
    }
    check_first("oxen", "noun, plural of OX", "cattle");
    check_first("has", "verb, present tense of HAVE", "possess");
    check_first("cats", "noun, plural of CAT", "feline");
    check_first("ran", "verb, past tense of RUN", "move fast");
    check_first("wrote", "verb, past tense of WRITE", "by writing");
    check_first("hoped", "verb, past tense of HOPE", "wish");
    check_first("hopped", "verb, past tense of HOP", "jump");
    check_first("happiest", "adjective, superlative of HAPPY", "joy");
    check_first("puppies", "noun, plural of PUPPY", "dog");
}

#[test]
fn a_word_that_only_looks_like_a_form_has_no_such_base() {
    for (word, not_from) in [
        ("hoped", "HOP"),
        ("seed", "SEE"),
        ("bed", "BE"),
        ("offer", "OFF"),
        ("singing", "SINGE"),
        ("spices", "SPIC"),
        ("yes", "YE"),
    ] {
        let senses = look_up(word).senses;
        let mut bases = senses.iter().filter_map(|sense| sense.base.as_ref());
        assert!(bases.all(|base| base.word != not_from), "{word}");
    }
}

#[test]
fn the_commonest_sense_is_first_whatever_its_type() {
    if !has_wordnet() {
        return;
    }
    check_first("bank", "noun", "sloping land");
    check_first("run", "verb", "move fast");
    check_first("green", "adjective", "color");
    check_first("building", "noun", "roof");
    check_first("saw", "verb, past tense of SEE", "sight");
}

#[test]
fn a_british_spelling_leads_with_the_sense_of_the_american_one() {
    for (british, american) in [
        ("realise", "realize"),
        ("realised", "realized"),
        ("colour", "color"),
        ("colours", "colors"),
        ("favourite", "favorite"),
        ("organise", "organize"),
    ] {
        let first = |word| look_up(word).senses.first().map(|sense| sense.definition.clone());
        assert!(!has_wordnet() || first(british) == first(american), "{british}");
    }
}

#[test]
fn a_sense_chosen_to_be_first_is_first() {
    let chosen = include_str!("../../data/dictionary/first-senses.txt").lines();
    for line in chosen.filter(|line| has_wordnet() && !line.starts_with('#')) {
        let Some((word, phrase)) = line.split_once(" | ") else { continue };
        let senses = look_up(word).senses;
        let first_own = senses.iter().find(|sense| sense.base.is_none()).unwrap();
        assert!(first_own.definition.contains(phrase), "{word}");
    }
}

#[test]
fn a_plain_affix_explains_a_rare_word() {
    if has_wordnet() {
        check_first("chewiness", "noun", "the quality of being chewy");
    }
}

#[test]
fn names_and_slurs_are_not_among_the_senses_of_an_ordinary_word() {
    for (word, unwanted) in [
        ("turkey", "republic"),
        ("bush", "President"),
        ("spade", "offensive"),
        ("fairy", "homosex"),
        ("colour", "white race"),
    ] {
        let senses = look_up(word).senses;
        assert!(senses.iter().all(|sense| !sense.definition.contains(unwanted)), "{word}");
    }
}

#[test]
fn websters_lost_spaces_are_put_back() {
    check_first(
        "kerf",
        "noun",
        "a notch, channel, or slit made in any material by cutting or sawing",
    );
}

#[test]
fn a_slur_may_count_and_is_kept_out() {
    assert!(counts("gypsy") && is_kept_out("Gypsy") && is_kept_out("GYPSIES"));
    for innocent in ["marry", "spice", "class", "cocktail", "snigger", "shiitake"] {
        assert!(!is_kept_out(innocent), "{innocent}");
    }
}

#[test]
fn everyday_words_have_no_senses_in_sex_or_drugs() {
    let words = "ball balls bed blow button come coming couple cover dog egg feel frog give go \
        grass have head ice key know love make member moon mount neck necking nut pet petting ride \
        rubber safe scarf score seed snow swing take tart trick";
    let unwanted =
        ["sex", "penis", "copulat", "genital", "sperm", "street name", "French", "woman"];
    for word in words.split(' ').filter(|_| has_wordnet()) {
        let senses = look_up(word).senses;
        assert!(!senses.is_empty(), "{word}");
        for sense in senses {
            let text = sense.definition;
            assert!(!unwanted.iter().any(|it| text.contains(it)), "{word}: {text}");
        }
    }
}

#[test]
fn a_word_keeps_its_own_meaning_and_its_innocent_senses() {
    if has_wordnet() {
        check_first("virgin", "noun", "never had sex");
        check_first("puberty", "noun", "sex glands");
        check_first("child", "noun", "of either sex");
        check_first("pet", "noun", "companionship or amusement");
        check_first("plant", "noun", "living organism");
        check_first("tigers", "noun, plural of TIGER", "feline");
    }
}

#[test]
fn an_entry_is_pending_while_a_part_that_it_needs_has_not_come() {
    let without_g =
        Definitions::new(|letter| Definitions::built_in_part(letter).filter(|_| letter != 'G'));
    assert_eq!(without_g.look_up("the"), look_up("the"));
    assert!(!look_up("goose").is_pending);
    assert!(without_g.look_up("goose").is_pending);
    assert!(!without_g.look_up("gxq").is_pending);
}
