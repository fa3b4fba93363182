//! Pictures of the real window, taken by the scripts in `xtask/tours` with the tools that
//! `.ci/install` brings.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The tours to take, such as `home`; `manual` makes the pictures in docs/ [default: all]
    tours: Vec<String>,
    /// The appearances
    #[arg(long, default_values = ["light", "dark"])]
    look: Vec<String>,
    /// The window's sizes
    #[arg(long, default_values = ["800x600", "1920x1080", "360x640", "640x360"])]
    size: Vec<String>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let root = crate::root();
    let tours = root.join("xtask/tours");
    let built = Command::new(env!("CARGO")).arg("build").current_dir(root).status()?;
    ensure!(built.success(), "the build failed");

    let mut scripts: Vec<PathBuf> =
        args.tours.iter().map(|tour| tours.join(format!("{tour}.sh"))).collect();
    if scripts.is_empty() {
        scripts = fs::read_dir(&tours)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        scripts.retain(|script| !script.ends_with("manual.sh"));
        scripts.sort();
    }
    for look in &args.look {
        let mut tour = Command::new(root.join(".ci/window/run"));
        tour.args(&scripts).env("LOOK", look).env("SIZES", args.size.join(" "));
        ensure!(tour.status()?.success(), "a tour failed in the {look} appearance");
    }
    println!("The pictures are in target/screenshots.");
    Ok(())
}
