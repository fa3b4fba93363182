//! A round as both games show it: the string on top, and under it the picture beside the keys.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Color32, Galley, Key, Label, Modifiers, Rect, RichText, Ui, Vec2, vec2};
use parlour_games::hangman::{Hangman, Known, countdown};
use parlour_games::wordle::Mark;
use parlour_games::{Game, Letter, Outcome};
use parlour_host::hangman::Table;

use super::boxes;
use super::intent::Intent;
use super::live::Live;
use super::picture::{Picture, Scene};
use super::{ending, wording};
use crate::kit::{
    Button, Chip, KeyFace, Keyboard, Press, TextField, Tone, access, card_frame, focus, icons,
    layout, paint,
};
use crate::theme::{Theme, font, size, space};

/// The room that the sizes below are given for. In more, they grow.
const LEAST_ROOM: Vec2 = vec2(768.0, 516.0);
/// The widest and the tallest that the whole may be, as width over height.
const SHAPES: (f32, f32) = (1.62, 1.25);
/// The distance from one box to the next, in a short word.
const PITCH: f32 = 58.0;
/// The height that the keys and what goes with them need.
const LEAST_PANEL: f32 = 296.0;
/// A string longer than this takes the row that Timed Hangman has no field to fill with.
const LONG_STRING: usize = 60;
/// The most of the width that the picture takes.
const PICTURE_SHARE: f32 = 0.44;
/// The size of a dot for a chance, and the most dots shown.
const DOT: (f32, usize) = (13.0, 12);
/// The countdown turns red and ticks from this many seconds.
pub(super) const LAST_SECONDS: u64 = 10;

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
    let below = room.with_min_y(view.string_card(ui, top, live) + gap);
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

struct View {
    scale: f32,
    intents: Vec<Intent>,
}

impl View {
    /// Text grows more slowly than the board.
    fn text_size(&self, size: f32) -> f32 {
        size * self.scale.powf(0.6)
    }

    fn button(&mut self, ui: &mut Ui, button: Button<'_>, intent: Intent) {
        if button.clicked(ui) {
            self.intents.push(intent);
        }
    }

    /// Draws the card at the top of `room`, no taller than it needs, and returns where it ends.
    fn string_card(&mut self, ui: &mut Ui, room: Rect, live: &Live) -> f32 {
        let game = live.table.position();
        let card = ui.painter().add(egui::Shape::Noop);
        let inside = room.shrink2(vec2(space::L, space::S * self.scale));
        let tip = game.quiz().map(|quiz| self.tip(ui, inside.width(), &quiz.tip));
        let tip_ends = inside.top() + tip.as_ref().map_or(0.0, |tip| space::XS + tip.size().y);
        let top = tip_ends + space::XS * self.scale;
        let most = vec2(inside.width(), inside.bottom() - size::CONTROL - top);
        let tall = boxes::height(game.secret(), most, PITCH * self.scale);
        let string = inside.with_min_y(top).with_max_y(top + tall);
        if live.is_paused() {
            self.veil(ui, inside.with_max_y(string.bottom()));
        } else {
            if let Some(tip) = tip {
                let at = inside.center_top() + Vec2::Y * space::XS;
                access::cell(ui, tip.rect.translate(at.to_vec2()), ui.id().with("tip"), tip.text());
                ui.painter().galley(at, tip, Theme::of(ui).colours.ink);
            }
            boxes::show(ui, string, PITCH * self.scale, game, &live.drops);
        }

        let foot = inside.with_min_y(string.bottom()).with_max_y(string.bottom() + size::CONTROL);
        self.foot(ui, foot, live);
        let whole = room.with_max_y(foot.bottom() + space::XS * self.scale);
        ui.painter().set(card, card_frame(&Theme::of(ui)).inner_margin(0.0).paint(whole));
        whole.bottom()
    }

    /// Stands in for the question while its clock is still, so that it cannot be studied for free.
    fn veil(&self, ui: &Ui, rect: Rect) {
        let (colours, font) = (Theme::of(ui).colours, font::bold(self.text_size(font::HEADING)));
        ui.painter().rect_filled(rect, size::RADIUS, colours.sunken);
        paint::fitted(
            ui.painter(),
            rect,
            egui::Align2::CENTER_CENTER,
            "Paused",
            font,
            colours.ink_soft,
        );
        access::cell(ui, rect, ui.id().with("veil"), "Paused");
    }

    /// Sets the tip in centred lines, and in smaller type if it needs more than one.
    fn tip(&self, ui: &Ui, width: f32, tip: &str) -> Arc<Galley> {
        let set = |size| {
            let font = font::regular(self.text_size(size));
            let job = LayoutJob::simple(format!("Tip: {tip}"), font, Color32::PLACEHOLDER, width);
            ui.painter().layout_job(LayoutJob { halign: Align::Center, ..job })
        };
        let large = set(font::LEAD);
        if large.rows.len() == 1 { large } else { set(font::BODY) }
    }

    fn foot(&mut self, ui: &mut Ui, room: Rect, live: &Live) {
        let (colours, game) = (Theme::of(ui).colours, live.table.position());
        let second = match game.quiz() {
            Some(_) => ("Options", icons::SLIDERS_HORIZONTAL, Intent::Options),
            None => ("Score Table", icons::TROPHY, Intent::ScoreTable),
        };
        let tools = [("Hide a Word", icons::USERS, Intent::HideWord), second];
        let tools_start = layout::at(ui, room, |ui| {
            layout::right_row(ui, "tools", |ui| {
                let start = ui.cursor().left();
                for (label, icon, intent) in tools {
                    self.button(ui, Button::new(label).icon(icon).quiet().small(), intent);
                }
                start
            })
        });
        if live.is_paused() {
            return;
        }
        let size = self.text_size(font::BODY);
        let (caption, font, colour) = match game.quiz() {
            Some(quiz) => (wording::absent(quiz), font::bold(size), colours.ink),
            None => (
                wording::origin(live.table.session().round().setup()),
                font::regular(size),
                colours.ink_soft,
            ),
        };
        let place = room.with_max_x(tools_start - space::S);
        let place =
            paint::fitted(ui.painter(), place, egui::Align2::LEFT_CENTER, &caption, font, colour);
        access::cell(ui, place, ui.id().with("caption"), &caption);
    }

    fn panel(&mut self, ui: &mut Ui, live: &mut Live) {
        layout::row(ui, |ui| self.status(ui, &live.table));
        if live.table.session().is_over() {
            // Its buttons need ids of their own, or the next round's would inherit their focus.
            let shown = ui.push_id("ending", |ui| ending::show(ui, live, self.text_size(1.0)));
            self.intents.extend(shown.inner);
            return;
        }
        let game = live.table.position();
        ui.horizontal(|ui| self.chances(ui, game));
        let room = ui.available_rect_before_wrap();
        let row = size::CONTROL + space::S;
        let rows = if game.quiz().is_some() { 1.0 } else { 2.0 };
        let (keys, rows) = room.split_top_bottom_at_y(room.bottom() - rows * row);
        self.keyboard(ui, keys, live);
        layout::at(ui, rows.with_min_y(rows.top() + space::S), |ui| {
            ui.spacing_mut().item_spacing.y = space::S;
            if live.table.position().quiz().is_none() {
                layout::row(ui, |ui| self.whole_word(ui, live));
            }
            layout::row(ui, |ui| self.hint(ui, live));
        });
    }

    fn status(&self, ui: &mut Ui, table: &Table) {
        let colours = Theme::of(ui).colours;
        let outcome = table.position().outcome();
        let colour = match outcome {
            None => colours.info,
            Some(Outcome::Won(_)) => colours.good,
            Some(_) => colours.bad,
        };
        let font = font::bold(self.text_size(font::HEADING + space::XS));
        ui.label(RichText::new(wording::status(outcome)).font(font).color(colour));
        if let Some(left) = table.time_left().map(countdown) {
            let tone = if left.as_secs() <= LAST_SECONDS { Tone::Bad } else { Tone::Plain };
            ui.add_space(space::XS);
            ui.add(Chip::clock("Time left", left).tone(tone).large());
        }
        if let Some(why) = table.session().round().practice() {
            ui.add(Chip::practice(why));
        }
    }

    fn chances(&self, ui: &mut Ui, game: &Hangman) {
        let colours = Theme::of(ui).colours;
        let label = format!("Chances left: {}", game.chances_left());
        ui.label(RichText::new(label).font(font::bold(self.text_size(font::BODY))));
        let (side, dots) = (self.text_size(DOT.0), game.chances());
        if dots > DOT.1 {
            return;
        }
        let (_, row) = ui.allocate_space(vec2(dots as f32 * (side + space::XS), side));
        for dot in 0..dots {
            let centre = row.left_center() + Vec2::X * (dot as f32 + 0.5) * (side + space::XS);
            if dot < game.chances_left() {
                ui.painter().circle_filled(centre, side / 2.0, colours.accent.fill);
            } else {
                let edge = (size::HAIRLINE, colours.outline);
                ui.painter().circle_stroke(centre, side / 2.0 - size::HAIRLINE, edge);
            }
        }
    }

    fn keyboard(&mut self, ui: &mut Ui, room: Rect, live: &Live) {
        let game = live.table.position();
        let face = |letter: Letter| match game.known(letter).filter(|_| !live.is_paused()) {
            None => KeyFace::FRESH,
            Some(Known::Hit) => KeyFace { mark: Some(Mark::Green), enabled: false },
            Some(Known::Miss) => KeyFace { mark: Some(Mark::Grey), enabled: false },
            Some(Known::Absent) => KeyFace { mark: None, enabled: false },
        };
        let alphabet = live.table.keys().iter().copied().collect();
        for press in Keyboard::new(&Theme::of(ui), &alphabet).show(ui, room, face) {
            if let Press::Letter(letter) = press {
                self.intents.push(Intent::Letter(letter));
            }
        }
    }

    fn whole_word(&mut self, ui: &mut Ui, live: &mut Live) {
        const BUTTON: f32 = 96.0;
        let typed = &mut live.whole_word;
        let width = ui.available_width() - BUTTON - ui.spacing().item_spacing.x;
        let field = TextField::new("Whole word", typed).hint("The whole word: a wrong guess loses");
        let field = field.width(width).limit(usize::MAX).show(ui);
        if field.response.changed() {
            live.refusal = None;
        }
        if focus::shortcut(ui, Modifiers::COMMAND, Key::G) {
            field.response.request_focus();
        }
        let guess = Button::new("Guess").primary().width(BUTTON).enabled(!typed.trim().is_empty());
        if guess.clicked(ui) || (field.submitted && focus::is_uncovered(ui)) {
            self.intents.push(Intent::WholeWord);
        }
    }

    fn hint(&mut self, ui: &mut Ui, live: &Live) {
        self.button(ui, Button::new("Hint").icon(icons::LIGHTBULB), Intent::Hint);
        let colours = Theme::of(ui).colours;
        let (words, colour) = match (live.refusal.as_deref(), live.hint.words()) {
            _ if live.is_paused() => return,
            (Some(refusal), _) => (refusal, colours.bad),
            (None, Some(advice)) => (advice, colours.ink),
            (None, None) if live.is_ranked() => {
                ("A hint makes the round practice.", colours.ink_soft)
            }
            (None, None) => return,
        };
        let words = RichText::new(words).size(self.text_size(font::SMALL)).color(colour);
        ui.add(Label::new(words).wrap());
    }
}
