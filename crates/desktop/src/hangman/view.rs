//! A round as both games show it: the string on top, and under it the picture beside the keys.

use egui::{Key, Modifiers, Rect, Ui, Vec2, vec2};

use super::intent::Intent;
use super::live::Live;
use super::picture::{Picture, Scene};
use crate::kit::{Button, focus, layout};
use crate::theme::{size, space};

/// The room that the sizes below are given for. In more, they grow.
const LEAST_ROOM: Vec2 = vec2(768.0, 516.0);
/// The widest and the tallest that the whole may be, as width over height.
const SHAPES: (f32, f32) = (1.62, 1.25);
/// The height that the keys and what goes with them need.
const LEAST_PANEL: f32 = 296.0;
/// A string longer than this takes the row that Timed Hangman has no field to fill with.
const LONG_STRING: usize = 60;
/// The most of the width that the picture takes.
const PICTURE_SHARE: f32 = 0.44;

/// Draws the round in `room`, and returns what the player asked for, in order.
pub(super) fn show(ui: &mut Ui, room: Rect, live: &mut Live, picture: Picture) -> Vec<Intent> {
    let room = room.shrink(space::L);
    let extent = room.size().min(vec2(room.height() * SHAPES.0, room.width() / SHAPES.1));
    let scale = (extent / LEAST_ROOM).min_elem().max(1.0);
    let room = Rect::from_center_size(room.center(), extent).shrink((scale - 1.0) * space::L);
    let mut view = View { scale, intents: Vec::new() };

    let gap = space::L * scale.sqrt();
    let game = live.table.position();
    let is_crowded = game.quiz().is_some() && game.secret().glyphs().count() > LONG_STRING;
    let panel = LEAST_PANEL * scale.powf(0.8) - if is_crowded { size::CONTROL } else { 0.0 };
    let top = room.with_max_y(room.bottom() - gap - panel);
    let below = room.with_min_y(view.question(ui, top, live) + gap);
    let sheet = below.with_max_x(below.left() + below.height().min(below.width() * PICTURE_SHARE));
    let (from, since) = live.last_miss;
    Scene::of(ui, picture, live.table.position(), from, since).show(ui, sheet);
    layout::at(ui, below.with_min_x(sheet.right() + gap), |ui| view.panel(ui, live));
    for (key, intent) in
        [(Key::T, Intent::ScoreTable), (Key::I, Intent::Hint), (Key::L, Intent::ReadOut)]
    {
        if focus::shortcut(ui, Modifiers::COMMAND, key) {
            view.intents.push(intent);
        }
    }
    view.intents
}

/// One frame of the round. Its parts are drawn in `question` and `panel`.
pub(super) struct View {
    pub(super) scale: f32,
    pub(super) intents: Vec<Intent>,
}

impl View {
    /// Text grows more slowly than the board.
    pub(super) fn text_size(&self, size: f32) -> f32 {
        size * self.scale.powf(0.6)
    }

    pub(super) fn button(&mut self, ui: &mut Ui, button: Button<'_>, intent: Intent) {
        if button.clicked(ui) {
            self.intents.push(intent);
        }
    }
}
