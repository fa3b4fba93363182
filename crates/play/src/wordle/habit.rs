//! The daily habit: how today's word stands, the streak, and which round comes first.

use std::cmp::Reverse;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use parlour_games::ranking::{Cell, Column, Row, ScoreTable, Tally, Verdict};
use parlour_games::round::Record;
use parlour_games::wordle::Setup;
use parlour_games::{GameKind, PlayerId, RoundId};
use serde::Deserialize;

use super::daily::{date_of, occasion};
use super::{Day, FIRST_DAY, Options, days, first_try};
use crate::Host;

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;

/// How today's word stands for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Today {
    /// The local date.
    pub date: Date,
    /// Their try, if they have begun it.
    pub tried: Option<Day>,
    /// Their [streak](daily_tally), in days.
    pub streak: u32,
    /// How long it is until the next word.
    pub next_in: Duration,
}

impl Today {
    /// For `player`, or for someone who has not played yet.
    pub fn of(host: &Host, player: Option<PlayerId>) -> Self {
        let now = host.clock.now();
        let date = now.date();
        let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
        let next_in = midnight.map(|midnight| now.duration_until(&midnight).unsigned_abs());
        Self {
            date,
            tried: player.and_then(|player| days(host, player, date, date).remove(&date)),
            streak: player.map_or(0, |player| daily_tally(host, player).streak),
            next_in: next_in.unwrap_or_default(),
        }
    }

    /// Whether their try is over.
    pub fn is_done(&self) -> bool {
        self.tried.is_some_and(Day::is_over)
    }

    /// The wait for the next word, rounded up: "6 h", or in the last hour "25 min".
    pub fn wait_text(&self) -> String {
        let (seconds, unit) = self.wait();
        format!("{} {}", seconds.div_ceil(unit), if unit == HOUR { "h" } else { "min" })
    }

    /// How long it is until [that text](Self::wait_text) changes, or the day does.
    pub fn changes_in(&self) -> Duration {
        let (seconds, unit) = self.wait();
        Duration::from_secs((seconds - 1) % unit + 1)
    }

    /// Whether the day or [that text](Self::wait_text) has changed. It asks only the clock.
    pub fn is_stale(&self, host: &Host) -> bool {
        let now = Self::of(host, None);
        now.date != self.date || now.wait_text() != self.wait_text()
    }

    /// The seconds to wait, and those in the unit that they are told in.
    fn wait(&self) -> (u64, u64) {
        let seconds = self.next_in.as_secs_f64().ceil().max(1.0) as u64;
        (seconds, if seconds > HOUR { HOUR } else { MINUTE })
    }
}

/// A player's record at the daily word. Its streaks count days in a row whose word was found
/// without help, and begun on the day. Today does not break a streak until it is lost, or a hint
/// is taken.
pub fn daily_tally(host: &Host, player: PlayerId) -> Tally {
    let today = host.today();
    let results =
        host.database().occasion_results(player, &occasion(FIRST_DAY), &occasion(Date::MAX));
    let mut tally = Tally::default();
    let (mut streak, mut longest, mut last) = (0, 0, None::<Date>);
    for result in results {
        tally.add(&result.score);
        let is_on_time = Setup::deserialize(&result.setup).is_ok_and(|setup| !setup.late);
        let Some(day) = date_of(Some(&result.occasion)).filter(|_| is_on_time) else { continue };
        streak = match result.score.verdict {
            Verdict::Won if last == day.yesterday().ok() => streak + 1,
            Verdict::Won => 1,
            _ => 0,
        };
        (longest, last) = (longest.max(streak), Some(day));
    }
    let is_spoilt = || first_try(host, player, today).is_some_and(|it| it.practice().is_some());
    let goes_on = last >= Some(today) || (last == today.yesterday().ok() && !is_spoilt());
    tally.streak = if goes_on { streak } else { 0 };
    tally.best_streak = longest;
    tally
}

/// The [record](daily_tally) of everyone who has played a daily word.
pub fn daily_table(host: &Host) -> ScoreTable {
    const COLUMNS: &[Column] = &[
        Column { key: "streak", title: "Streak" },
        Column { key: "longest_streak", title: "Longest" },
        Column { key: "wins", title: "Wins" },
        Column { key: "mean_guesses", title: "Average guesses" },
        Column { key: "played", title: "Played" },
    ];
    let tallies = host.players().into_iter().map(|player| (daily_tally(host, player.id), player));
    let mut tallies: Vec<_> = tallies.filter(|(tally, _)| tally.played > 0).collect();
    tallies.sort_by_key(|(tally, _)| Reverse((tally.streak, tally.won())));
    let count = |figure: u32| Cell::Count(figure.into());
    let rows = tallies.into_iter().map(|(tally, player)| Row {
        name: player.name.to_string(),
        player: Some(player.id),
        cells: vec![
            count(tally.streak),
            count(tally.best_streak),
            count(tally.won()),
            tally.mean().map_or(Cell::Blank, Cell::Mean),
            count(tally.played),
        ],
    });
    let rule = "The longest streak that still goes on is first. In a tie, more wins come first.";
    ScoreTable { rule, columns: COLUMNS, rows: rows.collect() }
}

/// Where a player comes in when they open Wordle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrance {
    /// At today's word, which they have not begun.
    Today,
    /// At this unfinished round.
    Resume(RoundId),
    /// At a new round, as their options have it.
    New,
}

impl Entrance {
    /// Today's word comes first until it is done, unless a word list is in use. A round that the
    /// player has turned to since the day began goes on where it stood.
    pub fn of(host: &Host, player: PlayerId) -> Self {
        let today = host.today();
        let rounds = unfinished(host, player);
        let is_done = days(host, player, today, today).remove(&today).is_some_and(Day::is_over);
        let has_list = host
            .setting_of::<Options>(player)
            .word_list
            .is_some_and(|name| host.word_list(&name).is_some());
        if is_done || has_list || host.seeded || today < FIRST_DAY {
            let latest = rounds.iter().find(|round| day_of(round).is_none() || is_wanted(round));
            return latest.map_or(Self::New, |round| Self::Resume(round.header.id));
        }
        let is_todays = |round: &Record| day_of(round) == Some(today);
        let was_dealt_today = |round: &Record| {
            Timestamp::from_millisecond(round.header.dealt_at)
                .is_ok_and(|moment| host.clock.date_at(moment) == today)
        };
        // Rounds are in the order of last use, so any ahead of today's word was played after it.
        let was_offered = rounds.iter().any(is_todays);
        let mut since = rounds.iter().filter(|round| was_offered || was_dealt_today(round));
        match since.find(|round| is_todays(round) || is_wanted(round)) {
            Some(round) if is_wanted(round) => Self::Resume(round.header.id),
            _ => Self::Today,
        }
    }
}

/// The round, other than a daily word, that a player has left waiting.
pub fn waiting_round(host: &Host, player: PlayerId) -> Option<RoundId> {
    let mut rounds = unfinished(host, player).into_iter();
    rounds.find(|round| day_of(round).is_none() && is_wanted(round)).map(|round| round.header.id)
}

fn unfinished(host: &Host, player: PlayerId) -> Vec<Record> {
    let mut rounds = host.unfinished(GameKind::Wordle);
    rounds.retain(|round| round.header.players().eq([player]));
    rounds
}

fn day_of(round: &Record) -> Option<Date> {
    date_of(round.header.occasion.as_deref())
}

/// Whether the player has begun it, or asked for more than just any word.
fn is_wanted(round: &Record) -> bool {
    let is_special = |setup: Setup| setup.origin.is_some() || !setup.variant.is_classic();
    !round.log.is_empty()
        || round.header.practice.is_some()
        || Setup::deserialize(&round.setup).is_ok_and(is_special)
}
