//! `parlour` and `parlour open`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail};
use parlour_desktop::{DiskFile, NoWindow};
use parlour_games::GameKind;
use parlour_ui::Opening;

use super::{Answer, game_keys};
use crate::data::Data;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  parlour open wordle\n  parlour open friday.sav")]
pub(crate) struct Args {
    #[arg(value_name = "GAME|FILE")]
    #[arg(help = format!("{}, or a .sav or .gcg file [default: the home screen]", game_keys()))]
    target: Option<PathBuf>,
}

pub(crate) fn run(args: &Args, data: &Data) -> Result<Answer> {
    let Some(target) = &args.target else { return window(Opening::Home, data) };
    let opening = match target.to_string_lossy().parse::<GameKind>() {
        Ok(game) => Opening::Game(game),
        // A file manager shows no standard error, so the window tells of a file's faults.
        Err(_) if target.exists() || target.extension().is_some() => {
            Opening::File(Arc::new(DiskFile(target.clone())))
        }
        Err(unknown) => bail!("{unknown}, and there is no file of that name"),
    };
    window(opening, data)
}

pub(crate) fn window(opening: Opening, data: &Data) -> Result<Answer> {
    match parlour_desktop::run(data.host().map_err(|cause| cause.to_string()), opening) {
        Ok(()) => Ok(Answer::Yes),
        Err(why @ NoWindow::NoData(_)) => Err(why.into()),
        Err(why) => bail!("{why}. To play in the terminal: parlour play GAME"),
    }
}
