//! Reading one of the computer's levels, in any game that has them.

/// A name or a number that is no level's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level called {text:?}; the levels are 1 to {}, or {}", .keys.len(), .keys.join(", "))]
pub struct UnknownLevel {
    text: String,
    keys: Vec<&'static str>,
}

/// The level among `all` that has this `key`, or this place counted from one.
pub(crate) fn parse<L: Copy>(
    text: &str,
    all: &[L],
    key: fn(L) -> &'static str,
) -> Result<L, UnknownLevel> {
    let keys: Vec<_> = all.iter().copied().map(key).collect();
    let named = keys.iter().position(|key| key.eq_ignore_ascii_case(text));
    let place = named.or_else(|| text.parse::<usize>().ok()?.checked_sub(1));
    let level = place.and_then(|place| all.get(place).copied());
    level.ok_or_else(|| UnknownLevel { text: text.to_owned(), keys })
}
