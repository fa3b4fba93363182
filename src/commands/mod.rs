//! The commands, a file for each.

mod backup;
mod check;
mod class;
mod connect_four_args;
mod define;
mod find;
mod generate;
pub(crate) mod hint;
mod judge;
mod open;
pub(crate) mod packs;
mod report;
mod scores;
mod scrabble_args;
mod solve;
mod wordle_lists;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use parlour_games::GameKind;
use parlour_play::hangman::Difficulty;

use crate::data::Data;
use crate::play;

/// How a command that met no error ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// Exit 0.
    Yes,
    /// Exit 1: a plain no.
    No,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

const EXAMPLES: &str = "\
Examples:
  parlour                                 Open the window
  parlour play wordle --player North      Play in the terminal
  parlour scores connect-four --level hard
  parlour define oxen

Exits 0, 1 for a plain no, or 2 for an error.";

/// Classic word and board games, in a window or in the terminal.
///
/// With no command, it opens the window.
#[derive(Debug, Parser)]
#[command(name = "parlour", version = version())]
#[command(after_help = format!("Games: {}\n\n{EXAMPLES}", game_keys()))]
pub(crate) struct Cli {
    #[command(flatten)]
    data: Data,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Open the window at a game, a saved round, a Scrabble record or a link
    Open(open::Args),
    /// Play a game in the terminal, a move to a line
    Play(Box<play::Args>),
    /// Print a score table
    Scores(scores::Args),
    /// Read a word file, a quiz or a Scrabble record, and print what was understood
    Check(check::Args),
    /// Keep, list, merge and delete word lists
    Packs(packs::Args),
    /// Keep a class's names, share a word list with it, and count its hand-ins
    Class(class::Args),
    /// Print who has found and missed which words of a list
    Report(report::Args),
    /// Say what a word means
    Define(define::Args),
    /// Say whether words count
    Judge(judge::Args),
    /// List the words that fit a pattern or a rack of tiles
    Find(find::Args),
    /// Give the coach's advice for a position
    Hint(hint::Args),
    /// Solve a game exactly
    Solve(solve::Args),
    /// Write all players' data to a file
    Backup(backup::BackupArgs),
    /// Merge a backup into the players' data
    Restore(backup::RestoreArgs),
    /// Write the man pages and shell completions
    #[command(hide = true)]
    Generate(generate::Args),
}

impl Cli {
    pub(crate) fn run(self) -> Result<Answer> {
        let data = &self.data;
        match self.command {
            None => open::window(parlour_ui::Opening::Home, data),
            Some(Command::Open(args)) => open::run(&args, data),
            Some(Command::Play(args)) => play::run(&args, data),
            Some(Command::Scores(args)) => scores::run(&args, data),
            Some(Command::Check(args)) => check::run(&args),
            Some(Command::Packs(args)) => packs::run(&args, data),
            Some(Command::Class(args)) => class::run(&args, data),
            Some(Command::Report(args)) => report::run(&args, data),
            Some(Command::Define(args)) => define::run(&args),
            Some(Command::Judge(args)) => judge::run(&args),
            Some(Command::Find(args)) => find::run(&args),
            Some(Command::Hint(args)) => hint::run(&args),
            Some(Command::Solve(args)) => solve::run(&args),
            Some(Command::Backup(args)) => backup::back_up(&args, data),
            Some(Command::Restore(args)) => backup::restore(&args, data),
            Some(Command::Generate(args)) => generate::run(&args),
        }
    }
}

fn version() -> &'static str {
    if parlour_words::dictionary::HAS_WORDNET {
        env!("CARGO_PKG_VERSION")
    } else {
        concat!(
            env!("CARGO_PKG_VERSION"),
            " (built without WordNet: most words have no definition)"
        )
    }
}

/// What a GAME argument can be, as a list for people.
fn game_keys() -> String {
    GameKind::ALL.map(GameKind::key).join(", ")
}

/// Reads a GAME argument.
pub(crate) fn game_parser() -> impl TypedValueParser<Value = GameKind> {
    PossibleValuesParser::new(GameKind::ALL.map(GameKind::key)).try_map(|key| key.parse())
}

/// Reads the name of a difficulty.
pub(crate) fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    one_of(Difficulty::ALL.map(|level| (level.key(), level)))
}

/// Reads one of the names in `choices`, which `--help` lists.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<_> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(move |given| {
        let chosen = choices.iter().find(|(name, _)| *name == given);
        chosen.map(|&(_, value)| value).ok_or("it is not among the choices")
    })
}
