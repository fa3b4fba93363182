//! The board with its tiles, and putting a word on it by pointer or by keys.

use egui::{
    Align2, CursorIcon, Event, Id, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetType, vec2,
};
use parlour_games::scrabble::{
    Board, Direction, Laid, Line, Placement, SIDE, Scrabble, Square, Tile,
};
use parlour_host::scrabble::BLANK_SIGN;

use super::draft::{Draft, new_tiles};
use crate::kit::{access, focus, icons, paint, text};
use crate::scrabble::Keep;
use crate::scrabble::art::board::Grid;
use crate::scrabble::art::tile::TileArt;
use crate::theme::{Swatch, Theme, font, size, space};

// Shares of a square's side.
const TILE: f32 = 0.95;
const ARROW: f32 = 0.62;
const SCORE_TEXT: f32 = 0.42;
/// How far the latest play's wood is taken towards brass.
const LATEST_TINT: f32 = 0.6;
/// How far the wood of a word that is not yet submitted is taken towards white.
const DRAFT_TINT: f32 = 0.72;

/// Paints the board and the tiles that stand, and names every square.
pub(in crate::scrabble) fn show(
    ui: &Ui,
    rect: Rect,
    game: &Scrabble,
    sense: Sense,
) -> Vec<(Square, Response)> {
    let (theme, grid) = (Theme::of(ui), Grid::filling(rect));
    let Some(board) = game.board() else { return Vec::new() };
    grid.paint(ui.painter());
    let latest = game.latest_play().filter(|line| line.stood()).and_then(Line::laid);
    let is_latest =
        |square| latest.is_some_and(|laid| laid.tiles.iter().any(|(at, _)| *at == square));
    let named = Square::all().map(|square| {
        if let Some(tile) = board.at(square) {
            let tint = if is_latest(square) { LATEST_TINT } else { 0.0 };
            let fill = theme.colours.tile.fill.lerp_to_gamma(theme.colours.brass.fill, tint);
            paint_tile(ui, grid, square, tile, Swatch { fill, ..theme.colours.tile });
        }
        let response = ui.interact(grid.cell(square), ui.id().with(square), sense);
        let role = if sense.senses_click() { WidgetType::Button } else { WidgetType::Label };
        response.widget_info(|| WidgetInfo::labeled(role, true, describe(board, square)));
        (square, response)
    });
    named.collect()
}

fn paint_tile(ui: &Ui, grid: Grid, square: Square, tile: Tile, wood: Swatch) {
    let art = TileArt::new(&Theme::of(ui), tile.letter()).blank(tile.is_blank()).wood(wood);
    art.paint(ui.painter(), grid.cell(square).center(), grid.side * TILE);
}

fn describe(board: &Board, square: Square) -> String {
    match (board.at(square), square.premium()) {
        (Some(tile), _) if tile.is_blank() => format!("{square}: {}, a blank", tile.letter()),
        (Some(tile), _) => format!("{square}: {}", tile.letter()),
        (None, Some(premium)) => format!("{square}: empty, {}", premium.name()),
        (None, None) => format!("{square}: empty"),
    }
}

pub(super) fn way(direction: Direction) -> (&'static str, &'static str) {
    match direction {
        Direction::Across => ("Across", icons::ARROW_RIGHT),
        Direction::Down => ("Down", icons::ARROW_DOWN),
    }
}

/// The board's id, by which its focus can be told.
pub(in crate::scrabble) fn id() -> Id {
    Id::new("scrabble board")
}

/// The square that a word would start on, and the way that it would run.
pub(super) fn aim(board: &Board, draft: &Draft) -> Keep {
    Keep::Aimed(format!("{}. {}.", describe(board, draft.start), way(draft.direction).0))
}

/// The board as the players put a word on it. It is one stop for Tab, and the focus's home.
pub(super) fn enter(ui: &Ui, rect: Rect, game: &Scrabble, draft: &mut Draft) -> Option<Keep> {
    let board = game.board()?;
    let whole = access::pressable(ui, rect, id(), "Board");
    access::describe(
        &whole,
        "Arrows choose the first square and Space the direction. Then type the word.",
    );
    focus::claim_if_free(&whole);
    let before = draft.clone();
    for (square, response) in show(ui, rect, game, Sense::CLICK) {
        if response.hovered() {
            let edge = Stroke::new(size::STROKE, Theme::of(ui).colours.accent.fill);
            ui.painter().rect_stroke(response.rect, size::LIP, edge, StrokeKind::Inside);
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            draft.click(board, square);
            whole.request_focus();
        }
    }
    let submitted = (whole.has_focus() || whole.lost_focus())
        && focus::is_uncovered(ui)
        && take_keys(ui, draft);
    focus::ring(ui, &whole, size::RADIUS);
    if let Ok(placement) = draft.placement(board) {
        paint_draft(ui, Grid::filling(rect), board, &placement, board.lay(&placement).ok());
    }
    if submitted {
        text::note_attempt(ui);
        Some(Keep::Submit)
    } else if draft.text != before.text {
        Some(Keep::Drafted)
    } else {
        (*draft != before).then(|| aim(board, draft))
    }
}

/// Takes the keys in the order that they came, and says whether Enter was among them.
fn take_keys(ui: &Ui, draft: &mut Draft) -> bool {
    let mut entered = false;
    for event in ui.input(|input| input.events.clone()) {
        let mut step = |direction, steps| {
            draft.start = draft.start.step(direction, steps).unwrap_or(draft.start)
        };
        match event {
            Event::Text(text) => {
                let fitting = text.chars().filter(|&c| c.is_ascii_alphabetic() || c == BLANK_SIGN);
                let room = (2 * SIDE).saturating_sub(draft.text.len());
                draft.text.extend(fitting.take(room).map(|c| c.to_ascii_uppercase()));
            }
            Event::Key { key, pressed: true, modifiers, .. } if !modifiers.command => match key {
                Key::ArrowLeft => step(Direction::Across, -1),
                Key::ArrowRight => step(Direction::Across, 1),
                Key::ArrowUp => step(Direction::Down, -1),
                Key::ArrowDown => step(Direction::Down, 1),
                Key::Space => draft.turn(),
                Key::Backspace => draft.rub_out(),
                Key::Enter => entered = true,
                _ => {}
            },
            _ => {}
        }
    }
    focus::take_arrows(ui);
    entered
}

/// The new tiles, an arrow where the next will go, and the score if the word is a possible one.
fn paint_draft(ui: &Ui, grid: Grid, board: &Board, placement: &Placement, laid: Option<Laid>) {
    let (colours, painter) = (Theme::of(ui).colours, ui.painter());
    let wood = Swatch { fill: paint::lighten(colours.tile.fill, DRAFT_TINT), ..colours.tile };
    new_tiles(placement, board).for_each(|(square, tile)| paint_tile(ui, grid, square, tile, wood));

    let squares = || placement.start.onwards(placement.direction);
    let next = squares().skip(placement.tiles.len()).find(|&square| board.at(square).is_none());
    if let Some(next) = next.map(|square| grid.cell(square)) {
        painter.rect_filled(next.shrink(size::HAIRLINE), size::LIP, colours.accent.fill);
        let arrow = way(placement.direction).1;
        paint::letter(painter, next.center(), arrow, grid.side * ARROW, colours.accent.ink);
    }
    let last = squares().take(placement.tiles.len()).last().unwrap_or(placement.start);
    let word = grid.cell(placement.start).union(grid.cell(last));
    let edge = Stroke::new(size::STROKE, colours.accent.fill);
    painter.rect_stroke(word, size::LIP, edge, StrokeKind::Outside);

    let Some(laid) = laid else { return };
    let bold = font::bold((grid.side * SCORE_TEXT).max(font::SMALL));
    let text = painter.layout_no_wrap(laid.score().to_string(), bold, colours.accent.ink);
    let corner = grid.cell(last).right_top() - Vec2::Y * space::XS;
    let bubble =
        Align2::CENTER_CENTER.anchor_size(corner, text.size() + vec2(space::M, size::STROKE));
    let rim = Stroke::new(size::STROKE, colours.accent.ink);
    painter.rect(bubble, bubble.height() / 2.0, colours.accent.fill, rim, StrokeKind::Outside);
    painter.galley(bubble.center() - text.size() / 2.0, text, colours.accent.ink);
}
