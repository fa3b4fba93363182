//! The board in its scene, with the players' plates and the pause.

use egui::{Color32, Rect, Ui};
use parlour_games::{Game as _, Seat};
use parlour_play::connect_four::Advice;
use parlour_play::connect_four::Session;

use super::areas::{Areas, Buttons};
use super::intent::{Destination, Intent};
use super::note::Note;
use super::plate::Plate;
use super::state::BoardState;
use super::{columns, status, strip};
use crate::connect_four::board::{self, BoardGeometry, Discs};
use crate::connect_four::scene::Scene;
use crate::kit::{self, Button, icons, layout, motion, text};
use crate::theme::{Theme, space};

const PAUSE_WIDTH: f32 = 280.0;
const VEIL: Color32 = Color32::from_rgba_premultiplied(6, 8, 20, 160);

pub(super) fn show(
    ui: &mut Ui,
    session: &Session,
    game: &mut BoardState,
    scene: Scene,
) -> Option<Intent> {
    let room = ui.available_rect_before_wrap();
    let played = ui.scope(|ui| {
        if game.paused {
            ui.disable();
            ui.set_opacity(1.0);
        }
        stage(ui, room, session, game, scene)
    });
    if game.paused { pause(ui, room) } else { played.inner }
}

fn stage(
    ui: &mut Ui,
    room: Rect,
    session: &Session,
    game: &mut BoardState,
    scene: Scene,
) -> Option<Intent> {
    let areas = Areas::new(ui, room);
    let geometry = areas.geometry;
    scene.paint(ui.painter(), room, areas.middle, areas.floor);
    status::show(ui, &areas, session, scene);
    plates_and_note(ui, &areas, session, game, scene);
    if game.is_concealed(session) {
        board::paint_veiled(ui.painter(), geometry);
    } else {
        position(ui, geometry, session, game, scene);
    }
    let is_open = !session.is_over() && !game.paused && session.awaited_friend().is_none();
    let dropped = is_open.then(|| columns::interact(ui, geometry, session, game));
    let pressed = strip::show(ui, &areas.buttons, session, game);
    // Last, so that a screen reader's swipes reach the columns and the buttons first.
    if !game.is_concealed(session) {
        columns::name_holes(ui, geometry, session.round(), session.moves());
    }
    dropped.flatten().or(pressed)
}

/// The note goes under the first plate, or on a small screen in place of both. A puzzle has no plates.
fn plates_and_note(ui: &mut Ui, areas: &Areas, session: &Session, game: &BoardState, scene: Scene) {
    let note = Note::of(session, game).filter(|_| !game.is_concealed(session));
    let plate = |seat| Plate::new(session, game, scene, seat);
    let ([first, second], scale) = (areas.plates, areas.scale);
    match (&areas.buttons, note) {
        (Buttons::Toolbar(_), Some(note)) => note.show(ui, first.union(second), scale, true),
        (Buttons::Toolbar(_), None) => {
            plate(Seat::FIRST).show_low(ui, first, scale);
            plate(Seat::SECOND).show_low(ui, second, scale);
        }
        (Buttons::Strip(_), note) => {
            let mut top = first.top();
            if session.puzzle().is_none() {
                top = plate(Seat::FIRST).show(ui, first, scale).bottom() + space::S * scale;
                plate(Seat::SECOND).show(ui, second, scale);
            }
            note.inspect(|note| note.show(ui, first.with_min_y(top), scale, false));
        }
    }
}

fn position(ui: &Ui, geometry: BoardGeometry, session: &Session, game: &BoardState, scene: Scene) {
    let painter = ui.painter();
    let (moves, column) = (session.moves(), game.cursor.column);
    let mover = session.position().to_move();
    let can_drop = session.is_players_turn() && !game.is_falling();
    let landing = moves.board().landing(column).filter(|_| can_drop);
    let discs = Discs {
        falling: game.falling(ui),
        ghost: landing.map(|place| (place, mover)),
        lit: game.ended.progress(ui, motion::SLOW),
        ..Discs::still(scene, moves, session.round().setup().starter)
    };
    discs.paint(painter, geometry);
    if let Some(reason) = session.reason().or(session.danger_averted().map(|(_, it)| it)) {
        discs.paint_reason(painter, geometry, reason);
    }
    match session.forecasts().filter(|_| can_drop) {
        Some(scores) => columns::paint_forecasts(ui, geometry, moves, &scores),
        None if can_drop => {
            scene.paint_disc(painter, mover, geometry.above(column).center(), geometry.pitch(), 1.0)
        }
        None => {}
    }
    if let Some(Advice::Play(best, _)) = session.advice()
        && let Some(place) = moves.board().landing(best)
    {
        geometry.ring(painter, place, Theme::of(ui).colours.brass.fill);
    }
}

fn pause(ui: &mut Ui, room: Rect) -> Option<Intent> {
    ui.painter().rect_filled(room, 0.0, VEIL);
    let contents = |ui: &mut Ui| {
        ui.vertical_centered(|ui| {
            text::title(ui, "Paused");
            text::soft(ui, "The clock is stopped.");
        });
        ui.add_space(space::XS);
        let button = |label, icon| Button::new(label).icon(icon).width(ui.available_width());
        let (resume, menu) = (button("Resume", icons::PLAY), button("Menu", icons::LIST));
        let resumed =
            resume.primary().large().autofocus().clicked(ui).then_some(Intent::Pause(false));
        resumed.or(menu.clicked(ui).then_some(Intent::Leave(Destination::Menu)))
    };
    layout::at(ui, room, |ui| layout::page(ui, "pause", PAUSE_WIDTH, |ui| kit::card(ui, contents)))
}
