//! The grid of tiles.

use std::f32::consts::PI;

use egui::{Id, Key, Painter, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use parlour_games::wordle::{GUESSES, Mark};
use parlour_games::{Game, Letter};

use super::scene::Scene;
use super::wording;
use crate::kit::{self, access, focus, paint};
use crate::theme::{Theme, size};

/// Lengths as shares of a tile's side.
const GAP: f32 = 0.1;
const CORNER: f32 = 0.13;
const LETTER: f32 = 0.54;
const POP: f32 = 0.12;
const SHAKE: f32 = 0.18;
const HOP: f32 = 0.3;

/// What a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face<'a> {
    /// In a row still to come.
    Waiting,
    /// Empty, in the row being typed.
    Open,
    Typed(Letter),
    Marked(Letter, Mark),
    /// In the winning row, where a letter wears its accents.
    Solved(&'a str),
}

/// Draws the grid, which fills `grid` with square cells.
pub(super) fn show(ui: &Ui, grid: Rect, scene: &Scene<'_>) {
    let Scene { session, typed, animations, .. } = *scene;
    let game = session.position();
    let pitch = grid.height() / GUESSES as f32;
    let tile = |row: usize, place: usize| {
        let corner = grid.min + vec2(place as f32, row as f32) * pitch;
        Rect::from_min_size(corner, Vec2::splat(pitch)).shrink(pitch * GAP / 2.0)
    };
    let (rows, length, painter) = (game.rows(), game.length(), ui.painter());
    let current = game.outcome().is_none().then_some(rows.len());

    let cursor = steer(ui, rows.len(), length);
    let mut asked = None;
    for (index, row) in rows.iter().enumerate() {
        let is_last = index + 1 == rows.len();
        let spelling = if row.is_solved() { session.spelling() } else { Vec::new() };
        for (place, (letter, mark)) in row.tiles().enumerate() {
            let turned = if is_last { animations.flip(ui, place) } else { 1.0 };
            let face = match spelling.get(place) {
                _ if turned < 0.5 => Face::Typed(letter),
                Some(spelt) => Face::Solved(spelt),
                None => Face::Marked(letter, mark),
            };
            let hop = if row.is_solved() { animations.hop(ui, place, length) } else { 0.0 };
            let rect = tile(index, place);
            let stretch = vec2(1.0, (turned * PI).cos().abs());
            paint_tile(painter, rect.translate(-Vec2::Y * pitch * HOP * hop), face, stretch);

            let sense = if cursor == (index, place) { Sense::FOCUSABLE } else { Sense::hover() };
            let response = ui.interact(rect, tile_id((index, place)), sense);
            let reason = row.explain(place).unwrap_or_default();
            let letter = spelling.get(place).cloned().unwrap_or_else(|| letter.to_string());
            let name = format!("Row {}, tile {}, {letter}: {reason}", index + 1, place + 1);
            access::name_label(&response, &name);
            focus::ring(ui, &response, rect.width() * CORNER);
            if turned >= 1.0
                && (response.has_focus() || (kit::is_pointed(&response) && asked.is_none()))
            {
                asked = Some((rect, reason));
            }
        }
    }

    for row in rows.len()..GUESSES {
        let is_current = current == Some(row);
        let swing =
            if is_current { Vec2::X * pitch * SHAKE * animations.shake(ui) } else { Vec2::ZERO };
        if is_current {
            let whole = tile(row, 0).union(tile(row, length - 1));
            let name = format!("Row {}: {}", row + 1, wording::typed(typed));
            access::passage(ui, whole, Id::unique("row being typed"), &name);
        }
        for place in 0..length {
            let face = match typed.get(place) {
                _ if !is_current => Face::Waiting,
                Some(&letter) => Face::Typed(letter),
                None => Face::Open,
            };
            let is_newest = is_current && place + 1 == typed.len();
            let swell = Vec2::splat(1.0 + if is_newest { POP * animations.pop(ui) } else { 0.0 });
            paint_tile(painter, tile(row, place).translate(swing), face, swell);

            let name = format!("Row {}, tile {}", row + 1, place + 1);
            let name = match face {
                Face::Typed(letter) => format!("{name}, {letter}: typed"),
                _ => format!("{name}: empty"),
            };
            access::cell(ui, tile(row, place), Id::unique(("unmarked", row, place)), &name);
        }
    }

    if let Some((tile, reason)) = asked {
        kit::bubble(ui, tile, &reason);
    }
}

fn tile_id(tile: (usize, usize)) -> Id {
    Id::unique(("tile", tile))
}

/// The marked tile that is the grid's one stop for Tab. While it has the focus the arrows move it;
/// past the top or the bottom row they leave the grid.
fn steer(ui: &Ui, rows: usize, length: usize) -> (usize, usize) {
    let id = Id::unique("tile cursor");
    let last = rows.saturating_sub(1);
    let stored = ui.data(|data| data.get_temp::<(usize, usize)>(id));
    let has_focus = |&tile: &(usize, usize)| ui.memory(|memory| memory.has_focus(tile_id(tile)));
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
        ui.memory_mut(|memory| memory.request_focus(tile_id(cursor)));
        ui.data_mut(|data| data.insert_temp(id, cursor));
    }
    cursor
}

/// Paints a tile in `rect`, stretched about its middle.
pub(super) fn paint_tile(painter: &Painter, rect: Rect, face: Face<'_>, stretch: Vec2) {
    let theme = Theme::of(painter.ctx());
    let (colours, side) = (theme.colours, rect.width());
    let (radius, rect) = (side * CORNER, rect.scale_from_center2(stretch));
    let outlined = |fill, width, edge| {
        painter.rect(rect, radius, fill, Stroke::new(width, edge), StrokeKind::Inside);
    };
    let write = |letter: &str, top: Rect, ink| {
        paint::stretched_letter(painter, top.center(), letter, side * LETTER, ink, stretch);
    };
    let marked = |letter: &str, mark| {
        let swatch = paint::mark_swatch(&theme, mark);
        let top = paint::block(painter, rect, radius, swatch.fill, 0.0);
        if stretch.y >= 1.0 {
            paint::mark_shape(painter, top, mark);
        }
        write(letter, top, swatch.ink);
    };
    match face {
        Face::Waiting => outlined(colours.sunken, size::HAIRLINE, colours.line),
        Face::Open => outlined(colours.surface, size::STROKE, colours.outline),
        Face::Typed(letter) => {
            outlined(colours.surface, size::STROKE, colours.ink);
            write(&letter.to_string(), rect, colours.ink);
        }
        Face::Marked(letter, mark) => marked(&letter.to_string(), mark),
        Face::Solved(spelt) => marked(spelt, Mark::Green),
    }
}
