//! How large the window is.

use egui::{Vec2, vec2};
use parlour_play::Setting;
use serde::{Deserialize, Serialize};

use parlour_ui::theme::size;

/// A desktop cannot be told "a phone, either way up", so a window may be as small as the shorter
/// side both ways. What is in it is then drawn smaller.
pub(super) const LEAST: Vec2 = Vec2::splat(size::PHONE.x);
/// The share of the screen that a window grows to by itself, which leaves room for panels.
const SCREEN_SHARE: f32 = 0.9;
/// No remembered size is believed beyond this, which is more than an 8K screen.
pub(super) const LARGEST: Vec2 = vec2(8192.0, 8192.0);
/// What a window leaves of the screen when it opens, for its title bar and the desktop's panel.
const SPARED: Vec2 = vec2(0.0, 80.0);

/// The window as it was last left, in the desktop's own points.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Placement {
    pub(super) size: [f32; 2],
    pub(super) maximised: bool,
}

impl Default for Placement {
    fn default() -> Self {
        Self { size: [1060.0, 760.0], maximised: false }
    }
}

impl Setting for Placement {
    const KEY: &'static str = "window";
}

impl Placement {
    /// The size to open at on a screen of the size given.
    pub(super) fn size_on(self, screen: Vec2) -> Vec2 {
        Vec2::from(self.size).min(screen - SPARED).max(LEAST)
    }
}

/// The size to which a window grows to keep its layout at the player's `wish`, as far as the
/// screen allows.
pub(super) fn grown(window: Vec2, wish: f32, screen: Vec2) -> Vec2 {
    let least = if window.y > window.x { size::PHONE } else { size::LEAST_WIDE };
    window.max((least * wish).min(screen * SCREEN_SHARE).min(screen - SPARED))
}

#[cfg(test)]
mod tests {
    use parlour_ui::theme::zoom;

    use super::*;

    #[test]
    fn a_window_opens_within_the_screen() {
        for (size, screen, expected) in [
            ([1060.0, 760.0], [1920.0, 1080.0], [1060.0, 760.0]),
            ([1060.0, 760.0], [1366.0, 768.0], [1060.0, 688.0]),
            ([3000.0, 2000.0], [1920.0, 1080.0], [1920.0, 1000.0]),
            ([1060.0, 760.0], [800.0, 600.0], [800.0, 520.0]),
            // 1920x1080 at 200%, and 1366x768 at 150%.
            ([1060.0, 760.0], [960.0, 540.0], [960.0, 460.0]),
            ([1060.0, 760.0], [910.0, 512.0], [910.0, 432.0]),
            ([1060.0, 760.0], [360.0, 720.0], [360.0, 640.0]),
        ] {
            let placement = Placement { size, maximised: false };
            assert_eq!(placement.size_on(screen.into()), expected.into());
        }
    }

    #[test]
    fn a_window_grows_to_fit_larger_text_and_never_shrinks() {
        for (window, wish, screen, expected) in [
            ([800.0, 600.0], 1.25, [1920.0, 1080.0], [1000.0, 750.0]),
            ([1060.0, 760.0], 1.5, [1920.0, 1080.0], [1200.0, 900.0]),
            ([1060.0, 600.0], 1.5, [1400.0, 800.0], [1200.0, 720.0]),
            ([1200.0, 900.0], 1.0, [1920.0, 1080.0], [1200.0, 900.0]),
            ([360.0, 640.0], 1.5, [1920.0, 1080.0], [540.0, 960.0]),
        ] {
            assert_eq!(grown(window.into(), wish, screen.into()), expected.into());
        }
    }

    #[test]
    fn each_text_size_is_larger_than_the_last_on_a_small_laptop() {
        let window = Placement::default().size_on(vec2(1366.0, 768.0));
        assert_eq!([1.0, 1.25, 1.5].map(|wish| zoom(window, wish)), [1.0, 1.25, 1.5]);
    }
}
