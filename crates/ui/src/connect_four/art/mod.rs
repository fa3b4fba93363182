//! The pictures, which are SVG files in this crate's `art` folder.

mod gallery;

use egui::emath::GuiRounding;
use egui::{Color32, Painter, Rect, vec2};

/// One SVG file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Picture {
    Board,
    Discs,
    Garden,
    Lemonade,
    Sunflowers,
    Mountains,
    Brazier,
    Dragon,
}

impl Picture {
    const fn source(self) -> &'static str {
        match self {
            Self::Board => include_str!("../../../art/connect-four/board.svg"),
            Self::Discs => include_str!("../../../art/connect-four/discs.svg"),
            Self::Garden => include_str!("../../../art/connect-four/garden.svg"),
            Self::Lemonade => include_str!("../../../art/connect-four/lemonade.svg"),
            Self::Sunflowers => include_str!("../../../art/connect-four/sunflowers.svg"),
            Self::Mountains => include_str!("../../../art/connect-four/mountains.svg"),
            Self::Brazier => include_str!("../../../art/connect-four/brazier.svg"),
            Self::Dragon => include_str!("../../../art/connect-four/dragon.svg"),
        }
    }

    /// What stands in for it until its first texture is made: a backdrop's sky.
    const fn ground(self) -> Color32 {
        match self {
            Self::Garden => Color32::from_rgb(176, 220, 236),
            Self::Mountains => Color32::from_rgb(39, 26, 77),
            _ => Color32::TRANSPARENT,
        }
    }

    /// Stretches it over `rect`.
    pub(super) fn paint(self, painter: &Painter, rect: Rect) {
        self.paint_frame(painter, rect, (0, 1), Color32::WHITE);
    }

    /// Stretches over `rect` one of `count` equal frames that lie side by side in it.
    pub(super) fn paint_frame(
        self,
        painter: &Painter,
        rect: Rect,
        (index, count): (usize, usize),
        tint: Color32,
    ) {
        // Rounded apart, so that a picture keeps its size, and so its texture, as it moves.
        let scale = painter.pixels_per_point();
        let rect = Rect::from_min_size(
            rect.min.round_to_pixels(scale),
            rect.size().round_to_pixels(scale),
        );
        let whole = rect.size() * vec2(count as f32, 1.0);
        if !rect.is_positive() {
            return;
        }
        let [left, right] = [index, index + 1].map(|edge| edge as f32 / count as f32);
        let frame = Rect::from_x_y_ranges(left..=right, 0.0..=1.0);
        match gallery::texture(painter.ctx(), self, whole) {
            Some(texture) => painter.image(texture, rect, frame, tint),
            None => painter.rect_filled(rect, 0.0, self.ground()),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::Picture::*;
    use super::*;
    use crate::kit::svg;

    #[test]
    fn every_picture_can_be_drawn() {
        for picture in [Board, Discs, Garden, Lemonade, Sunflowers, Mountains, Brazier, Dragon] {
            let image = svg::rasterise(picture.source(), [64, 64]).unwrap();
            let painted = image.pixels().iter().filter(|pixel| pixel.is_opaque()).count();
            assert!(painted > 200, "{picture:?}");
        }
    }

    #[test]
    fn a_themes_two_discs_differ_in_grey() {
        let sheet = svg::rasterise(Discs.source(), [128, 32]).unwrap();
        let grey = |disc: usize| {
            let pixels = (0..32).flat_map(|y| (0..32).map(move |x| (disc * 32 + x, y)));
            let opaque: Vec<_> = pixels.map(|at| sheet[at]).filter(Color32::is_opaque).collect();
            opaque.iter().map(Color32::intensity).sum::<f32>() / opaque.len() as f32
        };
        assert!((grey(0) - grey(1)).abs() > 0.3 && (grey(2) - grey(3)).abs() > 0.3);
    }
}
