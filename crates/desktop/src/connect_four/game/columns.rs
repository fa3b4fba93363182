//! The seven columns as things to point at, press and read.

use egui::{
    Align2, CursorIcon, Event, Id, Key, Modifiers, PointerButton, Rect, Response, StrokeKind, Ui,
    vec2,
};
use parlour_games::Round;
use parlour_games::connect_four::{COLUMNS, Column, ConnectFour, Moves, Place};
use parlour_host::connect_four::{ColumnScores, Forecast, Table};

use super::intent::Intent;
use super::{Game, words};
use crate::connect_four::board::Stand;
use crate::kit::{access, focus, paint};
use crate::theme::{Theme, font, size};

/// A forecast's tag and its type, as shares of the distance between columns.
const TAG: egui::Vec2 = vec2(0.94, 0.8);
const TAG_TYPE: f32 = 0.22;

/// The column that the next disc is held over.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor {
    pub column: Column,
    /// Whether the keyboard moved it last, and so whether it needs a ring to be found by.
    by_keys: bool,
    /// The column that had the focus when the last frame ended.
    focused: Option<Column>,
}

impl Default for Cursor {
    fn default() -> Self {
        Self { column: Column::CENTRE, by_keys: false, focused: None }
    }
}

/// A screen reader that meets an id again may read out what it remembers of it, so each round's
/// holes and columns have ids of their own.
fn id_in(round: &Round<ConnectFour>) -> Id {
    Id::new(round.header().id)
}

/// Names each hole for screen readers.
pub(super) fn name_holes(ui: &Ui, stand: Stand, round: &Round<ConnectFour>, moves: &Moves) {
    if access::is_listening(ui) {
        for place in Place::all() {
            let id = id_in(round).with(("hole", place));
            access::cell(ui, stand.cell(place), id, &words::hole(round, moves, place));
        }
    }
}

/// Makes the columns pressable. The cursor follows the pointer, the arrows and Tab, and the focus
/// follows the cursor.
pub(super) fn interact(ui: &Ui, stand: Stand, game: &mut Game) -> Option<Intent> {
    let (is_concealed, table, cursor) = (game.is_concealed(), &game.table, &mut game.cursor);
    let scores = table.forecasts();
    let lanes = Column::ALL.map(|column| lane(ui, stand, table, scores.as_ref(), column));
    if access::is_listening(ui) && !is_concealed {
        for (lane, column) in lanes.iter().zip(Column::ALL) {
            access::describe(lane, &words::stack(table.session().round(), column));
        }
    }
    let find =
        |test: fn(&Response) -> bool| Column::ALL.into_iter().find(|c| test(&lanes[c.index()]));
    let (focused, pressed) = (find(Response::has_focus), find(Response::clicked));
    let clicked = find(|lane| lane.clicked_by(PointerButton::Primary)).map(Intent::Click);
    if let Some(tabbed) = focused.filter(|_| focused != cursor.focused) {
        (cursor.column, cursor.by_keys) = (tabbed, true);
    }
    if let Some(hovered) =
        find(Response::hovered).filter(|_| ui.input(|input| input.pointer.is_moving()))
    {
        (cursor.column, cursor.by_keys) = (hovered, false);
    }
    let has_keys = focus::keys_reach(ui) && (focused.is_some() || focus::is_free(ui));
    cursor.focused = focused;
    if !has_keys {
        return clicked.or(pressed.map(Intent::Type));
    }
    let steps = focus::take_sideways(ui);
    cursor.column = Column::ALL[focus::step_round(cursor.column.index(), steps, COLUMNS)];
    cursor.by_keys |= steps != 0;
    cursor.focused = Some(cursor.column);
    if focused != cursor.focused {
        lanes[cursor.column.index()].request_focus();
    }
    if cursor.by_keys {
        focus::ring_around(ui, stand.lane(cursor.column).shrink(size::STROKE), size::RADIUS);
    }
    let is_held = is_key_held(ui);
    let dropped = focus::shortcut(ui, Modifiers::NONE, Key::ArrowDown).then_some(cursor.column);
    if dropped.is_some() {
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    clicked.or(pressed.or(dropped).filter(|_| !is_held).map(Intent::Type))
}

/// A key that is held down repeats, and must not go on to play for the other side.
fn is_key_held(ui: &Ui) -> bool {
    let repeats = |event: &Event| {
        matches!(event, Event::Key { key: Key::ArrowDown | Key::Space, repeat: true, .. })
    };
    ui.input(|input| input.events.iter().any(repeats))
}

fn lane(
    ui: &Ui,
    stand: Stand,
    table: &Table,
    scores: Option<&ColumnScores>,
    column: Column,
) -> Response {
    let is_open = table.moves().board().landing(column).is_some();
    let is_best =
        scores.is_some_and(|scores| better_than_the_rest(table.moves(), scores).contains(&column));
    let name = match scores.filter(|_| is_open).map(|scores| scores.forecast(column)) {
        Some(Some(forecast)) if is_best => format!("Column {column}: {forecast}, best"),
        Some(Some(forecast)) => format!("Column {column}: {forecast}"),
        Some(None) => format!("Column {column}: not yet known"),
        None => format!("Column {column}"),
    };
    let response = access::pressable(
        ui,
        stand.lane(column),
        id_in(table.session().round()).with(("lane", column)),
        &name,
    );
    let can_drop = is_open && !table.is_computers_turn();
    response.on_hover_cursor(if can_drop { CursorIcon::PointingHand } else { CursorIcon::Default })
}

/// The best columns, unless all are as good as one another.
fn better_than_the_rest(moves: &Moves, scores: &ColumnScores) -> Vec<Column> {
    let best = scores.best();
    if best.len() < moves.board().open_columns().count() { best } else { Vec::new() }
}

/// A tag over each open column, which shows dots until its forecast is known. The best are edged.
pub(super) fn paint_forecasts(ui: &Ui, stand: Stand, moves: &Moves, scores: &ColumnScores) {
    let colours = Theme::of(ui).colours;
    let bold = font::bold((stand.pitch() * TAG_TYPE).max(font::SMALL));
    let best = better_than_the_rest(moves, scores);
    for column in moves.board().open_columns() {
        let (swatch, words) = match scores.forecast(column) {
            Some(Forecast::Win(moves)) => (colours.hit, vec!["win".into(), format!("in {moves}")]),
            Some(Forecast::Draw) => (colours.near, vec!["draw".into()]),
            Some(Forecast::Loss(moves)) => {
                (colours.danger, vec!["loss".into(), format!("in {moves}")])
            }
            None => (colours.key, vec!["…".into()]),
        };
        let tag = Rect::from_center_size(stand.above(column).center(), TAG * stand.pitch());
        let face = paint::block(ui.painter(), tag, size::RADIUS, swatch.fill, 0.0);
        if best.contains(&column) {
            // In the tag's own ink it shows on every fill, and inside it the focus ring cannot hide it.
            let (inner, radius) = (face.shrink(size::STROKE), size::RADIUS - size::STROKE);
            ui.painter().rect_stroke(inner, radius, (size::STROKE, swatch.ink), StrokeKind::Inside);
        }
        for (line, word) in words.iter().enumerate() {
            let down = (line as f32 + 0.5 - words.len() as f32 / 2.0) * (bold.size + size::STROKE);
            let centre = face.center() + vec2(0.0, down);
            ui.painter().text(centre, Align2::CENTER_CENTER, word, bold.clone(), swatch.ink);
        }
    }
}
