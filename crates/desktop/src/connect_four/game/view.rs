//! The board in its scene, with the players' plates, the status line and the pause.

use egui::{Color32, Rect, Ui, pos2, vec2};
use parlour_games::{Game as _, Outcome, Seat};
use parlour_host::connect_four::Advice;

use super::intent::{Exit, Intent};
use super::{Game, columns, controls, plate, words};
use crate::connect_four::board::{Discs, Stand};
use crate::connect_four::scene::{self, Scene};
use crate::kit::{self, Button, Chip, Tone, icons, layout, motion, text};
use crate::theme::{Theme, size, space};

/// A plate's width in the smallest window.
const PLATE: f32 = 164.0;
/// Plates grow with the window, by this power of its growth.
const GROWTH: f32 = 0.7;
const PAUSE_WIDTH: f32 = 280.0;
/// Dark enough that a pause is no time to think in.
const VEIL: Color32 = Color32::from_rgba_premultiplied(9, 11, 28, 228);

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
    let (status, below) = stage.split_top_bottom_at_y(stage.top() + size::CONTROL + space::XS);
    let scale = (room.size() / size::LEAST_WINDOW).min_elem().max(1.0).powf(GROWTH);
    let floor = scene::floor(room).min(strip.top());
    let stand = Stand::in_room(below.with_max_y(floor).shrink2(vec2(PLATE * scale, 0.0)));
    scene.paint(ui.painter(), room, stand.rect().x_range(), floor);

    status_line(ui, status.with_min_y(status.top() + space::XS), game);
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
    board(ui, stand, game, scene);
    columns::name_holes(ui, stand, game.table.session().round(), game.table.moves());
    let is_open = !game.table.session().is_over() && !game.paused;
    let dropped = is_open.then(|| columns::interact(ui, stand, &game.table, &mut game.cursor));
    dropped.flatten().or(controls::strip(ui, strip, game))
}

fn board(ui: &Ui, stand: Stand, game: &Game, scene: Scene) {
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

fn status_line(ui: &mut Ui, rect: Rect, game: &Game) {
    let round = game.table.session().round();
    let sentence = game.table.advice().map_or_else(|| words::status(&game.table), words::advice);
    let status = Chip::new(sentence.trim_end_matches('.')).large();
    let status = match round.outcome() {
        Some(Outcome::Won(_)) => status.icon(icons::TROPHY).tone(Tone::Brass),
        Some(_) => status.icon(icons::HANDSHAKE).tone(Tone::Brass),
        None if game.table.advice().is_some() => status.icon(icons::LIGHTBULB),
        None => status,
    };
    layout::at(ui, rect, |ui| {
        layout::centred_row(ui, "status", |ui| {
            ui.add(status);
            round.practice().map(|why| ui.add(Chip::practice(why)));
        });
    });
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
