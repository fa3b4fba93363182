//! Picking a word or a question, from the built-in packs or a player's own.

use parlour_games::hangman::{
    Chances, Phrase, PhraseError, Refusal, Setup, absent_letters, seconds_for,
};
use parlour_games::round::{Practice, Refused};
use parlour_games::{GameKind, Letter, Player};
use parlour_words::packs::{self, Topic};

use super::{Options, Table, TimedOptions};
use crate::packs::{Pack, Question};
use crate::{Deal, Host, pack_table};

/// Where the hidden string comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The built-in packs, as the options narrow them.
    BuiltIn,
    /// A player's own pack.
    Own(Pack),
    /// Someone's choice, for practice.
    Chosen {
        /// The string.
        secret: Phrase,
        /// Their tip, for Timed Hangman, which may be empty.
        tip: String,
    },
}

/// Why no round was dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    /// The pack has nothing for this game.
    #[error("There is nothing to deal from that pack.")]
    Nothing,
    /// A word cannot be hidden.
    #[error("That cannot be the hidden word. {0}")]
    Text(PhraseError),
    /// The rules refuse the setup.
    #[error(transparent)]
    Refused(#[from] Refused<Refusal>),
}

impl Source {
    /// The pack that `game`'s options name, or the built-in ones where they name none that is kept.
    pub fn remembered(host: &Host, game: GameKind) -> Self {
        let name = match game {
            GameKind::TimedHangman => host.setting::<TimedOptions>().pack,
            _ => host.setting::<Options>().pack,
        };
        name.and_then(|name| host.pack(game, &name)).map_or(Self::BuiltIn, Self::Own)
    }

    /// The score table that its rounds count for.
    fn table(&self) -> String {
        match self {
            Self::Own(pack) => pack_table(&pack.name),
            Self::BuiltIn | Self::Chosen { .. } => String::new(),
        }
    }

    /// Every topic and difficulty shares a deck, so that changing them brings no repeat.
    fn deck(&self, game: GameKind) -> String {
        format!("{} {}", game.key(), self.table()).trim_end().to_owned()
    }

    fn start(
        self,
        host: &mut Host,
        player: &Player,
        topic: Option<Topic>,
        mut setup: Setup,
    ) -> Result<Table, DealError> {
        let is_untimed = setup.quiz.as_ref().is_some_and(|quiz| quiz.seconds.is_none());
        let (table, mut practice) = (self.table(), is_untimed.then_some(Practice::Untimed));
        let mut own = None;
        match self {
            Self::BuiltIn => setup.pack = Some(topic.map_or("Any topic", Topic::title).to_owned()),
            Self::Own(pack) => setup.pack = Some(own.insert(pack).name.clone()),
            Self::Chosen { .. } => practice = Some(Practice::Chosen),
        }
        let deal = Deal { table, practice, ..Deal::new(setup, vec![player.into()]) };
        Ok(Table::new(host.begin(deal)?, own))
    }
}

impl Table {
    /// Deals a round of Hangman, in place of the player's unfinished one.
    pub fn deal(
        host: &mut Host,
        player: &Player,
        options: &Options,
        source: Source,
    ) -> Result<Self, DealError> {
        let mut pick = |mut words: Vec<&str>| {
            let fits =
                |word: &&str| options.length.allows(word.chars().filter_map(Letter::new).count());
            if words.iter().any(fits) {
                words.retain(fits);
            }
            let word =
                host.pick(&source.deck(GameKind::Hangman), &words, |word| (*word).to_owned());
            word.ok_or(DealError::Nothing)?.parse::<Phrase>().map_err(DealError::Text)
        };
        let secret = match &source {
            Source::BuiltIn => pick(packs::words(options.topic, options.difficulty))?,
            Source::Own(pack) => pick(pack.words().iter().map(String::as_str).collect())?,
            Source::Chosen { secret, .. } => secret.clone(),
        };
        let has_it = |topic: &Topic| packs::words(Some(*topic), None).contains(&secret.as_str());
        let topic = Topic::ALL.iter().copied().find(has_it);
        let setup = Setup { secret, chances: options.chances, pack: None, quiz: None };
        source.start(host, player, topic, setup)
    }

    /// Deals a round of Timed Hangman, in place of the player's unfinished one. Its clock runs.
    pub fn deal_timed(
        host: &mut Host,
        player: &Player,
        options: &TimedOptions,
        source: Source,
    ) -> Result<Self, DealError> {
        let mut pick = |questions: &[Question]| {
            let deck = source.deck(GameKind::TimedHangman);
            let picked = host.pick(&deck, questions, |question| question.answer.to_string());
            picked.cloned().ok_or(DealError::Nothing)
        };
        let question = match &source {
            Source::BuiltIn => pick(&Question::built_in(options.topic))?,
            Source::Own(pack) => pick(pack.questions())?,
            Source::Chosen { secret, tip } => set_question(secret, tip),
        };
        let mut quiz = question.quiz();
        quiz.seconds = quiz.seconds.filter(|_| !options.untimed);
        let setup =
            Setup { secret: question.answer, chances: Chances::Six, pack: None, quiz: Some(quiz) };
        source.start(host, player, options.topic, setup)
    }
}

fn set_question(secret: &Phrase, tip: &str) -> Question {
    let tip = match (tip.trim(), secret.words()) {
        ("", 1) => "A single word".to_owned(),
        ("", words) => format!("A phrase of {words} words"),
        (tip, _) => tip.to_owned(),
    };
    let (absent, seconds) = (absent_letters(secret, &[]), seconds_for(secret));
    Question { tip, absent, answer: secret.clone(), seconds }
}
