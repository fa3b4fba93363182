//! How a round of either Hangman is played.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parlour_games::hangman::{Hangman, Move, Phrase, PhraseError};
use parlour_games::round::Event;
use parlour_games::{Letter, PlayerId, Round, Seat, Word};
use parlour_words::dictionary::Entry;
use parlour_words::packs;

use super::coach::{ComparisonSearch, HintSearch};
use super::deal::{Mode, Source, Start};
use super::hint::HintStep;
use super::teams::Lineup;
use crate::background::Searcher;
use crate::learning::wrong_guess;
use crate::lists::WordList;
use crate::{Adapter, Data, Deal, Host, Refusal};

/// A round of either Hangman in play.
pub type Session = crate::Session<HangmanAdapter>;

/// A guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key.
    Letter(Letter),
    /// A typed line: one letter is tried, and more are a guess at the whole string.
    Typed(String),
}

/// Why a guess cost nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum GuessError {
    #[error("That cannot be a guess. {0}")]
    Text(PhraseError),
    /// The letter has no key, as happens with a keyboard set to another language.
    #[error("{0} is not in this round's alphabet.")]
    OtherAlphabet(Letter),
}

/// What either Hangman keeps beside a round.
#[derive(Debug)]
pub struct HangmanAdapter {
    /// The word list that it was dealt from, while that is known.
    own: Option<WordList>,
    pub(super) data: Arc<dyn Data>,
    /// What the first hint tells, once it has been asked for.
    pub(super) clue: OnceLock<Option<String>>,
    pub(super) hint: Searcher<HintSearch, usize>,
    pub(super) comparison: Searcher<ComparisonSearch, usize>,
}

impl HangmanAdapter {
    fn new(host: &Host, own: Option<WordList>) -> Self {
        let data = Arc::clone(&host.data);
        Self {
            own,
            data,
            clue: OnceLock::new(),
            hint: host.searcher(),
            comparison: host.searcher(),
        }
    }
}

impl Adapter for HangmanAdapter {
    type Rules = Hangman;
    type Start = Start;
    type Input = Input;

    const HINT_STEPS: usize = HintStep::ALL.len();

    fn deal(host: &mut Host, start: Start) -> Result<(Deal<Hangman>, Self), Refusal> {
        let (deal, own) = start.deal(host)?;
        Ok((deal, Self::new(host, own)))
    }

    fn list_in<'a>(host: &Host, start: &'a Start) -> Option<(PlayerId, &'a WordList)> {
        let Source::Own(list) = &start.source else { return None };
        let has_teams = matches!(start.mode, Mode::Plain(_))
            && start.lineup.clone().teams(host, &start.player).is_some();
        (!has_teams).then_some((start.player.id, list))
    }

    fn alone(start: Start) -> Start {
        match start.lineup {
            Lineup::AsBefore => Start { lineup: Lineup::Alone, ..start },
            _ => start,
        }
    }

    fn at_row(start: Start, row: usize) -> Start {
        let Source::Own(list) = start.source else { return start };
        Start { source: Source::Row(list, row), ..start }
    }

    fn open(host: &Host, round: &Round<Hangman>) -> Self {
        Self::new(host, host.word_list_of(round.header()))
    }

    fn event(session: &Session, input: Input) -> Result<Event<Move>, Refusal> {
        let alphabet = session.position().alphabet();
        let mv = match input {
            Input::Letter(letter) => Move::Letter(letter),
            Input::Typed(typed) => {
                let phrase: Phrase = typed.parse().map_err(GuessError::Text)?;
                let is_one = typed.parse::<Word>().is_ok_and(|typed| typed.len() == 1);
                match alphabet.letters(&typed)[..] {
                    [letter, ref rest @ ..] if is_one || rest.is_empty() => Move::Letter(letter),
                    _ => Move::Whole(phrase),
                }
            }
        };
        match mv {
            Move::Letter(letter) if !alphabet.admits(letter) && !session.is_over() => {
                Err(GuessError::OtherAlphabet(letter).into())
            }
            mv => Ok(Event::Move { seat: Seat::FIRST, mv }),
        }
    }

    fn is_timed(position: &Hangman) -> bool {
        position.time_limit().is_some()
    }

    /// The coach is shown only what the player can see, until the round is over.
    fn update(session: &mut Session, _: &mut Host) {
        let wants_letter = session.hint_step() >= Some(HintStep::Letter);
        let (version, round) = (session.version, &session.round);
        let Self { own, hint, comparison, .. } = &mut session.adapter;
        hint.keep(wants_letter.then_some(version), |_| {
            HintSearch::new(
                round.position().clue(),
                round.position().alphabet().keys().to_vec(),
                own.as_ref(),
            )
        });
        comparison.keep(session.reviewing.then_some(version), |_| {
            ComparisonSearch::new(round.setup().clone(), own.as_ref())
        });
    }

    fn wait(session: &mut Session) {
        session.adapter.hint.wait();
        session.adapter.comparison.wait();
    }

    fn automatic_move(session: &Session, _: &mut fastrand::Rng) -> Option<Move> {
        (session.time_left() == Some(Duration::ZERO)).then_some(Move::TimeOut)
    }
}

impl Session {
    /// Tells the coach the words of `list`, if the round was dealt from it.
    pub fn recognise(&mut self, list: WordList) {
        if self.round().setup().origin.as_ref() == Some(&list.name) {
            self.adapter.own = Some(list);
            self.version += 1;
        }
    }

    /// The guess at the whole string that lost the round, if one did.
    pub fn wrong_guess(&self) -> Option<String> {
        wrong_guess(self.round())
    }

    /// The time left, where there is a countdown.
    pub fn time_left(&self) -> Option<Duration> {
        self.position().time_left(self.elapsed())
    }

    /// What the string means, once the round is over, if that is known.
    pub fn meaning(&self) -> Option<Entry> {
        let setup = self.is_over().then(|| self.round().setup())?;
        let entry = match &setup.meaning {
            Some(own) => Some(Entry::of_own(setup.secret.to_string(), Some(own.clone()))),
            None if !setup.alphabet.is_english() => None,
            None => packs::meaning(self.adapter.data.definitions(), setup.secret.as_str()),
        };
        // A meaning that stands on the screen as the tip is not told again.
        let is_tip = |meaning: &str| {
            setup.quiz.as_ref().is_some_and(|it| it.tip.eq_ignore_ascii_case(meaning))
        };
        entry.filter(|entry| !entry.senses.iter().any(|sense| is_tip(sense.definition.as_str())))
    }
}
