//! The board in its scene, with the players' plates and the pause.

use egui::{Color32, Rect, Ui, pos2, vec2};
use parlour_games::{Game as _, Seat};
use parlour_host::connect_four::Advice;

use super::intent::{Exit, Intent};
use super::{Game, columns, controls, plate, status};
use crate::connect_four::board::{self, Discs, Stand};
use crate::connect_four::scene::{self, Scene};
use crate::kit::{self, Button, icons, layout, motion, text};
use crate::theme::{Theme, size, space};

/// A plate's width in the smallest window.
const PLATE: f32 = 164.0;
/// Plates and the status line grow with the window, by this power of its growth.
const GROWTH: f32 = 0.7;
const PAUSE_WIDTH: f32 = 280.0;
const VEIL: Color32 = Color32::from_rgba_premultiplied(6, 8, 20, 160);

pub(super) fn show(ui: &mut Ui, game: &mut Game, scene: Scene) -> Option<Intent> {
    let room = ui.available_rect_before_wrap();
    let played = ui.scope(|ui| {
        if game.paused {
            ui.disable();
            ui.set_opacity(1.0);
        }
        table(ui, room, game, scene)
    });
    if game.paused { pause(ui, room) } else { played.inner }
}

fn table(ui: &mut Ui, room: Rect, game: &mut Game, scene: Scene) -> Option<Intent> {
    let (stage, strip) = room.split_top_bottom_at_y(room.bottom() - controls::STRIP);
    let scale = (room.size() / size::LEAST_WINDOW).min_elem().max(1.0).powf(GROWTH);
    let (top, below) =
        stage.split_top_bottom_at_y(stage.top() + (size::CONTROL + space::S) * scale);
    let floor = scene::floor(room).min(strip.top());
    let stand = Stand::in_room(below.with_max_y(floor).shrink2(vec2(PLATE * scale, 0.0)));
    scene.paint(ui.painter(), room, stand.rect().x_range(), floor);

    status::show(ui, top.with_min_y(top.top() + space::S * scale), &game.table, scene);
    // The plates are above the board's feet, and so can come closer than they do.
    let frame = stand.rect().x_range().shrink(stand.pitch() / 3.0);
    let sides = [room.left()..=frame.min, frame.max..=room.right()];
    for (seat, side) in Seat::all(sides.len()).zip(sides.map(egui::Rangef::from)) {
        let width = (PLATE * scale).min(side.span() - space::S);
        let corner = pos2(side.center() - width / 2.0, below.top() + space::S * scale);
        plate::show(
            ui,
            Rect::from_min_size(corner, vec2(width, below.height())),
            scale,
            game,
            scene,
            seat,
        );
    }
    if game.is_concealed() {
        board::paint_shut(ui.painter(), stand);
    } else {
        position(ui, stand, game, scene);
        columns::name_holes(ui, stand, game.table.session().round(), game.table.moves());
    }
    let is_open = !game.table.session().is_over() && !game.paused;
    let dropped = is_open.then(|| columns::interact(ui, stand, game));
    dropped.flatten().or(controls::strip(ui, strip, game))
}

fn position(ui: &Ui, stand: Stand, game: &Game, scene: Scene) {
    let (table, painter) = (&game.table, ui.painter());
    let (session, moves, column) = (table.session(), table.moves(), game.cursor.column);
    let mover = session.position().to_move();
    let can_drop = !session.is_over() && !table.is_computers_turn() && !game.is_falling();
    let landing = moves.board().landing(column).filter(|_| can_drop);
    let discs = Discs {
        falling: game.falling(ui),
        ghost: landing.map(|place| (place, mover)),
        lit: game.ended.progress(ui, motion::SLOW),
        ..Discs::still(scene, moves, session.round().setup().starter)
    };
    discs.paint(painter, stand);
    match table.forecasts().filter(|_| can_drop) {
        Some(scores) => columns::paint_forecasts(ui, stand, moves, &scores),
        None if can_drop => {
            scene.paint_disc(painter, mover, stand.above(column).center(), stand.pitch(), 1.0)
        }
        None => {}
    }
    if let Some(Advice::Play(best, _)) = table.advice()
        && let Some(place) = moves.board().landing(best)
    {
        stand.ring(painter, place, Theme::of(ui).colours.brass.fill);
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
        resumed.or(menu.clicked(ui).then_some(Intent::Leave(Exit::Menu)))
    };
    layout::at(ui, room, |ui| layout::page(ui, "pause", PAUSE_WIDTH, |ui| kit::card(ui, contents)))
}
