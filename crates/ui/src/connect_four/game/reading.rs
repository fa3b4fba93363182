//! Reading the board without sight: hole by hole with the arrows, and a line at a time by letters.

use egui::{FocusDirection, Id, Key, Modifiers, Sense, Ui};
use parlour_games::Round;
use parlour_games::connect_four::{Board, COLUMNS, Column, ConnectFour, Moves, Place, ROWS};

use super::words;
use crate::connect_four::board::BoardGeometry;
use crate::kit::{access, focus};

/// A way across the board, as steps to the right and up.
type Step = (isize, isize);

const ACROSS: Step = (1, 0);
const UP: Step = (0, 1);
const DIAGONALS: [(Step, &str); 2] = [((1, 1), "Rising"), ((1, -1), "Falling")];

/// Names each hole, and makes them one stop for Tab. `lane` gives the id of a column's button: Up
/// goes from there into the holes, and Enter comes back.
pub(super) fn show(
    ui: &Ui,
    geometry: BoardGeometry,
    round: &Round<ConnectFour>,
    moves: &Moves,
    lane: impl Fn(Column) -> Id,
) {
    let hole = |place: Place| Id::unique((round.header().id, "hole", place));
    let has_focus = |id| ui.memory(|memory| memory.has_focus(id));
    let in_hole = Place::all().find(|&place| has_focus(hole(place)));
    let in_lane = Column::ALL.into_iter().find(|&column| has_focus(lane(column)));
    let mut cursor = in_hole
        .or(in_lane.and_then(|column| next_in(moves.board(), column)))
        .or(moves.last_place())
        .or(next_in(moves.board(), Column::CENTRE));

    if let Some(from) = cursor.filter(|_| focus::keys_reach(ui)) {
        let pressed = |key| focus::shortcut(ui, Modifiers::NONE, key);
        let mut goal = None;
        if in_hole.is_some() {
            let (right, down) = focus::take_arrows(ui);
            cursor = step(from, (right, -down)).or(cursor);
            let goes_back = round.outcome().is_none() && pressed(Key::Enter);
            goal = if goes_back { Some(lane(from.column())) } else { cursor.map(hole) };
        } else if in_lane.is_some() && pressed(Key::ArrowUp) {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            goal = Some(hole(from));
        }
        if let Some(goal) = goal.filter(|&goal| !has_focus(goal)) {
            ui.memory_mut(|memory| memory.request_focus(goal));
        }
        Reader { round, board: moves.board() }.answer_keys(ui, from);
    }
    for place in Place::all() {
        // Tab must find the hole that it leaves from, and no other after it.
        let sense = if cursor == Some(place) { Sense::FOCUSABLE } else { Sense::hover() };
        let response = ui.interact(geometry.cell(place), hole(place), sense);
        access::name_label(&response, &words::hole(round, moves, place));
        focus::ring(ui, &response, geometry.pitch() / 2.0);
    }
}

/// Where the next disc would land, or the top of a full column.
fn next_in(board: Board, column: Column) -> Option<Place> {
    board.landing(column).or(Place::new(column, ROWS - 1))
}

fn step(from: Place, (right, up): Step) -> Option<Place> {
    Place::new(from.column().offset(right)?, from.row().checked_add_signed(up)?)
}

/// The whole line through `place`, from edge to edge.
fn line(place: Place, (right, up): Step) -> Vec<Place> {
    let most = COLUMNS as isize;
    (-most..most).filter_map(|steps| step(place, (right * steps, up * steps))).collect()
}

struct Reader<'a> {
    round: &'a Round<ConnectFour>,
    board: Board,
}

impl Reader<'_> {
    fn answer_keys(&self, ui: &Ui, at: Place) {
        let pressed = |key| focus::shortcut(ui, Modifiers::NONE, key);
        if pressed(Key::A) {
            access::say(ui, self.row(at));
        }
        if pressed(Key::B) {
            access::say(ui, self.whole_board());
        }
        if pressed(Key::C) {
            let holes = self.holes(&line(at, UP));
            access::say(ui, format!("Column {}, from the bottom: {holes}.", at.column()));
        }
        if pressed(Key::D) {
            access::say(ui, DIAGONALS.map(|(way, name)| self.diagonal(at, way, name)).join(" "));
        }
    }

    fn row(&self, at: Place) -> String {
        format!("Row {}, from the left: {}.", at.row() + 1, self.holes(&line(at, ACROSS)))
    }

    fn diagonal(&self, at: Place, way: Step, name: &str) -> String {
        let places = line(at, way);
        let start = words::place(places.first().copied().unwrap_or(at));
        format!("{name} diagonal, from {start}: {}.", self.holes(&places))
    }

    /// The rows that hold a disc, from the bottom.
    fn whole_board(&self) -> String {
        let is_used = |at: &Place| line(*at, ACROSS).iter().any(|&it| self.board.at(it).is_some());
        let rows: Vec<String> =
            Place::in_column(Column::CENTRE).filter(is_used).map(|at| self.row(at)).collect();
        if rows.is_empty() { "The board is empty.".to_owned() } else { rows.join(" ") }
    }

    /// What `places` hold: "2 empty, North, South, empty".
    fn holes(&self, places: &[Place]) -> String {
        let is_empty = |place: &Place| self.board.at(*place).is_none();
        let say = |run: &[Place]| match (self.board.at(run[0]), run.len()) {
            (Some(side), _) => words::name_of(self.round, side).as_str().to_owned(),
            (None, 1) => "empty".to_owned(),
            (None, holes) => format!("{holes} empty"),
        };
        let runs = places.chunk_by(|a, b| is_empty(a) && is_empty(b));
        runs.map(say).collect::<Vec<_>>().join(", ")
    }
}
