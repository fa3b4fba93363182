//! The plain text files in `crates/words/data`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

fn path(name: &str) -> PathBuf {
    crate::root().join("crates/words/data").join(name)
}

/// The file's words, less its comments.
pub(super) fn read(name: &str) -> Result<Vec<String>> {
    let text = fs::read_to_string(path(name)).with_context(|| format!("cannot read {name}"))?;
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    Ok(lines.flat_map(str::split_whitespace).map(String::from).collect())
}

/// Writes `comment`, and then a word to a line.
pub(super) fn write(name: &str, comment: &str, words: &[String]) -> Result<()> {
    fs::write(path(name), format!("# {comment}\n{}\n", words.join("\n")))
        .with_context(|| format!("cannot write {name}"))?;
    println!("{name}: {} words", words.len());
    Ok(())
}
