//! Choosing the answer.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use parlour_games::round::Practice;
use parlour_games::wordle::{LENGTHS, Origin, Setup, USUAL_LENGTH, Variant, Wordle};
use parlour_games::{GameKind, NotALetter, Player, Word};
use parlour_words::wordle as lists;

use super::{BuiltInTable, Code, FIRST_DAY, Options, daily};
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
    /// The same for each board, as the words are written.
    Words(Vec<String>),
    /// A friend's code, which also sets the mode, for practice.
    Code(Code),
}

/// How a round of Wordle starts.
#[derive(Clone, Debug)]
pub struct Start {
    /// Who plays.
    pub player: Player,
    /// The length, the mode and the variant.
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
    #[error("{list} does not have {boards} different words of one length.")]
    TooFew { list: String, boards: usize },
    #[error("An evasive word cannot be chosen, because it changes.")]
    ChosenEvasive,
    #[error(transparent)]
    NotALetter(#[from] NotALetter),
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
        let list = list.filter(|list| !groups(list, options.variant).is_empty());
        let source = list.map_or(Source::Random, Source::Own);
        Self { player: host.current_player(), options, source, allowed: None }
    }

    /// The round, and the player's own list if it is from one.
    pub(super) fn deal(
        self,
        host: &mut Host,
    ) -> Result<(Deal<Wordle>, Option<WordList>), DealError> {
        let Self { player, options, source, allowed: mut own } = self;
        let variant = match source {
            Source::Daily(_) | Source::Code(_) => Variant::Classic,
            _ => options.variant,
        };
        let setup = Setup::new(Word::default(), options.hard);
        let mut deal = Deal::<Wordle>::new(setup, vec![(&player).into()]);
        match source {
            Source::Random => {
                let answers = lists::answers(options.length);
                let picked = host.pick("wordle", answers, |word| (*word).to_owned());
                let (answer, draw) = picked.ok_or(DealError::NoWords(options.length))?;
                deal.setup.answer = listed(answer);
                deal.draw = draw.filter(|_| variant != Variant::Evasive);
                let rest = answers.iter().filter(|&other| other != answer);
                let others = host.dice.choose_multiple(rest, variant.boards() - 1);
                deal.setup.others = others.into_iter().map(|word| listed(word)).collect();
                host.dice.shuffle(&mut deal.setup.others);
            }
            Source::Daily(day) => {
                let index = daily::index(day).filter(|_| day <= host.today());
                deal.setup.answer = listed(lists::daily(index.ok_or(DealError::NoSuchDay(day))?));
                deal.setup.late = day < host.today();
                deal.occasion = Some(daily::occasion(day));
            }
            Source::Own(list) if !variant.has_one_word() => {
                deal.table = host.table_of(GameKind::Wordle, &list);
                deal.setup = variant_setup(host, &list, variant)?;
                deal.practice = Some(Practice::Chosen);
                own = Some(list);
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
            Source::Word(_) | Source::Words(_) if variant == Variant::Evasive => {
                return Err(DealError::ChosenEvasive);
            }
            Source::Word(word) => choose(&mut deal, &[word.to_string()], own.as_ref())?,
            Source::Words(words) => choose(&mut deal, &words, own.as_ref())?,
            Source::Code(Code { word, hard }) => {
                let text = word.to_string();
                let listed = own.as_ref().map(|list| list.alphabet_with(&text));
                let listed = listed.filter(|alphabet| alphabet.letters(&text) == word);
                deal.setup.alphabet = listed.unwrap_or_else(|| alphabet_for_code(&word));
                (deal.setup.answer, deal.setup.hard) = (word, hard);
                deal.practice = Some(Practice::Chosen);
            }
        }
        deal.setup.variant = variant;
        deal.setup.hard &= variant.is_classic();
        if deal.setup.origin.is_none() {
            deal.table = BuiltInTable { length: deal.setup.answer.len(), variant }.key();
        }
        Ok((deal, own))
    }
}

/// Makes `deal` practice with these words, one for each board.
fn choose(
    deal: &mut Deal<Wordle>,
    words: &[String],
    list: Option<&WordList>,
) -> Result<(), NotALetter> {
    let setup = &mut deal.setup;
    setup.alphabet = chosen_alphabet(&words.join(" "), list);
    let mut answers = words.iter().map(|word| setup.alphabet.word(word));
    setup.answer = answers.next().transpose()?.unwrap_or_default();
    setup.others = answers.collect::<Result<_, _>>()?;
    let accented = words.iter().filter(|word| !word.is_ascii());
    setup.spellings = accented.filter_map(|word| word.parse().ok()).collect();
    deal.practice = Some(Practice::Chosen);
    Ok(())
}

/// A list's different answers of each length that has enough for `variant`.
fn groups(list: &WordList, variant: Variant) -> Vec<Vec<&(usize, Word)>> {
    let (mut seen, mut groups) = (BTreeSet::new(), BTreeMap::<usize, Vec<_>>::new());
    for answer in list.wordle_answers().iter().filter(|&(_, word)| seen.insert(word)) {
        groups.entry(answer.1.len()).or_default().push(answer);
    }
    groups.into_values().filter(|group| group.len() >= variant.boards()).collect()
}

/// Several boards, or an evasive word, from `list`. No one row's clue or meaning applies.
fn variant_setup(host: &mut Host, list: &WordList, variant: Variant) -> Result<Setup, DealError> {
    let (groups, boards) = (groups(list, variant), variant.boards());
    // A length comes up as often as the list has words of it.
    let by_word: Vec<_> =
        groups.iter().flat_map(|group| group.iter().map(move |_| group)).collect();
    let Some(mut words) = host.dice.choice(by_word).cloned() else {
        return Err(DealError::TooFew { list: list.name.clone(), boards });
    };
    host.dice.shuffle(&mut words);
    let mut setup = list.wordle_setup(words[0], false);
    setup.others = words[1..boards].iter().map(|(_, word)| word.clone()).collect();
    setup.origin =
        setup.origin.map(|it| Origin { name: it.name, words: it.words, ..Origin::default() });
    let possible = if variant == Variant::Evasive { &words[..] } else { &words[..boards] };
    let written = possible.iter().map(|(row, _)| &list.rows()[*row].word);
    setup.spellings =
        written.filter(|it| !it.is_ascii()).filter_map(|it| it.parse().ok()).collect();
    Ok(setup)
}

fn listed(word: &str) -> Word {
    word.parse().expect("the built-in lists hold only letters")
}
