//! The card at the top of a round: the tip, the boxes, and a line of small print and tools.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, Galley, Rect, Ui, Vec2, vec2};

use super::intent::Intent;
use super::state::RoundState;
use super::view::View;
use super::{boxes, wording};
use crate::frame::Command;
use crate::kit::{Button, Shape, access, card_frame, icons, layout, paint};
use crate::theme::{Theme, font, size, space};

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
        self.foot(ui, foot);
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

    fn foot(&mut self, ui: &mut Ui, room: Rect) {
        let (colours, game) = (Theme::of(ui).colours, self.session.position());
        let is_compact = Shape::of(ui).is_compact();
        let mut tools = vec![("Hide a Word", icons::USERS, Intent::HideWord)];
        if game.quiz().is_none() {
            tools.push(("Teams", icons::FLAG, Intent::Teams));
        }
        // On a phone these are left to the menus.
        match game.quiz() {
            _ if is_compact || game.teams().is_some() => {}
            Some(_) => tools.push(("Options", icons::SLIDERS_HORIZONTAL, Command::Options.into())),
            None => tools.push(("Score Table", icons::TROPHY, Command::Scores.into())),
        }
        let tools_start = layout::at(ui, room, |ui| {
            layout::right_row(ui, "tools", |ui| {
                let start = ui.cursor().left();
                for (label, icon, intent) in tools {
                    let tool = match (Shape::of(ui), &intent) {
                        (Shape::Wide, _) => Button::new(label).small().icon(icon).quiet(),
                        // Two labels would leave the caption no room.
                        (Shape::Sideways, Intent::HideWord) if game.quiz().is_none() => {
                            Button::icon_only(icons::EYE_SLASH, label)
                        }
                        _ => Button::new(label).small(),
                    };
                    self.button(ui, tool, intent);
                }
                start
            })
        });
        if self.session.is_stopped() {
            return;
        }
        let size = self.text_size(font::BODY);
        let (caption, font, colour) = match game.quiz() {
            Some(quiz) => (wording::absent(quiz), font::bold(size), colours.ink),
            None => (
                wording::origin(self.session.round().setup()),
                font::regular(size),
                colours.ink_soft,
            ),
        };
        let place = room.with_max_x(tools_start - space::S);
        let fits = !paint::line(ui.painter(), &caption, font.clone(), place.width()).elided;
        let font = if fits { font } else { egui::FontId { size: font::SMALL, ..font } };
        let place =
            paint::wrapped(ui.painter(), place, Align2::LEFT_CENTER, &caption, font, colour);
        access::cell(ui, place, ui.scope_id().with("caption"), &caption);
    }
}
