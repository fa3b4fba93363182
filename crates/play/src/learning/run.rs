//! A run: each word once, and then what was found and missed.

use std::collections::HashMap;

use parlour_formats::link;
use parlour_games::round::Record;
use parlour_games::{GameKind, PlayerId, RoundId};

use super::attempt::{Attempt, Verdict};
use super::entry::{EntryKey, EntryKeys};
use super::misses::NothingDue;
use super::step::{RunKind, Step, prefix};
use crate::Host;
use crate::deck::Draw;
use crate::lists::WordList;

/// The most words in a run. A longer list is dealt without end.
pub const LONGEST_RUN: usize = link::MOST_WORDS;

/// Sorts after anything that follows a prefix in an occasion.
const LAST: &str = "~";

/// A run as it stands at one of its rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// That round's place.
    pub step: Step,
    /// The words that have been played, in order.
    pub attempts: Vec<Attempt>,
    /// That round's word, for a voice. Show it only at the end.
    pub word: String,
    /// Whether that round is the last, and is over.
    pub is_finished: bool,
    /// The list.
    pub list: WordList,
}

impl Run {
    /// How many words were found, with help or without.
    pub fn found(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.verdict != Verdict::Missed).count()
    }
}

/// The next word of a run.
pub(crate) struct Pick {
    pub(crate) step: Step,
    /// Its place among the list's rows.
    pub(crate) row: usize,
    pub(crate) draw: Option<Draw>,
}

/// One player at one list in one game.
struct Learner<'a> {
    host: &'a Host,
    player: PlayerId,
    game: GameKind,
    list: &'a WordList,
    table: &'a str,
}

impl Learner<'_> {
    fn latest(&self, kind: Option<RunKind>) -> Option<Record> {
        let (first, last) = (prefix(kind), prefix(kind) + LAST);
        self.host.database().latest_occasion((self.game, self.table), self.player, (&first, &last))
    }

    /// The next step of the latest run of `kind`, with the rows that it can deal, unless it is over.
    fn go_on(&self, kind: Option<RunKind>) -> Option<(Step, Vec<usize>)> {
        let latest = Step::of(&self.latest(kind)?.header)?;
        let done = self.host.attempts_in(latest, self.player);
        let (rows, left) = self.left(latest.kind, &done);
        // The list may have been edited, and other misses may have fallen due.
        let total = match latest.kind {
            RunKind::List => done.len() + left,
            RunKind::Misses => latest.total.min(done.len() + left),
        };
        let goes_on = done.len() < latest.total.min(total);
        goes_on.then_some((Step { number: done.len() + 1, total, ..latest }, rows))
    }

    fn begin(&self, kind: RunKind) -> Option<(Step, Vec<usize>)> {
        let (rows, left) = self.left(kind, &[]);
        let step = Step { kind, run: self.host.new_id(), number: 1, total: left.min(LONGEST_RUN) };
        (left > 0).then_some((step, rows))
    }

    /// The rows that a run can deal after `done`, and how many of them it will. A round does not
    /// say which of two rows with one word and one clue it had, so the deck tells those apart.
    fn left(&self, kind: RunKind, done: &[Attempt]) -> (Vec<usize>, usize) {
        let places: Vec<usize> = match self.game {
            GameKind::Wordle => self.list.wordle_answers().iter().map(|it| it.0).collect(),
            _ => (0..self.list.rows().len()).collect(),
        };
        let keys = EntryKeys::of(self.list);
        let key = |place: &usize| keys.of_row(&self.list.rows()[*place]);
        let mut turns = HashMap::<EntryKey, usize>::new();
        match kind {
            RunKind::List => places.iter().for_each(|it| *turns.entry(key(it)).or_default() += 1),
            RunKind::Misses => {
                let due = self.host.misses(self.player, self.game, self.list).due;
                due.iter().for_each(|row| *turns.entry(keys.of_row(row)).or_default() += 1);
            }
        }
        for attempt in done {
            turns.entry(attempt.key(&keys)).and_modify(|left| *left = left.saturating_sub(1));
        }
        let has_turn = |place: &usize| turns.get(&key(place)).is_some_and(|&left| left > 0);
        (places.into_iter().filter(has_turn).collect(), turns.values().sum())
    }
}

impl Host {
    /// The next word of a run of `kind`, or with `None`, of whichever run is under way. There is
    /// none for a list that is too long, or is played from its file.
    pub(crate) fn next_in_run(
        &mut self,
        (player, game, list): (PlayerId, GameKind, &WordList),
        kind: Option<RunKind>,
    ) -> Result<Option<Pick>, NothingDue> {
        if !list.is_kept() {
            return Ok(None);
        }
        let table = &self.table_of(game, list);
        let learner = Learner { host: self, player, game, list, table };
        let whole = || learner.go_on(Some(RunKind::List)).or_else(|| learner.begin(RunKind::List));
        // A seed deals the same round in any store, whatever has been played there.
        let is_endless = self.seeded || list.count_for(game) > LONGEST_RUN;
        let next = match kind {
            Some(RunKind::Misses) => {
                let next = learner.go_on(kind).or_else(|| learner.begin(RunKind::Misses));
                Some(next.ok_or_else(|| NothingDue(self.misses(player, game, list).next_in))?)
            }
            Some(RunKind::List) if is_endless => None,
            Some(RunKind::List) => whole(),
            None if self.seeded => None,
            None if is_endless => learner.go_on(Some(RunKind::Misses)),
            None => learner.go_on(None).or_else(whole),
        };
        let Some((step, rows)) = next else { return Ok(None) };
        let deck = format!("{} {table}", game.key());
        let picked = self.pick(&deck, &rows, |&row| WordList::deck_item(&list.rows()[row]));
        Ok(picked.map(|(&row, draw)| Pick { step, row, draw }))
    }

    /// The last round of the player's latest run through `list`, if that run is finished.
    pub fn finished_run(
        &self,
        player: PlayerId,
        game: GameKind,
        list: &WordList,
    ) -> Option<RoundId> {
        let table = &self.table_of(game, list);
        let record = Learner { host: self, player, game, list, table }.latest(None)?;
        let is_finished = Step::of(&record.header)?.is_last() && Attempt::of(&record)?.is_over;
        is_finished.then_some(record.header.id)
    }

    /// The run that a round is in, if it is in one and its list is still kept.
    pub(crate) fn run_at(&self, record: &Record, is_over: bool) -> Option<Run> {
        let header = &record.header;
        let (step, list) = (Step::of(header)?, self.word_list_of(header)?);
        let mut attempts = self.attempts_in(step, header.players().next()?);
        attempts.retain(|attempt| attempt.is_over);
        let word = Attempt::word_in(record)?;
        Some(Run { step, attempts, word, is_finished: is_over && step.is_last(), list })
    }

    /// The words of a run that have been begun.
    fn attempts_in(&self, step: Step, player: PlayerId) -> Vec<Attempt> {
        let records = self.database().occasions(player, &step.prefix(), &(step.prefix() + LAST));
        records.iter().filter_map(Attempt::of).collect()
    }
}
