//! The full-size run of the test that mixes copies, damage, kills, backups and restores.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many runs, each with a data folder and a seed of its own
    #[arg(long, default_value_t = 1_000)]
    runs: u64,
    /// The first run's seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Test this program in place of the debug build
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let program = args.program.as_deref().map(std::path::absolute).transpose()?;
    let status = Command::new(env!("CARGO"))
        .args(["test", "--package", "parlour", "--test", "cli", "--"])
        .args(["--nocapture", "no_acknowledged_result_is_lost"])
        .env("RECOVERY_RUNS", args.runs.to_string())
        .env("RECOVERY_SEED", args.seed.to_string())
        .envs(program.map(|program| ("RECOVERY_PROGRAM", program)))
        .status()?;
    ensure!(status.success(), "the run failed");
    Ok(())
}
