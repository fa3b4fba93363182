//! A position of either Hangman, and how a move changes it.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{
    Chances, Clue, Glyph, Move, Phrase, Points, Quiz, Refusal, Secret, Setup, Slot, Teams,
};
use crate::ranking::Figures;
use crate::{Alphabet, Game, GameKind, Letter, Outcome, Round, Seat, Turn};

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
    secret: Secret,
    quiz: Option<Quiz>,
    teams: Option<Teams>,
    chances: usize,
    left: usize,
    hidden: BTreeSet<Letter>,
    tried: Vec<(Letter, Known)>,
    ending: Option<(Ending, Duration)>,
}

impl Hangman {
    /// The string to uncover. A view shows only what [`shows`](Self::shows) allows until the end.
    pub fn secret(&self) -> &Secret {
        &self.secret
    }

    /// The letters that it is played with.
    pub fn alphabet(&self) -> &Alphabet {
        self.secret.alphabet()
    }

    /// The tip, the absent letters and the time, in Timed Hangman.
    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    /// The scoreboard as it stands, where teams take turns.
    pub fn teams(&self) -> Option<&Teams> {
        self.teams.as_ref()
    }

    /// The chances that the round began with.
    pub fn chances(&self) -> usize {
        self.chances
    }

    /// How many more misses lose. A lone player's wrong guess at the whole string takes them all.
    pub fn chances_left(&self) -> usize {
        self.left
    }

    /// How many have been lost.
    pub fn chances_used(&self) -> usize {
        self.chances - self.left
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
            Ok(self.miss())
        }
    }

    fn try_whole(&mut self, guess: &Phrase) -> Option<Ending> {
        if self.secret.is_guessed_by(guess) {
            self.hidden.clear();
            Some(Ending::Guessed)
        } else if self.teams.is_some() {
            // One team's guess must not end the word for all the others.
            self.miss()
        } else {
            self.left = 0;
            Some(Ending::WrongGuess)
        }
    }

    fn miss(&mut self) -> Option<Ending> {
        self.left = self.left.saturating_sub(1);
        (self.left == 0).then_some(Ending::OutOfChances)
    }

    fn empty_boxes(&self) -> usize {
        self.secret.letters().filter(|letter| self.hidden.contains(letter)).count()
    }
}

impl Game for Hangman {
    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Result<Self, Refusal> {
        let secret = Secret::new(setup.secret.clone(), setup.alphabet.clone());
        let hidden = secret.different_letters();
        if let Some(&letter) = hidden.iter().find(|l| !setup.alphabet.keys().contains(l)) {
            return Err(Refusal::NoKey(letter));
        }
        let chances = setup.chances.for_letters(secret.letters().count());
        if let Some(quiz) = &setup.quiz {
            quiz.check(&secret)?;
            if setup.chances != Chances::Six {
                return Err(Refusal::QuizChances);
            }
        }
        if let Some(teams) = &setup.teams {
            teams.check()?;
            if setup.quiz.is_some() {
                return Err(Refusal::QuizTeams);
            }
        }
        Ok(Self {
            secret,
            quiz: setup.quiz.clone(),
            teams: setup.teams.clone(),
            chances,
            left: chances,
            hidden,
            tried: Vec::new(),
            ending: None,
        })
    }

    fn play(&mut self, turn: &Turn<Move>) -> Result<(), Refusal> {
        let time_is_up = self.time_left(turn.at) == Some(Duration::ZERO);
        let was_empty = self.teams.as_ref().map_or(0, |_| self.empty_boxes());
        let ending = match &turn.mv {
            Move::TimeOut if time_is_up => Some(Ending::OutOfTime),
            Move::TimeOut => return Err(Refusal::TooEarly),
            _ if time_is_up => return Err(Refusal::TooLate),
            Move::Letter(letter) => self.try_letter(*letter)?,
            Move::Whole(guess) => self.try_whole(guess),
        };
        if let Some(mut teams) = self.teams.take() {
            teams.end_turn(was_empty - self.empty_boxes(), self.hidden.is_empty());
            self.teams = Some(teams);
        }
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
