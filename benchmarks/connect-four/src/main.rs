//! Parlour's Connect Four solver and book against their peers. Every score is checked too.

mod bitbully;
mod book;
mod games;
#[path = "../../../xtask/src/opening_book/layers.rs"]
mod layers;
mod search;
mod stop;

use std::num::NonZero;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, bail};
use cpu_time::ProcessTime;
use parlour_coach::connect_four::Options;
use parlour_coach::connect_four::book::Book;

const USAGE: &str = "\
Give one of:
  sets DIR      Pascal Pons' sets in DIR, beside connect-four-ai and BitBully
  threads DIR   The hardest set, on one thread and on two
  empty         The empty board, with no book and a table of 1 GiB
  stop          How long a search on every core takes to stop
  games [N]     All seven columns of each position of N games (200), beside BitBully with its book
  book [FILE]   Compare the built-in book, or another, with BitBully's, and check it by minimax
Set PYTHON to a Python that has bitbully 0.0.79.";

static NEVER: AtomicBool = AtomicBool::new(false);

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["sets", dir] => search::sets(Path::new(dir)),
        ["threads", dir] => search::threads(Path::new(dir)),
        ["empty"] => search::empty_board(),
        ["stop"] => stop::run(),
        ["games"] => games::run(200),
        ["games", count] => games::run(count.parse()?),
        ["book"] => book::compare(Book::built_in()),
        ["book", file] => book::compare(Book::read(&std::fs::read(file)?)),
        _ => bail!(USAGE),
    }
}

/// The usual table of 64 MiB and the book, on one thread.
fn one_thread() -> Options {
    Options { threads: NonZero::<usize>::MIN, ..Options::default() }
}

/// The result of `work`, and the CPU seconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ProcessTime::now();
    (work(), start.elapsed().as_secs_f64())
}
