//! Copies, damage, kills, backups and restores in a seeded, random order. Afterwards, every result
//! that was acknowledged must be in the database, or in a backup that a notice named.
//!
//! The seed fixes the steps. How the processes interleave is up to the system.

mod damage;
mod run;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use self::run::run;

const DATABASE: &str = "data/parlour.db";

#[derive(Debug, Default)]
struct Counts {
    copies: usize,
    results: usize,
    kills: usize,
    damages: usize,
    backups: usize,
    refused_backups: usize,
    restores: usize,
    offers: usize,
}

/// `cargo xtask recovery` sets the variables.
#[test]
fn no_acknowledged_result_is_lost() {
    const AT_ONCE: usize = 3;
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (first, runs) = (number("RECOVERY_SEED", 0), number("RECOVERY_RUNS", 6));
    let (next, failed, counts) = (AtomicU64::new(first), AtomicU64::new(0), Mutex::default());
    std::thread::scope(|threads| {
        for _ in 0..AT_ONCE {
            threads.spawn(|| {
                let seeds = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                for seed in seeds.take_while(|seed| *seed < first + runs) {
                    if let Err(report) = run(seed, &counts) {
                        println!("{report}\n");
                        failed.fetch_add(1, Ordering::Relaxed);
                    }
                }
            });
        }
    });
    let failed = failed.into_inner();
    println!("{runs} runs, {failed} failed. {:?}", counts.into_inner().unwrap());
    assert_eq!(failed, 0);
}
