//! `Play Parlour.exe`, which starts the `parlour.exe` beside it with no console.
//!
//! A Windows program is made either for the console or for the desktop. A shell waits only for the
//! first kind, and a double click gives that kind a console. So Parlour comes with one of each.

#![windows_subsystem = "windows"]

use std::process::ExitCode;

#[cfg(windows)]
fn main() -> ExitCode {
    use std::io::ErrorKind;
    use std::os::windows::process::CommandExt;
    use std::{env, process};

    const DETACHED_PROCESS: u32 = 8;
    let started = env::current_exe().and_then(|own| {
        let mut parlour = process::Command::new(own.with_file_name("parlour.exe"));
        parlour.args(env::args_os().skip(1)).creation_flags(DETACHED_PROCESS).spawn()
    });
    let message = match started {
        Ok(_) => return ExitCode::SUCCESS,
        // A double click inside a zip unpacks only the one file.
        Err(error) if error.kind() == ErrorKind::NotFound => {
            "The file parlour.exe is missing. If Parlour came in a zip, choose Extract All first."
                .to_owned()
        }
        Err(error) => error.to_string(),
    };
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("Parlour cannot start").set_description(message).show();
    ExitCode::from(2)
}

#[cfg(not(windows))]
fn main() -> ExitCode {
    eprintln!("Only Windows needs this. Run parlour itself.");
    ExitCode::from(2)
}
