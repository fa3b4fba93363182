//! `parlour` and `parlour open`.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use parlour_desktop::Opening;
use parlour_games::GameKind;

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
        Err(_) if target.exists() || target.extension().is_some() => Opening::File(target.clone()),
        Err(unknown) => bail!("{unknown}, and there is no file of that name"),
    };
    window(opening, data)
}

pub(crate) fn window(opening: Opening, data: &Data) -> Result<Answer> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_back_large_blocks();
    let advice = |why| anyhow!("{why}. To play in the terminal: parlour play GAME");
    let host = data.host().inspect_err(|cause| parlour_desktop::explain(&format!("{cause}.")))?;
    parlour_desktop::run(host, opening).map_err(advice)?;
    Ok(Answer::Yes)
}

/// Once glibc has freed one large block, it keeps all of that size in the heap of whichever thread
/// asked. Pictures are made on short-lived threads, so each of those heaps would come to hold two.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
fn give_back_large_blocks() {
    /// More than the triangles of a frame, which are better kept for the next.
    const LARGE: libc::c_int = 1 << 20;
    for limit in [libc::M_MMAP_THRESHOLD, libc::M_TRIM_THRESHOLD] {
        // SAFETY: this only sets a number in the allocator, and no other thread has started yet.
        unsafe { libc::mallopt(limit, LARGE) };
    }
}
