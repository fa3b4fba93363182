//! The `parlour` command: reads the arguments, runs one command, and reports how it went.

mod commands;
mod data;
mod input;
mod output;
mod own_words;
mod play;
mod word_file;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::{Answer, Cli};

fn main() -> ExitCode {
    #[cfg(unix)]
    outlive_file_size_limits();
    let mut arguments: Vec<_> = std::env::args_os().collect();
    commands::hint::shield_marks(&mut arguments);
    match Cli::parse_from(arguments).run() {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::tell(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().filter_map(|cause| cause.downcast_ref()).any(output::is_closed_pipe)
}

/// Makes a write past the system's limit on file size fail as on a full disk, and not end the program.
#[cfg(unix)]
#[allow(unsafe_code)]
fn outlive_file_size_limits() {
    // SAFETY: ignoring a signal runs none of our code, and no other thread has started yet.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}
