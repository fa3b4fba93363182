//! Choosing the answer.

use jiff::civil::Date;
use parlour_games::round::Practice;
use parlour_games::wordle::{LENGTHS, Setup, USUAL_LENGTH, Wordle};
use parlour_games::{GameKind, Player, Word};
use parlour_words::wordle as lists;

use super::{Code, FIRST_DAY, Options, daily, score_table_for};
use crate::lists::{Unsuitable, WordList, alphabet_for_code, chosen_alphabet};
use crate::{Deal, Host};

/// Where the answer comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The built-in list of the chosen length, at random.
    Random,
    /// The schedule. A day that is under way goes on, and one that is over is replayed as practice.
    Daily(Date),
    /// A word list, at random and whatever the chosen length.
    Own(WordList),
    /// The word in one row of a list, as a run deals it.
    Row(WordList, usize),
    /// Someone's choice, for practice.
    Word(Word),
    /// A friend's code, which also sets the mode, for practice.
    Code(Code),
}

/// How a round of Wordle starts.
#[derive(Clone, Debug)]
pub struct Start {
    /// Who plays.
    pub player: Player,
    /// The length and the mode.
    pub options: Options,
    /// Where the answer comes from.
    pub source: Source,
    /// The list whose letters and guesses apply, where the answer is not from one.
    pub allowed: Option<WordList>,
}

/// Why no round was dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum DealError {
    #[error("There is no daily word for {0}. They run from {FIRST_DAY} to today.")]
    NoSuchDay(Date),
    #[error("There is no word of {0} letters to play.")]
    NoWords(usize),
    #[error("{0}: {1}.")]
    Unsuitable(String, Unsuitable),
}

impl Start {
    /// A round for the current player, as the options were last set. It is from the built-in lists
    /// where they name no list that is kept.
    pub fn remembered(host: &mut Host) -> Self {
        let mut options: Options = host.setting();
        if !LENGTHS.contains(&options.length) {
            options.length = USUAL_LENGTH;
        }
        let list = options.word_list.as_ref().and_then(|name| host.word_list(name));
        // It may have been edited since it was chosen.
        let list = list.filter(|list| list.check_suits(GameKind::Wordle).is_ok());
        let source = list.map_or(Source::Random, Source::Own);
        Self { player: host.current_player(), options, source, allowed: None }
    }

    /// The round, and the player's own list if it is from one.
    pub(super) fn deal(
        self,
        host: &mut Host,
    ) -> Result<(Deal<Wordle>, Option<WordList>), DealError> {
        let Self { player, options, source, allowed: mut own } = self;
        let setup = Setup::new(Word::default(), options.hard);
        let mut deal = Deal::<Wordle>::new(setup, vec![(&player).into()]);
        match source {
            Source::Random => {
                let answers = lists::answers(options.length);
                let picked = host.pick("wordle", answers, |word| (*word).to_owned());
                let (answer, draw) = picked.ok_or(DealError::NoWords(options.length))?;
                (deal.setup.answer, deal.draw) = (listed(answer), draw);
                deal.table = score_table_for(options.length);
            }
            Source::Daily(day) => {
                let index = daily::index(day).filter(|_| day <= host.today());
                deal.setup.answer = listed(lists::daily(index.ok_or(DealError::NoSuchDay(day))?));
                deal.table = score_table_for(USUAL_LENGTH);
                deal.occasion = Some(daily::occasion(day));
            }
            Source::Own(list) => {
                deal.table = host.table_of(GameKind::Wordle, &list);
                let deck = format!("wordle {}", deal.table);
                let item = |(place, _): &(usize, Word)| WordList::deck_item(&list.rows()[*place]);
                let Some((answer, draw)) = host.pick(&deck, list.wordle_answers(), item) else {
                    let cause = Unsuitable::NothingToPlay(GameKind::Wordle);
                    return Err(DealError::Unsuitable(list.name, cause));
                };
                (deal.setup, deal.draw) = (list.wordle_setup(answer, options.hard), draw);
                own = Some(list);
            }
            Source::Row(list, row) => {
                let Some(answer) = list.wordle_answers().iter().find(|it| it.0 == row) else {
                    let cause = Unsuitable::NothingToPlay(GameKind::Wordle);
                    return Err(DealError::Unsuitable(list.name, cause));
                };
                deal.table = host.table_of(GameKind::Wordle, &list);
                deal.setup = list.wordle_setup(answer, options.hard);
                own = Some(list);
            }
            Source::Word(word) => {
                let word = word.to_string();
                deal.setup.alphabet = chosen_alphabet(&word, own.as_ref());
                deal.setup.answer = deal.setup.alphabet.letters(&word);
                deal.practice = Some(Practice::Chosen);
            }
            Source::Code(Code { word, hard }) => {
                let text = word.to_string();
                let listed = own.as_ref().map(|list| list.alphabet_with(&text));
                let listed = listed.filter(|alphabet| alphabet.letters(&text) == word);
                deal.setup.alphabet = listed.unwrap_or_else(|| alphabet_for_code(&word));
                (deal.setup.answer, deal.setup.hard) = (word, hard);
                deal.practice = Some(Practice::Chosen);
            }
        }
        Ok((deal, own))
    }
}

fn listed(word: &str) -> Word {
    word.parse().expect("the built-in lists hold only letters")
}
