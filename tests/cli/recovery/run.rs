//! One run: its steps, and the audit that ends it.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command};
use std::sync::Mutex;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use super::{Counts, DATABASE, damage};
use crate::harness::Parlour;

const STEPS: usize = 14;
const MOST_COPIES: usize = 4;

/// A running game. Each has a player of its own, so the winners' names identify the results.
struct Copy {
    player: String,
    child: Child,
    out: BufReader<ChildStdout>,
    heard: String,
    has_won: bool,
}

struct Run<'a> {
    parlour: Parlour,
    dice: fastrand::Rng,
    copies: Vec<Copy>,
    started: usize,
    acknowledged: BTreeSet<String>,
    offered: BTreeSet<PathBuf>,
    /// The winners in `nightly.db`, which may only gain.
    backed_up: BTreeSet<String>,
    log: Vec<String>,
    counts: &'a Mutex<Counts>,
}

impl Run<'_> {
    fn command(&self, args: &str) -> Command {
        match std::env::var_os("RECOVERY_PROGRAM") {
            Some(program) => self.parlour.command_of(Path::new(&program), args),
            None => self.parlour.command(args),
        }
    }

    fn count(&self, field: fn(&mut Counts) -> &mut usize) {
        *field(&mut self.counts.lock().unwrap()) += 1;
    }

    fn step(&mut self) -> Result<(), String> {
        let some_copy = self.dice.usize(..self.copies.len().max(1));
        match self.dice.u32(..12) {
            0..3 => self.damage(),
            3 => self.back_up()?,
            4 => self.restore_any(),
            _ if self.copies.is_empty() => self.start(),
            5 | 6 if self.copies.len() < MOST_COPIES => self.start(),
            7 => self.kill(some_copy)?,
            8 => self.quit(some_copy)?,
            9 => (0..self.copies.len()).for_each(|copy| self.win(copy)),
            _ => {
                self.win(some_copy);
                let copy = &mut self.copies[some_copy];
                while copy.heard.lines().count() < 2
                    && copy.out.read_line(&mut copy.heard).unwrap() > 0
                {}
                if self.dice.bool() {
                    self.quit(some_copy)?;
                }
            }
        }
        Ok(())
    }

    /// Starts up to three copies together, and does not always wait for them.
    fn start(&mut self) {
        let first = self.copies.len();
        for _ in 0..self.dice.usize(1..=3) {
            self.started += 1;
            let player = format!("P{}", self.started);
            let args = format!("play wordle --json --daily 2023-01-01 --player {player}");
            let mut child = self.command(&args).spawn().unwrap();
            let out = BufReader::new(child.stdout.take().unwrap());
            self.log.push(format!("start {player}"));
            self.copies.push(Copy { player, child, out, heard: String::new(), has_won: false });
            self.count(|counts| &mut counts.copies);
        }
        if self.dice.bool() {
            for copy in &mut self.copies[first..] {
                copy.out.read_line(&mut copy.heard).unwrap();
            }
        }
    }

    fn win(&mut self, copy: usize) {
        let copy = &mut self.copies[copy];
        if !std::mem::replace(&mut copy.has_won, true) {
            self.log.push(format!("win {}", copy.player));
            // If it has ended, `end` says why.
            let _ = writeln!(copy.child.stdin.as_mut().unwrap(), "{}", answer());
        }
    }

    /// Kills a copy at a random moment, which may be while it starts, wins or quits.
    fn kill(&mut self, copy: usize) -> Result<(), String> {
        if self.dice.bool() {
            self.win(copy);
        }
        let mut copy = self.copies.remove(copy);
        if self.dice.bool() {
            copy.child.stdin.take();
        }
        std::thread::sleep(Duration::from_micros(1 << self.dice.u32(6..17)));
        copy.child.kill().unwrap();
        self.log.push(format!("kill {}", copy.player));
        self.count(|counts| &mut counts.kills);
        self.end(copy, true)
    }

    fn quit(&mut self, copy: usize) -> Result<(), String> {
        let copy = self.copies.remove(copy);
        self.log.push(format!("quit {}", copy.player));
        self.end(copy, false)
    }

    fn end(&mut self, mut copy: Copy, was_killed: bool) -> Result<(), String> {
        copy.child.stdin.take();
        copy.out.read_to_string(&mut copy.heard).unwrap();
        let ended = copy.child.wait_with_output().unwrap();
        let told = self.hear(&ended.stderr);
        let win = copy.heard.lines().find(|line| line.contains(r#""status":"won""#));
        let was_saved_by_the_end = ended.status.success() && !told.contains("was not saved");
        if win.is_some_and(|line| was_saved_by_the_end || line.contains(r#""saved":true"#)) {
            self.count(|counts| &mut counts.results);
            self.acknowledged.insert(copy.player.clone());
        }
        match ended.status.code() {
            Some(0) if copy.has_won && win.is_none() => Err(format!("no win: {}", copy.heard)),
            Some(0) | None => Ok(()),
            // Windows has no signals, and gives a killed process this code.
            Some(1) if cfg!(windows) && was_killed => Ok(()),
            Some(code) => Err(format!("{} exited with {code}", copy.player)),
        }
    }

    /// Notes the backups that a process offered.
    fn hear(&mut self, stderr: &[u8]) -> String {
        let told = String::from_utf8_lossy(stderr).into_owned();
        for line in told.lines() {
            self.log.push(format!("  {line}"));
            if let Some(path) = line.split("parlour restore ").nth(1)
                && self.offered.insert(path.trim_matches('"').into())
            {
                self.count(|counts| &mut counts.offers);
            }
        }
        told
    }

    fn run(&mut self, args: &str) -> bool {
        let ended = self.command(args).output().unwrap();
        self.log.push(format!("{args}: {}", ended.status));
        self.hear(&ended.stderr);
        ended.status.success()
    }

    fn damage(&mut self) {
        if let Some(what) = damage::at_random(&self.parlour, &mut self.dice) {
            self.log.push(what);
            self.count(|counts| &mut counts.damages);
        }
    }

    fn back_up(&mut self) -> Result<(), String> {
        let is_done = self.run("backup nightly.db --force");
        self.count(if is_done { |it| &mut it.backups } else { |it| &mut it.refused_backups });
        if self.parlour.path("nightly.db").exists() {
            let now = winners(&self.parlour.path("nightly.db"))?;
            if !now.is_superset(&self.backed_up) {
                return Err(format!("the backup went from {:?} to {now:?}", self.backed_up));
            }
            self.backed_up = now;
        }
        Ok(())
    }

    fn restore_any(&mut self) {
        let nightly = Some(self.parlour.path("nightly.db")).filter(|path| path.exists());
        let files: Vec<_> = self.offered.iter().cloned().chain(nightly).collect();
        if let Some(file) = self.dice.choice(files)
            && self.run(&format!("restore \"{}\"", file.display()))
        {
            self.count(|counts| &mut counts.restores);
        }
    }

    /// Plays one game. In some runs it then makes the database too large to be checked at every
    /// start, or to be backed up more than once a day.
    fn begin(&mut self) -> Result<(), String> {
        self.start();
        self.win(0);
        while !self.copies.is_empty() {
            self.quit(0)?;
        }
        let padding = self.dice.choice([0, 0, 0, 0, 600_000, 1_100_000]).unwrap();
        let sql = "INSERT INTO settings VALUES ('padding', hex(zeroblob(?)))";
        Connection::open(self.parlour.path(DATABASE)).unwrap().execute(sql, [padding]).unwrap();
        fs::copy(self.parlour.path(DATABASE), self.parlour.path("earlier.db")).unwrap();
        Ok(())
    }

    fn audit(&mut self) -> Result<(), String> {
        while !self.copies.is_empty() {
            self.quit(0)?;
        }
        // A backup reads every page. The first may find damage, and tell of it.
        if !self.run("backup final.db") && !self.run("backup final.db") {
            return Err("the database does not recover".to_owned());
        }
        let mut kept = winners(&self.parlour.path("final.db"))?;
        for file in &self.offered {
            kept.extend(winners(file)?);
        }
        let lost: Vec<_> = self.acknowledged.difference(&kept).collect();
        if lost.is_empty() { Ok(()) } else { Err(format!("lost: {lost:?}")) }
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        for copy in &mut self.copies {
            let _ = copy.child.wait();
        }
    }
}

fn answer() -> impl std::fmt::Display {
    parlour_words::wordle::daily(0)
}

/// Who has a result in a backup, which must count each of them once.
fn winners(backup: &Path) -> Result<BTreeSet<String>, String> {
    let read = || -> rusqlite::Result<Vec<(String, u32)>> {
        let db = Connection::open_with_flags(backup, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let mut query = db.prepare(
            "SELECT name, tally ->> 'played' FROM players
             JOIN results ON results.player = id JOIN tallies ON tallies.player = id",
        )?;
        query.query_map([], |row| row.try_into())?.collect()
    };
    let rows = read().map_err(|error| format!("{}: {error}", backup.display()))?;
    if rows.iter().any(|(_, played)| *played != 1) {
        return Err(format!("{} counts a result twice: {rows:?}", backup.display()));
    }
    Ok(rows.into_iter().map(|(name, _)| name).collect())
}

/// The error is a report of every step, and of where the folder has been left.
pub(super) fn run(seed: u64, counts: &Mutex<Counts>) -> Result<(), String> {
    let mut run = Run {
        parlour: Parlour::new(),
        dice: fastrand::Rng::with_seed(seed),
        copies: Vec::new(),
        started: 0,
        acknowledged: BTreeSet::new(),
        offered: BTreeSet::new(),
        backed_up: BTreeSet::new(),
        log: Vec::new(),
        counts,
    };
    run.begin()
        .and_then(|()| (0..STEPS).try_for_each(|_| run.step()))
        .and_then(|()| run.audit())
        .map_err(|fault| {
            let folder = run.parlour.path("");
            std::mem::forget(std::mem::replace(&mut run.parlour, Parlour::new()));
            format!("seed {seed}: {fault}, in {}\n{}", folder.display(), run.log.join("\n"))
        })
}
