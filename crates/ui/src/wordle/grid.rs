//! Where the boards go, and the rows on each.

use egui::{Rect, Vec2, vec2};
use parlour_games::wordle::Wordle;

/// The gap between boards, in tiles.
const GAP: f32 = 0.5;
/// Where several boards leave little height, a tile grows wider than it is tall, up to this width
/// and this many times its height.
const FLAT_TILE: (f32, f32) = (40.0, 2.0);
/// The least height of a row still to come, as a share of one in use.
const THIN_ROW: f32 = 0.4;

/// The boards, in rows and columns.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) columns: usize,
    /// The width and height of one board, and of them all, in tiles.
    board: Vec2,
    all: Vec2,
    pub(super) tile: Vec2,
}

impl Grid {
    /// With the largest tiles that fit in `room`: the boards side by side, or in pairs.
    pub(super) fn new(room: Vec2, game: &Wordle) -> Self {
        let count = game.boards().len();
        let board = vec2(game.length() as f32, game.variant().guesses() as f32);
        let in_columns = |columns: usize| {
            let boards = vec2(columns as f32, count.div_ceil(columns) as f32);
            let all = boards * (board + Vec2::splat(GAP)) - Vec2::splat(GAP);
            let most = room / all;
            let flat = if count > 1 { FLAT_TILE.0.min(FLAT_TILE.1 * most.y) } else { 0.0 };
            let width = most.x.min(most.y.max(flat)).floor();
            Self { columns, board, all, tile: vec2(width, most.y.min(width)) }
        };
        let (abreast, paired) = (in_columns(count), in_columns(count.min(2)));
        if paired.tile.x * paired.tile.y > abreast.tile.x * abreast.tile.y {
            paired
        } else {
            abreast
        }
    }

    pub(super) fn size(&self) -> Vec2 {
        self.all * self.tile
    }

    /// The place of a board, when all of them are in `whole`.
    pub(super) fn board(&self, whole: Rect, index: usize) -> Rect {
        let cell = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        let corner = whole.min + cell * (self.board + Vec2::splat(GAP)) * self.tile;
        Rect::from_min_size(corner, self.board * self.tile)
    }

    /// The place of a tile on `board`. The rows still to come give way to the first `used`, until
    /// those are square.
    pub(super) fn tile(&self, board: Rect, used: usize, row: usize, place: usize) -> Rect {
        let (used, row) = (used as f32, row as f32);
        let waiting = self.board.y - used;
        let full = self.tile.x.min(board.height() / (used + THIN_ROW * waiting));
        let thin = (board.height() - used * full) / waiting.max(1.0);
        let top = row.min(used) * full + (row - used).max(0.0) * thin;
        let size = vec2(self.tile.x, if row < used { full } else { thin });
        Rect::from_min_size(board.min + vec2(place as f32 * self.tile.x, top), size)
    }
}
