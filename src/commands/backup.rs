//! `parlour backup` and `parlour restore`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use parlour_host::Restored;

use super::Answer;
use crate::data::Data;
use crate::output::say;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  parlour backup family.db\n  parlour backup nightly.db --force"
)]
pub(crate) struct BackupArgs {
    /// The file to write
    file: PathBuf,
    /// Replace the file if it exists, once the new one is whole
    #[arg(long)]
    force: bool,
}

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  parlour restore family.db")]
pub(crate) struct RestoreArgs {
    /// A backup, or another computer's parlour.db. Nothing that is here is lost or doubled
    file: PathBuf,
}

pub(crate) fn back_up(args: &BackupArgs, data: &Data) -> Result<Answer> {
    let (host, file) = (data.open()?, args.file.display());
    ensure!(
        args.force || !args.file.is_file(),
        "{file} already exists; choose another name, or add --force to replace it"
    );
    host.back_up(&args.file)?;
    say(format_args!("Backed up to {file}."))?;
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
