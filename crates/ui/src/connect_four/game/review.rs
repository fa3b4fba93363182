//! The review of a finished game: the board at any move, who was winning, and what was thrown away.

use egui::{Key, Modifiers, Rangef, Rect, Ui, Vec2, vec2};
use parlour_games::connect_four::{Column, Moves};
use parlour_play::connect_four::{AnalysisBoard, ColumnScores, Review, Session};

use super::areas::is_wide;
use super::intent::Intent;
use super::review_panel::Panel;
use super::state::BoardState;
use super::{analysis_panel, columns};
use crate::connect_four::board::{BoardGeometry, Discs};
use crate::connect_four::scene::{self, Scene};
use crate::kit::{self, focus, icons, layout};
use crate::theme::{Theme, size, space};

/// The panel's share of the width, and its least and greatest widths.
const PANEL_SHARE: f32 = 0.3;
const PANEL: Rangef = Rangef { min: 344.0, max: 520.0 };
/// Tall enough for a long list of mistakes.
const TALLEST_PANEL: f32 = 760.0;
/// The least width of the panel beside the board on a small screen, and its least height under it.
const SMALL_PANEL: Vec2 = vec2(324.0, 308.0);

/// Shows the game as it stood with `discs` on the board, or the moves being tried out from there.
pub(super) fn show(
    ui: &mut Ui,
    session: &Session,
    game: &BoardState,
    scene: Scene,
    review: &Review,
    discs: usize,
) -> Option<Intent> {
    let room = ui.available_rect_before_wrap();
    let is_wide = is_wide(ui);
    let (geometry, floor, place) = arrange(room, is_wide);
    let middle =
        if is_wide { geometry.rect().left()..=room.right() } else { room.left()..=room.right() };
    scene.paint(ui.painter(), room, middle.into(), floor);
    if let Some(analysis) = &game.analysis {
        let (board, is_watching) = (&analysis.board, game.is_watching());
        tried_board(ui, geometry, session, scene, board, game.falling(ui));
        let panel = |ui: &mut Ui| analysis_panel::show(ui, place, session, analysis, is_watching);
        let pressed = layout::at(ui, place, panel);
        let steps = sideways_steps(ui);
        let step = if steps < 0 { Intent::TakeBack } else { Intent::BestMove };
        let dropped = columns_to_try(ui, geometry, session, board.moves(), Some(&board.scores()));
        return pressed.or(dropped).or((steps != 0).then_some(step));
    }
    let moves = session.moves().first(discs);
    board(ui, geometry, session, scene, review, &moves);

    let (last, panel) =
        (review.moves.len(), Panel { session, scene, review, discs, plainest: game.plainest });
    let pressed = layout::at(ui, place, |ui| match is_wide {
        true => kit::card(ui, |ui| panel.show(ui, place)),
        false => panel.show_small(ui, place),
    });
    let dropped = columns_to_try(ui, geometry, session, &moves, None);
    let steps = sideways_steps(ui);
    let stepped = (steps != 0).then(|| discs.saturating_add_signed(steps).min(last));
    let mut ends = [(Key::Home, 0), (Key::End, last)].into_iter();
    let jumped =
        ends.find(|&(key, _)| focus::shortcut(ui, Modifiers::NONE, key)).map(|(_, end)| end);
    pressed.or(dropped).or(stepped.or(jumped).map(Intent::Review))
}

fn sideways_steps(ui: &Ui) -> isize {
    if focus::keys_reach(ui) { focus::take_sideways(ui) } else { 0 }
}

fn columns_to_try(
    ui: &Ui,
    geometry: BoardGeometry,
    session: &Session,
    moves: &Moves,
    scores: Option<&ColumnScores>,
) -> Option<Intent> {
    if moves.board().is_over() {
        return None;
    }
    let lanes = columns::lanes(ui, geometry, session, moves, scores, false);
    lanes.iter().for_each(|lane| focus::ring(ui, lane, size::RADIUS));
    Column::ALL.into_iter().find(|column| lanes[column.index()].clicked()).map(Intent::Type)
}

fn tried_board(
    ui: &Ui,
    geometry: BoardGeometry,
    session: &Session,
    scene: Scene,
    board: &AnalysisBoard,
    falling: Option<f32>,
) {
    let (round, moves) = (session.round(), board.moves());
    let shown = Discs { falling, ..Discs::still(scene, moves, round.setup().starter) };
    shown.paint(ui.painter(), geometry);
    if falling.is_none() && !moves.board().is_over() {
        if let Some((.., reason)) = board.best() {
            shown.paint_reason(ui.painter(), geometry, reason);
        }
        columns::paint_forecasts(ui, geometry, moves, &board.scores());
    }
    columns::name_holes(ui, geometry, round, moves);
}

/// Where the board stands, the line that it stands on, and the place of the panel.
fn arrange(room: Rect, is_wide: bool) -> (BoardGeometry, f32, Rect) {
    if is_wide {
        let width = PANEL.clamp(room.width() * PANEL_SHARE);
        let (left, right) = room.split_left_right_at_x(room.right() - width - space::L);
        let floor = scene::floor(room);
        let geometry = BoardGeometry::in_room(left.with_max_y(floor).shrink2(Vec2::X * space::S));
        let margin = space::L.max((room.height() - TALLEST_PANEL) / 2.0);
        return (
            geometry,
            floor,
            right.shrink2(Vec2::Y * margin).with_max_x(room.right() - space::L),
        );
    }
    let (table, panel) = if room.width() > room.height() {
        room.split_left_right_at_x(
            room.right() - SMALL_PANEL.x.max(room.width() - room.height()).min(PANEL.max),
        )
    } else {
        room.split_top_bottom_at_y(room.bottom() - SMALL_PANEL.y.max(room.height() - room.width()))
    };
    let geometry = BoardGeometry::in_room(table.shrink2(Vec2::Y * space::XS));
    (geometry, geometry.rect().bottom(), panel.shrink(space::S))
}

fn board(
    ui: &Ui,
    geometry: BoardGeometry,
    session: &Session,
    scene: Scene,
    review: &Review,
    moves: &Moves,
) {
    let round = session.round();
    let mut shown = Discs::still(scene, moves, round.setup().starter);
    let last = moves.len().checked_sub(1).and_then(|index| review.moves.get(index));
    shown.ghost = last.and_then(|last| {
        Some((last.board.landing(last.mistake?.better)?, shown.seat(last.board.to_move())))
    });
    shown.paint(ui.painter(), geometry);
    let reason = last.and_then(|last| last.reason().or_else(|| last.reason_for_better()));
    if let Some(reason) = reason.filter(|_| !moves.board().is_over()) {
        shown.paint_reason(ui.painter(), geometry, reason);
    }
    if let Some((better, _)) = shown.ghost {
        let swatch = Theme::of(ui).colours.brass;
        geometry.ring(ui.painter(), better, swatch.fill);
        let tag = geometry.above(better.column());
        ui.painter().circle_filled(tag.center(), tag.width() / 3.0, swatch.fill);
        kit::paint::letter(
            ui.painter(),
            tag.center(),
            icons::ARROW_DOWN,
            tag.width() / 2.5,
            swatch.ink,
        );
    }
    columns::name_holes(ui, geometry, round, moves);
}
