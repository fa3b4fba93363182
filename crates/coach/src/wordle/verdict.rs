//! How a guess compares with the coach's, and the skill that it shows.

use parlour_games::Word;
use serde::{Deserialize, Serialize};

use super::advice::{Advice, Outlook};

/// The most skill or luck that there is. The least is 0.
pub const TOP_SCORE: u8 = 99;

/// How a guess compares with the coach's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Where the guess led.
    pub played: Outlook,
    /// The coach's guess, if it is another word and no worse.
    pub coach: Option<Advice>,
    /// Whether the figures are exact and no guess that the coach may suggest is better still.
    pub proven: bool,
    /// From 0 for a wasted turn to [`TOP_SCORE`], which only a guess as good as the coach's earns.
    pub skill: u8,
}

/// Where a guess stands beside the coach's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing<'a> {
    /// It is the coach's own guess, or better.
    Best,
    /// The coach has this other guess, which is just as good.
    Equal(&'a Advice),
    /// The coach has this better guess.
    Behind(&'a Advice),
}

impl Verdict {
    /// Skill falls evenly from the top to 0 as a guess comes to need one whole guess more than the
    /// coach's, which is what passing the turn would need. It also falls with the chance of winning.
    pub(super) fn new(guess: &Word, played: Outlook, coach: Option<Advice>, proven: bool) -> Self {
        let rank = |outlook: Outlook| (outlook.risk, outlook.guesses);
        let coach = coach.filter(|coach| {
            coach.guess != *guess && coach.outlook.is_some_and(|best| rank(best) <= rank(played))
        });
        let verdict = Self { played, coach, proven, skill: TOP_SCORE };
        let risk = verdict.added_risk();
        let chance_kept = if risk > 0.0 { 1.0 - risk / (1.0 - played.risk + risk) } else { 1.0 };
        let share = (1.0 - verdict.extra_guesses()) * chance_kept;
        verdict.scored(share)
    }

    /// Gives a guess that is behind this `share` of the top score.
    pub(super) fn scored(mut self, share: f64) -> Self {
        if let Standing::Behind(_) = self.standing() {
            self.skill = ((share * f64::from(TOP_SCORE)).round() as u8).min(TOP_SCORE - 1);
        }
        self
    }

    /// Whether the coach had a better guess, or an equal one.
    pub fn standing(&self) -> Standing<'_> {
        match &self.coach {
            None => Standing::Best,
            Some(coach) if coach.outlook == Some(self.played) => Standing::Equal(coach),
            Some(coach) => Standing::Behind(coach),
        }
    }

    /// How many more guesses the player could expect to need than the coach. A gamble can be
    /// quicker than the coach's safer guess: it then needs none, and shows in [`Self::added_risk`].
    pub fn extra_guesses(&self) -> f64 {
        (self.played.guesses - self.best().guesses).max(0.0)
    }

    /// How much likelier the player was to lose than the coach.
    pub fn added_risk(&self) -> f64 {
        self.played.risk - self.best().risk
    }

    fn best(&self) -> Outlook {
        self.coach.as_ref().and_then(|coach| coach.outlook).unwrap_or(self.played)
    }
}
