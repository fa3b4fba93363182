//! The full-size run of the test that kills the program at random moments in play.

use std::process::Command;

use anyhow::{Result, ensure};

pub(crate) fn run() -> Result<()> {
    let status = Command::new(env!("CARGO"))
        .args(["test", "--package", "parlour", "--test", "cli", "--"])
        .args(["--ignored", "--nocapture", "a_thousand_kills"])
        .status()?;
    ensure!(status.success(), "the run failed");
    Ok(())
}
