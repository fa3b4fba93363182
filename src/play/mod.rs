//! `parlour play`: any game in the terminal, a move to a line.

mod args;
mod connect_four;
mod conversation;
mod hangman;
mod input;
mod scrabble;
mod start;
mod wordle;

use std::path::{Path, PathBuf};

use anyhow::Result;
use parlour_games::{Game, GameKind, Player};
use parlour_host::{Host, Session, sav};
use serde_json::Value;

pub(crate) use self::args::Args;
use crate::commands::Answer;
use crate::data::Data;

/// What a game supplies to be played in the terminal. An error from a line is a refusal: it is
/// shown, and play goes on.
trait Terminal: Sized {
    /// Its rules.
    type Rules: Game;

    /// How to type a move, shown once at the start.
    const HOW_TO_MOVE: &'static str;

    /// The commands that the game takes, and what they cost.
    const COMMANDS: &'static str = "Commands: :hint, :undo, :save FILE, :help, :quit. \
                                    A hint or an undo makes a game practice.";

    /// The players of a new round. `named` are those given with `--player`, which may be none.
    fn players(host: &mut Host, args: &Args, named: Vec<Player>) -> Result<Vec<Player>> {
        start::lone_player(host, args, named)
    }

    /// Deals a new round.
    fn deal(host: &mut Host, args: &Args, players: &[Player]) -> Result<Self>;

    /// Takes up a round that was resumed or loaded.
    fn take_up(host: &mut Host, args: &Args, session: Session<Self::Rules>) -> Result<Self>;

    /// Opens the file given with `--load`.
    fn load(host: &mut Host, args: &Args, path: &Path, named: &[Player]) -> Result<Self> {
        start::load_save(host, args, path, named)
    }

    /// The round and its clock.
    fn session(&self) -> &Session<Self::Rules>;

    /// Plays a typed line, waits for the computer's reply, and may have something to say.
    fn enter(&mut self, host: &mut Host, line: &str) -> Result<Option<String>>;

    /// `:undo`.
    fn undo(&mut self, host: &mut Host) -> Result<()>;

    /// `:hint`, which gives advice.
    fn hint(&mut self, _host: &mut Host) -> Result<String> {
        anyhow::bail!("This game has no hints.")
    }

    /// The file that `:save FILE` names.
    fn file_for(path: &Path) -> PathBuf {
        sav::with_ending(path)
    }

    /// `:save FILE`.
    fn save(&self, path: &Path) -> Result<()> {
        Ok(self.session().save(path)?)
    }

    /// Any other `:name rest`, if the game has it.
    fn command(&mut self, _host: &mut Host, _name: &str, _rest: &str) -> Option<Result<String>> {
        None
    }

    /// Lets the clock run: called several times a second, before each line, and at the end.
    fn tick(&mut self, _host: &mut Host) {}

    /// Stops the clock and stores it, as the program ends.
    fn leave(&mut self, _host: &mut Host) {}

    /// The position for a person to read.
    fn board(&self) -> String;

    /// The game's own JSON fields, as an object.
    fn fields(&self) -> Value;
}

pub(crate) fn run(args: &Args, data: &Data) -> Result<Answer> {
    args.check_fit()?;
    let mut host = data.open()?;
    match args.game {
        GameKind::TimedHangman | GameKind::Hangman => play::<hangman::Hangman>(&mut host, args),
        GameKind::ConnectFour => play::<connect_four::ConnectFour>(&mut host, args),
        GameKind::Wordle => play::<wordle::Wordle>(&mut host, args),
        GameKind::Scrabble => play::<scrabble::Scrabble>(&mut host, args),
    }
}

fn play<T: Terminal>(host: &mut Host, args: &Args) -> Result<Answer> {
    let mut input = input::Lines::from_stdin();
    let Some(mut game) = start::start::<T>(host, args, &mut input)? else { return Ok(Answer::No) };
    let talked = conversation::hold(&mut game, host, &mut input, args.json);
    game.leave(host);
    conversation::part(host);
    talked.map(|()| Answer::Yes)
}
