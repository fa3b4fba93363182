//! The thread that starts the device when there is something to hear, and stops it in silence.

#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "miniaudio.rs")]
mod device;
#[cfg(any(windows, target_os = "macos", test))]
mod resample;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use parlour_sound::{Mixer, Request, Speaker};

use self::device::Device;

/// How often a running device is looked at.
const WATCH: Duration = Duration::from_secs(2);
/// How long the device runs on in silence, so that the next key is heard without delay.
const LINGER: Duration = Duration::from_secs(4);
/// The least time between looks for a device where there was none.
const RETRY: Duration = Duration::from_secs(10);

#[derive(Default)]
struct Shared {
    mixer: Mutex<Mixer>,
    /// Whether the device has asked for samples since it was last looked at.
    pulse: AtomicBool,
}

impl Shared {
    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A speaker on the system's default output, which is not opened until there is something to hear.
/// Where there is no output, it is silent.
pub(crate) fn open_speaker() -> Speaker {
    let (sender, requests) = mpsc::channel();
    std::thread::spawn(move || serve(&requests));
    Speaker::new(sender)
}

/// Serves requests until the last [`Speaker`] is dropped. Without a running device
/// it sleeps until the next one.
fn serve(requests: &Receiver<Request>) {
    let shared = Arc::<Shared>::default();
    let mut device = None;
    let mut failed_at: Option<Instant> = None;
    let (mut heard_at, mut watched_at) = (Instant::now(), Instant::now());
    loop {
        let request = match device {
            Some(_) => requests.recv_timeout(WATCH),
            None => requests.recv().map_err(RecvTimeoutError::from),
        };
        match request {
            Ok(Request::Play(effect)) => shared.mixer().play(effect),
            Ok(Request::Set(controls)) => shared.mixer().controls = controls,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if watched_at.elapsed() >= WATCH {
            watched_at = Instant::now();
            // A device that is unplugged just stops asking for samples.
            device.take_if(|_| !shared.pulse.swap(false, Ordering::Relaxed));
        }
        if shared.mixer().is_silent() {
            device.take_if(|_| heard_at.elapsed() >= LINGER);
            continue;
        }
        heard_at = Instant::now();
        if device.is_none() && failed_at.is_none_or(|at| at.elapsed() >= RETRY) {
            device = start(Arc::clone(&shared));
            watched_at = Instant::now();
            failed_at = device.is_none().then_some(watched_at);
        }
        if device.is_none() {
            shared.mixer().drop_effects();
        }
    }
}

fn start(shared: Arc<Shared>) -> Option<Device> {
    Device::start(move |out| {
        shared.pulse.store(true, Ordering::Relaxed);
        shared.mixer().fill(out);
    })
}
