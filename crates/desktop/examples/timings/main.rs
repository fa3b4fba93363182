//! The parts of `benchmarks/window` that need no display: `timings EMPTY_FOLDER` for the cost of
//! frames, and `timings FEW_ROUNDS MANY_ROUNDS` for that of score tables in two data folders.

mod driver;
mod frames;
mod tables;

use std::path::PathBuf;
use std::time::Duration;

fn main() -> driver::Result {
    match &std::env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] {
        [data] => frames::measure(data),
        [few, many] => tables::measure(few, many),
        _ => Err("give one data folder, or two".into()),
    }
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// The CPU time that this thread has had, which leaves out its waits for a core.
#[cfg(unix)]
#[expect(unsafe_code, reason = "the standard library has no such clock")]
fn thread_time() -> Duration {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the call only writes to `time`, which outlives it.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &raw mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// Elsewhere the time on the wall has to do.
#[cfg(not(unix))]
fn thread_time() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default()
}
