//! Still lifes of tiles, for the home screen and the start menu.

use egui::{Painter, Pos2, Rect, Vec2, pos2, vec2};

use super::tile::TileArt;
use crate::kit::Backdrop;
use crate::theme::Theme;

/// A tile's side, as a share of the step from one to the next.
const FILL: f32 = 0.93;

/// A small crossword and two loose tiles on the felt.
pub(in crate::scrabble) fn card(painter: &Painter, rect: Rect) {
    const CROSSWORD: [&str; 3] = ["   W ", "SCORE", "   Y "];
    const LOOSE: [(char, Vec2, f32); 2] =
        [('Q', vec2(-1.55, -1.15), -0.26), ('Z', vec2(-0.85, 1.2), 0.2)];
    /// How many steps the picture takes, with its margin.
    const EXTENT: Vec2 = vec2(6.0, 3.9);
    Backdrop::Felt.paint(painter, rect);
    let (theme, step) = (Theme::of(painter.ctx()), (rect.size() / EXTENT).min_elem());
    for (row, letters) in (-1..).zip(CROSSWORD) {
        for (column, letter) in (-2..).zip(letters.chars()).filter(|&(_, letter)| letter != ' ') {
            let centre = rect.center() + vec2(column as f32, row as f32) * step;
            TileArt::new(&theme, letter).paint(painter, centre, step * FILL);
        }
    }
    for (letter, at, angle) in LOOSE {
        let centre = rect.center() + at * step;
        TileArt::new(&theme, letter).turned(angle).paint(painter, centre, step * FILL);
    }
}

/// A word laid out by hand, so not quite straight, in the middle of `rect`.
pub(in crate::scrabble) fn title(painter: &Painter, rect: Rect, word: &str) {
    const WOBBLE: f32 = 0.045;
    let count = word.chars().count() as f32;
    let step = rect.height().min(rect.width() / count);
    for (index, letter) in word.chars().enumerate() {
        let sway = (index as f32 * 2.4 + 1.0).sin() * WOBBLE;
        let centre = rect.center() + vec2(index as f32 - (count - 1.0) / 2.0, sway) * step;
        let tile = TileArt::new(&Theme::of(painter.ctx()), letter);
        tile.turned(sway).paint(painter, centre, step * FILL);
    }
}

/// Tiles spilt into the two lower corners of `rect`.
pub(in crate::scrabble) fn scattered_tiles(painter: &Painter, rect: Rect) {
    /// Each with its steps in from the corner, and its angle.
    const LEFT: [(char, Pos2, f32); 6] = [
        ('K', pos2(0.75, 3.55), 0.35),
        ('W', pos2(0.55, 1.95), -0.3),
        ('O', pos2(1.75, 2.3), 0.14),
        ('?', pos2(0.5, 0.55), 0.5),
        ('R', pos2(1.8, 0.95), -0.2),
        ('D', pos2(3.1, 0.65), 0.24),
    ];
    const RIGHT: [(char, Pos2, f32); 6] = [
        ('J', pos2(0.7, 3.9), -0.4),
        ('A', pos2(1.7, 2.55), 0.3),
        ('X', pos2(0.5, 2.1), -0.12),
        ('E', pos2(0.6, 0.7), 0.2),
        ('Z', pos2(1.85, 1.15), -0.32),
        ('Q', pos2(3.15, 0.7), 0.12),
    ];
    const STEPS_ACROSS: f32 = 15.0;
    const STEPS_DOWN: f32 = 10.0;
    let theme = Theme::of(painter.ctx());
    let step = (rect.size() / vec2(STEPS_ACROSS, STEPS_DOWN)).min_elem();
    for (tiles, corner, inwards) in [
        (LEFT, rect.left_bottom(), vec2(1.0, -1.0)),
        (RIGHT, rect.right_bottom(), vec2(-1.0, -1.0)),
    ] {
        for (letter, at, angle) in tiles {
            let centre = corner + at.to_vec2() * inwards * step;
            TileArt::new(&theme, letter).turned(angle).paint(painter, centre, step * FILL);
        }
    }
}
