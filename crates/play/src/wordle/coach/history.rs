//! A player's skill and luck, round by round.
//!
//! Scoring a round takes seconds, so the scores are stored. While a review is open, the player's
//! latest rounds that have none are scored one by one.

use parlour_coach::wordle::Step;
use parlour_games::round::Event;
use parlour_games::wordle::Wordle;
use parlour_games::{GameKind, PlayerId, Round, RoundId};
use serde::{Deserialize, Serialize};

use super::input::CoachInput;
use super::review::ReviewSearch;
use crate::background::Searcher;
use crate::count::counted;
use crate::wordle::own::OwnWords;
use crate::{Host, Setting};

/// How many of a player's latest rounds keep their scores.
const KEPT: usize = 100;
/// How many of them are scored without having been reviewed.
const CAUGHT_UP: u32 = 30;
/// How many of the latest rounds are set against as many before them.
const RECENT: usize = 5;

/// The means over a round's guesses, from 0 to 99.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    /// How good the guesses were.
    pub skill: u8,
    /// Missing if chance had no part in any guess.
    pub luck: Option<u8>,
}

impl Scores {
    /// There are none until every guess has a verdict.
    pub(super) fn of(steps: &[Step]) -> Option<Self> {
        let skills = steps.iter().map(|step| Some(step.verdict.as_ref()?.skill));
        let skill = mean(skills.collect::<Option<Vec<_>>>()?)?;
        Some(Self { skill, luck: mean(steps.iter().filter_map(|step| step.luck)) })
    }
}

/// Rounded down, so that the top score means no slip at all.
fn mean(scores: impl IntoIterator<Item = u8>) -> Option<u8> {
    let (sum, count) = scores
        .into_iter()
        .fold((0, 0), |(sum, count), score| (sum + usize::from(score), count + 1));
    sum.checked_div(count).map(|mean| mean as u8)
}

/// The mean skill of some rounds and which way it is going, if there are two or more.
pub fn trend_text(rounds: &[Scores]) -> Option<String> {
    let skill = |rounds: &[Scores]| mean(rounds.iter().map(|round| round.skill));
    let mut text = format!(
        "Over your last {}, your skill was {} on average.",
        counted(rounds.len(), "round"),
        skill(rounds).filter(|_| rounds.len() > 1)?
    );
    let mut spans = rounds.rchunks_exact(RECENT).filter_map(skill);
    if let Some((now, before)) = spans.next().zip(spans.next()) {
        let way = match now.cmp(&before) {
            std::cmp::Ordering::Greater => format!("up from {before} in"),
            std::cmp::Ordering::Less => format!("down from {before} in"),
            std::cmp::Ordering::Equal => "the same as in".to_owned(),
        };
        text += &format!(" In the last {RECENT} it was {now}, {way} the {RECENT} before.");
    }
    Some(text)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Scored {
    round: RoundId,
    dealt_at: i64,
    scores: Scores,
}

/// One player's scored rounds, the oldest first.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    rounds: Vec<Scored>,
}

impl Setting for Stored {
    const KEY: &'static str = "wordle-skill";
    const IS_PERSONAL: bool = true;
}

#[derive(Debug)]
pub(super) struct History {
    /// Read when the review opens.
    stored: Option<Stored>,
    /// The rounds still to be scored, the next one last.
    waiting: Vec<Round<Wordle>>,
    search: Searcher<ReviewSearch, RoundId>,
    /// What was last stored for the round under review.
    noted: Option<Scores>,
}

impl History {
    pub(super) fn new(host: &Host) -> Self {
        Self { stored: None, waiting: Vec::new(), search: host.searcher(), noted: None }
    }

    /// Follows the `review` of `round`, and rests if there is none.
    pub(super) fn update(
        &mut self,
        host: &mut Host,
        round: &Round<Wordle>,
        review: Option<&Searcher<ReviewSearch, usize>>,
    ) {
        let Some((review, player)) = review.zip(round.header().players().next()) else {
            self.waiting.clear();
            self.stored = None;
            return self.follow_next(host);
        };
        if self.stored.is_none() {
            self.open(host, player, round.header().id);
        }
        let scores = review.latest().and_then(|found| Scores::of(&found.steps));
        if scores != self.noted {
            self.noted = scores;
            self.note(host, player, round, scores);
        }
        if review.is_busy() {
            return;
        }
        self.follow_next(host);
        if !self.search.is_busy()
            && let Some(done) = self.waiting.pop()
        {
            let scores = self.search.latest().and_then(|found| Scores::of(&found.steps));
            self.note(host, player, &done, scores);
            self.follow_next(host);
        }
    }

    fn open(&mut self, host: &Host, player: PlayerId, reviewed: RoundId) {
        let stored: Stored = host.setting_of(player);
        let is_scored = |id| id == reviewed || stored.rounds.iter().any(|old| old.round == id);
        let latest = host.database().played(GameKind::Wordle, Some(player), 0, CAUGHT_UP);
        let unscored = latest.iter().rev().filter(|record| !is_scored(record.header.id));
        let rounds = unscored.filter_map(|record| Round::replay(record).ok());
        self.waiting = rounds.filter(counts).collect();
        self.stored = Some(stored);
    }

    fn follow_next(&mut self, host: &Host) {
        let Some(round) = self.waiting.last() else {
            return self.search.keep(None, |_| unreachable!("no search is wanted"));
        };
        self.search.keep(Some(round.header().id), |_| {
            let own = OwnWords::of(round.setup(), host.word_list_of(round.header()).as_ref());
            ReviewSearch { input: CoachInput::of(round, &own), wants_game: false }
        });
    }

    fn note(
        &mut self,
        host: &mut Host,
        player: PlayerId,
        round: &Round<Wordle>,
        scores: Option<Scores>,
    ) {
        let Some(scores) = scores.filter(|_| counts(round)) else { return };
        // Another copy of the program may have added to it.
        let (mut stored, header) = (host.setting_of::<Stored>(player), round.header());
        stored.rounds.retain(|old| old.round != header.id);
        stored.rounds.insert(0, Scored { round: header.id, dealt_at: header.dealt_at, scores });
        stored.rounds.sort_by_key(|scored| scored.dealt_at);
        stored.rounds.drain(..stored.rounds.len().saturating_sub(KEPT));
        host.set_setting_of(player, &stored);
        self.stored = Some(stored);
    }

    pub(super) fn scores(&self, reviewed: RoundId) -> (Vec<Scores>, Option<usize>) {
        let rounds = || self.stored.iter().flat_map(|stored| &stored.rounds);
        (rounds().map(|it| it.scores).collect(), rounds().position(|it| it.round == reviewed))
    }

    pub(super) fn is_catching_up(&self) -> bool {
        !self.waiting.is_empty()
    }
}

/// A round says something of its player's skill if it is over, and the coach had no hand in it.
fn counts(round: &Round<Wordle>) -> bool {
    let had_hint = round.log().iter().any(|entry| matches!(entry.event, Event::Hint));
    round.outcome().is_some() && !round.position().guesses().is_empty() && !had_hint
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_trend_sets_the_last_five_rounds_against_the_five_before() {
        let trend = |skills: &[u8]| {
            trend_text(
                &skills.iter().map(|&skill| Scores { skill, luck: None }).collect::<Vec<_>>(),
            )
        };
        assert_eq!(trend(&[80]), None);
        assert_eq!(
            trend(&[80, 99]).unwrap(),
            "Over your last 2 rounds, your skill was 89 on average."
        );
        let rising = trend(&[0, 60, 60, 60, 60, 60, 70, 80, 90, 80, 80]).unwrap();
        assert!(
            rising.ends_with("In the last 5 it was 80, up from 60 in the 5 before."),
            "{rising}"
        );
    }
}
