use parlour_words::finder::{BadQuery, Hooks, Query};
use proptest::prelude::*;

fn find(pattern: &str, rack: Option<&str>) -> Vec<&'static str> {
    Query::new(pattern, rack).expect("a sound query").in_dictionary()
}

/// Tries every way to fill the pattern's gaps, taking a tile for each letter if there is a rack.
fn fits(pattern: &str, word: &str, rack: Option<&str>) -> bool {
    let fill = |then: &str| {
        let Some((letter, rest)) = word.split_at_checked(1) else { return false };
        let Some(rack) = rack else { return fits(then, rest, None) };
        let mut tiles = [letter, "?"].into_iter().filter(|tile| rack.contains(tile));
        tiles.any(|tile| fits(then, rest, Some(&rack.replacen(tile, "", 1))))
    };
    match pattern.split_at_checked(1) {
        None => word.is_empty(),
        Some(("*", rest)) => fits(rest, word, rack) || fill(pattern),
        Some(("?", rest)) => fill(rest),
        Some((letter, rest)) => word.strip_prefix(letter).is_some_and(|w| fits(rest, w, rack)),
    }
}

proptest! {
    #[test]
    fn it_agrees_with_trying_every_way(
        pattern in "[ABC?*]{1,5}",
        rack in proptest::option::of("[ABC?]{1,4}"),
        words in proptest::collection::vec("[ABC]{1,6}", 60),
    ) {
        let (rack, words) = (rack.as_deref(), words.iter().map(String::as_str));
        let mut found = Query::new(&pattern, rack).unwrap().among(words.clone());
        let mut expected: Vec<&str> = words.filter(|word| fits(&pattern, word, rack)).collect();
        found.sort_unstable();
        expected.sort_unstable();
        prop_assert_eq!(found, expected);
    }
}

#[test]
fn patterns_and_racks_search_the_dictionary() {
    assert_eq!(find("c?t", None), ["CAT", "COT", "CUT"]);
    assert_eq!(find("??", None).len(), 107);
    assert_eq!(find("", Some("t a c")), ["ACT", "CAT", "AT", "TA"]);
    assert_eq!(find("qu??", Some("zia")), ["QUAI", "QUIZ"]);
    assert!(find("???????", Some("qizcl??")).is_empty());
    assert!(find("*", Some("zzlep??")).contains(&"PUZZLED"));
}

#[test]
fn slurs_are_never_listed() {
    assert!(find("gyps?", None).is_empty());
}

#[test]
fn an_own_list_may_be_in_any_alphabet() {
    let query = Query::new("к?т", None).unwrap();
    assert_eq!(query.among(["КОТ", "КИТ", "КРОТ"]), ["КОТ", "КИТ"]);
}

#[test]
fn a_bad_query_names_its_fault() {
    assert_eq!(Query::new(" ", Some("")), Err(BadQuery::Empty));
    assert_eq!(Query::new("c.t", None), Err(BadQuery::InPattern('.')));
    assert_eq!(Query::new("*", Some("ab*")), Err(BadQuery::InRack('*')));
    assert_eq!(Query::new("*", Some(&"?".repeat(33))), Err(BadQuery::TooLong));
    assert!(find(&"a".repeat(32), Some(&"a".repeat(32))).is_empty());
}

#[test]
fn a_blank_stands_for_what_neither_the_rack_nor_the_pattern_has() {
    for (pattern, rack, word, blanks) in [
        ("", "retain?", "RETAINS", "S"),
        ("", "retain?", "RETAIN", ""),
        ("s*", "e??", "SEES", "ES"),
    ] {
        assert_eq!(Query::new(pattern, Some(rack)).unwrap().blanks_in(word), blanks);
    }
}

#[test]
fn hooks_make_words_but_none_that_is_kept_out() {
    let words = ["AT", "ATE", "CAT", "HIT", "HITS", "SHIT", "WHIT", "ÑAT"].map(String::from);
    let hooks = |front: &str, back: &str| Hooks { front: front.into(), back: back.into() };
    assert_eq!(Hooks::among("AT", "CEÑS", &words), hooks("CÑ", "E"));
    assert_eq!(Hooks::among("HIT", "SW", &words), hooks("W", "S"));
    assert_eq!(Hooks::in_dictionary("QUIZ"), Hooks::default());
    assert!(Hooks::in_dictionary("RAIN").front.contains('T'));
}
