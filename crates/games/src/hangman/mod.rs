//! Hangman and Timed Hangman: uncover a hidden string before the chances, or the time, run out.

mod alphabet;
mod clue;
mod phrase;
mod quiz;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::alphabet::alphabet;
pub use self::clue::{Clue, Slot};
pub use self::phrase::{Glyph, Phrase, PhraseError};
use self::quiz::ABSENT_LETTERS;
pub use self::quiz::{
    Points, QUIZ_CHANCES, Quiz, SECONDS, absent_letters, countdown, difficulty, seconds_for,
};
use crate::ranking::Figures;
use crate::{Game, GameKind, Letter, Outcome, Round, Seat, Turn};

/// How the number of chances in Hangman is settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Chances {
    /// Half the word's letters, rounded down, and at least one.
    #[default]
    Half,
    /// Six, whatever the word.
    Six,
    /// Ten, whatever the word.
    Ten,
}

impl Chances {
    /// Every rule, the usual one first.
    pub const ALL: [Self; 3] = [Self::Half, Self::Six, Self::Ten];

    /// How many misses lose a word of so many letters.
    pub fn for_letters(self, letters: usize) -> usize {
        match self {
            Self::Half => (letters / 2).max(1),
            Self::Six => 6,
            Self::Ten => 10,
        }
    }
}

/// What was dealt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The string to uncover.
    pub secret: Phrase,
    /// How many misses lose. Timed Hangman always has six.
    pub chances: Chances,
    /// The name of the pack or file that it came from, unless someone chose it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
    /// Present in Timed Hangman, and only there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quiz: Option<Quiz>,
}

/// A move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// A letter is tried.
    Letter(Letter),
    /// The whole string is guessed, which ends the round either way.
    Whole(Phrase),
    /// The countdown reached zero. Only the host makes this move.
    TimeOut,
}

/// Why a setup or a move is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The letter has been played.
    #[error("{0} has already been tried.")]
    AlreadyTried(Letter),
    /// The letter is one of those shown as absent.
    #[error("{0} is known not to be in the string.")]
    KnownAbsent(Letter),
    /// The move came after the countdown reached zero.
    #[error("The time is up.")]
    TooLate,
    /// A time-out came before the countdown reached zero.
    #[error("The time has not run out.")]
    TooEarly,
    /// A letter given as absent is in the string.
    #[error("{0} is given as absent, but is in the string.")]
    NotAbsent(Letter),
    /// More letters are given as absent than the rules show.
    #[error("More than {ABSENT_LETTERS} letters are given as absent.")]
    TooManyAbsent,
    /// The time allowed is outside [`SECONDS`].
    #[error("A question has {min} to {max} seconds, not {0}.", min = SECONDS.start(), max = SECONDS.end())]
    Seconds(u32),
    /// Timed Hangman was set up with another rule of chances.
    #[error("Timed Hangman has {QUIZ_CHANCES} chances.")]
    QuizChances,
}

/// What is known of a letter, for its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Known {
    /// It was tried, and is in the string.
    Hit,
    /// It was tried, and cost a chance.
    Miss,
    /// It was shown as absent from the start.
    Absent,
}

/// How a round came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Won: every letter was found.
    Uncovered,
    /// Won: the whole string was guessed.
    Guessed,
    /// Lost: the last chance was missed.
    OutOfChances,
    /// Lost: a guess at the whole string was wrong.
    WrongGuess,
    /// Lost: the countdown reached zero.
    OutOfTime,
}

/// A position of either game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hangman {
    secret: Phrase,
    quiz: Option<Quiz>,
    chances: usize,
    left: usize,
    hidden: BTreeSet<Letter>,
    tried: Vec<(Letter, Known)>,
    ending: Option<(Ending, Duration)>,
}

impl Hangman {
    /// The string to uncover. A view shows only what [`shows`](Self::shows) allows until the end.
    pub fn secret(&self) -> &Phrase {
        &self.secret
    }

    /// The tip, the absent letters and the time, in Timed Hangman.
    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    /// The chances that the round began with.
    pub fn chances(&self) -> usize {
        self.chances
    }

    /// How many more misses lose. A wrong guess at the whole string takes them all.
    pub fn chances_left(&self) -> usize {
        self.left
    }

    /// The letters played, in order, each a hit or a miss.
    pub fn tried(&self) -> &[(Letter, Known)] {
        &self.tried
    }

    /// The letters that missed, in the order played.
    pub fn misses(&self) -> impl Iterator<Item = Letter> {
        self.tried.iter().filter(|(_, known)| *known == Known::Miss).map(|&(letter, _)| letter)
    }

    /// What is known of `letter`. Its key is disabled if anything is.
    pub fn known(&self, letter: Letter) -> Option<Known> {
        let tried = self.tried.iter().find(|(tried, _)| *tried == letter);
        let absent = || self.given_absent().contains(&letter).then_some(Known::Absent);
        tried.map(|&(_, known)| known).or_else(absent)
    }

    fn given_absent(&self) -> &[Letter] {
        self.quiz.as_ref().map_or(&[], |quiz| &quiz.absent)
    }

    /// Whether the player has uncovered `glyph`, or it showed from the start.
    pub fn shows(&self, glyph: Glyph<'_>) -> bool {
        glyph.letter.is_none_or(|letter| !self.hidden.contains(&letter))
    }

    /// What shows, in capitals, with `_` for each empty box: `A__L__A__O_`.
    pub fn pattern(&self) -> String {
        let write = |glyph| if self.shows(glyph) { glyph.capital() } else { "_".to_owned() };
        self.secret.glyphs().map(write).collect()
    }

    /// All that the player can see.
    pub fn clue(&self) -> Clue {
        let slot = |glyph: Glyph<'_>| match glyph.letter {
            Some(letter) if self.shows(glyph) => Slot::Shown(letter),
            Some(_) => Slot::Hidden,
            None => Slot::Sign(glyph.text.chars().next().unwrap_or(' ')),
        };
        Clue {
            slots: self.secret.glyphs().map(slot).collect(),
            absent: self.misses().chain(self.given_absent().iter().copied()).collect(),
            chances: self.left,
        }
    }

    /// How the round ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending.map(|(ending, _)| ending)
    }

    /// The time allowed, where there is a countdown.
    pub fn time_limit(&self) -> Option<Duration> {
        self.quiz.as_ref()?.seconds.map(|seconds| Duration::from_secs(seconds.into()))
    }

    /// The time left after `played`, where there is a countdown. It stands still from the end.
    pub fn time_left(&self, played: Duration) -> Option<Duration> {
        let played = self.ending.map_or(played, |(_, at)| at);
        self.time_limit().map(|limit| limit.saturating_sub(played))
    }

    /// What a won round of Timed Hangman earned.
    pub fn points(&self) -> Option<Points> {
        let won = self.quiz.is_some() && matches!(self.outcome(), Some(Outcome::Won(_)));
        let left = self.time_left(Duration::ZERO).unwrap_or_default();
        won.then(|| Points::earned(&self.secret, self.left, left))
    }

    fn try_letter(&mut self, letter: Letter) -> Result<Option<Ending>, Refusal> {
        match self.known(letter) {
            Some(Known::Absent) => return Err(Refusal::KnownAbsent(letter)),
            Some(Known::Hit | Known::Miss) => return Err(Refusal::AlreadyTried(letter)),
            None => {}
        }
        if self.hidden.remove(&letter) {
            self.tried.push((letter, Known::Hit));
            Ok(self.hidden.is_empty().then_some(Ending::Uncovered))
        } else {
            self.tried.push((letter, Known::Miss));
            self.left = self.left.saturating_sub(1);
            Ok((self.left == 0).then_some(Ending::OutOfChances))
        }
    }

    fn try_whole(&mut self, guess: &Phrase) -> Ending {
        if guess.reads_like(&self.secret) {
            self.hidden.clear();
            Ending::Guessed
        } else {
            self.left = 0;
            Ending::WrongGuess
        }
    }
}

impl Game for Hangman {
    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Result<Self, Refusal> {
        let chances = setup.chances.for_letters(setup.secret.letters().count());
        if let Some(quiz) = &setup.quiz {
            quiz.check(&setup.secret)?;
            if setup.chances != Chances::Six {
                return Err(Refusal::QuizChances);
            }
        }
        Ok(Self {
            secret: setup.secret.clone(),
            quiz: setup.quiz.clone(),
            chances,
            left: chances,
            hidden: setup.secret.different_letters(),
            tried: Vec::new(),
            ending: None,
        })
    }

    fn play(&mut self, turn: &Turn<Move>) -> Result<(), Refusal> {
        let time_is_up = self.time_left(turn.at) == Some(Duration::ZERO);
        let ending = match &turn.mv {
            Move::TimeOut if time_is_up => Some(Ending::OutOfTime),
            Move::TimeOut => return Err(Refusal::TooEarly),
            _ if time_is_up => return Err(Refusal::TooLate),
            Move::Letter(letter) => self.try_letter(*letter)?,
            Move::Whole(guess) => Some(self.try_whole(guess)),
        };
        self.ending = ending.map(|ending| (ending, turn.at));
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending().map(|ending| match ending {
            Ending::Uncovered | Ending::Guessed => Outcome::Won(Seat::FIRST),
            Ending::OutOfChances | Ending::WrongGuess | Ending::OutOfTime => Outcome::Lost,
        })
    }

    fn kind(&self) -> GameKind {
        if self.quiz.is_some() { GameKind::TimedHangman } else { GameKind::Hangman }
    }

    fn figures(round: &Round<Self>, _: Seat) -> Figures {
        let game = round.position();
        match game.quiz {
            Some(_) => Figures::of(game.points().map_or(0, Points::total)),
            None => Figures::of(game.left),
        }
    }
}
