//! The two themes: their scenery, their discs and their music.

use egui::{Align2, Color32, Painter, Pos2, Rangef, Rect, Vec2, pos2, vec2};
use parlour_games::Seat;
use parlour_sound::Tune;
use serde::{Deserialize, Serialize};

use super::art::Picture;

/// The shapes of the backdrops, and of the figures that stand before them.
const BACKDROP: Vec2 = vec2(1920.0, 1080.0);
const FIGURE: Vec2 = vec2(600.0, 760.0);
/// The tallest that a figure is, as a share of the scene.
const TALLEST_FIGURE: f32 = 0.6;
/// One that would be shorter than this is left out.
const SHORTEST_FIGURE: f32 = 0.25;
/// How far above the foot of the scene things stand, as a share of its height.
const FOREGROUND: f32 = 0.085;
/// The share of a figure's width that may go behind its neighbour.
const TUCK: f32 = 0.1;
const DISCS: usize = 4;

/// A theme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Scene {
    #[default]
    Normal,
    Dragon,
}

impl Scene {
    pub(super) const ALL: [Self; 2] = [Self::Normal, Self::Dragon];

    pub(super) const fn title(self) -> &'static str {
        match self {
            Self::Normal => "Normal",
            Self::Dragon => "Dragon",
        }
    }

    pub(super) const fn description(self) -> &'static str {
        match self {
            Self::Normal => "A sunny table, with red and yellow discs.",
            Self::Dragon => "A mountain night, with white-and-black and red-and-black discs.",
        }
    }

    pub(super) const fn tune(self) -> Tune {
        match self {
            Self::Normal => Tune::Normal,
            Self::Dragon => Tune::Dragon,
        }
    }

    /// The colour of a seat's discs, in words.
    pub(super) fn colour(self, seat: Seat) -> &'static str {
        ["red", "yellow", "white", "red"][self.disc(seat)]
    }

    /// The tint of the board's clear back, which keeps the scenery from competing with the discs.
    pub(super) const fn back_tint(self) -> Color32 {
        match self {
            Self::Normal => Color32::from_rgba_premultiplied(104, 128, 148, 150),
            Self::Dragon => Color32::from_rgba_premultiplied(7, 14, 48, 170),
        }
    }

    fn disc(self, seat: Seat) -> usize {
        2 * self as usize + usize::from(seat != Seat::FIRST)
    }

    /// Paints a seat's disc in a square whose side is `pitch`.
    pub(super) fn paint_disc(
        self,
        painter: &Painter,
        seat: Seat,
        centre: Pos2,
        pitch: f32,
        opacity: f32,
    ) {
        let square = Rect::from_center_size(centre, Vec2::splat(pitch));
        let tint = Color32::WHITE.gamma_multiply(opacity);
        Picture::Discs.paint_frame(painter, square, (self.disc(seat), DISCS), tint);
    }

    /// Fills `rect` with the scenery. Its figures stand on `floor`, either side of `middle`.
    pub(super) fn paint(self, painter: &Painter, rect: Rect, middle: Rangef, floor: f32) {
        let [backdrop, left, right] = match self {
            Self::Normal => [Picture::Garden, Picture::Lemonade, Picture::Sunflowers],
            Self::Dragon => [Picture::Mountains, Picture::Brazier, Picture::Dragon],
        };
        let painter = &painter.with_clip_rect(rect);
        let covering = BACKDROP * (rect.size() / BACKDROP).max_elem();
        backdrop.paint(painter, Align2::CENTER_BOTTOM.anchor_size(rect.center_bottom(), covering));
        let sides = [(left, rect.left(), middle.min), (right, rect.right(), middle.max)];
        for (figure, edge, inner) in sides {
            let room = vec2((inner - edge).abs() / (1.0 - TUCK), rect.height() * TALLEST_FIGURE);
            let size = FIGURE * (room / FIGURE).min_elem();
            if size.y < rect.height() * SHORTEST_FIGURE {
                continue;
            }
            let centre = edge + (inner - edge) / (1.0 - TUCK) / 2.0;
            figure.paint(painter, Align2::CENTER_BOTTOM.anchor_size(pos2(centre, floor), size));
        }
    }
}

/// The line on which things stand in a scene that fills `rect`.
pub(super) fn floor(rect: Rect) -> f32 {
    rect.bottom() - rect.height() * FOREGROUND
}
