//! Hangman and Timed Hangman in the terminal.

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlour_games::hangman::{self, Chances, Ending, Glyph, countdown};
use parlour_games::ranking::clock_face;
use parlour_games::{GameKind, Letter, Player};
use parlour_host::hangman::{
    Difficulty, Length, Options, Source, Table, TimedOptions, Topic, explain, fared,
};
use parlour_host::{Host, Job, Session};
use serde_json::{Value, json};

use super::args::first_given;
use super::{Args, Terminal};
use crate::output::tell;

const LENGTHS: [(&str, Length); 3] =
    [("long", Length::Long), ("short", Length::Short), ("any", Length::Any)];
const CHANCES: [(&str, Chances); 3] =
    [("half", Chances::Half), ("6", Chances::Six), ("10", Chances::Ten)];

#[derive(Debug, clap::Args)]
#[group(conflicts_with_all = ["resume", "load"])]
pub(super) struct HangmanArgs {
    /// Deal from one topic of the built-in packs
    #[arg(long, conflicts_with_all = ["word", "words"])]
    #[arg(value_parser = one_of(Topic::ALL.iter().map(|&topic| (topic.key(), topic))))]
    topic: Option<Topic>,
    /// Hangman: deal built-in words of one difficulty
    #[arg(long, conflicts_with_all = ["word", "words"])]
    #[arg(value_parser = one_of(Difficulty::ALL.map(|level| (level.key(), level))))]
    difficulty: Option<Difficulty>,
    /// Hangman: long words have eight letters or more [default: long]
    #[arg(long, value_parser = one_of(LENGTHS), conflicts_with = "word")]
    word_length: Option<Length>,
    /// Hangman: how many misses lose [default: half the word's letters]
    #[arg(long, value_parser = one_of(CHANCES))]
    chances: Option<Chances>,
    /// Timed Hangman: play without the clock, for practice
    #[arg(long)]
    untimed: bool,
    /// Timed Hangman: the tip that goes with --word
    #[arg(long, requires = "word")]
    tip: Option<String>,
}

fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<_> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(move |given| {
        let chosen = choices.iter().find(|(name, _)| *name == given);
        chosen.map(|&(_, value)| value).ok_or("it is not among the choices")
    })
}

impl HangmanArgs {
    pub(super) fn first_for_both(&self) -> Option<&'static str> {
        self.topic.and(Some("--topic"))
    }

    pub(super) fn first_for_hangman(&self) -> Option<&'static str> {
        first_given(&[
            ("--difficulty", self.difficulty.is_some()),
            ("--word-length", self.word_length.is_some()),
            ("--chances", self.chances.is_some()),
        ])
    }

    pub(super) fn first_for_timed(&self) -> Option<&'static str> {
        first_given(&[("--untimed", self.untimed), ("--tip", self.tip.is_some())])
    }
}

pub(super) struct Hangman(Table);

fn spaced(parts: impl Iterator<Item = impl ToString>) -> String {
    parts.map(|part| part.to_string()).collect::<Vec<_>>().join(" ")
}

impl Terminal for Hangman {
    type Rules = hangman::Hangman;

    const HOW_TO_MOVE: &'static str = "Type a letter, or the whole word: a wrong word loses.\n\
        :reset starts the same word afresh. After the end, :coach says how the coach would have fared.";

    fn deal(host: &mut Host, args: &Args, players: &[Player]) -> Result<Self> {
        let HangmanArgs { topic, difficulty, word_length, chances, untimed, ref tip } =
            args.hangman;
        let source = match (&args.word, args.own_pack(host)?) {
            (Some(word), _) => Source::Chosen {
                secret: word.parse().context("--word cannot be hidden")?,
                tip: tip.clone().unwrap_or_default(),
            },
            (None, Some(pack)) => Source::Own(pack),
            (None, None) => Source::BuiltIn,
        };
        let table = if args.game == GameKind::TimedHangman {
            let options = TimedOptions { topic, untimed, ..TimedOptions::default() };
            Table::deal_timed(host, &players[0], &options, source)
        } else {
            let (length, chances) = (word_length.unwrap_or_default(), chances.unwrap_or_default());
            if let (Source::Own(pack), None) = (&source, word_length)
                && let short @ 1.. = length.passes_over(pack.words())
            {
                let size = pack.size();
                tell(format_args!(
                    "Words under eight letters are not dealt: {short} of the {size}. \
                     Add --word-length any for all."
                ));
            }
            let options = Options { topic, difficulty, length, chances, ..Options::default() };
            Table::deal(host, &players[0], &options, source)
        };
        Ok(Self(table?))
    }

    fn take_up(host: &mut Host, args: &Args, session: Session<Self::Rules>) -> Result<Self> {
        let mut table = Table::from_session(host, session);
        // The round needs no word file. Only the coach would know less without it.
        if let Ok(Some(pack)) = args.own_pack(host) {
            table.recognise(pack);
        }
        Ok(Self(table))
    }

    fn session(&self) -> &Session<Self::Rules> {
        self.0.session()
    }

    fn enter(&mut self, host: &mut Host, line: &str) -> Result<Option<String>> {
        self.0.enter(host, line)?;
        Ok(None)
    }

    fn undo(&mut self, host: &mut Host) -> Result<()> {
        Ok(self.0.undo(host)?)
    }

    fn hint(&mut self, host: &mut Host) -> Result<String> {
        Ok(explain(&self.0.hint(host)?.wait().context("The coach has no advice.")?))
    }

    fn command(&mut self, host: &mut Host, name: &str, rest: &str) -> Option<Result<String>> {
        match (name, rest) {
            ("reset", "") => {
                let reset = self.0.reset(host).map_err(Into::into);
                Some(reset.map(|()| "Here it is afresh.".to_owned()))
            }
            ("coach", "") => {
                let end = self.0.compare().and_then(Job::wait);
                Some(end.as_ref().map(fared).context("The coach plays once the round is over."))
            }
            _ => None,
        }
    }

    fn tick(&mut self, host: &mut Host) {
        self.0.tick(host);
    }

    fn leave(&mut self, host: &mut Host) {
        self.0.pause(host);
    }

    fn board(&self) -> String {
        let game = self.0.position();
        let mut lines = Vec::new();
        if let Some(quiz) = game.quiz() {
            lines.push(format!("Tip: {}", quiz.tip));
            lines.push(format!("Not in string: {}\n", spaced(quiz.absent.iter())));
        }
        let write = |glyph: Glyph<'_>| if game.shows(glyph) { glyph.capital() } else { "_".into() };
        lines.push(format!("  {}\n", spaced(game.secret().glyphs().map(write))));
        if game.misses().next().is_some() {
            lines.push(format!("Missed: {}", spaced(game.misses())));
        }
        lines.push(format!("Chances left: {} of {}", game.chances_left(), game.chances()));
        let clock = self.0.time_left().map(countdown).map(clock_face);
        lines.extend(clock.map(|clock| format!("Time left: {clock}")));
        if let Some(ending) = game.ending() {
            let late = if ending == Ending::OutOfTime { "The time is up. " } else { "" };
            lines.push(format!("\n{late}The answer: {}", game.secret()));
            lines.extend(self.0.meaning().and_then(|entry| entry.summary()));
            lines.extend(game.points().map(|points| format!("Points: {}", points.total())));
        }
        lines.join("\n")
    }

    fn fields(&self) -> Value {
        let game = self.0.position();
        let mut fields = json!({
            "pattern": game.pattern(),
            "chances": game.chances_left(),
            "missed": game.misses().map(Letter::as_char).collect::<String>(),
            "answer": self.session().is_over().then(|| game.secret()),
        });
        if let Some(quiz) = game.quiz() {
            fields["tip"] = json!(quiz.tip);
            fields["absent"] = json!(quiz.absent);
            fields["seconds_left"] =
                json!(self.0.time_left().map(|left| countdown(left).as_secs()));
            fields["points"] = json!(game.points().map(|points| points.total()));
        }
        fields
    }
}
