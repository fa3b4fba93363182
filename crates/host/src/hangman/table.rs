//! A round of either Hangman in play.

use std::sync::Arc;
use std::time::Duration;

use parlour_games::hangman::{Hangman, Move, Phrase, PhraseError, Refusal, alphabet};
use parlour_games::round::{Event, Refused};
use parlour_games::{GameKind, Letter, Player, Seat};
use parlour_words::dictionary::Entry;
use parlour_words::packs;

use crate::packs::Pack;
use crate::{Host, PlayError, Session, Unplayable};

/// Why a guess cost nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GuessError {
    /// It has no letters, or cannot be shown.
    #[error("That is no guess. {0}")]
    Text(PhraseError),
    /// The letter has no key, as happens with a keyboard set to another language.
    #[error("{0} is not in this round's alphabet.")]
    OtherAlphabet(Letter),
    /// The rules or the round refused it.
    #[error(transparent)]
    Play(#[from] PlayError<Refusal>),
}

/// A round of either Hangman in play.
#[derive(Debug)]
pub struct Table {
    pub(super) session: Session<Hangman>,
    /// The pack that it was dealt from, while that is known.
    pub(super) own: Option<Arc<Pack>>,
    keys: Vec<Letter>,
}

impl Table {
    pub(super) fn new(session: Session<Hangman>, own: Option<Pack>) -> Self {
        Self { keys: alphabet(session.position().secret()), session, own: own.map(Arc::new) }
    }

    /// Goes on with `player`'s unfinished round of `game`, if there is one. Its clock runs.
    pub fn resume(
        host: &Host,
        game: GameKind,
        player: &Player,
    ) -> Result<Option<Self>, Unplayable> {
        let session = host.resume(game, Some(std::slice::from_ref(player)))?;
        Ok(session.map(|session| Self::from_session(host, session)))
    }

    /// Takes up a round that was resumed or loaded.
    pub fn from_session(host: &Host, session: Session<Hangman>) -> Self {
        let (header, setup) = (session.round().header(), session.round().setup());
        let name = setup.pack.as_deref().filter(|_| !header.table.is_empty());
        let own = name.and_then(|name| host.pack(header.game, name));
        Self::new(session, own)
    }

    /// Tells the coach the words of `pack`, if the round was dealt from it.
    pub fn recognise(&mut self, pack: Pack) {
        if self.session.round().setup().pack.as_ref() == Some(&pack.name) {
            self.own = Some(Arc::new(pack));
        }
    }

    /// The round and its clock.
    pub fn session(&self) -> &Session<Hangman> {
        &self.session
    }

    /// The position now.
    pub fn position(&self) -> &Hangman {
        self.session.position()
    }

    /// The letters that can be played: the whole of the string's alphabet.
    pub fn keys(&self) -> &[Letter] {
        &self.keys
    }

    /// The time left, where there is a countdown.
    pub fn time_left(&self) -> Option<Duration> {
        self.position().time_left(self.session.elapsed())
    }

    /// Tries a letter.
    pub fn try_letter(&mut self, host: &mut Host, letter: Letter) -> Result<(), GuessError> {
        if !self.keys.contains(&letter) && !self.session.is_over() {
            return Err(GuessError::OtherAlphabet(letter));
        }
        self.play(host, Move::Letter(letter))
    }

    /// Plays a typed line: one letter is tried, and more are a guess at the whole string.
    pub fn enter(&mut self, host: &mut Host, typed: &str) -> Result<(), GuessError> {
        let phrase: Phrase = typed.parse().map_err(GuessError::Text)?;
        match phrase.letters().collect::<Vec<_>>()[..] {
            [letter] => self.try_letter(host, letter),
            _ => self.play(host, Move::Whole(phrase)),
        }
    }

    fn play(&mut self, host: &mut Host, mv: Move) -> Result<(), GuessError> {
        let played = self.session.play(host, Seat::FIRST, mv);
        if played == Err(Refused::Rule(Refusal::TooLate).into()) {
            self.tick(host);
        }
        Ok(played?)
    }

    /// Stores the countdown, and ends the round at zero. Call it at least once a second.
    pub fn tick(&mut self, host: &mut Host) {
        match self.time_left() {
            Some(Duration::ZERO) if !self.session.is_over() => {
                // If another copy of the program has moved, the session now shows its round.
                let _ = self.session.play(host, Seat::FIRST, Move::TimeOut);
            }
            Some(_) => self.session.tick(host),
            None => {}
        }
    }

    /// Stops the clock and stores it.
    pub fn pause(&mut self, host: &mut Host) {
        self.tick(host);
        self.session.pause(host);
    }

    /// Starts the clock again.
    pub fn unpause(&mut self) {
        self.session.unpause();
    }

    /// Takes back the last move, which makes the round practice.
    pub fn undo(&mut self, host: &mut Host) -> Result<(), PlayError<Refusal>> {
        self.session.append(host, Event::Undo { moves: 1 })
    }

    /// Starts the same string afresh, with the full time, as practice.
    pub fn reset(&mut self, host: &mut Host) -> Result<(), PlayError<Refusal>> {
        self.session.append(host, Event::Reset)
    }

    /// What the string means, once the round is over, if that is known.
    pub fn meaning(&self) -> Option<Entry> {
        self.session.is_over().then(|| packs::meaning(self.position().secret().as_str()))?
    }
}
