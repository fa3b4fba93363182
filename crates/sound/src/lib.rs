//! Makes effects and music.
//!
//! All of it is synthesised as it plays, so there are no recordings to ship or to hold in memory.
//! A [`Speaker`] only sends [`Request`]s, and so never blocks a frame. The platform gives them to a
//! [`Mixer`], and its samples to a device.
//!
//! ```
//! use parlour_sound::{Effect, Speaker, Tune};
//!
//! let speaker = Speaker::silent();
//! speaker.set_tune(Some(Tune::Menu));
//! speaker.play(Effect::Hit);
//! assert_eq!(speaker.take_played(), [Effect::Hit]);
//! ```

mod effect;
mod instrument;
mod mixer;
mod notation;
mod room;
mod speaker;
#[cfg(test)]
mod tests;
mod tune;
mod voice;

pub use effect::Effect;
pub use mixer::{Controls, Mixer};
pub use speaker::{Request, Speaker};
pub use tune::Tune;

/// Frames a second.
const RATE: f32 = 44_100.0;

/// A sample for the left ear and one for the right.
pub type Frame = [f32; 2];

/// The number of frames in `seconds`.
fn frames(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}
