//! Full-size runs of the two tests that try to lose data.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

#[derive(clap::Args)]
pub(crate) struct RecoveryArgs {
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

pub(crate) fn kills() -> Result<()> {
    run(&["--ignored", "a_thousand_kills"], Vec::new())
}

pub(crate) fn recovery(args: &RecoveryArgs) -> Result<()> {
    let mut variables = vec![
        ("RECOVERY_RUNS", args.runs.to_string().into()),
        ("RECOVERY_SEED", args.seed.to_string().into()),
    ];
    if let Some(program) = &args.program {
        variables.push(("RECOVERY_PROGRAM", std::path::absolute(program)?.into()));
    }
    run(&["no_acknowledged_result_is_lost"], variables)
}

fn run(filter: &[&str], variables: Vec<(&str, OsString)>) -> Result<()> {
    let mut test = Command::new(env!("CARGO"));
    test.args(["test", "--package", "parlour", "--test", "cli", "--", "--nocapture"]);
    ensure!(test.args(filter).envs(variables).status()?.success(), "the run failed");
    Ok(())
}
