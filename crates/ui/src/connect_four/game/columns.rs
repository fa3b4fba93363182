//! The seven columns as things to point at, press and read.

use egui::{
    Align2, Context, CursorIcon, Event, Id, Key, Modifiers, PointerButton, Rect, Response,
    StrokeKind, Ui, vec2,
};
use parlour_games::Round;
use parlour_games::connect_four::{COLUMNS, Column, ConnectFour, Moves};
use parlour_play::connect_four::{ColumnScores, Forecast, Session};

use super::intent::Intent;
use super::state::BoardState;
use super::words;
use crate::connect_four::board::BoardGeometry;
use crate::kit::{Moment, access, focus, paint};
use crate::theme::{Swatch, Theme, font, size};

/// A forecast's tag and its type, as shares of the distance between columns.
const TAG: egui::Vec2 = vec2(0.94, 0.8);
const TAG_TYPE: f32 = 0.22;
const MOST_TAG_TYPE: f32 = 0.28;
/// A tag lower than this, in points, takes all the height over its column.
const LOW_TAG: f32 = 44.0;

/// The seconds for which a hint holds the cursor, against a pointer that is still coming to rest and
/// the focus that a dialog gives back.
const HINT_HOLD: f32 = 0.6;

/// The column that the next disc is held over.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor {
    pub column: Column,
    /// Whether the keyboard moved it last, and so whether it needs a ring to be found by.
    by_keys: bool,
    /// The column that had the focus when the last frame ended.
    focused: Option<Column>,
    /// When a hint last moved it.
    hinted: Option<Moment>,
}

impl Cursor {
    /// Moves it to a hint's column.
    pub(super) fn follow_hint(&mut self, ctx: &Context, column: Column) {
        (self.column, self.hinted) = (column, Some(Moment::now(ctx)));
    }
}

impl Default for Cursor {
    fn default() -> Self {
        Self { column: Column::CENTRE, by_keys: false, focused: None, hinted: None }
    }
}

/// A screen reader that meets an id again may read out what it remembers of it, so each round's
/// holes and columns have ids of their own.
fn id_in(round: &Round<ConnectFour>) -> Id {
    Id::unique(round.header().id)
}

/// Names each hole for screen readers.
pub(super) fn name_holes(
    ui: &Ui,
    geometry: BoardGeometry,
    round: &Round<ConnectFour>,
    moves: &Moves,
) {
    if access::is_listening(ui) {
        super::reading::show(ui, geometry, round, moves, |column| {
            id_in(round).with(("lane", column))
        });
    }
}

/// Makes the columns pressable. The cursor follows the pointer, the arrows and Tab, and the focus
/// follows the cursor.
pub(super) fn interact(
    ui: &Ui,
    geometry: BoardGeometry,
    session: &Session,
    game: &mut BoardState,
) -> Option<Intent> {
    let (is_concealed, cursor) = (game.is_concealed(session), &mut game.cursor);
    let scores = session.forecasts();
    let lanes = lanes(ui, geometry, session, session.moves(), scores.as_ref(), is_concealed);
    let is_free = cursor.hinted.is_none_or(|hinted| hinted.age(ui) >= HINT_HOLD);
    let find =
        |test: fn(&Response) -> bool| Column::ALL.into_iter().find(|c| test(&lanes[c.index()]));
    let (focused, pressed) = (find(Response::has_focus), find(Response::clicked));
    let clicked = find(|lane| lane.clicked_by(PointerButton::Primary)).map(Intent::Click);
    if let Some(tabbed) = focused.filter(|_| is_free && focused != cursor.focused) {
        (cursor.column, cursor.by_keys) = (tabbed, true);
    }
    // A finger is not seen to move before it taps.
    let has_moved = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
    let hovered = find(Response::hovered).filter(|_| is_free && has_moved);
    if let Some(pointed) = find(Response::is_pointer_button_down_on).or(hovered) {
        (cursor.column, cursor.by_keys) = (pointed, false);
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
        focus::ring_around(ui, geometry.lane(cursor.column).shrink(size::STROKE), size::RADIUS);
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

/// The seven columns after `moves`, each named with its forecast.
pub(super) fn lanes(
    ui: &Ui,
    geometry: BoardGeometry,
    session: &Session,
    moves: &Moves,
    scores: Option<&ColumnScores>,
    is_concealed: bool,
) -> [Response; COLUMNS] {
    Column::ALL.map(|column| {
        let lane = lane(ui, geometry, session, moves, scores, column);
        if access::is_listening(ui) && !is_concealed {
            access::describe(&lane, &words::stack(session.round(), moves.board(), column));
        }
        lane
    })
}

fn lane(
    ui: &Ui,
    geometry: BoardGeometry,
    session: &Session,
    moves: &Moves,
    scores: Option<&ColumnScores>,
    column: Column,
) -> Response {
    let is_open = moves.board().landing(column).is_some();
    let is_best =
        scores.is_some_and(|scores| better_than_the_rest(moves, scores).contains(&column));
    let name = match scores.filter(|_| is_open).map(|scores| scores.forecast(column)) {
        Some(Some(forecast)) if is_best => format!("Column {column}: {forecast}, best"),
        Some(Some(forecast)) => format!("Column {column}: {forecast}"),
        Some(None) => format!("Column {column}: not yet known"),
        None => format!("Column {column}"),
    };
    let response = access::pressable(
        ui,
        geometry.lane(column),
        id_in(session.round()).with(("lane", column)),
        &name,
    );
    let can_drop = is_open && !session.is_computers_turn();
    response.on_hover_cursor(if can_drop { CursorIcon::PointingHand } else { CursorIcon::Default })
}

/// The best columns, unless all are as good as one another.
fn better_than_the_rest(moves: &Moves, scores: &ColumnScores) -> Vec<Column> {
    let best = scores.best();
    if best.len() < moves.board().open_columns().count() { best } else { Vec::new() }
}

/// A tag over each open column, which shows dots until its forecast is known. Where some are better
/// than the rest, only they are coloured, and their holes are ringed.
pub(super) fn paint_forecasts(
    ui: &Ui,
    geometry: BoardGeometry,
    moves: &Moves,
    scores: &ColumnScores,
) {
    let colours = Theme::of(ui).colours;
    let bold = font::bold(
        (geometry.pitch() * TAG_TYPE).max(font::SMALL).min(geometry.pitch() * MOST_TAG_TYPE),
    );
    let best = better_than_the_rest(moves, scores);
    let (extent, radius, inset) = match TAG * geometry.pitch() {
        extent if extent.y < LOW_TAG => (vec2(extent.x, geometry.pitch()), size::RADIUS / 2.0, 0.0),
        extent => (extent, size::RADIUS, size::STROKE),
    };
    for column in moves.board().open_columns() {
        let (swatch, words) = match scores.forecast(column) {
            Some(Forecast::Win(moves)) => (colours.hit, vec!["win".into(), format!("in {moves}")]),
            Some(Forecast::Draw) => (colours.near, vec!["draw".into()]),
            Some(Forecast::Loss(moves)) => {
                // The best of a lost position is advice, not an alarm.
                let swatch = if best.contains(&column) { colours.brass } else { colours.danger };
                (swatch, vec!["loss".into(), format!("in {moves}")])
            }
            None => (colours.key, vec!["…".into()]),
        };
        let is_outdone = !best.is_empty() && !best.contains(&column);
        let swatch =
            if is_outdone { Swatch { fill: colours.sunken, ink: colours.ink } } else { swatch };
        let tag = Rect::from_center_size(geometry.above(column).center(), extent);
        let face = paint::block(ui.painter(), tag, radius, swatch.fill, 0.0);
        if let Some(place) = moves.board().landing(column).filter(|_| best.contains(&column)) {
            geometry.ring(ui.painter(), place, colours.brass.fill);
            // In the tag's own ink it shows on every fill, and inside it the focus ring cannot hide it.
            let (inner, radius) = (face.shrink(inset), radius - inset);
            ui.painter().rect_stroke(inner, radius, (size::STROKE, swatch.ink), StrokeKind::Inside);
        }
        for (line, word) in words.iter().enumerate() {
            let down = (line as f32 + 0.5 - words.len() as f32 / 2.0) * (bold.size + size::STROKE);
            let centre = face.center() + vec2(0.0, down);
            ui.painter().text(centre, Align2::CENTER_CENTER, word, bold.clone(), swatch.ink);
        }
    }
}
