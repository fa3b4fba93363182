//! The board and the rack, with tiles to drag, tap or type.

use egui::{
    CursorIcon, Event, Key, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    Vec2, WidgetInfo,
};
use parlour_games::scrabble::{Board, Direction, RACK, Scrabble, Square, Tile};
use parlour_play::scrabble::BLANK_SIGN;

use super::hand::Hand;
use crate::kit::{access, focus, layout, paint, text};
use crate::scrabble::art::board::Grid;
use crate::scrabble::art::tile::TileArt;
use crate::scrabble::intent::TurnIntent;
use crate::scrabble::play::board;
use crate::theme::{Theme, size, space};

// Shares of a slot's side.
const TILE: f32 = 0.88;
const LIFT: f32 = 0.14;
/// How far a hovered tile's wood is taken towards white.
const HOVER: f32 = 0.3;

/// Where the board and the rack are.
#[derive(Clone, Copy)]
pub(super) struct Places {
    /// The whole board, of which the part in `window` shows.
    pub frame: Rect,
    pub window: Rect,
    pub rack: Rect,
    /// How many rows of tiles the rack has.
    pub rows: usize,
}

impl Places {
    fn slots(self) -> Vec<Rect> {
        layout::grid(self.rack, RACK, RACK.div_ceil(self.rows), 0.0).collect()
    }

    fn square_at(self, pointer: Pos2) -> Option<Square> {
        let grid = Grid::filling(self.frame);
        Square::all().find(|&it| grid.cell(it).intersect(self.window).contains(pointer))
    }
}

pub(super) fn show(
    ui: &mut Ui,
    places: Places,
    game: &Scrabble,
    hand: &mut Hand,
) -> Option<TurnIntent> {
    let (board, before) = (game.board()?, hand.clone());
    let whole = access::pressable(ui, places.window, board::id(), "Board");
    access::describe(
        &whole,
        "Arrows choose a square and Space the direction. Type your tiles, and press Enter.",
    );
    focus::claim_if_free(&whole);
    // The rack comes first, or a screen reader would pass every square on the way to it.
    let slots = name_slots(ui, places, hand);
    let inside = &mut ui.new_child(UiBuilder::new().id_salt("squares").max_rect(places.window));
    if places.window != places.frame {
        inside.shrink_clip_rect(places.window);
    }
    let squares =
        board::show_squares(
            inside,
            places.frame,
            board,
            board::latest(game),
            |square| match before.laid().find(|&(at, _)| at == square) {
                Some((_, tile)) => (Sense::CLICK | Sense::DRAG, describe_laid(square, tile)),
                None => (Sense::CLICK, board::describe(board, square)),
            },
        );

    let on_board = squares.iter().filter_map(|(square, it)| Some((before.slot_on(*square)?, it)));
    let mut handled = slots.iter().enumerate().chain(on_board);
    let dragged = handled.find(|(_, it)| it.dragged() || it.drag_stopped());
    let pointer = ui.input(|input| input.pointer.interact_pos());
    let mut carried = None;
    if let Some(((slot, response), pointer)) = dragged.zip(pointer) {
        match response.drag_stopped() {
            true => drop_tile(places, board, hand, slot, pointer),
            false => carried = Some((slot, pointer)),
        }
    }
    if let Some(&(square, _)) = squares.iter().find(|(_, it)| it.clicked()) {
        hand.tap_square(board, square);
        whole.request_focus();
    }
    if let Some(slot) = slots.iter().position(Response::clicked) {
        hand.tap_tile(board, slot);
    }
    let typed = take_keys(ui, &whole, board, hand);

    let pointed =
        pointer.filter(|_| carried.is_some() || squares.iter().any(|(_, it)| it.hovered()));
    paint_board(inside, places, board, hand, carried, pointed.and_then(|at| places.square_at(at)));
    board::paint_rim(ui, &whole, places.frame, places.window);
    paint_rack(ui, places, hand, &slots, carried);
    typed.or_else(|| changed(board, &before, hand))
}

fn describe_laid(square: Square, tile: Tile) -> String {
    format!("{square}: your {}{}", tile.letter(), if tile.is_blank() { ", a blank" } else { "" })
}

fn name_slots(ui: &Ui, places: Places, hand: &Hand) -> Vec<Response> {
    let slots = hand.tiles.iter().zip(places.slots()).enumerate();
    let named = slots.map(|(slot, (held, rect))| {
        let state = match held.laid {
            Some((square, _)) => format!(", on {square}"),
            None if hand.picked == Some(slot) => ", picked up".to_owned(),
            None => String::new(),
        };
        let name = format!("Tile {}: {}{state}", slot + 1, held.face.name());
        let id = ui.scope_id().with(("slot", slot));
        let response = ui.interact(rect, id, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        response.on_hover_cursor(CursorIcon::Grab)
    });
    named.collect()
}

/// A tile that is let go off the board goes back to the rack.
fn drop_tile(places: Places, board: &Board, hand: &mut Hand, slot: usize, pointer: Pos2) {
    let over_rack = places.slots().iter().position(|it| it.contains(pointer));
    match places.square_at(pointer) {
        Some(square) => hand.put(board, slot, square),
        None => hand.move_to(slot, over_rack.unwrap_or(slot)),
    }
}

/// Takes the keys in the order that they came. A letter reaches the board from anywhere.
fn take_keys(ui: &Ui, whole: &Response, board: &Board, hand: &mut Hand) -> Option<TurnIntent> {
    let events = ui.input(|input| input.events.clone());
    let is_letter = |event: &Event| matches!(event, Event::Text(text) if !text.trim().is_empty());
    let is_ours = whole.has_focus() || whole.lost_focus() || events.iter().any(is_letter);
    if !is_ours || !focus::keys_reach(ui) || ui.input(|input| input.modifiers.alt) {
        return None;
    }
    let mut asked = None;
    for event in events {
        match event {
            Event::Text(text) => {
                for typed in text.chars().filter(|c| !c.is_whitespace()) {
                    whole.request_focus();
                    match Tile::new(typed.to_ascii_uppercase())
                        .map(|it| hand.type_letter(board, it))
                    {
                        Some(Err(why)) => asked = Some(TurnIntent::Refused(why)),
                        Some(Ok(())) => {}
                        None => hand.wants_blank = typed == BLANK_SIGN,
                    }
                }
            }
            Event::Key { key, pressed: true, modifiers, .. } if !modifiers.command => match key {
                Key::ArrowLeft => hand.step(Direction::Across, -1),
                Key::ArrowRight => hand.step(Direction::Across, 1),
                Key::ArrowUp => hand.step(Direction::Down, -1),
                Key::ArrowDown => hand.step(Direction::Down, 1),
                Key::Space => (hand.direction, hand.is_aimed) = (hand.direction.crossing(), true),
                Key::Backspace => hand.backspace(),
                Key::Enter => {
                    text::note_attempt(ui);
                    asked.get_or_insert(TurnIntent::Play);
                }
                _ => {}
            },
            _ => {}
        }
    }
    focus::take_arrows(ui);
    asked
}

/// What has changed, in words.
fn changed(board: &Board, before: &Hand, hand: &Hand) -> Option<TurnIntent> {
    let is_new = |hand: &Hand, laid: &(Square, Tile)| hand.laid().all(|it| it != *laid);
    if let Some((square, tile)) = hand.laid().find(|laid| is_new(before, laid)) {
        return Some(TurnIntent::Moved(format!("{} on {square}.", tile.letter())));
    }
    if let Some((_, tile)) = before.laid().find(|laid| is_new(hand, laid)) {
        return Some(TurnIntent::Moved(format!("{} is back on the rack.", tile.face().name())));
    }
    let aim = |hand: &Hand| (hand.cursor, hand.direction, hand.is_aimed);
    if aim(hand) != aim(before) {
        let laid = hand.laid().find(|&(square, _)| square == hand.cursor);
        let square = laid.map_or_else(
            || board::describe(board, hand.cursor),
            |(square, tile)| describe_laid(square, tile),
        );
        let way = board::direction_label(hand.direction).0;
        return Some(TurnIntent::Aimed(format!("{square}. {way}.")));
    }
    (hand != before).then_some(TurnIntent::Handled)
}

fn paint_board(
    ui: &Ui,
    places: Places,
    board: &Board,
    hand: &Hand,
    carried: Option<(usize, Pos2)>,
    pointed: Option<Square>,
) {
    let grid = Grid::filling(places.frame);
    let lifted = carried.and_then(|(slot, _)| hand.tiles[slot].laid);
    board::paint_new_tiles(ui, grid, hand.laid().filter(|&laid| Some(laid) != lifted));
    let edge = Stroke::new(size::STROKE, Theme::of(ui).colours.accent.fill);
    let cursor = Some(hand.cursor).filter(|_| hand.is_aimed && carried.is_none());
    for square in cursor.into_iter().chain(pointed) {
        ui.painter().rect_stroke(grid.cell(square), size::LIP, edge, StrokeKind::Inside);
    }
    let arrow = cursor.and(hand.next_square(board));
    if let Some(next) = arrow {
        board::paint_arrow(ui, grid, next, hand.direction);
    }
    if let Ok(placed) = hand.placement().and_then(|placement| board.evaluate(&placement)) {
        board::paint_score(ui, grid, board, &placed, arrow);
    }
}

fn paint_rack(
    ui: &Ui,
    places: Places,
    hand: &Hand,
    slots: &[Response],
    carried: Option<(usize, Pos2)>,
) {
    let (theme, painter, rects) = (Theme::of(ui), ui.painter(), places.slots());
    let (wood, side) = (theme.colours.wood.fill, rects[0].size().min_elem());
    painter.add(theme.shadow().as_shape(places.rack, size::RADIUS));
    let bevel = Stroke::new(size::STROKE, paint::lighten(wood, 0.16));
    painter.rect(places.rack, size::RADIUS, wood, bevel, StrokeKind::Inside);
    for (slot, (held, response)) in hand.tiles.iter().zip(slots).enumerate() {
        let place = Rect::from_center_size(rects[slot].center(), Vec2::splat(side * TILE));
        painter.rect_filled(place.shrink(size::STROKE), space::XS, paint::darken(wood, 0.3));
        let mut tile = theme.colours.tile;
        if hand.picked == Some(slot) {
            tile.fill = theme.colours.brass.fill;
        } else if response.hovered() {
            tile.fill = paint::lighten(tile.fill, HOVER);
        }
        let art = TileArt::new(&theme, held.face.as_char()).wood(tile);
        if let Some((_, pointer)) = carried.filter(|&(it, _)| it == slot) {
            let above = egui::LayerId::new(egui::Order::Tooltip, response.id);
            art.paint(&ui.layer_painter(above), pointer, side * TILE);
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if held.laid.is_none() {
            let lift = if hand.picked == Some(slot) { side * LIFT } else { 0.0 };
            art.paint(painter, place.center() - Vec2::Y * lift, side * TILE);
        }
        focus::ring(ui, response, space::XS);
    }
}
