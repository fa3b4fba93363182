//! How much a window magnifies what is in it.

use egui::{Vec2, vec2};

use super::size;

/// A window larger than this magnifies everything, so that no screen is lost in it.
const ROOMY: Vec2 = vec2(1280.0, 860.0);
/// Zoom goes in steps, because each one rasterises all text anew.
const ZOOM_STEP: f32 = 0.125;
const LEAST_ZOOM: f32 = 0.5;

/// The player's `wish`, more in a large window, and less where screens would no longer fit.
pub fn zoom(window: Vec2, wish: f32) -> f32 {
    let wanted = wish * (window / ROOMY).min_elem().max(1.0);
    let fitting = (window / size::PHONE).min_elem().max((window / size::PHONE.yx()).min_elem());
    ((wanted.min(fitting) / ZOOM_STEP).floor() * ZOOM_STEP).max(LEAST_ZOOM)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zoom_never_leaves_less_than_a_phone() {
        for (window, wish, expected) in [
            ([360.0, 640.0], 1.5, 1.0),
            ([640.0, 360.0], 1.5, 1.0),
            ([480.0, 480.0], 1.0, 0.75),
            ([800.0, 600.0], 1.5, 1.25),
            ([1060.0, 760.0], 1.0, 1.0),
            ([1920.0, 1080.0], 1.0, 1.25),
            ([1920.0, 1080.0], 1.5, 1.875),
            ([3840.0, 2160.0], 1.0, 2.5),
        ] {
            assert_eq!(zoom(window.into(), wish), expected, "{window:?} at {wish}");
        }
    }
}
