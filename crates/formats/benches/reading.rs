//! How reading a word file grows with its length, beside a plain reader that only drops repeats.
//!
//! Each case runs in a process of its own, so that its peak memory (shown on Linux) is its own.

use std::collections::HashSet;
use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use parlour_formats::File;
use parlour_formats::lists::{self, Choices};

const RUNS: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    if let [_, flag, path] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--case"
    {
        return case(Path::new(path));
    }
    let folder = tempfile::tempdir()?;
    for (name, words) in [("100,000", 100_000), ("1,000,000", 1_000_000), ("3,000,000", 3_000_000)]
    {
        let path = folder.path().join(name);
        fs::write(&path, (0..words).map(word).collect::<String>())?;
        Command::new(env::current_exe()?).arg("--case").arg(path).status()?;
    }
    Ok(())
}

/// Nine letters and a line end, different for each `index`. The factor shares none with 26.
fn word(index: u64) -> String {
    let mixed = index * 2_654_435_761;
    (0..9)
        .map(|place| char::from(b'a' + (mixed / 26_u64.pow(place) % 26) as u8))
        .chain(['\n'])
        .collect()
}

fn case(path: &Path) -> Result<(), Box<dyn Error>> {
    let (ours, read) = best(|| {
        let file = File::new("list", fs::read(path).unwrap_or_default());
        lists::read(&file, &Choices::default()).map(|list| list.entries.len())
    });
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("?").trim();
    let (plain, _) = best(|| {
        let text = fs::read_to_string(path).unwrap_or_default();
        text.lines().map(str::to_lowercase).collect::<HashSet<_>>().len()
    });
    let outcome = read.map_or_else(|_| "refused".to_owned(), |words| format!("{words} read"));
    let (name, ratio) =
        (path.file_name().unwrap_or_default().display(), ours.div_duration_f64(plain));
    println!(
        "{name} words: {outcome} in {ours:.0?}, {ratio:.1} times the plain reader, peak {peak}"
    );
    Ok(())
}

fn best<T>(mut run: impl FnMut() -> T) -> (Duration, T) {
    let mut timed = || {
        let start = Instant::now();
        let result = black_box(run());
        (start.elapsed(), result)
    };
    let first = timed();
    (1..RUNS).map(|_| timed()).fold(first, |best, next| if next.0 < best.0 { next } else { best })
}
