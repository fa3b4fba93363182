//! `parlour backup` and `parlour restore`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use parlour_store::{Storage, Store, file};

use super::Answer;
use crate::data::{Data, tell_all};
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
    let (dir, name) = (data.dir()?, args.file.display());
    ensure!(
        args.force || !args.file.is_file(),
        "{name} already exists; choose another name, or add --force to replace it"
    );
    ensure!(Store::exists(&dir), "there is nothing to back up in {}", dir.display());
    let mut store = data.store()?;
    let backup = store.backup();
    ensure!(!tell_all(&store.poll()), "nothing was backed up");
    file::write_backup(&args.file, &backup?)?;
    say(format_args!("Backed up to {name}."))?;
    Ok(Answer::Yes)
}

pub(crate) fn restore(args: &RestoreArgs, data: &Data) -> Result<Answer> {
    let (name, backup) = (args.file.display().to_string(), file::read_backup(&args.file)?);
    let mut store = data.store()?;
    let mut restored = store.restore(&name, &backup);
    // Damage that only the merge finds leaves a new database, which is in all the more need of it.
    if tell_all(&store.poll()) && restored.is_err() {
        restored = store.restore(&name, &backup);
    }
    store.flush();
    tell_all(&store.poll());
    say(format_args!("Restored {name}. {}", restored?))?;
    Ok(Answer::Yes)
}
