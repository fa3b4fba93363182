//! The card at the top of a round: the tip, the boxes, and a line of small print and tools.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Galley, Rect, Ui, Vec2, vec2};

use super::intent::Intent;
use super::state::RoundState;
use super::view::View;
use super::{boxes, wording};
use crate::kit::{Button, Shape, access, card_frame, icons, layout, paint, pick_from};
use crate::theme::{Theme, font, size, space};

const HIDE: &str = "Hide a Word";
/// The distance from one box to the next, in a short word.
const PITCH: f32 = 58.0;
/// How much longer than the mean a line of the tip may be: about a word.
const EVENING_SLACK: f32 = 56.0;

impl View<'_> {
    /// Draws the card at the top of `room`, no taller than it needs, and returns where it ends.
    pub(super) fn question(&mut self, ui: &mut Ui, room: Rect, state: &mut RoundState) -> f32 {
        let game = self.session.position();
        let card = ui.painter().add(egui::Shape::Noop);
        let margin = if Shape::of(ui).is_compact() { space::S } else { space::L };
        let inside = room.shrink2(vec2(margin, margin / 2.0 * self.scale));
        let tip = wording::tip(self.session);
        let tip = tip.map(|tip| self.tip(ui, inside.width(), &tip));
        let tip_ends = inside.top() + tip.as_ref().map_or(0.0, |tip| space::XS + tip.size().y);
        let top = tip_ends + space::XS * self.scale;
        let most = vec2(inside.width(), inside.bottom() - size::CONTROL - top);
        state.lines.fit(game.secret(), most, PITCH * self.scale);
        let tall = state.lines.height().min(most.y);
        let string = inside.with_min_y(top).with_max_y(top + tall);
        if self.session.is_stopped() {
            self.veil(ui, inside.with_max_y(string.bottom()));
        } else {
            if let Some(tip) = tip {
                let at = inside.center_top() + Vec2::Y * space::XS;
                access::passage(
                    ui,
                    tip.rect.translate(at.to_vec2()),
                    ui.scope_id().with("tip"),
                    tip.text(),
                );
                ui.painter().galley(at, tip, Theme::of(ui).colours.ink);
            }
            boxes::show(ui, string, &state.lines, game, &state.drops);
        }

        let foot = inside.with_min_y(string.bottom()).with_max_y(string.bottom() + size::CONTROL);
        let tools_start = self.tools(ui, foot);
        if !self.session.is_stopped() {
            self.caption(ui, foot.with_max_x(tools_start - space::S));
        }
        let whole = room.with_max_y(foot.bottom() + space::XS * self.scale);
        ui.painter().set(card, card_frame(&Theme::of(ui)).inner_margin(0.0).paint(whole));
        whole.bottom()
    }

    /// Stands in for the question while its clock is still, so that it cannot be studied for free.
    fn veil(&self, ui: &Ui, rect: Rect) {
        let (colours, font) = (Theme::of(ui).colours, font::bold(self.text_size(font::HEADING)));
        ui.painter().rect_filled(rect, size::RADIUS, colours.sunken);
        paint::fitted(ui.painter(), rect, Align2::CENTER_CENTER, "Paused", font, colours.ink_soft);
        access::cell(ui, rect, ui.scope_id().with("veil"), "Paused");
    }

    /// Sets the tip in centred lines of even length, and in smaller type if it needs more than one.
    fn tip(&self, ui: &Ui, width: f32, tip: &str) -> Arc<Galley> {
        let set = |size, width| {
            let font = font::regular(self.text_size(size));
            let job = LayoutJob::simple(tip.to_owned(), font, Color32::PLACEHOLDER, width);
            ui.painter().layout_job(LayoutJob { halign: Align::Center, ..job })
        };
        let large = set(font::LEAD, width);
        if large.rows.len() == 1 {
            return large;
        }
        let full = set(font::BODY, width);
        let length: f32 = full.rows.iter().map(|row| row.size.x).sum();
        let even = set(font::BODY, width.min(length / full.rows.len() as f32 + EVENING_SLACK));
        if even.rows.len() == full.rows.len() { even } else { full }
    }

    /// Draws the way to play with others at the right of `room`, and returns where it starts.
    fn tools(&mut self, ui: &mut Ui, room: Rect) -> f32 {
        let is_timed = self.session.position().quiz().is_some();
        let button = Button::new(if is_timed { HIDE } else { "With Friends" }).small();
        let is_wide = Shape::of(ui) == Shape::Wide;
        let button = if is_wide { button.icon(icons::USERS).quiet() } else { button };
        let button = layout::at(ui, room, |ui| layout::right_row(ui, "tools", |ui| ui.add(button)));
        self.intents.extend(match is_timed {
            true => button.clicked().then_some(Intent::HideWord),
            false => pick_from(&button, [(HIDE, Intent::HideWord), ("Teams", Intent::Teams)]),
        });
        button.rect.left()
    }

    /// The absent letters, or the word's topic and length. Where one line is too short for that, the
    /// type is smaller, and then each half has a line.
    fn caption(&self, ui: &Ui, room: Rect) {
        let (colours, setup) = (Theme::of(ui).colours, self.session.round().setup());
        let size = self.text_size(font::BODY);
        let ([line, stacked], large, colour) = match &setup.quiz {
            Some(quiz) => {
                ([" ", "\n"].map(|it| wording::absent(quiz, it)), font::bold(size), colours.ink)
            }
            None => {
                let words = [" · ", "\n"].map(|it| wording::origin(setup, it));
                (words, font::regular(size), colours.ink_soft)
            }
        };
        let fits = |text: &str, font: &FontId| {
            text.lines().all(|it| !paint::line(ui.painter(), it, font.clone(), room.width()).elided)
        };
        let font = if fits(&line, &large) { large } else { FontId { size: font::SMALL, ..large } };
        let shown = if !fits(&line, &font) && fits(&stacked, &font) { &stacked } else { &line };
        let place = paint::wrapped(ui.painter(), room, Align2::LEFT_CENTER, shown, font, colour);
        access::cell(ui, place, ui.scope_id().with("caption"), &line);
    }
}
