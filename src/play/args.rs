//! The arguments of `parlour play`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use parlour_games::GameKind;
use parlour_play::Host;
use parlour_play::lists::WordList;

use super::{connect_four, hangman, scrabble, wordle};
use crate::commands::{game_parser, packs};
use crate::own_words::ListArgs;

const EXAMPLES: &str = "\
Examples:
  parlour play wordle --player North --hard
  parlour play wordle --boards 4
  parlour play connect-four --level hard
  parlour play connect-four --puzzle daily
  parlour play scrabble --player North --player South
  parlour play scrabble --level 3
  parlour play hangman --pack Autumn --missed
  echo e | parlour play hangman --resume --json

A line that starts with a colon is a command: :save FILE, :undo, :hint, :help, :quit.
A --pack is played as a run: :next deals its next word, and :say speaks this one.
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
    #[arg(long, conflicts_with_all = ["load", "word", "hard", "length", "variant"])]
    pub(super) resume: bool,
    /// Go on from a saved game, for practice
    #[arg(long, value_name = "FILE", conflicts_with_all = ["word", "hard", "length", "variant"])]
    pub(super) load: Option<PathBuf>,
    /// Use the words or questions in this file
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Use the word list that is kept under this name
    #[arg(long, value_name = "NAME", conflicts_with_all = ["words", "topic", "difficulty", "daily"])]
    pack: Option<String>,
    /// Deal the words of --pack that this player has missed, and that are due today
    #[arg(long, conflicts_with_all = ["resume", "load", "word", "code"])]
    pub(super) missed: bool,
    /// Play this word, for practice
    #[arg(long, conflicts_with = "length")]
    pub(super) word: Option<String>,
    /// Fix the dice, for a practice round that can be repeated
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Print one JSON object at the start and one for each line read
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    list_args: ListArgs,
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
    /// The word list that `--words` or `--pack` names. With neither, `--word` and a language make one.
    pub(super) fn word_list(&self, host: &Host) -> Result<Option<WordList>> {
        if let Some(file) = &self.words {
            return self.list_args.read(file, self.game).map(Some);
        }
        let Some(name) = &self.pack else {
            let word =
                self.word.as_deref().filter(|_| self.list_args.first_for_letters().is_some());
            return Ok(word.map(|word| WordList::of_words("", [word], self.list_args.spelling())));
        };
        let list = host.word_list_for(self.game, name).with_context(|| packs::missing(name))?;
        list.check_suits(self.game).with_context(|| list.name.clone())?;
        Ok(Some(list))
    }

    /// Refuses an option that the game would otherwise ignore in silence.
    pub(super) fn check_fit(&self) -> Result<()> {
        use GameKind::{Hangman, Scrabble, TimedHangman, Wordle};
        let given: &[(Option<&str>, &[GameKind])] = &[
            (self.words.as_ref().and(Some("--words")), &[TimedHangman, Hangman, Wordle, Scrabble]),
            (self.pack.as_ref().and(Some("--pack")), &[TimedHangman, Hangman, Wordle, Scrabble]),
            (self.missed.then_some("--missed"), &[TimedHangman, Hangman, Wordle]),
            (self.word.as_ref().and(Some("--word")), &[TimedHangman, Hangman, Wordle]),
            (self.hangman.first_for_both(), &[TimedHangman, Hangman]),
            (self.hangman.first_for_hangman(), &[Hangman]),
            (self.hangman.first_for_timed(), &[TimedHangman]),
            (self.wordle.first_given(), &[Wordle]),
            (self.scrabble.first_given(), &[Scrabble]),
            (
                self.connect_four.level.as_ref().and(Some("--level")),
                &[GameKind::ConnectFour, Scrabble],
            ),
            (self.connect_four.first_given(), &[GameKind::ConnectFour]),
        ];
        for (option, games) in given {
            if let Some(option) = option.filter(|_| !games.contains(&self.game)) {
                bail!("{option} is not an option of {}", self.game.key());
            }
        }
        if let (Some(flag), None) = (self.list_args.file_args.first_given(), &self.words) {
            bail!("{flag} needs --words");
        }
        if self.missed && self.pack.is_none() {
            bail!("--missed needs --pack");
        }
        match self.list_args.first_for_letters() {
            Some(flag) if self.pack.is_some() => {
                bail!(
                    "{flag} is kept with a word list; change it with `parlour packs add --replace`"
                )
            }
            Some(flag) if self.words.is_none() && self.word.is_none() => {
                bail!("{flag} needs --words or --word")
            }
            _ => Ok(()),
        }
    }
}

/// The first of `options` that was given.
pub(super) fn first_given(options: &[(&'static str, bool)]) -> Option<&'static str> {
    options.iter().find(|(_, given)| *given).map(|(option, _)| *option)
}
