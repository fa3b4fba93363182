//! A desktop's storage, time, entropy and threads.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
#[cfg(not(windows))]
use std::time::Instant;

use jiff::Zoned;
use parlour_play::{BuiltInData, Clock, Entropy, Host, Platform, StoreError, Workers};
use parlour_store::Store;

use crate::region::user_region;
#[cfg(windows)]
use crate::windows::AwakeInstant as Instant;

/// How long a write waits for another copy of the program before play goes on without it.
const PATIENCE: Duration = Duration::from_millis(250);

/// The system's folder for the program's data, if the user has a home.
pub fn default_data_dir() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Parlour").map(|dirs| dirs.data_dir().to_owned())
}

/// Opens the store in `data_dir`. Only a database from a newer version is refused.
pub fn open_store(data_dir: &Path) -> Result<Store, StoreError> {
    Store::open(data_dir, PATIENCE)
}

/// A host on that store.
pub fn open_host(data_dir: &Path, clock: impl Clock + 'static) -> Result<Host, StoreError> {
    Ok(Host::new(Platform {
        storage: Box::new(open_store(data_dir)?),
        clock: Arc::new(clock),
        entropy: Box::new(SystemEntropy),
        data: Arc::new(BuiltInData),
        workers: Arc::new(Threads),
        region: user_region(),
    }))
}

/// The computer's clock, which stands still while the computer sleeps, and at no other time.
#[derive(Debug)]
pub struct SystemClock(Instant);

impl Default for SystemClock {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl Clock for SystemClock {
    fn monotonic(&self) -> Duration {
        self.0.elapsed()
    }

    fn now(&self) -> Zoned {
        Zoned::now()
    }
}

#[derive(Debug)]
struct SystemEntropy;

impl Entropy for SystemEntropy {
    fn random(&self) -> u128 {
        let mut bytes = [0; _];
        getrandom::fill(&mut bytes).expect("the system has random numbers");
        u128::from_le_bytes(bytes)
    }
}

#[derive(Debug)]
struct Threads;

impl Workers for Threads {
    fn run(&self, work: Box<dyn FnOnce() + Send>) {
        std::thread::spawn(work);
    }
}
