//! The sound device on Windows and macOS.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use parlour_sound::Frame;

use super::resample::Resampler;

/// The system's default output, running. Dropping it stops it.
pub(super) struct Device {
    _stream: cpal::Stream,
}

impl Device {
    /// Starts the device, which calls `fill` on a thread of its own. There is none where the
    /// computer has no sound.
    pub(super) fn start(fill: impl FnMut(&mut [Frame]) + Send + 'static) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        // On macOS, asking for any other rate would change it for every program.
        let config = device.default_output_config().ok()?.config();
        let mut resampler = Resampler::new(fill, config.sample_rate, config.channels.into());
        let write = move |samples: &mut [f32], _: &_| resampler.fill(samples);
        // A device that fails stops asking for samples, which is how that is noticed.
        let stream = device.build_output_stream(config, write, |_| {}, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream })
    }
}
