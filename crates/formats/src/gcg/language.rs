//! Telling a game with the English board and tiles, which Parlour can score, from any other.

use super::event::Event;
use super::split_pragma;

/// Lexicons by the letters that their names start with.
#[rustfmt::skip]
const ENGLISH: &[&str] = &[
    "AMERICA", "CEL", "COLLINS", "CSW", "ECWL", "ENABLE", "ENGLISH", "NSWL", "NWL", "OSPD", "OSW",
    "OTCWL", "OWL", "SOWPODS", "TWL", "WOW",
];
#[rustfmt::skip]
const FOREIGN: &[&str] = &[
    "CATALAN", "DEUTSCH", "DISC", "DSW", "DUTCH", "FILE", "FISE", "FRA", "FRENCH", "GERMAN",
    "NORWEGIAN", "NSF", "ODS", "OSPS", "POLISH", "RD", "SAOL", "SLV", "SPANISH", "SWL", "ZINGA",
];

/// Why a `#` line shows that the game is not an English one, if it does.
pub(super) fn foreign_pragma(line: &str) -> Option<String> {
    let (pragma, value) = split_pragma(line);
    let is_foreign = match pragma {
        "#tile-distribution" => !value.eq_ignore_ascii_case("english"),
        "#board-layout" => !value.eq_ignore_ascii_case("CrosswordGame"),
        "#game-type" => !value.eq_ignore_ascii_case("classic"),
        "#lexicon" => is_among(value, FOREIGN),
        _ => false,
    };
    (is_foreign && !value.is_empty()).then(|| format!("its {} is {value:?}", &pragma[1..]))
}

/// Why an event shows that the game is not an English one, if it does.
pub(super) fn foreign_event(event: &Event) -> Option<String> {
    let mut tiles = event.annotation.rack.chars().chain(event.detail.chars());
    // Brackets and bars go round a tile of two letters.
    let tile = tiles.find(|&c| !c.is_ascii() || matches!(c, '[' | '|'))?;
    Some(format!("{tile:?} is not an English tile"))
}

/// What to say of a `#lexicon` line that names no lexicon known to be English, should the
/// record's scores not be those of the English tiles.
pub(super) fn unknown_lexicon(line: &str) -> Option<String> {
    let (pragma, value) = split_pragma(line);
    (pragma == "#lexicon" && !value.is_empty() && !is_among(value, ENGLISH))
        .then(|| format!("its lexicon is {value:?} and the English tiles do not fit it"))
}

fn is_among(lexicon: &str, families: &[&str]) -> bool {
    let family = lexicon.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    families.iter().any(|known| known.eq_ignore_ascii_case(family))
}
