//! A round as both games show it: the string on top, and under it the picture beside the keys.

use egui::{Rect, Ui, Vec2, vec2};
use parlour_play::hangman::Session;

use super::intent::Intent;
use super::picture::{Picture, Scene};
use super::state::RoundState;
use crate::kit::{Button, Shape, layout};
use crate::theme::{size, space};

/// The room that the sizes below are given for. In more, they grow.
const LEAST_ROOM: Vec2 = vec2(768.0, 516.0);
/// The widest and the tallest that the whole may be, as width over height.
const SHAPES: (f32, f32) = (1.62, 1.25);
/// The height that the keys and what goes with them need.
const LEAST_PANEL: f32 = 304.0;
/// A string longer than this takes the row that Timed Hangman has no field to fill with.
const LONG_STRING: usize = 60;
/// The most of the width that the picture takes.
const PICTURE_SHARE: f32 = 0.44;

/// Draws the round in `room`, and returns what the player asked for, in order.
pub(super) fn show(
    ui: &mut Ui,
    room: Rect,
    session: &Session,
    state: &mut RoundState,
    picture: Picture,
) -> Vec<Intent> {
    let phone = match Shape::of(ui) {
        Shape::Wide => None,
        Shape::Upright => Some(size::PHONE),
        Shape::Sideways => Some(size::PHONE.yx()),
    };
    if let Some(phone) = phone {
        let scale = (room.size() / phone).min_elem().max(1.0);
        let mut view = View { session, scale, intents: Vec::new() };
        view.compact(ui, room, state, picture);
        return view.intents;
    }
    let room = room.shrink(space::L);
    let extent = room.size().min(vec2(room.height() * SHAPES.0, room.width() / SHAPES.1));
    let scale = (extent / LEAST_ROOM).min_elem().max(1.0);
    let room = Rect::from_center_size(room.center(), extent).shrink((scale - 1.0) * space::L);
    let mut view = View { session, scale, intents: Vec::new() };

    if let Some(teams) = session.position().teams() {
        view.projected(ui, room, state, picture, teams);
        return view.intents;
    }
    let gap = space::L * scale.sqrt();
    let game = session.position();
    let is_crowded = game.quiz().is_some() && game.secret().glyphs().count() > LONG_STRING;
    let panel = LEAST_PANEL * scale.powf(0.8) - if is_crowded { size::CONTROL } else { 0.0 };
    let top = room.with_max_y(room.bottom() - gap - panel);
    let below = room.with_min_y(view.question(ui, top, state) + gap);
    let sheet = below.with_max_x(below.left() + below.height().min(below.width() * PICTURE_SHARE));
    view.picture(ui, sheet, state, picture);
    layout::at(ui, below.with_min_x(sheet.right() + gap), |ui| view.panel(ui, state));
    view.intents
}

/// One frame of the round. Its parts are drawn in `question` and `panel`.
pub(super) struct View<'a> {
    pub(super) session: &'a Session,
    pub(super) scale: f32,
    pub(super) intents: Vec<Intent>,
}

impl View<'_> {
    /// Text grows more slowly than the board.
    pub(super) fn text_size(&self, size: f32) -> f32 {
        size * self.scale.powf(0.6)
    }

    pub(super) fn picture(&self, ui: &Ui, sheet: Rect, state: &RoundState, picture: Picture) {
        let (from, since) = state.last_miss;
        Scene::of(ui, picture, self.session.position(), from, since).show(ui, sheet);
    }

    /// Whether there is a field for the whole word, as there is where there is no clock.
    pub(super) fn has_field(&self) -> bool {
        self.session.position().quiz().is_none()
    }

    pub(super) fn button(&mut self, ui: &mut Ui, button: Button<'_>, intent: Intent) {
        if button.clicked(ui) {
            self.intents.push(intent);
        }
    }
}
