//! Lengthens the daily Wordle schedule. The days that it already has never change.

use std::collections::HashSet;

use anyhow::{Result, ensure};

use super::data_file;

const SCHEDULE: &str = "wordle/schedule.txt";
/// A word that comes round again waits at least this many days.
const REST: usize = 1000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many days it should cover at least, from 1 January 2023
    #[arg(long)]
    days: usize,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let answers = data_file::read("wordle/answers-5.txt")?;
    ensure!(answers.len() > REST, "there are too few answers to rest each for {REST} days");
    let mut schedule = data_file::read(SCHEDULE)?;
    while schedule.len() < args.days {
        let pass = next_pass(&schedule, &answers);
        schedule.extend(pass);
    }
    data_file::write(
        SCHEDULE,
        "A word for each day from 1 January 2023. Only ever add to it: `cargo xtask wordle-schedule`.",
        &schedule,
    )
}

/// Every answer once, in a random order in which none comes back within [`REST`] days.
fn next_pass(schedule: &[String], answers: &[String]) -> Vec<String> {
    let mut dice = fastrand::Rng::with_seed(schedule.len() as u64);
    let mut left = answers.to_vec();
    let mut pass = Vec::new();
    while !left.is_empty() {
        let resting = schedule.iter().rev().take(REST.saturating_sub(pass.len()));
        let resting: HashSet<&String> = resting.collect();
        let mut draws = std::iter::repeat_with(|| dice.usize(..left.len()));
        let drawn = draws.find(|&place| !resting.contains(&left[place]));
        pass.extend(drawn.map(|place| left.swap_remove(place)));
    }
    pass
}
