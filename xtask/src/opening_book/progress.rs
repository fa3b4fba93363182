//! The book's progress: a text file that only grows, so that each commit of it adds only new lines.
//!
//! The first line names the list of positions. Each later one is a batch: its number, a character
//! for each score and a character for each cost.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parlour_coach::connect_four::Score;
use parlour_games::connect_four::{Board, Side};

/// The positions in a batch.
pub(super) const BATCH: usize = 256;
/// The character for a draw. Each point is one code further up or down.
const DRAW: u8 = b'M';
/// The character for a cost of nothing.
const FREE: u8 = b'0';

/// What solving one position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Solved {
    pub(super) score: Score,
    /// The base-two logarithm of the nodes searched.
    pub(super) cost: u8,
}

impl Solved {
    pub(super) fn new((score, nodes): (Score, u64)) -> Self {
        Self { score, cost: nodes.max(1).ilog2() as u8 }
    }
}

/// A file that no other run can use until this is dropped.
struct Locked(File);

/// Closing would not be enough: a child process that another thread is starting has the file open too.
impl Drop for Locked {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

pub(super) struct Progress {
    path: PathBuf,
    file: Locked,
    batches: BTreeMap<usize, Vec<Solved>>,
}

impl Progress {
    /// Opens or begins the file for `boards`. A last line that was cut short is dropped.
    pub(super) fn open(path: &Path, boards: &[Board]) -> Result<Self> {
        let open = || {
            let file = File::options().read(true).append(true).create(true).open(path)?;
            ensure!(file.try_lock().is_ok(), "another run is using it");
            let locked = Locked(file);
            let mut file = &locked.0;
            let mut text = String::new();
            file.read_to_string(&mut text)?;
            let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
            let (mut lines, heading) = (whole.lines(), heading(boards));
            let first = lines.next();
            ensure!(first.is_none_or(|first| first == heading), "it is for other positions");
            let read = |(line, number)| {
                read_batch(line, boards).with_context(|| format!("line {number} is damaged"))
            };
            let batches = lines.zip(2..).map(read).collect::<Result<_>>()?;
            file.set_len(whole.len() as u64)?;
            if first.is_none() {
                writeln!(file, "{heading}")?;
            }
            Ok(Self { path: path.to_owned(), file: locked, batches })
        };
        open().with_context(|| format!("cannot use {}", path.display()))
    }

    pub(super) fn has(&self, batch: usize) -> bool {
        self.batches.contains_key(&batch)
    }

    pub(super) fn add(&mut self, batch: usize, solved: Vec<Solved>) -> Result<()> {
        let mut line = format!("{batch} ").into_bytes();
        line.extend(solved.iter().map(|solved| (i32::from(DRAW) + solved.score.get()) as u8));
        line.push(b' ');
        line.extend(solved.iter().map(|solved| FREE + solved.cost));
        line.push(b'\n');
        self.batches.insert(batch, solved);
        let written = self.file.0.write_all(&line).and_then(|()| self.file.0.sync_data());
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// Each of `boards` that has been solved, in order.
    pub(super) fn into_solved(self, boards: &[Board]) -> Vec<(Board, Solved)> {
        let from = |batch: usize| boards[batch * BATCH..].iter().copied();
        self.batches.into_iter().flat_map(|(batch, solved)| from(batch).zip(solved)).collect()
    }
}

/// Counts the positions and hashes them in order, so that no score is read for the wrong one.
fn heading(boards: &[Board]) -> String {
    const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
    let words =
        boards.iter().flat_map(|board| [Side::First, Side::Second].map(|side| board.bits(side)));
    let hash = words.fold(0_u64, |hash, word| (hash.rotate_left(23) ^ word).wrapping_mul(MIXER));
    format!("{} positions in batches of {BATCH}, hash {hash:016x}", boards.len())
}

fn read_batch(line: &str, boards: &[Board]) -> Option<(usize, Vec<Solved>)> {
    let (number, rest) = line.split_once(' ')?;
    let (number, (scores, costs)) = (number.parse().ok()?, rest.split_once(' ')?);
    let length = boards.chunks(BATCH).nth(number)?.len();
    let read = |(score, cost): (u8, u8)| {
        let score = Score::new(i32::from(score) - i32::from(DRAW))?;
        Some(Solved { score, cost: cost.checked_sub(FREE)? })
    };
    let solved = scores.bytes().zip(costs.bytes()).map(read).collect::<Option<_>>()?;
    (scores.len() == length && costs.len() == length).then_some((number, solved))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn batch(length: usize) -> Vec<Solved> {
        let scores = (-18..=18).cycle().filter_map(Score::new);
        scores.zip(0..length as u64).map(Solved::new).collect()
    }

    #[test]
    fn the_lock_ends_with_the_run_even_if_the_file_is_still_open_elsewhere() {
        let (dir, boards) = (tempfile::tempdir().unwrap(), [Board::default()]);
        let path = dir.path().join("progress");
        let progress = Progress::open(&path, &boards).unwrap();
        let _inherited = progress.file.0.try_clone().unwrap();
        drop(progress);
        assert!(Progress::open(&path, &boards).is_ok());
    }

    #[test]
    fn a_run_killed_in_mid_line_goes_on_from_the_line_before() {
        let (dir, boards) = (tempfile::tempdir().unwrap(), [Board::default(); BATCH + 10]);
        let path = dir.path().join("progress");
        let mut progress = Progress::open(&path, &boards).unwrap();
        progress.add(1, batch(10)).unwrap();
        progress.add(0, batch(BATCH)).unwrap();
        assert!(Progress::open(&path, &boards).is_err());
        drop(progress);
        let whole = fs::read(&path).unwrap();
        fs::write(&path, &whole[..whole.len() - 7]).unwrap();

        let mut progress = Progress::open(&path, &boards).unwrap();
        assert!(progress.has(1) && !progress.has(0));
        progress.add(0, batch(BATCH)).unwrap();
        drop(progress);
        assert_eq!(fs::read(&path).unwrap(), whole);
        let solved = Progress::open(&path, &boards).unwrap().into_solved(&boards);
        let solved: Vec<Solved> = solved.into_iter().map(|(_, solved)| solved).collect();
        assert_eq!(solved, [batch(BATCH), batch(10)].concat());
        assert!(Progress::open(&path, &boards[1..]).is_err());
    }
}
