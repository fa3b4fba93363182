//! Where evenly spaced values go in a rectangle.

use egui::{Color32, Painter, Pos2, Rangef, Rect, lerp, pos2};

use crate::theme::size;

#[derive(Clone, Copy, Debug)]
pub(super) struct Plot {
    pub(super) rect: Rect,
    /// The index at the right edge.
    pub(super) last: usize,
    /// The values at the bottom and the top.
    pub(super) range: Rangef,
}

impl Plot {
    pub(super) fn x(self, index: usize) -> f32 {
        lerp(self.rect.x_range(), index as f32 / self.last.max(1) as f32)
    }

    pub(super) fn y(self, value: f32) -> f32 {
        let rise = (self.range.clamp(value) - self.range.min) / self.range.span().max(f32::EPSILON);
        lerp(self.rect.bottom()..=self.rect.top(), rise)
    }

    pub(super) fn point(self, index: usize, value: f32) -> Pos2 {
        pos2(self.x(index), self.y(value))
    }

    pub(super) fn index_nearest(self, at: Pos2) -> usize {
        ((at.x - self.rect.left()) / self.rect.width() * self.last as f32).round() as usize
    }

    /// Rules a line across at `value`.
    pub(super) fn rule(self, painter: &Painter, value: f32, ink: Color32) {
        painter.hline(self.rect.x_range(), self.y(value), (size::HAIRLINE, ink));
    }
}
