//! The packages of Linux, Windows and macOS.

mod archive;
mod compile;
mod deb;
mod linux;
mod macos;
pub(crate) mod notices;
mod windows;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Cargo's name for the target that it runs on.
const HOST: &str = "host-tuple";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Make the packages for Windows, and not for this system
    #[arg(long)]
    windows: bool,
    /// Cargo's profile to build with; `quick` is the quickest to build
    #[arg(long, default_value = "release")]
    profile: String,
    /// On Linux or macOS, package this binary, and do not build one
    #[arg(long, conflicts_with_all = ["windows", "profile"])]
    binary: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let root = crate::root();
    let (out, work) = (root.join("target/package"), root.join("target/package-work"));
    if work.exists() {
        fs::remove_dir_all(&work)?;
    }
    fs::create_dir_all(&work)?;

    let packages = if args.windows || cfg!(windows) {
        ensure!(args.binary.is_none(), "--binary is for Linux and macOS");
        windows::build(root, &args.profile, &work)?
    } else {
        let binary = match &args.binary {
            Some(binary) => compile::checked(binary)?,
            None => compile::programs(root, None, &args.profile, &["parlour"])?.remove(0),
        };
        let build = if cfg!(target_os = "macos") { macos::build } else { linux::build };
        build(root, &binary, &work)?
    };
    for made in packages {
        let package = made_way_for(out.join(made.file_name().unwrap_or_default()))?;
        fs::rename(made, &package)?;
        println!("{:5.1} MB  {}", fs::metadata(&package)?.len() as f64 / 1e6, package.display());
    }
    Ok(fs::remove_dir_all(work)?)
}

/// The cargo that runs this chore, or else the one on the `PATH`.
fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

fn compress(file: &Path) -> Result<()> {
    output(Command::new("gzip").args(["--best", "--no-name"]).arg(file), Path::new(".")).map(drop)
}

/// `path`, once its folder exists.
fn made_way_for(path: PathBuf) -> Result<PathBuf> {
    path.parent().map(fs::create_dir_all).transpose()?;
    Ok(path)
}

/// Runs `command` in `folder`, and gives what it printed.
fn output(command: &mut Command, folder: &Path) -> Result<String> {
    let ran = command.current_dir(folder).stderr(Stdio::inherit()).output();
    let ran = ran.with_context(|| format!("{command:?} could not be run"))?;
    ensure!(ran.status.success(), "{command:?} failed");
    Ok(String::from_utf8(ran.stdout)?.trim_end().to_owned())
}
