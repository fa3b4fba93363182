//! `parlour backup` and `parlour restore`.

use std::path::PathBuf;

use anyhow::Result;
use parlour_host::Restored;

use super::Answer;
use crate::data::Data;
use crate::output::say;

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  parlour backup family.db")]
pub(crate) struct BackupArgs {
    /// The file to write. One that is there is replaced once the new one is whole
    file: PathBuf,
}

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  parlour restore family.db")]
pub(crate) struct RestoreArgs {
    /// A backup, or another computer's parlour.db. Nothing that is here is lost or doubled
    file: PathBuf,
}

pub(crate) fn back_up(args: &BackupArgs, data: &Data) -> Result<Answer> {
    data.open()?.back_up(&args.file)?;
    say(format_args!("Backed up to {}.", args.file.display()))?;
    Ok(Answer::Yes)
}

pub(crate) fn restore(args: &RestoreArgs, data: &Data) -> Result<Answer> {
    let Restored { players, rounds, packs } = data.open()?.restore(&args.file)?;
    let file = args.file.display();
    say(format_args!(
        "Restored {file}. New players: {players}, rounds: {rounds}, packs: {packs}."
    ))?;
    Ok(Answer::Yes)
}
