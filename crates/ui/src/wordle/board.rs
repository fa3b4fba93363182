//! The boards, whose tiles can be pointed at and read out.

use std::f32::consts::PI;

use egui::{CursorIcon, Id, Key, Painter, Rect, Sense, StrokeKind, Ui, Vec2, vec2};
use parlour_games::wordle::Board;

use super::grid::Grid;
use super::intent::Intent;
use super::scene::Scene;
use super::tile::{CORNER, Face, paint_tile};
use super::wording;
use crate::kit::{self, access, focus};
use crate::theme::{Theme, size};

/// Lengths as shares of a tile's side.
const GAP: f32 = 0.1;
const POP: f32 = 0.12;
const SHAKE: f32 = 0.18;
const HOP: f32 = 0.3;
const CURSOR_RISE: f32 = 0.17;

/// Draws every board of `grid`, which fills `whole`.
pub(super) fn show(ui: &Ui, grid: &Grid, whole: Rect, scene: &Scene<'_>) -> Option<Intent> {
    let boards = scene.session.position().boards();
    let (mut asked, mut pointed) = (None, None);
    for (index, board) in boards.iter().enumerate() {
        let view = BoardView { scene, grid, board, index, rect: grid.board(whole, index) };
        asked = view.marked_rows(ui).or(asked);
        pointed = view.open_rows(ui).or(pointed);
    }
    if let Some((tile, reason)) = asked {
        kit::bubble(ui, tile, &reason);
    }
    pointed.map(Intent::Point)
}

struct BoardView<'a> {
    scene: &'a Scene<'a>,
    grid: &'a Grid,
    board: &'a Board,
    index: usize,
    rect: Rect,
}

impl BoardView<'_> {
    fn tile(&self, row: usize, place: usize) -> Rect {
        let session = self.scene.session;
        let used = session.position().guesses().len() + usize::from(!session.is_over());
        let cell = self.grid.tile(self.rect, used, row, place);
        cell.shrink(self.grid.tile.y * GAP / 2.0)
    }

    fn name(&self, row: usize, place: usize) -> String {
        match self.scene.session.position().boards().len() {
            1 => format!("Row {}, tile {}", row + 1, place + 1),
            _ => format!("Board {}, row {}, tile {}", self.index + 1, row + 1, place + 1),
        }
    }

    /// Returns the tile that is asked about, if one is, and why it has its colour.
    fn marked_rows(&self, ui: &Ui) -> Option<(Rect, String)> {
        let Scene { session, animations, .. } = *self.scene;
        let (game, rows) = (session.position(), self.board.rows());
        let cursor = steer(ui, self.index, rows.len(), game.length());
        let mut asked = None;
        for (index, row) in rows.iter().enumerate() {
            let is_last = index + 1 == game.guesses().len();
            let setup = session.round().setup();
            let spelling = if row.is_solved() { setup.tiles(&row.word) } else { Vec::new() };
            for (place, (letter, mark)) in row.tiles().enumerate() {
                let turned = if is_last { animations.flip(ui, place) } else { 1.0 };
                let face = match spelling.get(place) {
                    _ if turned < 0.5 => Face::Typed(letter),
                    Some(spelt) => Face::Solved(spelt),
                    None => Face::Marked(letter, mark),
                };
                let hops = is_last && row.is_solved();
                let hop = if hops { animations.hop(ui, place, game.length()) } else { 0.0 };
                let rect = self.tile(index, place);
                let lifted = rect.translate(-Vec2::Y * self.grid.tile.y * HOP * hop);
                paint_tile(ui.painter(), lifted, face, vec2(1.0, (turned * PI).cos().abs()));

                let sense =
                    if cursor == (index, place) { Sense::FOCUSABLE } else { Sense::hover() };
                let response = ui.interact(rect, tile_id(self.index, (index, place)), sense);
                let reason = row.explain(place).unwrap_or_default();
                let letter = spelling.get(place).cloned().unwrap_or_else(|| letter.to_string());
                access::name_label(
                    &response,
                    &format!("{}, {letter}: {reason}", self.name(index, place)),
                );
                focus::ring(ui, &response, rect.size().min_elem() * CORNER);
                if turned >= 1.0
                    && (response.has_focus() || (kit::is_pointed(&response) && asked.is_none()))
                {
                    asked = Some((rect, reason));
                }
            }
        }
        asked
    }

    /// Returns the place of the tile that was pressed in the row being typed, if one was.
    fn open_rows(&self, ui: &Ui) -> Option<usize> {
        let session = self.scene.session;
        let game = session.position();
        let first = self.board.rows().len();
        let is_open = !session.is_over() && !self.board.is_solved();
        let pointed = if is_open { self.typed_row(ui, first) } else { None };
        // Rows still to come have no names: they would be dozens of empty tiles to read past.
        for row in first + usize::from(is_open)..game.variant().guesses() {
            for place in 0..game.length() {
                paint_tile(ui.painter(), self.tile(row, place), Face::Waiting, Vec2::ONE);
            }
        }
        pointed
    }

    fn typed_row(&self, ui: &Ui, row: usize) -> Option<usize> {
        let Scene { session, draft, animations, .. } = *self.scene;
        let game = session.position();
        if game.boards()[..self.index].iter().all(Board::is_solved) {
            let whole = self.tile(row, 0).union(self.tile(row, game.length() - 1));
            let name = format!("Row {}: {}", row + 1, wording::typed(draft.cells()));
            access::passage(ui, whole, Id::unique("row being typed"), &name);
        }
        let swing = Vec2::X * self.grid.tile.x * SHAKE * animations.shake(ui);
        let mut pointed = None;
        for (place, cell) in draft.cells().iter().enumerate() {
            let (rect, name) = (self.tile(row, place), self.name(row, place));
            let (face, name) = match *cell {
                Some(letter) => (Face::Typed(letter), format!("{name}, {letter}: typed")),
                None => (Face::Open, format!("{name}: empty")),
            };
            let swell = Vec2::splat(1.0 + POP * animations.pop(ui, place));
            paint_tile(ui.painter(), rect.translate(swing), face, swell);
            if draft.cursor() == Some(place) {
                paint_cursor(ui.painter(), rect.translate(swing));
            }
            let response = ui.interact(rect, self.unmarked_id(row, place), Sense::CLICK);
            access::name_label(&response, &name);
            if response.on_hover_cursor(CursorIcon::Text).clicked() {
                pointed = Some(place);
            }
        }
        pointed
    }

    fn unmarked_id(&self, row: usize, place: usize) -> Id {
        Id::unique(("unmarked", self.index, row, place))
    }
}

/// An edge in the accent's colour and a line to write on, for the tile that takes the next letter.
fn paint_cursor(painter: &Painter, tile: Rect) {
    let (colour, side) = (Theme::of(painter.ctx()).colours.accent.fill, tile.size().min_elem());
    painter.rect_stroke(tile, side * CORNER, (size::STROKE, colour), StrokeKind::Inside);
    let line = tile.shrink2(vec2(tile.width() / 4.0, side * CURSOR_RISE));
    painter.hline(line.x_range(), line.bottom(), (size::STROKE, colour));
}

fn tile_id(board: usize, tile: (usize, usize)) -> Id {
    Id::unique(("tile", board, tile))
}

/// The marked tile that is a board's one stop for Tab. While it has the focus the arrows move it;
/// past the top or the bottom row they leave the board.
fn steer(ui: &Ui, board: usize, rows: usize, length: usize) -> (usize, usize) {
    let id = Id::unique(("tile cursor", board));
    let last = rows.saturating_sub(1);
    let stored = ui.data(|data| data.get_temp::<(usize, usize)>(id));
    let has_focus =
        |&tile: &(usize, usize)| ui.memory(|memory| memory.has_focus(tile_id(board, tile)));
    let Some((row, place)) =
        stored.filter(|&(row, place)| row < rows && place < length).filter(has_focus)
    else {
        let start = (last, length / 2);
        ui.data_mut(|data| data.insert_temp(id, start));
        return start;
    };
    let pressed = |key| ui.input(|input| input.key_pressed(key));
    let leaves = (row == last && pressed(Key::ArrowDown)) || (row == 0 && pressed(Key::ArrowUp));
    let (across, down) = if leaves { (0, 0) } else { focus::take_arrows(ui) };
    let cursor =
        (row.saturating_add_signed(down).min(last), focus::step_round(place, across, length));
    if cursor != (row, place) {
        ui.memory_mut(|memory| memory.request_focus(tile_id(board, cursor)));
        ui.data_mut(|data| data.insert_temp(id, cursor));
    }
    cursor
}
