//! The daily word, which goes by the local date alone.

use std::collections::BTreeMap;

use jiff::civil::{Date, date};
use parlour_games::wordle::Wordle;
use parlour_games::{Outcome, PlayerId, Round};

use crate::Host;

/// The date of puzzle number 1.
pub const FIRST_DAY: Date = date(2023, 1, 1);

const OCCASION: &str = "daily ";

/// How a player's first try at a day's word stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    /// It is under way.
    Begun,
    /// It was won in this many guesses.
    Won(usize),
    /// It was lost or given up.
    Lost,
}

impl Day {
    /// Whether it is won or lost.
    pub fn is_over(self) -> bool {
        self != Self::Begun
    }
}

/// The days that `player` has tried, from `first` to `last`.
pub fn days(host: &Host, player: PlayerId, first: Date, last: Date) -> BTreeMap<Date, Day> {
    let mut days = BTreeMap::new();
    for record in host.database().occasions(player, &occasion(first), &occasion(last)) {
        let round = Round::<Wordle>::replay(&record).ok().filter(Round::has_begun);
        if let (Some(round), Some(day)) = (round, date_of(record.header.occasion.as_deref())) {
            days.entry(day).or_insert(match round.outcome() {
                None => Day::Begun,
                Some(Outcome::Won(_)) => Day::Won(round.position().rows().len()),
                Some(_) => Day::Lost,
            });
        }
    }
    days
}

/// The try at `day`'s word that counted for `player`, if they have begun one.
pub fn first_try(host: &Host, player: PlayerId, day: Date) -> Option<Round<Wordle>> {
    let tries = host.database().occasions(player, &occasion(day), &occasion(day));
    tries.iter().filter_map(|record| Round::replay(record).ok()).find(Round::has_begun)
}

/// The day whose word `round` has, with its puzzle number, if it is a daily one.
pub(crate) fn of_round(round: &Round<Wordle>) -> Option<(Date, u32)> {
    let day = date_of(round.header().occasion.as_deref())?;
    Some((day, index(day)? + 1))
}

/// Days since [`FIRST_DAY`], counted on the calendar, so that no change of the clocks can skip one.
pub(super) fn index(day: Date) -> Option<u32> {
    u32::try_from(day.since(FIRST_DAY).ok()?.get_days()).ok()
}

pub(super) fn occasion(day: Date) -> String {
    format!("{OCCASION}{day}")
}

pub(super) fn date_of(occasion: Option<&str>) -> Option<Date> {
    occasion?.strip_prefix(OCCASION)?.parse().ok()
}
