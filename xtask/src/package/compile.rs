//! Building the programs that go into a package.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::{cargo, output};

const NO_WORDNET: &str = "a package needs WordNet: see docs/dictionary.md";

/// A line of cargo's report.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Message {
    executable: Option<PathBuf>,
    /// What a build script has switched on.
    cfgs: Vec<String>,
}

/// Builds the program of each of `packages`, for `target` or else for this system.
pub(super) fn programs(
    root: &Path,
    target: Option<&str>,
    profile: &str,
    packages: &[&str],
) -> Result<Vec<PathBuf>> {
    let mut build = cargo();
    build.args(["build", "--locked", "--message-format=json-render-diagnostics"]);
    build.args(["--profile", profile]).args(target.map(|target| format!("--target={target}")));
    build.args(packages.iter().map(|package| format!("--package={package}")));
    let report = output(&mut build, root)?;
    let messages: Vec<Message> = report.lines().flat_map(serde_json::from_str).collect();
    ensure!(messages.iter().flat_map(|it| &it.cfgs).any(|cfg| cfg == "wordnet"), NO_WORDNET);
    let has_guesses = messages.iter().flat_map(|it| &it.cfgs).any(|cfg| cfg == "more_guesses");
    ensure!(has_guesses, "a package needs word-list: see docs/dictionary.md");
    let program = |package: &&str| {
        let mut built = messages.iter().filter_map(|message| message.executable.clone());
        let found = built.find(|path| path.file_stem().is_some_and(|name| name == *package));
        found.with_context(|| format!("cargo built no {package}"))
    };
    packages.iter().map(program).collect()
}

/// The whole path of a program that was built before, if it is fit for a package.
pub(super) fn checked(binary: &Path) -> Result<PathBuf> {
    let binary = binary.canonicalize().with_context(|| binary.display().to_string())?;
    let version = output(Command::new(&binary).arg("--version"), Path::new("."))?;
    ensure!(!version.contains("without WordNet"), NO_WORDNET);
    Ok(binary)
}
