//! A round of Wordle in play.

use jiff::civil::Date;
use parlour_games::round::{Event, Practice, Refused};
use parlour_games::wordle::{GUESSES, Mark, Move, Refusal, Setup, USUAL_LENGTH, Wordle};
use parlour_games::{GameKind, Letter, NotALetter, Outcome, Player, PlayerId, Seat, Word};
use parlour_words::dictionary::{self, Entry};
use parlour_words::{packs, wordle as lists};

use super::{Code, FIRST_DAY, Options, OwnList, daily, score_table_for};
use crate::packs::alphabet_name;
use crate::{Deal, Host, PlayError, Session, Unplayable, pack_table};

/// Where the answer comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The built-in list of the chosen length, at random.
    Random,
    /// The schedule. A day that is under way goes on, and one that is over is replayed as practice.
    Daily(Date),
    /// A player's own list, at random. The pack that the options name is dealt whole; any other
    /// list gives words of the chosen length, where it has such words.
    Own(OwnList),
    /// Someone's choice, for practice.
    Word(Word),
    /// A friend's code, which also sets the mode, for practice.
    Code(Code),
}

impl Source {
    /// The own pack that the remembered options name, if it is still there, or else the built-in lists.
    pub fn remembered(host: &Host) -> Self {
        let pack =
            host.setting::<Options>().pack.and_then(|name| host.pack(GameKind::Wordle, &name));
        pack.map_or(Self::Random, |pack| Self::Own(pack.into()))
    }
}

/// Why no round was dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    /// The day is before the schedule or after today.
    #[error("There is no daily word for {0}. They run from {FIRST_DAY} to today.")]
    NoSuchDay(Date),
    /// The list has nothing to deal.
    #[error("There is no word of {0} letters to deal.")]
    NoWords(usize),
    /// The rules refuse the word.
    #[error(transparent)]
    Refused(#[from] Refused<Refusal>),
}

/// Why a guess cost no turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GuessError {
    /// It holds something other than letters.
    #[error(transparent)]
    NotALetter(#[from] NotALetter),
    /// A letter is from another alphabet than the word's, however alike the two may look.
    #[error("{0} is not in this round's alphabet, which is {1}.")]
    OtherAlphabet(Letter, &'static str),
    /// It is not an allowed word.
    #[error("{0} is not in the word list.")]
    NotAWord(Word),
    /// The rules or the round refused it.
    #[error(transparent)]
    Play(#[from] PlayError<Refusal>),
}

/// The colours of a result that is shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Squares {
    /// Green and yellow.
    Usual,
    /// Orange and blue.
    HighContrast,
}

/// A round of Wordle in play.
#[derive(Debug)]
pub struct Table {
    pub(super) session: Session<Wordle>,
    pub(super) own: Option<OwnList>,
}

impl Table {
    /// Deals a round, in place of the player's unfinished one.
    pub fn deal(
        host: &mut Host,
        player: &Player,
        options: &Options,
        source: Source,
    ) -> Result<Self, DealError> {
        let setup = Setup { answer: Word::default(), hard: options.hard, pack: None };
        let mut deal = Deal::<Wordle>::new(setup, vec![player.into()]);
        let mut own = None;
        match source {
            Source::Random => {
                let answers = lists::answers(options.length);
                let answer = host.pick("wordle", answers, |word| (*word).to_owned());
                deal.setup.answer = listed(answer.ok_or(DealError::NoWords(options.length))?);
                deal.table = score_table_for(options.length);
            }
            Source::Daily(day) => {
                let index = daily::index(day).filter(|_| day <= host.today());
                deal.setup.answer = listed(lists::daily(index.ok_or(DealError::NoSuchDay(day))?));
                for record in daily::tries(host, player.id, day) {
                    match host.reopen::<Wordle>(&record) {
                        Ok(session) if !session.round().has_begun() => {}
                        Ok(session) if !session.is_over() => return Ok(Self { session, own }),
                        _ => deal.practice = Some(Practice::Replayed),
                    }
                }
                deal.table = score_table_for(USUAL_LENGTH);
                deal.occasion = Some(daily::occasion(day));
            }
            Source::Own(list) => {
                let fits = |word: &&Word| word.len() == options.length;
                let any_fits = options.pack.is_none() && list.words.iter().any(|word| fits(&word));
                let words: Vec<&Word> =
                    list.words.iter().filter(|w| !any_fits || fits(w)).collect();
                deal.table = pack_table(&list.name);
                let answer =
                    host.pick(&format!("wordle {}", deal.table), &words, |w| w.to_string());
                deal.setup.answer = (*answer.ok_or(DealError::NoWords(options.length))?).clone();
                deal.setup.pack = Some(list.remembered(&deal.setup.answer));
                own = Some(list);
            }
            Source::Word(word) => {
                (deal.setup.answer, deal.practice) = (word, Some(Practice::Chosen))
            }
            Source::Code(Code { word, hard }) => {
                (deal.setup.answer, deal.setup.hard) = (word, hard);
                deal.practice = Some(Practice::Chosen);
            }
        }
        Ok(Self { session: host.begin(deal)?, own })
    }

    /// Goes on with `player`'s unfinished round, if there is one.
    pub fn resume(host: &Host, player: &Player) -> Result<Option<Self>, Unplayable> {
        let session = host.resume(GameKind::Wordle, Some(std::slice::from_ref(player)))?;
        Ok(session.map(|session| Self::from_session(host, session)))
    }

    /// The try at `day`'s word that counted for `player`, if they have begun one.
    pub fn first_try(host: &Host, player: PlayerId, day: Date) -> Option<Self> {
        let tries = daily::tries(host, player, day);
        let mut sessions = tries.iter().filter_map(|record| host.reopen::<Wordle>(record).ok());
        sessions
            .find(|session| session.round().has_begun())
            .map(|session| Self { session, own: None })
    }

    /// Takes up a round that was resumed or loaded.
    pub fn from_session(host: &Host, session: Session<Wordle>) -> Self {
        let own =
            session.round().setup().pack.as_ref().and_then(|pack| OwnList::recall(host, pack));
        Self { session, own }
    }

    /// Accepts the words of `list` as guesses too.
    pub fn allow(&mut self, list: OwnList) {
        self.own = Some(list);
    }

    /// The round and its clock.
    pub fn session(&self) -> &Session<Wordle> {
        &self.session
    }

    /// The position now.
    pub fn position(&self) -> &Wordle {
        self.session.position()
    }

    /// The letters that a keyboard needs: those of the whole own list, so that no key is a clue.
    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        let own = self.own.iter().flat_map(|own| own.words.iter());
        own.chain([self.position().answer()]).flat_map(|word| word.iter().copied())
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

    /// Makes a guess.
    pub fn guess(&mut self, host: &mut Host, typed: &str) -> Result<(), GuessError> {
        if self.session.is_over() {
            return Err(PlayError::from(Refused::Over).into());
        }
        let word: Word = typed.parse()?;
        word.iter().try_for_each(|&letter| self.check_letter(letter))?;
        self.position().check_length(&word).map_err(|r| PlayError::from(Refused::Rule(r)))?;
        if !self.is_allowed(&word) {
            return Err(GuessError::NotAWord(word));
        }
        Ok(self.session.play(host, Seat::FIRST, Move::Guess(word))?)
    }

    /// The dictionary is English, so in another alphabet any of its letters may be guessed.
    fn is_allowed(&self, word: &Word) -> bool {
        let answer = self.position().answer();
        word == answer
            || lists::is_allowed(&word.to_string())
            || self.own.as_ref().is_some_and(|own| own.words.contains(word))
            || answer.iter().any(|letter| !letter.as_char().is_ascii())
    }

    /// Takes back the last guess, which makes the round practice.
    pub fn undo(&mut self, host: &mut Host) -> Result<(), PlayError<Refusal>> {
        self.session.append(host, Event::Undo { moves: 1 })
    }

    /// The day whose word this is, with its puzzle number, if it is a daily one.
    pub fn daily(&self) -> Option<(Date, u32)> {
        let day = daily::date_of(self.session.round().header().occasion.as_deref())?;
        Some((day, daily::index(day)? + 1))
    }

    /// The capital for each of the answer's tiles, accents and all. Show it only at the end.
    pub fn spelling(&self) -> Vec<String> {
        self.session.round().setup().spelling()
    }

    /// The answer's one meaning, if it has any, once the round is over.
    pub fn meaning(&self) -> Option<Entry> {
        let answer = self.session.is_over().then(|| self.position().answer().to_string())?;
        Some(packs::meaning(&answer).unwrap_or_else(|| dictionary::look_up(&answer)))
    }

    /// The code that sets a friend this word.
    pub fn code(&self) -> Code {
        Code { word: self.position().answer().clone(), hard: self.position().is_hard() }
    }

    /// The result as coloured squares, with no letters, once the round is over. A star marks hard
    /// mode.
    pub fn result_grid(&self, squares: Squares) -> Option<String> {
        let (round, rows) = (self.session.round(), self.position().rows());
        let guesses = match round.outcome()? {
            Outcome::Won(_) => rows.len().to_string(),
            _ => "X".to_owned(),
        };
        let puzzle = self.daily().map(|(_, number)| format!(" {number}")).unwrap_or_default();
        let hard = if self.position().is_hard() { "*" } else { "" };
        let practice = if round.practice().is_some() { " (practice)" } else { "" };
        let mut grid = format!("Parlour Wordle{puzzle} {guesses}/{GUESSES}{hard}{practice}\n");
        for row in rows {
            grid.push('\n');
            grid.extend(row.marks.iter().map(|mark| match (mark, squares) {
                (Mark::Green, Squares::Usual) => '🟩',
                (Mark::Yellow, Squares::Usual) => '🟨',
                (Mark::Green, Squares::HighContrast) => '🟧',
                (Mark::Yellow, Squares::HighContrast) => '🟦',
                (Mark::Grey, _) => '⬜',
            }));
        }
        Some(grid)
    }
}

fn listed(word: &str) -> Word {
    word.parse().expect("the built-in lists hold only letters")
}
