//! `parlour generate`: the man pages and shell completions, which packages are built from.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;

use super::{Answer, Cli};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The folder to write them in
    folder: PathBuf,
}

pub(crate) fn run(Args { folder }: &Args) -> Result<Answer> {
    let write = || {
        fs::create_dir_all(folder)?;
        for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
            clap_complete::generate_to(shell, &mut Cli::command(), "parlour", folder)?;
        }
        clap_mangen::generate_to(Cli::command(), folder)
    };
    write().with_context(|| folder.display().to_string())?;
    Ok(Answer::Yes)
}
