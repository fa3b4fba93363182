//! Picking a word or a question, from the built-in ones or a word list.

use parlour_games::hangman::{Chances, Hangman, Secret, Setup, absent_letters, seconds_for};
use parlour_games::round::Practice;
use parlour_games::{Alphabet, GameKind, Letter, Player};
use parlour_words::packs::{self, Topic};

use super::{Lineup, Options, TimedOptions};
use crate::deck::Draw;
use crate::lists::{Question, Row, WordList};
use crate::{Deal, Host};

/// Where the hidden string comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The built-in words, as the options narrow them.
    BuiltIn,
    /// A word list, all of which is dealt.
    Own(WordList),
    /// The word in one row of a list, as a run deals it.
    Row(WordList, usize),
    /// Someone's choice, for practice.
    Chosen {
        /// The string, as [`chosen_secret`](crate::lists::chosen_secret) makes it.
        secret: Secret,
        /// Their tip, for Timed Hangman, which may be empty.
        tip: String,
    },
}

/// Which of the two games, and how its round is dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Hangman.
    Plain(Options),
    /// Timed Hangman.
    Timed(TimedOptions),
}

/// How a round of either Hangman starts.
#[derive(Clone, Debug)]
pub struct Start {
    /// Who plays.
    pub player: Player,
    /// The game and its options.
    pub mode: Mode,
    /// Where the hidden string comes from.
    pub source: Source,
    /// Whether the player works the keys for teams.
    pub lineup: Lineup,
}

/// No round was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That word list has no words for this game.")]
pub(super) struct NothingToDeal;

/// A setup, with what it took from its deck.
type Picked = (Setup, Option<Draw>);

impl Start {
    /// A round of `game` for the current player, as its options were last set. It is from the
    /// built-in words where they name no list that is kept.
    pub fn remembered(host: &mut Host, game: GameKind) -> Self {
        let (name, mode) = match game {
            GameKind::TimedHangman => {
                let options: TimedOptions = host.setting();
                (options.word_list.clone(), Mode::Timed(options))
            }
            _ => {
                let options: Options = host.setting();
                (options.word_list.clone(), Mode::Plain(options))
            }
        };
        let source =
            name.and_then(|name| host.word_list(&name)).map_or(Source::BuiltIn, Source::Own);
        Self { player: host.current_player(), mode, source, lineup: Lineup::Alone }
    }

    /// The round, and the word list if it is from one.
    pub(super) fn deal(
        self,
        host: &mut Host,
    ) -> Result<(Deal<Hangman>, Option<WordList>), NothingToDeal> {
        let Self { player, mode, source, lineup } = self;
        let teams = matches!(mode, Mode::Plain(_)).then(|| lineup.teams(host, &player)).flatten();
        let (mut table, mut practice, mut own) = (String::new(), None, None);
        let picked = match source {
            Source::BuiltIn => {
                if let Mode::Timed(TimedOptions { difficulty: Some(level), .. }) = mode {
                    level.key().clone_into(&mut table);
                }
                pick_built_in(host, &mode)
            }
            Source::Own(list) => {
                table = host.table_of(mode.game(), &list);
                pick_from(host, &mode, own.insert(list), &table)
            }
            Source::Row(list, row) => {
                table = host.table_of(mode.game(), &list);
                let list = own.insert(list);
                list.rows().get(row).and_then(|row| setup_of(&mode, list, row)).map(|it| (it, None))
            }
            Source::Chosen { secret, tip } => {
                practice = Some(Practice::Chosen);
                Some((chosen(&mode, &secret, &tip), None))
            }
        };
        let (mut setup, draw) = picked.ok_or(NothingToDeal)?;
        if teams.is_some() {
            // With fewer chances, a short word could be lost before every team has had a turn.
            (setup.teams, setup.chances) = (teams, Chances::Ten);
            practice = practice.or(Some(Practice::Teams));
        }
        if let (Mode::Timed(TimedOptions { untimed: true, .. }), Some(quiz)) =
            (mode, &mut setup.quiz)
        {
            (quiz.seconds, practice) = (None, practice.or(Some(Practice::Untimed)));
        }
        Ok((Deal { table, practice, draw, ..Deal::new(setup, vec![(&player).into()]) }, own))
    }
}

impl Mode {
    fn game(&self) -> GameKind {
        match self {
            Self::Plain(_) => GameKind::Hangman,
            Self::Timed(_) => GameKind::TimedHangman,
        }
    }
}

/// Every topic and difficulty shares a deck, so that changing them brings no repeat.
fn pick_built_in(host: &mut Host, mode: &Mode) -> Option<Picked> {
    let deck = mode.game().key();
    let (setup, topic, draw) = match mode {
        Mode::Plain(options) => {
            let mut words = packs::words(options.topic, options.difficulty);
            let fits =
                |word: &&str| options.length.allows(word.chars().filter_map(Letter::new).count());
            if words.iter().any(fits) {
                words.retain(fits);
            }
            let (word, draw) = host.pick(deck, &words, |word| (*word).to_owned())?;
            let has_it = |topic: &Topic| packs::words(Some(*topic), None).contains(word);
            let secret = Secret::new(word.parse().ok()?, Alphabet::english());
            (Setup::new(&secret, options.chances), Topic::ALL.iter().copied().find(has_it), draw)
        }
        Mode::Timed(options) => {
            let questions = match options.difficulty {
                Some(level) => Question::of_words(options.topic, level),
                None => Question::built_in(options.topic),
            };
            let (question, draw) = host.pick(deck, &questions, |it| it.answer.to_string())?;
            (quiz_setup(question), options.topic, draw)
        }
    };
    let origin = Some(topic.map_or("Any topic", Topic::title).to_owned());
    Some((Setup { origin, ..setup }, draw))
}

fn pick_from(host: &mut Host, mode: &Mode, list: &WordList, table: &str) -> Option<Picked> {
    let deck = format!("{} {table}", mode.game().key());
    let (row, draw) = host.pick(&deck, list.rows(), WordList::deck_item)?;
    Some((setup_of(mode, list, row)?, draw))
}

fn setup_of(mode: &Mode, list: &WordList, row: &Row) -> Option<Setup> {
    match mode {
        Mode::Plain(options) => list.hangman_setup(row, options.chances),
        Mode::Timed(_) => list.quiz_setup(row),
    }
}

fn chosen(mode: &Mode, secret: &Secret, tip: &str) -> Setup {
    if let Mode::Plain(options) = mode {
        return Setup::new(secret, options.chances);
    }
    let tip = match (tip.trim(), secret.words()) {
        ("", 1) => "A single word".to_owned(),
        ("", words) => format!("A phrase of {words} words"),
        (tip, _) => tip.to_owned(),
    };
    let (absent, seconds) = (absent_letters(secret, &[]), seconds_for(secret));
    quiz_setup(&Question { tip, absent, answer: secret.clone(), seconds })
}

fn quiz_setup(question: &Question) -> Setup {
    Setup { quiz: Some(question.quiz()), ..Setup::new(&question.answer, Chances::Six) }
}
