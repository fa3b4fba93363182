//! The sound device on Linux, through a library that needs no `-dev` package to build.

use std::sync::atomic::{AtomicU32, Ordering};

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::{Context, ContextBuilder};
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use parlour_sound::Frame;

/// The usual ways to the speakers, where PulseAudio is not. The library would also try
/// JACK, which prints complaints, and a null device, which would have the tunes played to nobody.
const BACKENDS: [Backend; 3] = [Backend::Alsa, Backend::Sndio, Backend::Oss];
/// The library leaks a file descriptor each time that it finds no PulseAudio server. After this
/// many times it is asked again only when a server is seen to be listening.
const PULSE_FAILURES_MOST: u32 = 3;
const PERIOD_MILLISECONDS: u32 = 15;

/// The system's default output, running. Dropping it stops it.
pub(super) struct Device(maudio::device::Device<f32>);

impl Device {
    /// Starts the device, which calls `fill` on a thread of its own. There is none where the
    /// computer has no sound.
    pub(super) fn start(mut fill: impl FnMut(&mut [Frame]) + Send + 'static) -> Option<Self> {
        #[cfg(target_os = "linux")]
        hush_alsa();
        let context = pulse_audio().or_else(|| context_for(BACKENDS))?;
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(2)
            .sample_rate(SampleRate::Sr44100)
            .period_size_millis(PERIOD_MILLISECONDS)
            .with_callback(move |_, samples: &mut [f32]| fill(samples.as_chunks_mut().0))
            .ok()?;
        device.device_start().ok()?;
        Some(Self(device))
    }
}

impl Drop for Device {
    /// Closing a device whose output has gone away hangs, unless it is stopped first.
    fn drop(&mut self) {
        self.0.device_stop().ok();
    }
}

fn context_for(backends: impl IntoIterator<Item = Backend>) -> Option<Context> {
    ContextBuilder::new().preferred_backends(backends).build().ok()
}

fn pulse_audio() -> Option<Context> {
    static FAILURES: AtomicU32 = AtomicU32::new(0);
    if FAILURES.load(Ordering::Relaxed) >= PULSE_FAILURES_MOST && !is_pulse_listening() {
        return None;
    }
    let context = context_for([Backend::PulseAudio]);
    FAILURES.fetch_add(context.is_none().into(), Ordering::Relaxed);
    context
}

/// Whether a server answers at the usual place in the user's runtime folder.
fn is_pulse_listening() -> bool {
    std::env::var_os("XDG_RUNTIME_DIR").is_some_and(|folder| {
        let socket = std::path::Path::new(&folder).join("pulse/native");
        std::os::unix::net::UnixStream::connect(socket).is_ok()
    })
}

/// With no sound card ALSA prints dozens of lines to standard error. This gives it a handler that
/// prints nothing, for the calling thread, which is the one that opens the device.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "ALSA is loaded at run time, and has only a C interface")]
fn hush_alsa() {
    use std::ffi::{c_char, c_int, c_void};
    use std::sync::OnceLock;

    use libloading::Library;

    type Text = *const c_char;
    /// `snd_local_error_handler_t`: the file, line, function, code, format and its `va_list`.
    type Handler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);
    extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}

    // Never unloaded, or ALSA would forget the handler.
    static ALSA: OnceLock<Option<Library>> = OnceLock::new();
    // SAFETY: this is the library that the device loads anyway, and loading it has no conditions.
    let alsa = ALSA.get_or_init(|| unsafe { Library::new("libasound.so.2") }.ok());
    let Some(alsa) = alsa else { return };
    // SAFETY: the signature is that of ALSA's `error.h`, and `ignore` reads none of its arguments.
    unsafe {
        type SetLocal = unsafe extern "C" fn(Handler) -> Option<Handler>;
        if let Ok(set_local) = alsa.get::<SetLocal>(b"snd_lib_error_set_local\0") {
            set_local(ignore);
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn looking_for_a_sound_server_again_and_again_uses_up_no_file_descriptors() {
        let open_files = || std::fs::read_dir("/proc/self/fd").unwrap().count();
        let look = || (0..20).for_each(|_| drop(pulse_audio()));
        look();
        let before = open_files();
        look();
        assert_eq!(open_files(), before);
    }
}
