//! Hangman and Timed Hangman in the terminal.

use anyhow::{Context, Result};
use clap::builder::TypedValueParser;
use parlour_games::hangman::{Chances, Ending, Glyph, Teams, countdown};
use parlour_games::ranking::clock_face;
use parlour_games::{GameKind, Letter, Player, PlayerName};
use parlour_play::hangman::{
    Difficulty, HangmanAdapter, Input, Length, Lineup, Mode, Options, Session, Source, Start,
    TimedOptions, Topic, coachs_result, found_by, scoreboard,
};
use parlour_play::lists::chosen_secret;
use parlour_play::{Action, Host, Update};
use serde_json::{Value, json};

use super::Args;
use super::args::first_given;
use super::game::{Line, TerminalGame, lone_player};
use crate::commands::{difficulty_parser, one_of};

const LENGTHS: [(&str, Length); 3] =
    [("long", Length::Long), ("short", Length::Short), ("any", Length::Any)];
const CHANCES: [(&str, Chances); 3] =
    [("half", Chances::Half), ("6", Chances::Six), ("10", Chances::Ten)];

#[derive(Debug, clap::Args)]
#[group(conflicts_with_all = ["resume", "load"])]
pub(super) struct HangmanArgs {
    /// Deal from one topic of the built-in words
    #[arg(long, conflicts_with_all = ["word", "words"])]
    #[arg(value_parser = one_of(Topic::ALL.iter().map(|&topic| (topic.key(), topic))))]
    topic: Option<Topic>,
    /// Deal built-in words of one difficulty
    #[arg(long, conflicts_with_all = ["word", "words"])]
    #[arg(value_parser = difficulty_parser())]
    difficulty: Option<Difficulty>,
    /// Hangman: long words have eight letters or more [default: long, or any from a word list]
    #[arg(long, value_parser = one_of(LENGTHS), conflicts_with = "word")]
    word_length: Option<Length>,
    /// Hangman: how many misses lose [default: half the word's letters]
    #[arg(long, value_parser = chances_parser())]
    chances: Option<Chances>,
    /// Hangman: a team that takes turns, given once for each of two to six
    #[arg(long = "team", value_name = "NAME", conflicts_with = "chances")]
    teams: Vec<PlayerName>,
    /// Timed Hangman: play without the clock, for practice
    #[arg(long)]
    untimed: bool,
    /// Timed Hangman: the tip that goes with --word
    #[arg(long, requires = "word")]
    tip: Option<String>,
}

pub(crate) fn chances_parser() -> impl TypedValueParser<Value = Chances> {
    one_of(CHANCES)
}

impl HangmanArgs {
    pub(super) fn first_for_both(&self) -> Option<&'static str> {
        first_given(&[
            ("--topic", self.topic.is_some()),
            ("--difficulty", self.difficulty.is_some()),
        ])
    }

    pub(super) fn first_for_hangman(&self) -> Option<&'static str> {
        first_given(&[
            ("--team", !self.teams.is_empty()),
            ("--word-length", self.word_length.is_some()),
            ("--chances", self.chances.is_some()),
        ])
    }

    pub(super) fn first_for_timed(&self) -> Option<&'static str> {
        first_given(&[("--untimed", self.untimed), ("--tip", self.tip.is_some())])
    }
}

pub(super) struct Hangman;

fn spaced(parts: impl Iterator<Item = impl ToString>) -> String {
    parts.map(|part| part.to_string()).collect::<Vec<_>>().join(" ")
}

impl TerminalGame for Hangman {
    type Adapter = HangmanAdapter;

    const HOW_TO_MOVE: &'static str = "Type a letter, or the whole word: a wrong word loses.\n\
        :reset starts the same word afresh. After the end, :coach says how the coach would have fared.";

    fn start(host: &mut Host, args: &Args, named: Vec<Player>) -> Result<Start> {
        let player = lone_player(host, args, named)?;
        let HangmanArgs { topic, difficulty, word_length, chances, ref teams, untimed, ref tip } =
            args.hangman;
        let source = match (&args.word, args.word_list(host)?) {
            (Some(word), list) => Source::Chosen {
                secret: chosen_secret(
                    word.parse().context("--word cannot be hidden")?,
                    list.as_ref(),
                ),
                tip: tip.clone().unwrap_or_default(),
            },
            (None, Some(list)) => Source::Own(match word_length {
                Some(length) => list.of_length(|letters| length.allows(letters)),
                None => list,
            }),
            (None, None) => Source::BuiltIn,
        };
        let mode = if args.game == GameKind::TimedHangman {
            Mode::Timed(TimedOptions { topic, difficulty, untimed, ..TimedOptions::default() })
        } else {
            let (length, chances) = (word_length.unwrap_or_default(), chances.unwrap_or_default());
            Mode::Plain(Options { topic, difficulty, length, chances, ..Options::default() })
        };
        let lineup = match teams[..] {
            [] => Lineup::Alone,
            _ => Lineup::Teams(Teams::new(teams.clone())?),
        };
        Ok(Start { player, mode, source, lineup })
    }

    fn opened(session: &mut Session, host: &mut Host, args: &Args) -> Result<()> {
        // A stored round needs no word file. Only the coach would know less without it.
        if (args.resume || args.load.is_some())
            && let Ok(Some(list)) = args.word_list(host)
        {
            session.recognise(list);
        }
        Ok(())
    }

    fn read(_: &Session, line: &str) -> Result<Action<HangmanAdapter>> {
        Ok(Action::Play(Input::Typed(line.to_owned())))
    }

    fn command(_: &Session, name: &str, rest: &str) -> Option<Result<Line<HangmanAdapter>>> {
        match (name, rest) {
            ("reset", "") => Some(Ok(Line::Act(Action::Reset))),
            ("coach", "") => Some(Ok(Line::Act(Action::Review(true)))),
            _ => None,
        }
    }

    fn describe(session: &Session, update: &Update) -> Result<Option<String>> {
        Ok(Some(match update {
            Update::Reset => "Here it is afresh.".to_owned(),
            Update::Hinted => session.hint().context("The coach has no advice.")?,
            Update::Review(_) => coachs_result(
                &session.coachs_round().context("The coach plays once the round is over.")?,
            ),
            _ => return Ok(None),
        }))
    }

    fn board(session: &Session) -> String {
        let game = session.position();
        let mut lines = Vec::from_iter(session.clue().map(|clue| format!("Clue: {clue}\n")));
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
        let clock = session.time_left().map(countdown).map(clock_face);
        lines.extend(clock.map(|clock| format!("Time left: {clock}")));
        if let Some(teams) = game.teams() {
            lines.push(format!("Points: {}", scoreboard(teams)));
            lines.push(match session.is_over() {
                true => found_by(game, teams),
                false => format!("{} to play.", teams.to_play().name),
            });
        }
        if session.is_over() {
            let late =
                if game.ending() == Some(Ending::OutOfTime) { "The time is up. " } else { "" };
            lines.push(format!("\n{late}The answer: {}", game.secret()));
            lines.extend(session.meaning().and_then(|entry| entry.summary()));
            lines.extend(game.points().map(|points| format!("Points: {}", points.total())));
        }
        lines.join("\n")
    }

    fn fields(session: &Session) -> Value {
        let game = session.position();
        let mut fields = json!({
            "clue": session.round().setup().clue,
            "keys": game.alphabet().keys().iter().map(|key| key.as_char()).collect::<String>(),
            "pattern": game.pattern(),
            "chances": game.chances_left(),
            "missed": game.misses().map(Letter::as_char).collect::<String>(),
            "answer": session.is_over().then(|| game.secret()),
        });
        if let Some(teams) = game.teams() {
            fields["teams"] = json!(teams.all());
            fields["team"] = json!((!session.is_over()).then(|| &teams.to_play().name));
        }
        if let Some(quiz) = game.quiz() {
            fields["tip"] = json!(quiz.tip);
            fields["absent"] = json!(quiz.absent);
            fields["seconds_left"] =
                json!(session.time_left().map(|left| countdown(left).as_secs()));
            fields["points"] = json!(game.points().map(|points| points.total()));
        }
        fields
    }
}
