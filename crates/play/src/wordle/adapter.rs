//! How a round of Wordle is played.

use std::sync::Arc;

use jiff::civil::Date;
use parlour_games::round::{Event, Header, Refused};
use parlour_games::wordle::{self, Move, Variant, Wordle};
use parlour_games::{Letter, PlayerId, Round, Seat, Word};
use parlour_words::dictionary::Entry;
use parlour_words::packs;

use super::coach::Coach;
use super::evasive::winning_openers;
use super::own::OwnWords;
use super::{Code, Source, Start, answers, daily};
use crate::lists::{WordList, alphabet_name};
use crate::{Adapter, Data, Deal, Host, Refusal};

/// A round of Wordle in play.
pub type Session = crate::Session<WordleAdapter>;

/// Why a guess cost no turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GuessError {
    /// A letter is from another alphabet than the word's, however alike the two may look.
    #[error("{0} is not in this round's alphabet, which is {1}.")]
    OtherAlphabet(Letter, &'static str),
    /// It is not an allowed word.
    #[error("{0} is not in the dictionary.")]
    NotAWord(Word),
    /// It began a ranked win against the evasive word.
    #[error("You have already won by starting with {0}. Try another first word.")]
    UsedOpener(Word),
}

/// What Wordle keeps beside a round.
#[derive(Debug)]
pub struct WordleAdapter {
    pub(super) own: OwnWords,
    data: Arc<dyn Data>,
    pub(super) coach: Coach,
    /// The words that cannot be the first guess of a ranked round.
    used_openers: Vec<Word>,
}

impl WordleAdapter {
    fn new(host: &Host, own: OwnWords, used_openers: Vec<Word>) -> Self {
        Self { own, data: Arc::clone(&host.data), coach: Coach::new(host), used_openers }
    }
}

impl Adapter for WordleAdapter {
    type Rules = Wordle;
    type Start = Start;
    /// A guess, as it was typed.
    type Input = String;

    /// How many words are left, and then a good guess.
    const HINT_STEPS: usize = 2;

    fn deal(host: &mut Host, start: Start) -> Result<(Deal<Wordle>, Self), Refusal> {
        let player = start.player.id;
        let (deal, own) = start.deal(host)?;
        let own = OwnWords::of(&deal.setup, own.as_ref());
        let used = winning_openers(host, player, &deal.setup, &deal.table);
        Ok((deal, Self::new(host, own, used)))
    }

    fn list_in<'a>(_: &Host, start: &'a Start) -> Option<(PlayerId, &'a WordList)> {
        let Source::Own(list) = &start.source else { return None };
        start.options.variant.has_one_word().then_some((start.player.id, list))
    }

    fn at_row(start: Start, row: usize) -> Start {
        let Source::Own(list) = start.source else { return start };
        Start { source: Source::Row(list, row), ..start }
    }

    /// Each day's word waits by itself.
    fn slot(header: &Header) -> Option<&str> {
        header.occasion.as_deref().filter(|&occasion| daily::date_of(Some(occasion)).is_some())
    }

    fn hint_warning(session: &Session) -> &'static str {
        match session.daily().filter(|_| !session.round().setup().late) {
            Some(_) => "A hint ends your daily streak. If you take a hint",
            None => "If you take a hint",
        }
    }

    fn open(host: &Host, round: &Round<Wordle>) -> Self {
        let (header, setup) = (round.header(), round.setup());
        let used = header.players().flat_map(|it| winning_openers(host, it, setup, &header.table));
        Self::new(host, OwnWords::of(setup, host.word_list_of(header).as_ref()), used.collect())
    }

    fn event(session: &Session, typed: String) -> Result<Event<Move>, Refusal> {
        if session.is_over() {
            return Err(Refused::<wordle::Refusal>::Over.into());
        }
        let word = session.position().alphabet().word(&typed)?;
        word.iter().try_for_each(|&letter| session.check_letter(letter))?;
        session.position().check_length(&word)?;
        let is_answer = word == *session.position().answer();
        if !is_answer && !session.adapter.own.allows(session.round().setup(), &word) {
            return Err(GuessError::NotAWord(word).into());
        }
        let is_first = session.position().guesses().is_empty();
        let is_ranked = session.round().practice().is_none();
        if is_first && is_ranked && session.adapter.used_openers.contains(&word) {
            return Err(GuessError::UsedOpener(word).into());
        }
        let mv = match session.position().variant() {
            Variant::Evasive => Move::Evaded { answer: session.dodge(&word), guess: word },
            _ => Move::Guess(word),
        };
        Ok(Event::Move { seat: Seat::FIRST, mv })
    }

    fn update(session: &mut Session, host: &mut Host) {
        Coach::update(session, host);
    }

    fn wait(session: &mut Session) {
        session.adapter.coach.wait();
    }
}

impl Session {
    /// Accepts the words of `list` as guesses too.
    pub fn allow(&mut self, list: &WordList) {
        self.adapter.own = OwnWords::of(self.round().setup(), Some(list));
        self.version += 1;
    }

    /// Refuses a letter that is not of the answer's alphabet.
    pub fn check_letter(&self, letter: Letter) -> Result<(), GuessError> {
        let ours = || self.position().answer().iter().copied().map(alphabet_name);
        match ours().next() {
            Some(name) if !ours().any(|name| name == alphabet_name(letter)) => {
                Err(GuessError::OtherAlphabet(letter, name))
            }
            _ => Ok(()),
        }
    }

    /// The day whose word this is, with its puzzle number, if it is a daily one.
    pub fn daily(&self) -> Option<(Date, u32)> {
        daily::of_round(self.round())
    }

    /// Each board's word, as it is written. Show them only at the end.
    pub fn answers(&self) -> Vec<String> {
        answers(self.round())
    }

    /// One meaning for each board's word, once the round is over.
    pub fn meanings(&self) -> Vec<Entry> {
        let boards = self.position().boards().iter().filter(|_| self.is_over());
        boards.map(|board| self.meaning_of(board.answer().to_string())).collect()
    }

    fn meaning_of(&self, answer: String) -> Entry {
        let setup = self.round().setup();
        let own = setup.origin.as_ref().and_then(|origin| origin.meaning.clone());
        if own.is_some() || !setup.alphabet.is_english() {
            return Entry::of_own(answer, own);
        }
        let definitions = self.adapter.data.definitions();
        packs::meaning(definitions, &answer).unwrap_or_else(|| definitions.look_up(&answer))
    }

    /// The code that sets a friend this word, or the first board's.
    pub fn code(&self) -> Code {
        Code { word: self.position().answer().clone(), hard: self.position().is_hard() }
    }
}
