//! The file from which a search for the best first word goes on after it is stopped.
//!
//! Its first line names the lists and the mode. Each other line is a first word and its total, or
//! a dash if it is out of the running.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};
use parlour_coach::wordle::{Solver, Trial};

pub(super) struct TrialFile<'a> {
    path: &'a Path,
    file: File,
    failure: OnceLock<io::Error>,
}

impl<'a> TrialFile<'a> {
    /// Opens or makes the file, and gives the trials that it holds.
    pub(super) fn open(path: &'a Path, solver: &Solver) -> Result<(Self, Vec<Trial>)> {
        let name = path.display();
        let (mut options, mut text) = (OpenOptions::new(), String::new());
        let opened = options.read(true).write(true).create(true).truncate(false).open(path);
        let mut file = opened.with_context(|| format!("cannot open {name}"))?;
        file.read_to_string(&mut text).with_context(|| format!("cannot read {name}"))?;

        let (lists, mode) = (solver.lists.fingerprint(), solver.mode.key());
        let heading = format!("First words for the lists {lists:016x} in {mode} mode\n");
        if text.is_empty() {
            file.write_all(heading.as_bytes()).with_context(|| format!("cannot write {name}"))?;
            text.clone_from(&heading);
        }
        ensure!(
            text.starts_with(&heading),
            "{name} is not from a search of these lists in this mode; name another file"
        );
        // A search that was killed may have left half a line, which is written over.
        let whole = text.trim_end_matches(|c| c != '\n');
        let trials = (1..).zip(whole.lines()).skip(1).map(|(number, line)| {
            parse(line)
                .with_context(|| format!("{name}:{number}: {line:?} is not a word and a total"))
        });
        let trials = trials.collect::<Result<_>>()?;
        let end = whole.len() as u64;
        let cut = file.set_len(end).and_then(|()| file.seek(SeekFrom::Start(end)));
        cut.with_context(|| format!("cannot write {name}"))?;
        Ok((Self { path, file, failure: OnceLock::new() }, trials))
    }

    /// Adds a line, and says whether it could.
    pub(super) fn add(&self, Trial { word, total }: &Trial) -> bool {
        let line = format!("{word} {}\n", total.map_or("-".to_owned(), |total| total.to_string()));
        (&self.file).write_all(line.as_bytes()).map_err(|error| self.failure.set(error)).is_ok()
    }

    /// Gives the first failure to add a line, if there was one.
    pub(super) fn close(self) -> Result<()> {
        let written = self.failure.into_inner().map_or(Ok(()), Err);
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}

fn parse(line: &str) -> Option<Trial> {
    let (word, total) = line.split_once(' ')?;
    let total = if total == "-" { None } else { Some(total.parse::<u32>().ok()?.into()) };
    Some(Trial { word: parlour_games::Alphabet::of(word).word(word).ok()?, total })
}
