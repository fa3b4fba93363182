//! A link is refused, or reads back the same. The checksum would stop nearly every input, so each
//! is also tried as the JSON inside a sound code.

#![no_main]

use parlour_play::class::link::{self, Link, Site};
use parlour_play::class::read_link;

fn check(link: &Link) {
    let Ok(code) = link.code() else { return };
    assert_eq!(code.parse().as_ref(), Ok(link));
    assert_eq!(link::find_all(&format!("See\n<{code}>.")), Ok(vec![(2, Ok(link.clone()))]));
    // A list that is let in must be one that its game can use.
    let _ = read_link(&code);
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(link) = text.parse::<Link>() {
        assert!(link::is_link(text));
        check(&link);
    }
    let found = link::find_all(text).into_iter().flatten().map(|(_, link)| link);
    let inside = ['L', 'W', 'H', 'C'].map(|kind| Link::from_json(kind, text.as_bytes()));
    found.chain(inside).flatten().for_each(|link| check(&link));
    if let Ok(site) = text.parse::<Site>() {
        assert!(site.to_string().starts_with("http") && !site.to_string().contains(['#', ' ']));
    }
});
