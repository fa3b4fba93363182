//! A round on a phone: the string, the picture beside how it stands, and the keys.

use egui::{Label, Rect, Ui, Vec2};

use super::picture::Picture;
use super::state::RoundState;
use super::view::View;
use super::wording;
use crate::kit::{Chip, Keyboard, Shape, layout};
use crate::theme::{Theme, font, size, space};

const GAP: f32 = space::S;
/// The height of the field or the hint, with the gap over it.
const ROW: f32 = size::CONTROL + GAP;
/// The height of a row of keys, where there is room for more than the least.
const TALL_KEY: f32 = 54.0;
/// The least height of the picture, and the height at which what is beside it is set large.
const PICTURE: (f32, f32) = (96.0, 156.0);
/// The most of a column's width that the picture takes.
const PICTURE_SHARE: f32 = 0.5;
/// The share of a sideways screen's width that the string takes.
const STRING_SHARE: f32 = 0.44;
/// The most width of the whole, as a multiple of its height.
const WIDEST: f32 = 2.2;
/// On a sideways screen, a string or a tip longer than these leaves no room for the picture under it.
const LONG: (usize, usize) = (24, 90);

impl View<'_> {
    pub(super) fn compact(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        state: &mut RoundState,
        picture: Picture,
    ) {
        let room = room.shrink(GAP);
        if Shape::of(ui) == Shape::Upright {
            self.upright(ui, room, state, picture);
        } else {
            let spare = (room.width() - room.height() * WIDEST).max(0.0);
            self.sideways(ui, room.shrink2(Vec2::X * spare / 2.0), state, picture);
        }
    }

    fn upright(&mut self, ui: &mut Ui, room: Rect, state: &mut RoundState, picture: Picture) {
        let keys = Keyboard::new(&Theme::of(ui), self.session.position().alphabet()).row_count();
        let rows = if self.has_field() { 2.0 * ROW } else { ROW };
        let controls = |key: f32| keys as f32 * key + rows;
        let under = GAP + PICTURE.0 + GAP + controls(size::CONTROL);
        let top = self.question(ui, room.with_max_y(room.bottom() - under), state) + GAP;
        // What the string leaves goes first to the picture, and then to the keys.
        let spare = room.bottom() - top - PICTURE.1 - GAP;
        let controls = spare.clamp(controls(size::CONTROL), controls(TALL_KEY * self.scale));
        let foot = room.with_min_y(room.bottom() - controls);
        self.standing(ui, room.with_min_y(top).with_max_y(foot.top() - GAP), state, picture);
        layout::at(ui, foot, |ui| self.controls(ui, state, true));
    }

    fn sideways(&mut self, ui: &mut Ui, room: Rect, state: &mut RoundState, picture: Picture) {
        let game = self.session.position();
        let (left, right) = room.split_left_right_at_fraction(STRING_SHARE);
        let right = right.with_min_x(right.left() + GAP);
        let is_long = game.secret().glyphs().count() > LONG.0
            || wording::tip(self.session).is_some_and(|tip| tip.chars().count() > LONG.1);
        if !is_long {
            let card = left.with_max_y(left.bottom() - GAP - PICTURE.0);
            let top = self.question(ui, card, state) + GAP;
            self.standing(ui, left.with_min_y(top), state, picture);
            return layout::at(ui, right, |ui| self.controls(ui, state, true));
        }
        // The picture goes over the keys, which then have room for only one row under them.
        let moves_hint = self.has_field() && !self.session.is_over();
        let card = left.with_max_y(left.bottom() - if self.has_field() { ROW } else { 0.0 });
        self.question(ui, card, state);
        let (over, under) = right.split_top_bottom_at_y(right.top() + PICTURE.0 * self.scale);
        self.standing(ui, over, state, picture);
        let under = under.with_min_y(under.top() + GAP);
        layout::at(ui, under, |ui| self.controls(ui, state, !moves_hint));
        if moves_hint {
            let row = left.with_min_y(left.bottom() - size::CONTROL);
            layout::at(ui, row, |ui| layout::row(ui, |ui| self.hint(ui, state)));
        }
    }

    /// The picture, and beside it the status, the clock and the chances.
    fn standing(&self, ui: &mut Ui, room: Rect, state: &RoundState, picture: Picture) {
        if let Some(teams) = self.session.position().teams() {
            return self.team_standing(ui, room, state, picture, teams);
        }
        let width = room.height().min(room.width() * PICTURE_SHARE);
        let sheet = room.with_max_x(room.left() + width);
        self.picture(ui, sheet, state, picture);
        let is_roomy = room.height() >= PICTURE.1;
        layout::middle(ui, "standing", room.with_min_x(sheet.right() + space::M), |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
            ui.horizontal_wrapped(|ui| {
                let status = self.status(ui, if is_roomy { font::HEADING } else { font::LEAD });
                ui.add(Label::new(status).extend());
                if let Some(clock) = self.clock() {
                    ui.add(if is_roomy { clock.large() } else { clock });
                }
            });
            if !self.session.is_over() {
                ui.horizontal_wrapped(|ui| self.chances(ui, is_roomy));
            }
            if let Some(why) = self.session.round().practice() {
                ui.add(Chip::practice(why));
            }
        });
    }
}
