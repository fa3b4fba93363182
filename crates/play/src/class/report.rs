//! Who has found and missed which words of a list, here and in hand-ins.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use parlour_formats::link::WordResult;
use parlour_formats::lists::export::quoted;
use parlour_games::{Player, PlayerName};
use parlour_store::{KeptHandIn, list_table};

use crate::Host;
use crate::learning::{Attempt, EntryKey, EntryKeys, LONGEST_RUN, Verdict};
use crate::lists::WordList;

/// A grid of pupils by words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassReport {
    /// The words, the hardest first.
    pub words: Vec<WordSummary>,
    /// The class, and anyone else who has played the list, by name.
    pub pupils: Vec<PupilResults>,
}

/// How all pupils have done with one word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordSummary {
    /// The word's [label](WordResult::label).
    pub word: String,
    /// How many pupils have played it.
    pub tried_by: usize,
    /// How many of them have ever missed it.
    pub missed_by: usize,
    /// Their wrong guesses at it, the commonest first.
    pub guesses: Vec<String>,
}

/// How one pupil has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilResults {
    /// Who it is.
    pub name: PlayerName,
    /// With each of the report's words, in their order. One that was not played has only zeros.
    pub results: Vec<WordResult>,
}

/// How one pupil has done with one word, in short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// It was never missed.
    Found,
    /// The same, but always with help.
    Helped,
    /// It was both found and missed.
    Mixed,
    /// It was never found.
    Missed,
}

impl Mark {
    /// None if the word was not played.
    pub fn of(result: &WordResult) -> Option<Self> {
        Some(match (result.played, result.wins) {
            (0, _) => return None,
            (_, 0) => Self::Missed,
            (played, wins) if wins < played => Self::Mixed,
            (_, wins) if result.helped == wins => Self::Helped,
            _ => Self::Found,
        })
    }
}

fn unplayed(EntryKey { word, clue }: EntryKey) -> WordResult {
    WordResult { word, clue, ..WordResult::default() }
}

fn add(sum: &mut WordResult, more: &WordResult) {
    sum.played = sum.played.saturating_add(more.played);
    sum.wins = sum.wins.saturating_add(more.wins);
    sum.helped = sum.helped.saturating_add(more.helped);
    sum.guess = more.guess.clone().or(sum.guess.take());
}

/// One player's attempts summed for each word, in the order that the words were first played.
pub(super) fn totals(attempts: &[Attempt], keys: &EntryKeys<'_>) -> Vec<WordResult> {
    let (mut places, mut totals) = (HashMap::new(), Vec::new());
    for attempt @ Attempt { verdict, guess, .. } in attempts {
        let place = *places.entry(attempt.key(keys)).or_insert_with_key(|key| {
            totals.push(unplayed(key.clone()));
            totals.len() - 1
        });
        let (wins, helped) = (*verdict != Verdict::Missed, *verdict == Verdict::Helped);
        let (wins, helped, guess) = (wins.into(), helped.into(), guess.clone());
        let once = WordResult { played: 1, wins, helped, guess, ..WordResult::default() };
        add(&mut totals[place], &once);
    }
    totals
}

impl Host {
    /// The report for a kept list, over all the word games.
    pub fn class_report(&self, list: &WordList) -> ClassReport {
        let keys = EntryKeys::of(list);
        let key = |result: &WordResult| keys.key(&result.word, result.clue.as_deref());
        let sources = self.sources(list, &keys);
        // A long list shows only what has been played, and a word that was edited out stays.
        let rows = if list.rows().len() <= LONGEST_RUN { list.rows() } else { &[] };
        let played = sources.iter().flat_map(|source| &source.words).map(key);
        let (mut places, mut words) = (HashMap::new(), Vec::new());
        for entry in rows.iter().map(|row| keys.of_row(row)).chain(played) {
            places.entry(entry).or_insert_with_key(|entry| {
                words.push(unplayed(entry.clone()));
                words.len() - 1
            });
        }
        let row =
            |player: &Player| PupilResults { name: player.name.clone(), results: words.clone() };
        let mut pupils: BTreeMap<String, PupilResults> =
            self.pupils().iter().map(|pupil| (pupil.name.key(), row(pupil))).collect();
        for KeptHandIn { player, words, .. } in &sources {
            let pupil = pupils.entry(player.name.key()).or_insert_with(|| row(player));
            words.iter().for_each(|it| add(&mut pupil.results[places[&key(it)]], it));
        }
        ClassReport::hardest_first(&words, pupils.into_values().collect())
    }

    /// The hand-ins, and the rounds played here as if they were more. Where a hand-in is of rounds
    /// that are here too, only the fuller of the two counts.
    fn sources(&self, list: &WordList, keys: &EntryKeys<'_>) -> Vec<KeptHandIn> {
        let Some(list) = list.id() else { return Vec::new() };
        let mut sources = self.database().hand_ins(Some(list));
        let mut attempts = self.attempts(&list_table(list), None);
        attempts.sort_by_key(|attempt| attempt.player.id);
        for own in attempts.chunk_by(|a, b| a.player.id == b.player.id) {
            let (first_round, player) = (own[0].round, own[0].player.clone());
            let here = KeptHandIn { first_round, list, player, words: totals(own, keys) };
            let is_here = |it: &mut KeptHandIn| own.iter().any(|own| own.round == it.first_round);
            let same: Vec<_> = sources.extract_if(.., is_here).collect();
            match same.iter().map(KeptHandIn::rounds).sum::<u32>() > here.rounds() {
                true => sources.extend(same),
                false => sources.push(here),
            }
        }
        sources
    }
}

impl ClassReport {
    /// The hardest word is the one that most pupils have missed, and of two such, the more often.
    fn hardest_first(words: &[WordResult], mut pupils: Vec<PupilResults>) -> Self {
        let summary = |(place, word): (usize, &WordResult)| {
            let results = || pupils.iter().map(|pupil| &pupil.results[place]);
            let mut counts = BTreeMap::<String, usize>::new();
            for guess in results().filter_map(|result| result.guess.as_ref()) {
                *counts.entry(guess.to_lowercase()).or_default() += 1;
            }
            let mut guesses: Vec<String> = counts.keys().cloned().collect();
            guesses.sort_by_key(|guess| Reverse(counts[guess]));
            let tried_by = results().filter(|result| result.played > 0).count();
            let missed_by = results().filter(|result| result.wins < result.played).count();
            let misses: u32 = results().map(|result| u32::from(result.played - result.wins)).sum();
            let helped = results().filter(|result| result.helped > 0).count();
            let summary = WordSummary { word: word.label(), tried_by, missed_by, guesses };
            (Reverse((missed_by, misses, helped, tried_by > 0)), place, summary)
        };
        let mut ranked: Vec<_> = words.iter().enumerate().map(summary).collect();
        ranked.sort_by_key(|(hardness, ..)| *hardness);
        for PupilResults { results, .. } in &mut pupils {
            *results = ranked.iter().map(|it| std::mem::take(&mut results[it.1])).collect();
        }
        Self { words: ranked.into_iter().map(|(.., summary)| summary).collect(), pupils }
    }

    /// Each player with each word that they have played.
    pub fn rows(&self) -> impl Iterator<Item = (&PlayerName, &WordResult)> {
        let all = self.pupils.iter().flat_map(|it| it.results.iter().map(move |to| (&it.name, to)));
        all.filter(|(_, result)| result.played > 0)
    }

    /// The [rows](Self::rows) as CSV: `player,word,played,wins`.
    pub fn rows_csv(&self) -> String {
        let line = |(name, it): (&PlayerName, &WordResult)| {
            format!("{},{},{},{}\n", quoted(name.as_str()), quoted(&it.label()), it.played, it.wins)
        };
        self.rows().map(line).fold("player,word,played,wins\n".to_owned(), |all, line| all + &line)
    }

    /// The grid as CSV, with a last row of how many pupils missed each word.
    pub fn grid_csv(&self) -> String {
        let line = |first: &str, cells: Vec<String>| {
            cells.iter().fold(quoted(first), |line, cell| line + "," + &quoted(cell)) + "\n"
        };
        let cell = |result: &WordResult| Self::describe(result).unwrap_or_default();
        let pupil =
            |it: &PupilResults| line(it.name.as_str(), it.results.iter().map(cell).collect());
        let head = line("Pupil", self.words.iter().map(|it| it.word.clone()).collect());
        let foot =
            line("Missed by", self.words.iter().map(|it| it.missed_by.to_string()).collect());
        [head].into_iter().chain(self.pupils.iter().map(pupil)).chain([foot]).collect()
    }

    /// A cell in words, unless its word was not played. A spreadsheet would take 1/2 for a date.
    pub fn describe(result: &WordResult) -> Option<String> {
        let WordResult { played, wins, guess, .. } = result;
        let verdict = match Mark::of(result)? {
            Mark::Found => "found".to_owned(),
            Mark::Helped => "found with help".to_owned(),
            Mark::Mixed => format!("found {wins} of {played} times"),
            Mark::Missed => "missed".to_owned(),
        };
        Some(guess.iter().fold(verdict, |verdict, guess| format!("{verdict} (wrote {guess})")))
    }
}

impl PupilResults {
    /// How many words they have played, and how many of those they have found at least once.
    pub fn score(&self) -> (usize, usize) {
        let count = |is: fn(&&WordResult) -> bool| self.results.iter().filter(is).count();
        (count(|result| result.played > 0), count(|result| result.wins > 0))
    }
}
