//! Motion that goes by the clock. A frame is asked for only while something moves, and with less
//! motion everything has already arrived.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use egui::{Context, Id};

use crate::theme::Theme;

/// Seconds for a hover, a press or a pop.
pub const QUICK: f32 = 0.12;
/// Seconds for something to arrive or turn over.
pub const STEADY: f32 = 0.25;
/// Seconds for a flourish.
pub const SLOW: f32 = 0.4;

/// When a movement began. The default is so long ago that every movement has ended.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Moment(f64);

impl Default for Moment {
    fn default() -> Self {
        Self(f64::NEG_INFINITY)
    }
}

impl Moment {
    /// The time of this frame.
    pub fn now(ctx: &Context) -> Self {
        Self(ctx.input(|input| input.time))
    }

    /// The moment `seconds` later, for movements that go in turn.
    pub fn after(self, seconds: f32) -> Self {
        Self(self.0 + f64::from(seconds))
    }

    /// Seconds since then, negative if it is still to come. It asks for no frame.
    pub fn age(self, ctx: &Context) -> f32 {
        (Self::now(ctx).0 - self.0) as f32
    }

    /// How far a movement of `seconds` has got, from 0 to 1. It asks for frames until the end.
    pub fn progress(self, ctx: &Context, seconds: f32) -> f32 {
        let age = self.age(ctx);
        if age >= seconds || Theme::of(ctx).less_motion {
            return 1.0;
        }
        ctx.request_repaint_after_secs((-age).max(0.0));
        (age / seconds).max(0.0)
    }

    /// Whether the moment has come. It asks for a frame when it will.
    pub fn has_come(self, ctx: &Context) -> bool {
        self.progress(ctx, 0.0) >= 1.0
    }
}

/// Asks for one frame, when a clock will change after `wait`.
pub fn tick_after(ctx: &Context, wait: Duration) {
    // egui wakes a frame early, which would find the same second and have to ask again.
    let early = Duration::from_secs_f32(ctx.input(|input| input.predicted_dt));
    ctx.request_repaint_after(wait + early);
}

/// Follows a switch from 0 to 1 and back, for hovers and toggles.
pub fn towards(ctx: &Context, id: Id, on: bool) -> f32 {
    let seconds = if Theme::of(ctx).less_motion { 0.0 } else { QUICK };
    ctx.animate_bool_with_time_and_easing(id, on, seconds, ease_out)
}

/// Starts fast and settles.
pub fn ease_out(t: f32) -> f32 {
    egui::emath::easing::cubic_out(t)
}

/// Rises from 0 to 1 and falls back: a pop or a hop.
pub fn pulse(t: f32) -> f32 {
    (t * PI).sin().max(0.0)
}

/// Swings between -1 and 1 and dies away: a shake of the head.
pub fn shake(t: f32) -> f32 {
    const SWINGS: f32 = 3.0;
    (t * SWINGS * TAU).sin() * (1.0 - t)
}

/// Whether `value` differs from what was given for `id` the last time. At first it does not.
pub fn has_changed<T>(ctx: &Context, id: Id, value: T) -> bool
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, value), value)) != value
}
