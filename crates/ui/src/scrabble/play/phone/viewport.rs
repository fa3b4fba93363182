//! The part of a magnified board that is in view.

use egui::{Rect, Vec2};

/// Which part of a large square shows through a smaller window.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::scrabble) struct Viewport {
    /// How far the window's corner is from the square's.
    offset: Vec2,
    /// What it was last made to show, and through a window of what size.
    followed: Option<(Rect, Vec2)>,
}

impl Viewport {
    /// Moves by `pan`, or to show `target` if that has changed, and returns how far in the window's
    /// corner then is. `target` is measured from the square's corner. Where it is too long, its end
    /// is shown.
    pub(in crate::scrabble) fn update(
        &mut self,
        side: f32,
        window: Vec2,
        target: Rect,
        pan: Vec2,
    ) -> Vec2 {
        match self.followed.replace((target, window)) {
            Some(before) if before == (target, window) => self.offset -= pan,
            Some(_) => {
                self.offset = self.offset.min(target.min.to_vec2());
                self.offset = self.offset.max(target.max.to_vec2() - window);
            }
            None => {
                let centred = target.center().to_vec2() - window / 2.0;
                self.offset = centred.max(target.max.to_vec2() - window);
            }
        }
        let spare = Vec2::splat(side) - window;
        // A board that is smaller than its window stands in the middle of it.
        self.offset = self.offset.max(Vec2::ZERO).min(spare.max(spare / 2.0));
        self.offset
    }
}

#[cfg(test)]
mod tests {
    use egui::{pos2, vec2};

    use super::*;

    const WINDOW: Vec2 = vec2(300.0, 200.0);

    fn word(left: f32, right: f32) -> Rect {
        Rect::from_min_max(pos2(left, 300.0), pos2(right, 340.0))
    }

    #[test]
    fn it_opens_on_the_word_and_then_moves_no_more_than_it_must() {
        let mut viewport = Viewport::default();
        let mut show = |target, pan| viewport.update(700.0, WINDOW, target, pan);
        assert_eq!(show(word(300.0, 340.0), Vec2::ZERO), vec2(170.0, 220.0));
        assert_eq!(show(word(300.0, 460.0), Vec2::ZERO), vec2(170.0, 220.0));
        assert_eq!(show(word(300.0, 660.0), Vec2::ZERO), vec2(360.0, 220.0));
        assert_eq!(show(word(300.0, 660.0), vec2(-900.0, 900.0)), vec2(400.0, 0.0));
    }
}
