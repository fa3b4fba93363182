//! The sound device. No other file knows which library drives it.

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::Frame;

/// Every system's usual way to its speakers. The library would also try JACK, which prints
/// complaints, and a null device, which would have the tunes played to nobody.
const BACKENDS: [Backend; 7] = [
    Backend::Wasapi,
    Backend::DSound,
    Backend::CoreAudio,
    Backend::PulseAudio,
    Backend::Alsa,
    Backend::Sndio,
    Backend::Oss,
];
const PERIOD_MILLISECONDS: u32 = 15;

/// The system's default output, running. Dropping it stops it.
pub(crate) struct Device(maudio::device::Device<f32>);

impl Device {
    /// Starts the device, which calls `fill` on a thread of its own. There is none where the
    /// computer has no sound.
    pub(crate) fn start(mut fill: impl FnMut(&mut [Frame]) + Send + 'static) -> Option<Self> {
        #[cfg(target_os = "linux")]
        hush_alsa();
        let context = ContextBuilder::new().preferred_backends(BACKENDS).build().ok()?;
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
