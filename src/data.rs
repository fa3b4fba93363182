//! Finding and opening the data folder for a command.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use parlour_desktop::{SystemClock, default_data_dir, open_host, open_store};
use parlour_play::{Host, Notice};
use parlour_store::Store;

use crate::output::{quoted, tell};

/// The environment variable that moves the data folder. An empty one counts as not set.
const VARIABLE: &str = "PARLOUR_DATA_DIR";

/// Where players' data is.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Data {
    /// Keep scores, settings and rounds in this folder [env: PARLOUR_DATA_DIR]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Data {
    pub(crate) fn dir(&self) -> Result<PathBuf> {
        let from_environment = || std::env::var_os(VARIABLE).filter(|dir| !dir.is_empty());
        (self.data_dir.clone())
            .or_else(|| from_environment().map(PathBuf::from))
            .or_else(default_data_dir)
            .context("there is no home folder to keep data in; name one with --data-dir")
    }

    /// Opens the store alone, and leaves what it has to tell for the caller to show.
    pub(crate) fn store(&self) -> Result<Store> {
        Ok(open_store(&self.dir()?)?)
    }

    /// Opens the data, and leaves what it has to tell for the caller to show.
    pub(crate) fn host(&self) -> Result<Host> {
        Ok(open_host(&self.dir()?, SystemClock::default())?)
    }

    /// Opens the data for a command in the terminal.
    pub(crate) fn open(&self) -> Result<Host> {
        let mut host = self.host()?;
        tell_notices(&mut host);
        Ok(host)
    }
}

/// Prints what the store has to tell, and says whether there was anything.
pub(crate) fn tell_notices(host: &mut Host) -> bool {
    tell_all(&host.storage_mut().poll())
}

/// Prints what the store has to tell, and fails if changes are not being saved.
pub(crate) fn ensure_saved(host: &mut Host) -> Result<()> {
    tell_notices(host);
    host.storage().not_saving().map_or(Ok(()), |cause| bail!("nothing was saved: {cause}"))
}

/// Prints notices, and says whether there were any.
pub(crate) fn tell_all(notices: &[Notice]) -> bool {
    for notice in notices {
        tell(notice);
        if let Some(backup) = notice.backup() {
            tell(format_args!("To bring it back: parlour restore {}", quoted(backup)));
        }
    }
    !notices.is_empty()
}
