//! The shape of the screen, by which a view chooses its layout.

use egui::{Context, Vec2};

use crate::theme::{size, space};

/// Which of its three layouts a view should use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// At least [`size::LEAST_WIDE`].
    Wide,
    /// Smaller, and taller than it is wide: at least [`size::PHONE`].
    Upright,
    /// Smaller, and wider than it is tall: at least [`size::PHONE`] on its side.
    Sideways,
}

impl Shape {
    /// The shape of the window being drawn. A `&Ui` will do for `ctx`.
    pub fn of(ctx: &Context) -> Self {
        Self::of_size(ctx.content_rect().size())
    }

    fn of_size(size: Vec2) -> Self {
        // Zooming can leave a window a fraction of a point short.
        let size = size.round();
        if size.x >= size::LEAST_WIDE.x && size.y >= size::LEAST_WIDE.y {
            Self::Wide
        } else if size.y > size.x {
            Self::Upright
        } else {
            Self::Sideways
        }
    }

    /// Whether it is a phone's, either way up.
    pub fn is_compact(self) -> bool {
        self != Self::Wide
    }

    /// The height of a row that can be pressed, in a list or a menu.
    pub fn row(self) -> f32 {
        if self.is_compact() { size::CONTROL } else { size::ROW }
    }

    /// The space to leave around a page.
    pub fn margin(self) -> f32 {
        if self.is_compact() { space::S } else { space::XL }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_is_wide_only_if_it_is_large_enough_both_ways() {
        for (size, shape) in [
            ([800.0, 600.0], Shape::Wide),
            ([900.0, 1600.0], Shape::Wide),
            ([360.0, 640.0], Shape::Upright),
            ([768.0, 1024.0], Shape::Upright),
            ([640.0, 360.0], Shape::Sideways),
            ([1280.0, 500.0], Shape::Sideways),
            ([700.0, 700.0], Shape::Sideways),
        ] {
            assert_eq!(Shape::of_size(size.into()), shape, "{size:?}");
        }
    }
}
