//! `parlour` and `parlour open`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use parlour_desktop::{DiskFile, NoWindow};
use parlour_games::GameKind;
use parlour_games::hangman::Chances;
use parlour_play::Host;
use parlour_play::class::link::{self, Rules, SharedGame, SharedList, SharedWord};
use parlour_play::class::{Arrival, IfChanged, Link, read_link};
use parlour_play::connect_four::LinkStanding;
use parlour_play::wordle::Code;
use parlour_ui::Opening;

use super::{Answer, class, game_keys};
use crate::data::{Data, ensure_saved};
use crate::output::{say, tell};

const EXAMPLES: &str = "\
Examples:
  parlour open wordle
  parlour open friday.sav
  parlour open 'https://school.example/parlour/#PARLOUR1L...'";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[arg(value_name = "GAME|FILE|LINK")]
    #[arg(help = format!(
        "{}; a .sav or .gcg file; or a link or code [default: the home screen]",
        game_keys()
    ))]
    target: Option<PathBuf>,
    /// Keep a link's word list or move, and say how to play it in the terminal
    #[arg(long, requires = "target")]
    no_window: bool,
    /// If that list is here with other words, give it the link's instead of keeping both; if
    /// a game's link has moves of yours from another device, take them
    #[arg(long, requires = "no_window")]
    replace: bool,
}

pub(crate) fn run(args: &Args, data: &Data) -> Result<Answer> {
    let Some(target) = &args.target else { return window(Opening::Home, data) };
    let text = target.to_string_lossy();
    let is_link = link::is_link(&text) || text.contains("://") || text.parse::<Code>().is_ok();
    let opening = match text.parse::<GameKind>() {
        Ok(game) => Opening::Game(game),
        Err(_) if is_link && !target.exists() => return open_link(&text, args, data),
        // A file manager shows no standard error, so the window tells of a file's faults.
        Err(_) if target.exists() || target.extension().is_some() => {
            Opening::File(Arc::new(DiskFile(target.clone())))
        }
        Err(unknown) => bail!("{unknown}, and there is no file of that name, nor is it a code"),
    };
    ensure!(!args.no_window, "--no-window needs a link or a code");
    window(opening, data)
}

fn open_link(text: &str, args: &Args, data: &Data) -> Result<Answer> {
    match read_link(text)? {
        Link::HandIn(_) => return class::collect(text, &mut data.open()?),
        _ if !args.no_window => return window(Opening::Link(text.to_owned()), data),
        Link::List(shared) => keep(&shared, args.replace, &mut data.open()?)?,
        Link::Game(shared) => return take_move(shared, args.replace, &mut data.open()?),
        Link::Word(SharedWord { word, hard }) => {
            say(format_args!("To play it: parlour play wordle --code {}", Code { word, hard }))?;
        }
    }
    Ok(Answer::Yes)
}

fn take_move(shared: SharedGame, takes_own: bool, host: &mut Host) -> Result<Answer> {
    let (board, arrival) = (shared.moves.board(), host.game_arrival(shared));
    let (standing, told) = (arrival.standing, format!("{}. {arrival}", arrival.title()));
    match standing {
        LinkStanding::Rewritten(_) => bail!("{told}"),
        LinkStanding::Ahead if !takes_own => bail!("{told} To take it, add --replace"),
        _ => {}
    }
    host.receive_game(arrival)?;
    ensure_saved(host)?;
    match standing {
        LinkStanding::New | LinkStanding::Next => say(told)?,
        LinkStanding::Ahead => say("The link's moves are taken.")?,
        _ => {
            tell(told);
            return Ok(Answer::No);
        }
    }
    say(match (board.is_over(), board.winner()) {
        (false, _) => "To play: parlour play connect-four --resume",
        (true, Some(_)) => "That makes four in a line, and the game is over.",
        (true, None) => "That fills the board, and the game is a draw.",
    })?;
    Ok(Answer::Yes)
}

fn keep(shared: &SharedList, replaces: bool, host: &mut Host) -> Result<()> {
    let is_changed = matches!(host.arrival(shared), Arrival::Changed(_));
    let list =
        host.receive(shared, if replaces { IfChanged::Replace } else { IfChanged::KeepBoth })?;
    ensure_saved(host)?;
    let flag = match shared.rules {
        Rules::Hangman { chances: Chances::Six } => " --chances 6",
        Rules::Hangman { chances: Chances::Ten } => " --chances 10",
        Rules::TimedHangman { untimed: true } => " --untimed",
        Rules::Wordle { hard: true } => " --hard",
        _ => "",
    };
    let beside = if is_changed && !replaces { ", beside the other version" } else { "" };
    say(format_args!("Kept {}: {}{beside}.", list.name, list.size()))?;
    // The name is a stranger's text, and this line may be pasted into a shell.
    let is_plain = list.name.chars().all(|c| c.is_alphanumeric() || " ().,-".contains(c));
    let name = if is_plain { format!("\"{}\"", list.name) } else { "NAME".to_owned() };
    let game = shared.rules.game().key();
    Ok(say(format_args!("To play it: parlour play {game} --pack={name}{flag}"))?)
}

pub(crate) fn window(opening: Opening, data: &Data) -> Result<Answer> {
    let instead = match opening {
        Opening::Link(_) => "add --no-window",
        _ => "parlour play GAME",
    };
    match parlour_desktop::run(data.host().map_err(|cause| cause.to_string()), opening) {
        Ok(()) => Ok(Answer::Yes),
        Err(why @ NoWindow::NoData(_)) => Err(why.into()),
        Err(why) => bail!("{why}. To play in the terminal: {instead}"),
    }
}
