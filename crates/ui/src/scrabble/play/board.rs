//! The board with its tiles, and putting a word on it by pointer or by keys.

use egui::{
    Align2, CursorIcon, Event, Id, Key, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, Vec2, WidgetInfo, vec2,
};
use parlour_games::scrabble::{
    Board, Direction, Line, Placement, ScoredPlay, Scrabble, Square, Tile,
};
use parlour_play::scrabble::Session;

use super::EntryForm;
use super::draft::{Draft, new_tiles};
use crate::kit::{access, focus, icons, paint, text};
use crate::scrabble::art::board::Grid;
use crate::scrabble::art::tile::TileArt;
use crate::scrabble::intent::ScoreIntent;
use crate::theme::{Swatch, Theme, font, size, space};

// Shares of a square's side.
const TILE: f32 = 0.95;
const ARROW: f32 = 0.62;
const SCORE_TEXT: f32 = 0.42;
/// How far the wood of a word that is not yet submitted is taken towards white.
const DRAFT_TINT: f32 = 0.72;
/// How much of the board the veil takes away.
const VEIL: f32 = 0.86;

/// Paints the board and the tiles that stand, and names every square.
pub(in crate::scrabble) fn show(
    ui: &Ui,
    rect: Rect,
    game: &Scrabble,
    sense: Sense,
) -> Vec<(Square, Response)> {
    let Some(board) = game.board() else { return Vec::new() };
    show_squares(ui, rect, board, latest(game), |square| (sense, describe(board, square)))
}

/// The latest play, if it stood.
pub(in crate::scrabble) fn latest(game: &Scrabble) -> Option<&ScoredPlay> {
    game.latest_play().filter(|line| line.stood()).and_then(Line::placed)
}

/// Paints a board with its `latest` play marked. `behaviour` gives what each square senses, and
/// its name.
pub(in crate::scrabble) fn show_squares(
    ui: &Ui,
    rect: Rect,
    board: &Board,
    latest: Option<&ScoredPlay>,
    behaviour: impl Fn(Square) -> (Sense, String),
) -> Vec<(Square, Response)> {
    let (theme, grid) = (Theme::of(ui), Grid::filling(rect));
    grid.paint(ui.painter());
    let in_view =
        Square::all().filter(|&square| ui.clip_rect().intersect(grid.cell(square)).is_positive());
    let named = in_view.map(|square| {
        if let Some(tile) = board.at(square) {
            let is_new = latest.is_some_and(|play| play.tiles.contains(&(square, tile)));
            let fill = if is_new { theme.colours.brass.fill } else { theme.colours.tile.fill };
            paint_tile(ui, grid, square, tile, Swatch { fill, ..theme.colours.tile });
        }
        let (place, (sense, name)) =
            (ui.clip_rect().intersect(grid.cell(square)), behaviour(square));
        let response = ui.interact(place, ui.scope_id().with(square), sense);
        let role = if sense.senses_click() { Role::Button } else { Role::Label };
        response.widget_info(|| WidgetInfo::labeled(role, true, &name));
        (square, response)
    });
    let named: Vec<_> = named.collect();
    if let Some(play) = latest {
        outline(ui, grid, &play.placement);
    }
    named
}

/// Draws a line round a word.
fn outline(ui: &Ui, grid: Grid, placement: &Placement) {
    if let Some(all) = squares_of(placement).map(|square| grid.cell(square)).reduce(Rect::union) {
        let edge = Stroke::new(size::STROKE, Theme::of(ui).colours.accent.fill);
        ui.painter().rect_stroke(all, size::LIP, edge, StrokeKind::Outside);
    }
}

fn paint_tile(ui: &Ui, grid: Grid, square: Square, tile: Tile, wood: Swatch) {
    let art = TileArt::new(&Theme::of(ui), tile.letter()).blank(tile.is_blank()).wood(wood);
    art.paint(ui.painter(), grid.cell(square).center(), grid.side * TILE);
}

pub(in crate::scrabble) fn describe(board: &Board, square: Square) -> String {
    match (board.at(square), square.premium()) {
        (Some(tile), _) if tile.is_blank() => format!("{square}: {}, a blank", tile.letter()),
        (Some(tile), _) => format!("{square}: {}", tile.letter()),
        (None, Some(premium)) => format!("{square}: empty, {}", premium.name()),
        (None, None) => format!("{square}: empty"),
    }
}

pub(in crate::scrabble) fn direction_label(direction: Direction) -> (&'static str, &'static str) {
    match direction {
        Direction::Across => ("Across", icons::ARROW_RIGHT),
        Direction::Down => ("Down", icons::ARROW_DOWN),
    }
}

/// The board's id, by which its focus can be told.
pub(in crate::scrabble) fn id() -> Id {
    Id::unique("scrabble board")
}

/// The square that a word would start on, and the way that it would run.
pub(super) fn cursor_moved(board: &Board, draft: &Draft) -> ScoreIntent {
    ScoreIntent::CursorMoved(format!(
        "{}. {}.",
        describe(board, draft.start),
        direction_label(draft.direction).0
    ))
}

/// The board as the players put a word on it. It fills `frame`, of which the part in `window` shows.
/// It is one stop for Tab, and the focus's home.
pub(super) fn show_editable(
    ui: &mut Ui,
    frame: Rect,
    window: Rect,
    session: &Session,
    form: &mut EntryForm,
) -> Option<ScoreIntent> {
    let (board, draft) = (session.position().board()?, &mut form.draft);
    let whole = access::pressable(ui, window, id(), "Board");
    access::describe(
        &whole,
        "Arrows choose the first square and Space the direction. Then type the word.",
    );
    focus::claim_if_free(&whole);
    let (before, was_refused) = (draft.clone(), form.problem.is_some());
    let mut is_refused = was_refused;
    let inside = &mut ui.new_child(UiBuilder::new().id_salt("squares").max_rect(window));
    if window != frame {
        inside.shrink_clip_rect(window);
    }
    let squares = if session.is_concealed() {
        veil(inside, frame, window);
        Vec::new()
    } else {
        show(inside, frame, session.position(), Sense::CLICK)
    };
    for (square, response) in squares {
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
        && take_keys(ui, draft, &mut is_refused);
    if let Some(placement) = draft.placement(board).ok().filter(|_| !session.is_concealed()) {
        paint_draft(inside, Grid::filling(frame), board, &placement);
    }
    paint_rim(ui, &whole, frame, window);
    if submitted {
        text::note_attempt(ui);
        Some(ScoreIntent::Submit)
    } else if draft.text != before.text || was_refused != is_refused {
        Some(ScoreIntent::Edited)
    } else {
        (*draft != before && !session.is_concealed()).then(|| cursor_moved(board, draft))
    }
}

/// The board with no tiles on it, since a ranked game's stopped clock is no time to think in.
fn veil(ui: &Ui, frame: Rect, window: Rect) {
    let (colours, painter) = (Theme::of(ui).colours, ui.painter());
    Grid::filling(frame).paint(painter);
    painter.rect_filled(frame, size::RADIUS, colours.wood.fill.gamma_multiply(VEIL));
    let above = window.center() - Vec2::Y * space::XL;
    paint::letter(painter, above, icons::EYE_SLASH, font::DISPLAY, colours.wood.ink);
    let (room, bold) =
        (window.with_min_y(window.center().y + space::S).shrink(space::S), font::bold(font::BODY));
    let said = "The tiles are hidden while the game is stopped.";
    let written = paint::wrapped(painter, room, Align2::CENTER_TOP, said, bold, colours.wood.ink);
    access::cell(ui, written, ui.scope_id().with("veil"), said);
}

/// Takes the keys in the order that they came, and says whether Enter was among them. A word that
/// `is_refused` gives way to the next one typed, unless it is moved or mended first.
fn take_keys(ui: &Ui, draft: &mut Draft, is_refused: &mut bool) -> bool {
    let mut entered = false;
    for event in ui.input(|input| input.events.clone()) {
        let mut step = |direction, steps| {
            draft.start = draft.start.step(direction, steps).unwrap_or(draft.start)
        };
        match event {
            Event::Text(text) => {
                if !text.trim().is_empty() && std::mem::take(is_refused) {
                    draft.clear();
                }
                text.chars().for_each(|c| draft.push(c));
            }
            Event::Key { key, pressed: true, modifiers, .. } if !modifiers.command => match key {
                Key::ArrowLeft => step(Direction::Across, -1),
                Key::ArrowRight => step(Direction::Across, 1),
                Key::ArrowUp => step(Direction::Down, -1),
                Key::ArrowDown => step(Direction::Down, 1),
                Key::Space if !draft.is_notation() => draft.turn(),
                Key::Backspace => draft.backspace(),
                Key::Enter => entered = true,
                _ => {}
            },
            _ => {}
        }
    }
    focus::take_arrows(ui);
    // The keys on the screen hear the real ones too, and must not type the same again.
    let is_taken = |event: &Event| {
        matches!(
            event,
            Event::Text(_) | Event::Key { key: Key::Backspace | Key::Enter, pressed: true, .. }
        )
    };
    ui.input_mut(|input| input.events.retain(|event| !is_taken(event)));
    entered
}

/// The new tiles, an arrow where the next will go, and the score if the word is a possible one.
fn paint_draft(ui: &Ui, grid: Grid, board: &Board, placement: &Placement) {
    let mut after = placement.start.onwards(placement.direction).skip(placement.tiles.len());
    let arrow = after.find(|&square| board.at(square).is_none());
    if let Some(next) = arrow {
        paint_arrow(ui, grid, next, placement.direction);
    }
    paint_play(ui, grid, board, placement, arrow);
}

/// A play that is not on `board`: its new tiles, a line round its word, and any score that it has.
pub(in crate::scrabble) fn paint_play(
    ui: &Ui,
    grid: Grid,
    board: &Board,
    placement: &Placement,
    arrow: Option<Square>,
) {
    paint_new_tiles(ui, grid, new_tiles(placement, board));
    outline(ui, grid, placement);
    if let Ok(placed) = board.evaluate(placement) {
        paint_score(ui, grid, board, &placed, arrow);
    }
}

fn squares_of(placement: &Placement) -> impl Iterator<Item = Square> {
    placement.start.onwards(placement.direction).take(placement.tiles.len())
}

pub(in crate::scrabble) fn paint_new_tiles(
    ui: &Ui,
    grid: Grid,
    tiles: impl Iterator<Item = (Square, Tile)>,
) {
    let plain = Theme::of(ui).colours.tile;
    let wood = Swatch { fill: paint::lighten(plain.fill, DRAFT_TINT), ..plain };
    tiles.for_each(|(square, tile)| paint_tile(ui, grid, square, tile, wood));
}

/// Marks where the next tile will go.
pub(in crate::scrabble) fn paint_arrow(ui: &Ui, grid: Grid, square: Square, direction: Direction) {
    let (accent, cell) = (Theme::of(ui).colours.accent, grid.cell(square));
    ui.painter().rect_filled(cell.shrink(size::HAIRLINE), size::LIP, accent.fill);
    let arrow = direction_label(direction).1;
    paint::letter(ui.painter(), cell.center(), arrow, grid.side * ARROW, accent.ink);
}

/// The empty square nearest the end of a word, other than the one with the `arrow`.
fn square_for_score(board: &Board, placement: &Placement, arrow: Option<Square>) -> Option<Square> {
    let (along, across) = (placement.direction, placement.direction.crossing());
    let word: Vec<Square> = squares_of(placement).collect();
    let around = word.iter().rev().flat_map(|square| {
        [(along, 1), (across, -1), (across, 1), (along, -1)]
            .map(|(direction, steps)| square.step(direction, steps))
    });
    let is_free = |it: &Square| board.at(*it).is_none() && !word.contains(it) && Some(*it) != arrow;
    around.flatten().find(is_free)
}

/// The score of a play that is not on `board`, beside it where it covers no tile.
pub(in crate::scrabble) fn paint_score(
    ui: &Ui,
    grid: Grid,
    board: &Board,
    placed: &ScoredPlay,
    arrow: Option<Square>,
) {
    let Some(square) = square_for_score(board, &placed.placement, arrow) else { return };
    let (colours, painter) = (Theme::of(ui).colours, ui.painter());
    let bold = font::bold((grid.side * SCORE_TEXT).max(font::SMALL));
    let text = painter.layout_no_wrap(placed.score().to_string(), bold, colours.accent.ink);
    let extent = (text.size() + vec2(space::S, 0.0)).max(Vec2::splat(grid.side * TILE));
    let bubble = Rect::from_center_size(grid.cell(square).center(), extent);
    let rim = Stroke::new(size::HAIRLINE, colours.accent.ink);
    painter.rect(bubble, bubble.height() / 2.0, colours.accent.fill, rim, StrokeKind::Inside);
    painter.galley(bubble.center() - text.size() / 2.0, text, colours.accent.ink);
}

/// The edge of the `window` on a magnified board, and the focus ring of the `whole`.
pub(in crate::scrabble) fn paint_rim(ui: &Ui, whole: &Response, frame: Rect, window: Rect) {
    if window != frame {
        let rim = Stroke::new(space::XS, Theme::of(ui).colours.wood.fill);
        ui.painter().rect_stroke(window, size::RADIUS / 2.0, rim, StrokeKind::Middle);
    }
    focus::ring(ui, whole, if window == frame { size::RADIUS } else { size::RADIUS / 2.0 });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_stands_on_a_free_square_by_the_end_of_its_word() {
        let check = |play: &str, arrow, expected: &str| {
            let square = square_for_score(&Board::default(), &play.parse().unwrap(), arrow);
            assert_eq!(square.unwrap().to_string(), expected, "{play}");
        };
        check("8G JOG", None, "J8");
        check("8G JOG", Square::new(7, 9), "I7");
        check("H13 JOG", None, "G15");
        check("1M JOG", None, "O2");
    }
}
