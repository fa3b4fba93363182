//! Finding and opening the data folder for a command.

use std::path::PathBuf;

use anyhow::{Context, Result};
use parlour_host::{Host, Notice, SystemClock};

use crate::output::tell;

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
    /// Opens the data, and leaves what it has to tell for the caller to show.
    pub(crate) fn host(&self) -> Result<Host> {
        let from_environment = || std::env::var_os(VARIABLE).filter(|dir| !dir.is_empty());
        let dir = (self.data_dir.clone())
            .or_else(|| from_environment().map(PathBuf::from))
            .or_else(parlour_host::default_data_dir)
            .context("there is no home folder to keep data in; name one with --data-dir")?;
        Ok(Host::open(&dir, SystemClock::default())?)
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
    let notices = host.tend();
    for notice in &notices {
        tell(notice);
        if let Notice::SetAside { backup: Some(backup), .. } = notice {
            tell(format_args!("To bring back the latest backup: parlour restore {backup:?}"));
        }
    }
    !notices.is_empty()
}
