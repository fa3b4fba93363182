//! The picture on the home screen's card: a round won in three.

use egui::{Painter, Rect, Vec2, vec2};
use parlour_games::Word;
use parlour_games::wordle::{Row, USUAL_LENGTH};

use super::tile::{Face, paint_tile};
use crate::kit::paint;
use crate::theme::Theme;

const GUESSES: [&str; 3] = ["CHARM", "MANGO", "GAMES"];
/// The share of the picture that the tiles take, and of a cell that its tile takes.
const FILL: f32 = 0.82;
const TILE: f32 = 0.9;
/// On a smaller tile than this, a mark's shape would run into the letter.
const LEAST_SHAPED: f32 = 20.0;

pub(super) fn paint(painter: &Painter, rect: Rect) {
    let colours = Theme::of(painter.ctx()).colours;
    paint::gradient(
        painter,
        rect,
        colours.wash,
        colours.wash.lerp_to_gamma(colours.hit.fill, 0.22),
    );
    let words: Vec<Word> = GUESSES.iter().filter_map(|word| word.parse().ok()).collect();
    let Some(answer) = words.last() else { return };
    let cells = vec2(USUAL_LENGTH as f32, GUESSES.len() as f32);
    let pitch = (rect.size() * FILL / cells).min_elem();
    let first = rect.center() - (cells - Vec2::splat(1.0)) * pitch / 2.0;
    let face = if pitch * TILE < LEAST_SHAPED { Face::Tinted } else { Face::Marked };
    for (down, word) in words.iter().enumerate() {
        for (across, (letter, mark)) in Row::marked(word.clone(), answer).tiles().enumerate() {
            let centre = first + vec2(across as f32, down as f32) * pitch;
            let tile = Rect::from_center_size(centre, Vec2::splat(pitch * TILE));
            paint_tile(painter, tile, face(letter, mark), Vec2::splat(1.0));
        }
    }
}
