//! The two games' pictures on the home screen.

use egui::{Id, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::picture::{Picture, Scene};
use crate::kit::{icons, paint};
use crate::theme::{Theme, size};

/// The most of the width that the drawing takes.
const DRAWING: f32 = 0.6;
/// How far the paper is tanned at its top and its foot, to stand out from the card.
const TAN: (f32, f32) = (0.2, 0.45);
/// A tile's size and its letter's, in steps from one tile to the next.
const TILE: Vec2 = vec2(0.88, 1.08);
const LETTER: f32 = 0.62;
/// How much ink the edge of an empty box has.
const EMPTY_INK: f32 = 0.6;
/// The most that such a step may be, as a share of the height.
const MOST_STEP: f32 = 0.25;
/// The distance from the middle to each of the two rows, in steps.
const ROW: f32 = 0.62;

pub(super) fn timed_hangman(painter: &Painter, rect: Rect) {
    let (room, step) =
        sheet(painter, rect, Id::unique("timed card"), Scene::still(Picture::Gallows, 4, 6));
    let colours = Theme::of(painter.ctx()).colours;
    let pill = Rect::from_center_size(room.center() - Vec2::Y * ROW * step, vec2(3.3, 0.95) * step);
    painter.rect_filled(pill, pill.height() / 2.0, colours.danger.fill);
    let (dial, face) = (pill.center() - Vec2::X * step, pill.center() + Vec2::X * step * 0.4);
    paint::letter(painter, dial, icons::TIMER, LETTER * step, colours.danger.ink);
    paint::letter(painter, face, "0:09", LETTER * step, colours.danger.ink);
    tiles(painter, room, step, ROW, "T_ME");
}

pub(super) fn hangman(painter: &Painter, rect: Rect) {
    let (room, step) =
        sheet(painter, rect, Id::unique("hangman card"), Scene::still(Picture::Balloons, 0, 6));
    tiles(painter, room, step, -ROW, "H_NG");
    tiles(painter, room, step, ROW, "MA_");
}

/// Paints paper with `scene` on its left. Returns the room on its right, and the step of tiles there.
fn sheet(painter: &Painter, rect: Rect, id: Id, scene: Scene) -> (Rect, f32) {
    const ACROSS: f32 = 4.4;
    let (paper, wood) = (Scene::paper(painter.ctx()), Theme::of(painter.ctx()).colours.tile.fill);
    paint::gradient(
        painter,
        rect,
        paper.lerp_to_gamma(wood, TAN.0),
        paper.lerp_to_gamma(wood, TAN.1),
    );
    let side = rect.height().min(rect.width() * DRAWING);
    let step = ((rect.width() - side) / ACROSS).min(rect.height() * MOST_STEP);
    let all = Rect::from_center_size(rect.center(), vec2(side + ACROSS * step, side));
    let (square, room) = all.split_left_right_at_x(all.left() + side);
    scene.paint(painter, id, square);
    (room, step)
}

fn tiles(painter: &Painter, room: Rect, step: f32, down: f32, pattern: &str) {
    let colours = Theme::of(painter.ctx()).colours;
    let radius = size::RADIUS.min(step / 7.0);
    for (place, letter) in pattern.chars().enumerate() {
        let across = place as f32 - (pattern.len() - 1) as f32 / 2.0;
        let tile = Rect::from_center_size(room.center() + vec2(across, down) * step, TILE * step);
        if letter == '_' {
            // The paper is pale in every look, as a tile is.
            let edge = Stroke::new(size::HAIRLINE, colours.tile.ink.gamma_multiply(EMPTY_INK));
            painter.rect_stroke(tile, radius, edge, StrokeKind::Inside);
        } else {
            let face = paint::block(painter, tile, radius, colours.tile.fill, 0.0);
            paint::letter(
                painter,
                face.center(),
                &letter.to_string(),
                LETTER * step,
                colours.tile.ink,
            );
        }
    }
}
