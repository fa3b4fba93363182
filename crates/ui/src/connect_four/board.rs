//! Paints the board and its discs. Lengths here are in the units of `board.svg`.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use parlour_games::Seat;
use parlour_games::connect_four::{Column, Line, Moves, Place, ROWS, Side, opponent};
use parlour_play::connect_four::Reason;

use super::art::Picture;
use super::scene::{self, Scene};
use crate::kit::paint;
use crate::theme::{Theme, size};

const PICTURE: Rect = Rect::from_min_max(pos2(-50.0, -20.0), pos2(810.0, 730.0));
/// The picture, with room above it for the disc that is about to drop.
const WHOLE: Rect = Rect::from_min_max(pos2(-50.0, -112.0), PICTURE.max);
const HOLES: Rect = Rect::from_min_max(pos2(30.0, 30.0), pos2(730.0, 630.0));
const PITCH: f32 = 100.0;
/// The width of the board with its posts, which its feet stand out from.
const BETWEEN_POSTS: f32 = 800.0;
/// Where the middle of a disc is held before it drops.
const HELD: f32 = -62.0;
/// Where the board's face ends, under the columns' numbers.
const FOOT: f32 = 664.0;
const HOLE_RADIUS: f32 = 43.0;
const RING: f32 = 7.0;
const PIP: f32 = 9.0;
/// The width of the stroke along a threat, and the size of the disc that marks its hole.
const THREAD: f32 = 8.0;
const TOKEN: f32 = 54.0;

const LIGHT: Color32 = Color32::from_rgb(255, 252, 232);
const GLOW: Color32 = Color32::from_rgb(255, 214, 90);
const SHADE: Color32 = Color32::from_rgb(10, 28, 78);
/// What closes the holes while the clock is stopped, at the top of the board and at the bottom.
const SHUTTER: [Color32; 2] = [Color32::from_rgb(38, 88, 190), Color32::from_rgb(20, 54, 138)];
/// How much is left of the discs that are not in the winning line, and of one not yet played.
const UNLIT: f32 = 0.76;
const GHOST: f32 = 0.42;
/// The glow round a lit disc: rings of these widths and strengths.
const HALO: [(f32, f32); 3] = [(24.0, 0.14), (17.0, 0.25), (11.0, 1.0)];

/// Where the board stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct BoardGeometry {
    origin: Pos2,
    unit: f32,
}

impl BoardGeometry {
    /// The largest board that stands at the foot of `room`, with a disc held over it.
    pub(super) fn in_room(room: Rect) -> Self {
        let unit = (room.size() / WHOLE.size()).min_elem().max(0.0);
        Self { origin: room.center_bottom() - WHOLE.center_bottom().to_vec2() * unit, unit }
    }

    /// As [`in_room`](Self::in_room), but where that would leave the columns too narrow for a
    /// finger, the tips of the feet go past the sides of `room`.
    pub(super) fn for_fingers(room: Rect) -> Self {
        let needed = WHOLE.width() * size::CONTROL / PITCH;
        let most = room.width() * WHOLE.width() / BETWEEN_POSTS;
        Self::in_room(room.expand2(Vec2::X * (needed.min(most) - room.width()).max(0.0) / 2.0))
    }

    /// The top of the disc that is held over the board.
    pub(super) fn top(self) -> f32 {
        self.placed(WHOLE).top()
    }

    /// All of the board, feet included.
    pub(super) fn rect(self) -> Rect {
        self.placed(PICTURE)
    }

    /// The distance from one hole to the next.
    pub(super) fn pitch(self) -> f32 {
        PITCH * self.unit
    }

    /// The square around a hole.
    pub(super) fn cell(self, place: Place) -> Rect {
        let down = HOLES.bottom() - PITCH * (place.row() as f32 + 0.5);
        self.square(place.column(), down)
    }

    /// The square over a column, in which a disc is held.
    pub(super) fn above(self, column: Column) -> Rect {
        self.square(column, HELD)
    }

    /// A column, from the held disc down to its number.
    pub(super) fn lane(self, column: Column) -> Rect {
        self.above(column).with_max_y(self.origin.y + FOOT * self.unit)
    }

    fn square(self, column: Column, down: f32) -> Rect {
        let centre = pos2(HOLES.left() + PITCH * (column.index() as f32 + 0.5), down);
        self.placed(Rect::from_center_size(centre, Vec2::splat(PITCH)))
    }

    fn placed(self, rect: Rect) -> Rect {
        (rect * self.unit).translate(self.origin.to_vec2())
    }

    /// Rings a hole, to point it out.
    pub(super) fn ring(self, painter: &Painter, place: Place, colour: Color32) {
        let (centre, radius) = (self.cell(place).center(), (HOLE_RADIUS - RING / 2.0) * self.unit);
        painter.circle_stroke(centre, radius - self.unit, ((RING + 3.0) * self.unit, SHADE));
        painter.circle_stroke(centre, radius, (RING * self.unit, colour));
    }
}

/// A position to be painted.
#[derive(Clone, Copy, Debug)]
pub(super) struct Discs<'a> {
    pub scene: Scene,
    pub moves: &'a Moves,
    pub starter: Seat,
    /// While the last disc is in the air, its height as a share of the whole fall.
    pub falling: Option<f32>,
    /// A disc that might be played, to be shown faintly where it would rest.
    pub ghost: Option<(Place, Seat)>,
    /// How far the winning line has lit up, from 0 to 1.
    pub lit: f32,
}

impl<'a> Discs<'a> {
    /// A position at rest.
    pub(super) fn still(scene: Scene, moves: &'a Moves, starter: Seat) -> Self {
        Self { scene, moves, starter, falling: None, ghost: None, lit: 1.0 }
    }

    pub(super) fn seat(&self, side: Side) -> Seat {
        if side == Side::First { self.starter } else { opponent(self.starter) }
    }

    /// Paints the discs, and then the board's face in front of them.
    pub(super) fn paint(&self, painter: &Painter, geometry: BoardGeometry) {
        let (board, last) = (self.moves.board(), self.moves.last_place());
        let lines = if self.falling.is_some() { Vec::new() } else { board.winning_lines() };
        let is_lit = |place| lines.iter().any(|line| line.places().contains(&place));
        let disc =
            |seat, at, opacity| self.scene.paint_disc(painter, seat, at, geometry.pitch(), opacity);

        let back = self.scene.back_tint();
        let back = if Theme::of(painter.ctx()).high_contrast { back.to_opaque() } else { back };
        painter.rect_filled(geometry.placed(HOLES), 0.0, back);
        for (place, side) in Place::all().filter_map(|place| Some((place, board.at(place)?))) {
            let height = self.falling.filter(|_| Some(place) == last).unwrap_or(0.0);
            let at =
                geometry.cell(place).center().lerp(geometry.above(place.column()).center(), height);
            disc(self.seat(side), at, 1.0);
            if !lines.is_empty() && !is_lit(place) {
                let dusk = SHADE.gamma_multiply((1.0 - UNLIT) * self.lit);
                painter.circle_filled(at, HOLE_RADIUS * geometry.unit, dusk);
            }
        }
        if let Some((place, seat)) = self.ghost {
            disc(seat, geometry.cell(place).center(), GHOST);
        }
        Picture::Board.paint(painter, geometry.rect());
        for line in &lines {
            paint_line(painter, geometry, line, self.lit);
        }
        if let Some(last) = last.filter(|_| self.falling.is_none()) {
            paint_last_mark(painter, geometry, last, !is_lit(last));
        }
    }

    /// Strokes the lines that a reason is about, and marks each threat's hole with a small disc of its
    /// side.
    pub(super) fn paint_reason(&self, painter: &Painter, geometry: BoardGeometry, reason: Reason) {
        let (threats, centre) = (reason.threats(), |place| geometry.cell(place).center());
        for (width, colour) in [(THREAD, SHADE), (THREAD / 2.0, LIGHT)] {
            let width = width * geometry.unit;
            for [from, .., to] in reason.open_lines().into_iter().map(|line| line.map(centre)) {
                painter.line_segment([from, to], (width, colour));
                painter.circle_filled(from, width, colour);
                painter.circle_filled(to, width, colour);
            }
        }
        for (width, colour) in [(THREAD + RING, SHADE), (THREAD, LIGHT)] {
            let width = width * geometry.unit;
            for line in threats.iter().map(|threat| threat.line.map(centre)) {
                painter.line_segment([line[0], line[3]], (width, colour));
                line.into_iter().for_each(|at| {
                    _ = painter.circle_filled(at, width / 2.0 + RING * geometry.unit, colour)
                });
            }
        }
        let ghost = self.ghost.map(|(place, _)| place);
        let is_free = |hole| self.moves.board().at(hole).is_none() && ghost != Some(hole);
        for threat in threats.iter().filter(|it| is_free(it.hole)) {
            let (at, size) = (centre(threat.hole), TOKEN * geometry.unit);
            painter.circle(at, size / 2.0, LIGHT, (RING / 2.0 * geometry.unit, SHADE));
            self.scene.paint_disc(painter, self.seat(threat.side), at, size, 1.0);
        }
    }
}

/// The board with its holes closed, so that nothing of the position can be read.
pub(super) fn paint_veiled(painter: &Painter, geometry: BoardGeometry) {
    paint::gradient(painter, geometry.placed(HOLES), SHUTTER[0], SHUTTER[1]);
    Picture::Board.paint(painter, geometry.rect());
}

/// A chain of lit rings.
fn paint_line(painter: &Painter, geometry: BoardGeometry, line: &Line, lit: f32) {
    let centres: Vec<Pos2> =
        line.places().iter().map(|&place| geometry.cell(place).center()).collect();
    let radius = (HOLE_RADIUS + 1.0) * geometry.unit;
    let core = (RING / 2.0, 1.0, LIGHT);
    for (width, strength, colour) in HALO.map(|(w, s)| (w, s, GLOW)).into_iter().chain([core]) {
        let stroke = Stroke::new(width * geometry.unit, colour.gamma_multiply(strength * lit));
        for pair in centres.windows(2) {
            let reach = (pair[1] - pair[0]).normalized() * radius;
            painter.line_segment([pair[0] + reach, pair[1] - reach], stroke);
        }
        for &centre in &centres {
            painter.circle_stroke(
                centre,
                radius + (RING * geometry.unit - stroke.width) / 2.0,
                stroke,
            );
        }
    }
}

/// A pip on the rim of the disc played last, with a ring unless it has one already.
fn paint_last_mark(painter: &Painter, geometry: BoardGeometry, place: Place, with_ring: bool) {
    let (centre, radius) = (geometry.cell(place).center(), HOLE_RADIUS * geometry.unit);
    if with_ring {
        painter.circle_stroke(centre, radius - geometry.unit, (RING / 2.0 * geometry.unit, LIGHT));
    }
    let pip = centre + vec2(1.0, -1.0).normalized() * radius;
    painter.circle(pip, PIP * geometry.unit, LIGHT, (RING / 3.0 * geometry.unit, SHADE));
}

/// The rows that a disc falls to reach `place`.
pub(super) fn rows_fallen(place: Place) -> u8 {
    (ROWS - place.row()) as u8
}

/// A small picture of a game in `scene`, for a card.
pub(super) fn paint_thumbnail(painter: &Painter, rect: Rect, scene: Scene) {
    const GAME: &str = "4453345526665";
    let floor = (scene::floor(rect) + rect.bottom()) / 2.0;
    let geometry = BoardGeometry::in_room(
        Align2::CENTER_BOTTOM.anchor_size(pos2(rect.center().x, floor), rect.size()),
    );
    scene.paint(painter, rect, geometry.rect().x_range(), floor);
    let moves = GAME.parse().unwrap_or_default();
    Discs::still(scene, &moves, Seat::FIRST).paint(painter, geometry);
}
