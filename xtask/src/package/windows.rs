//! The zip and the installer for Windows, which hold the same files. It needs NSIS, and on any
//! other system than Windows, MinGW-w64.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use super::{HOST, VERSION, archive, compile, notices, output};

const CROSS_TARGET: &str = "x86_64-pc-windows-gnu";

/// MinGW-w64 links some of its own code into a program. Debian and Ubuntu keep its notices here.
const MINGW_NOTICES: &str = "/usr/share/doc/mingw-w64-common/copyright";
const MINGW_SOURCE: &str = "Its notices are in COPYING.MinGW-w64-runtime, in MinGW-w64's source.";

/// Builds both in `work`.
pub(super) fn build(root: &Path, profile: &str, work: &Path) -> Result<Vec<PathBuf>> {
    output(Command::new("makensis").arg("-VERSION"), root).context("the installer needs NSIS")?;
    let target = (!cfg!(windows)).then_some(CROSS_TARGET);
    let programs = compile::programs(root, target, profile, &["parlour", "parlour-launcher"])
        .context("docs/installing.md lists what a build for Windows needs")?;

    let files = work.join("files");
    fs::create_dir(&files)?;
    for (program, name) in programs.iter().zip(["parlour.exe", "Play Parlour.exe"]) {
        fs::copy(program, files.join(name))?;
    }
    fs::copy(root.join("packaging/windows/README.txt"), files.join("README.txt"))?;
    let mut notices = notices::all(root, "parlour", target.unwrap_or(HOST))?;
    if target.is_some() || cfg!(target_env = "gnu") {
        notices += "\n## For the MinGW-w64 runtime\n\n";
        notices += fs::read_to_string(MINGW_NOTICES).as_deref().unwrap_or(MINGW_SOURCE);
    }
    fs::write(files.join("NOTICES.txt"), notices)?;

    let architecture = if target.is_some() { "x86_64" } else { env::consts::ARCH };
    let name = format!("parlour-{VERSION}-{architecture}-windows");
    let (zip, setup) = (work.join(format!("{name}.zip")), work.join(format!("{name}-setup.exe")));
    let compresses = profile != "quick";
    archive::write(&files, &zip, compresses)?;

    let mut makensis = Command::new("makensis");
    makensis.args(["-V2", "-WX", "-INPUTCHARSET", "UTF8"]);
    makensis.arg(format!("-DVERSION={VERSION}")).args(compresses.then_some("-DCOMPRESS"));
    makensis.arg(format!("-DFILES={}", files.display()));
    makensis.arg(format!("-DSETUP={}", setup.display()));
    output(makensis.arg("installer.nsi"), &root.join("packaging/windows"))?;
    Ok(vec![zip, setup])
}
