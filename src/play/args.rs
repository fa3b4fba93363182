//! The arguments of `parlour play`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use parlour_games::GameKind;
use parlour_host::Host;
use parlour_host::packs::Pack;

use super::{connect_four, hangman, scrabble, wordle};
use crate::commands::game_parser;
use crate::own_words;

const EXAMPLES: &str = "\
Examples:
  parlour play wordle --player North --hard
  parlour play connect-four --level hard
  parlour play scrabble --player North --player South
  echo e | parlour play hangman --resume --json

A line that starts with a colon is a command: :save FILE, :undo, :hint, :help, :quit.
The end of input leaves the round stored; --resume goes on with it.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The game
    #[arg(value_parser = game_parser(), ignore_case = true)]
    pub(super) game: GameKind,
    /// Who plays, once for each player [default: the last player, or Guest]
    #[arg(long = "player", value_name = "NAME", allow_hyphen_values = true)]
    pub(super) players: Vec<String>,
    /// Go on with the latest unfinished round: anyone's, or that of the players named
    #[arg(long, conflicts_with_all = ["load", "word", "hard", "length"])]
    pub(super) resume: bool,
    /// Go on from a saved game, for practice
    #[arg(long, value_name = "FILE", conflicts_with_all = ["word", "hard", "length"])]
    pub(super) load: Option<PathBuf>,
    /// Use the words or questions in this file
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Use the own pack that is kept under this name
    #[arg(long, value_name = "NAME", conflicts_with_all = ["words", "topic", "difficulty", "daily"])]
    pack: Option<String>,
    /// Play this word, for practice
    #[arg(long, conflicts_with = "length")]
    pub(super) word: Option<String>,
    /// Fix the dice, for a practice round that can be repeated
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Print one JSON object at the start and one for each line read
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten, next_help_heading = "Hangman and Timed Hangman")]
    pub(super) hangman: hangman::HangmanArgs,
    #[command(flatten, next_help_heading = "Wordle")]
    pub(super) wordle: wordle::WordleArgs,
    #[command(flatten, next_help_heading = "Scrabble")]
    pub(super) scrabble: scrabble::ScrabbleArgs,
    #[command(flatten, next_help_heading = "Connect Four")]
    pub(super) connect_four: connect_four::ConnectFourArgs,
}

impl Args {
    /// The player's own words or questions, if `--words` or `--pack` names any.
    pub(super) fn own_pack(&self, host: &Host) -> Result<Option<Pack>> {
        let Some(name) = &self.pack else {
            return self.words.as_ref().map(|file| own_words::read(self.game, file)).transpose();
        };
        let missing = || format!("{} has no pack called {name:?}", self.game);
        host.pack(self.game, name).with_context(missing).map(Some)
    }

    /// Refuses an option that the game would otherwise ignore in silence.
    pub(super) fn check_fit(&self) -> Result<()> {
        use GameKind::{Hangman, Scrabble, TimedHangman, Wordle};
        let given: &[(Option<&str>, &[GameKind])] = &[
            (self.words.as_ref().and(Some("--words")), &[TimedHangman, Hangman, Wordle, Scrabble]),
            (self.pack.as_ref().and(Some("--pack")), &[TimedHangman, Hangman, Wordle, Scrabble]),
            (self.word.as_ref().and(Some("--word")), &[TimedHangman, Hangman, Wordle]),
            (self.hangman.first_for_both(), &[TimedHangman, Hangman]),
            (self.hangman.first_for_hangman(), &[Hangman]),
            (self.hangman.first_for_timed(), &[TimedHangman]),
            (self.wordle.first_given(), &[Wordle]),
            (self.scrabble.first_given(), &[Scrabble]),
            (self.connect_four.first_given(), &[GameKind::ConnectFour]),
        ];
        for (option, games) in given {
            if let Some(option) = option.filter(|_| !games.contains(&self.game)) {
                bail!("{option} is not an option of {}", self.game.key());
            }
        }
        Ok(())
    }
}

/// The first of `options` that was given.
pub(super) fn first_given(options: &[(&'static str, bool)]) -> Option<&'static str> {
    options.iter().find(|(_, given)| *given).map(|(option, _)| *option)
}
