//! `parlour play`: any game in the terminal, a move to a line.

mod args;
mod connect_four;
mod conversation;
mod game;
mod hangman;
mod input;
mod print;
mod run;
mod scrabble;
pub(crate) mod wordle;

use anyhow::Result;
use parlour_games::GameKind;
use parlour_play::learning::NothingDue;
use parlour_play::{Error, Host};

pub(crate) use self::args::Args;
use self::conversation::Conversation;
use self::game::TerminalGame;
pub(crate) use self::hangman::chances_parser;
use crate::commands::Answer;
use crate::data::{Data, tell_notices};
use crate::output::tell;

pub(crate) fn run(args: &Args, data: &Data) -> Result<Answer> {
    args.check_fit()?;
    let host = &mut data.open()?;
    match args.game {
        GameKind::TimedHangman | GameKind::Hangman => play::<hangman::Hangman>(host, args),
        GameKind::ConnectFour => play::<connect_four::ConnectFour>(host, args),
        GameKind::Wordle => play::<wordle::Wordle>(host, args),
        GameKind::Scrabble => play::<scrabble::Scrabble>(host, args),
    }
}

fn play<T: TerminalGame>(host: &mut Host, args: &Args) -> Result<Answer> {
    let mut conversation = Conversation::<T>::new(host, args);
    let refusal = match conversation.start() {
        Ok(true) => None,
        Ok(false) => Some("The round in progress is kept. Go on with it with --resume.".to_owned()),
        Err(error) => match error.downcast_ref() {
            Some(Error::Refused(why)) if why.is::<NothingDue>() => Some(why.to_string()),
            _ => return Err(error),
        },
    };
    if let Some(refusal) = refusal {
        tell(refusal);
        return Ok(Answer::No);
    }
    let talked = conversation.hold();
    host.storage_mut().flush();
    tell_notices(host);
    if let Some(cause) = host.storage().not_saving() {
        tell(format_args!("This play was not saved. {cause}."));
    }
    talked.map(|()| Answer::Yes)
}
