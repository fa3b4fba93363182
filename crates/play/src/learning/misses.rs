//! When a word that was missed comes back.

use std::collections::HashMap;

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use parlour_games::{GameKind, PlayerId};

use super::{EntryKeys, Verdict};
use crate::Host;
use crate::lists::{Row, WordList};

/// The days to wait after each time that a missed word is found. Found once more, it is known.
const INTERVALS: [i64; 3] = [1, 3, 7];

/// The words of a list that a player has missed and does not know yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Misses {
    /// Those to practise today.
    pub due: Vec<Row>,
    /// In how many days the next of the others comes back.
    pub next_in: Option<i32>,
}

/// There is nothing to practise today.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", match self.0 {
    None => "There are no missed words to practise.".to_owned(),
    Some(1) => "Nothing to practise today. Your next words come back tomorrow.".to_owned(),
    Some(days) => format!("Nothing to practise today. Your next words come back in {days} days."),
})]
pub struct NothingDue(pub Option<i32>);

/// A word that is being learned.
#[derive(Clone, Copy)]
struct Card {
    /// How often it has been found when due, since it was last missed.
    finds: usize,
    /// None if it is due at once.
    due: Option<Date>,
}

impl Card {
    /// What becomes of a word on `day`. Finding it early or with help proves nothing.
    fn after(card: Option<Self>, verdict: Verdict, day: Date) -> Option<Self> {
        match (card, verdict) {
            (_, Verdict::Missed) => Some(Self { finds: 0, due: None }),
            (Some(Self { finds, due }), Verdict::Found) if due <= Some(day) => {
                let due = Some(day.saturating_add(INTERVALS.get(finds)?.days()));
                Some(Self { finds: finds + 1, due })
            }
            _ => card,
        }
    }
}

impl Host {
    /// What `player` has to practise of the words of `list` that `game` can deal. A miss or a find
    /// in any word game counts.
    pub fn misses(&self, player: PlayerId, game: GameKind, list: &WordList) -> Misses {
        let (now, mut cards) = (self.clock.now(), HashMap::new());
        let attempts = self.attempts(&self.table_of(game, list), Some(player));
        let keys = EntryKeys::of(list);
        for attempt in attempts {
            let dealt_at = Timestamp::from_millisecond(attempt.dealt_at).unwrap_or_default();
            let day = self.clock.date_at(dealt_at);
            let card = cards.entry(attempt.key(&keys)).or_default();
            *card = Card::after(*card, attempt.verdict, day);
        }
        let mut misses = Misses::default();
        for row in list.playable(game) {
            let Some(Card { due, .. }) = cards.get(&keys.of_row(row)).copied().flatten() else {
                continue;
            };
            match due.map(|due| (due - now.date()).get_days()).filter(|&days| days > 0) {
                Some(days) => misses.next_in = Some(misses.next_in.unwrap_or(days).min(days)),
                None => misses.due.push(row.clone()),
            }
        }
        misses
    }
}
