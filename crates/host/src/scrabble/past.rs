//! Games that can be reopened.

use jiff::Timestamp;
use parlour_games::round::Record;
use parlour_games::scrabble::Scrabble;
use parlour_games::{GameKind, Round};

use super::Table;
use crate::{Date, Host, Unplayable};

/// A stored game, finished or not.
#[derive(Clone, Debug)]
pub struct PastGame {
    /// The local date on which it began.
    pub date: Date,
    /// The game as it stands.
    pub round: Round<Scrabble>,
    record: Record,
}

impl PastGame {
    /// Opens it: a finished game at its results, and an unfinished one to go on with.
    pub fn reopen(&self, host: &Host) -> Result<Table, Unplayable> {
        Ok(Table::of(host, host.reopen(&self.record)?))
    }
}

/// The games in progress, then up to `most` that are over, each with the latest first.
pub fn past_games(host: &Host, most: u32) -> Vec<PastGame> {
    let now = host.clock.now();
    let unfinished = host.store.unfinished(GameKind::Scrabble).into_iter();
    let records = unfinished.chain(host.store.finished(GameKind::Scrabble, most));
    let past = records.filter_map(|record| {
        let round = Round::replay(&record).ok().filter(Round::has_begun)?;
        let began = Timestamp::from_millisecond(record.header.dealt_at).unwrap_or(now.timestamp());
        Some(PastGame { date: began.to_zoned(now.time_zone().clone()).date(), round, record })
    });
    past.collect()
}
