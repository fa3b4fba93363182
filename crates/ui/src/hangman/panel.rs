//! Beside the picture: how the round stands, the keys, the field for the whole word, and the hint.

use egui::{Key, Label, Modifiers, Rect, RichText, Ui, Vec2, vec2};
use parlour_games::hangman::{Known, countdown};
use parlour_games::wordle::Mark;
use parlour_games::{Letter, Outcome};

use super::intent::Intent;
use super::state::{LAST_SECONDS, RoundState};
use super::view::View;
use super::{ending, wording};
use crate::frame::Command;
use crate::kit::{
    Button, Chip, KeyFace, Keyboard, Press, Shape, TextField, Tone, focus, icons, layout,
};
use crate::theme::{Theme, font, size, space};

/// The size of a dot for a chance, and the most dots shown.
const DOT: (f32, usize) = (13.0, 12);

impl View<'_> {
    pub(super) fn panel(&mut self, ui: &mut Ui, state: &mut RoundState) {
        layout::row(ui, |ui| {
            ui.label(self.status(ui, font::HEADING + space::XS));
            if let Some(clock) = self.clock() {
                ui.add_space(space::XS);
                ui.add(clock.large());
            }
            if let Some(why) = self.session.round().practice() {
                ui.add(Chip::practice(why));
            }
        });
        if !self.session.is_over() {
            ui.horizontal(|ui| self.chances(ui, true));
        }
        self.controls(ui, state, true);
    }

    /// Fills what is left of `ui` with the keys over the field and the hint, or with the ending.
    pub(super) fn controls(&mut self, ui: &mut Ui, state: &mut RoundState, has_hint: bool) {
        if self.session.is_over() {
            // Its buttons need ids of their own, or the next round's would inherit their focus.
            let shown = ui
                .push_id("ending", |ui| ending::show(ui, self.session, state, self.text_size(1.0)));
            self.intents.extend(shown.inner);
            return;
        }
        let room = ui.available_rect_before_wrap();
        let rows = (f32::from(self.has_field()) + f32::from(has_hint)) * (size::CONTROL + space::S);
        let (keys, rows) = room.split_top_bottom_at_y(room.bottom() - rows);
        // On a phone the keys reach into the margins.
        let reach = if Shape::of(ui).is_compact() { space::S - size::STROKE } else { 0.0 };
        self.keyboard(ui, keys.expand2(Vec2::X * reach));
        layout::at(ui, rows.with_min_y(rows.top() + space::S), |ui| {
            ui.spacing_mut().item_spacing.y = space::S;
            if self.has_field() {
                layout::row(ui, |ui| self.whole_word(ui, state));
            }
            if has_hint {
                layout::row(ui, |ui| self.hint(ui, state));
            }
        });
    }

    pub(super) fn status(&self, ui: &Ui, size: f32) -> RichText {
        let colours = Theme::of(ui).colours;
        let outcome = self.session.round().outcome();
        let colour = match outcome {
            None => colours.info,
            Some(Outcome::Won(_)) => colours.good,
            Some(_) => colours.bad,
        };
        RichText::new(wording::status(outcome)).font(font::bold(self.text_size(size))).color(colour)
    }

    pub(super) fn clock(&self) -> Option<Chip<'static>> {
        let left = countdown(self.session.time_left()?);
        let tone = if left.as_secs() <= LAST_SECONDS { Tone::Bad } else { Tone::Plain };
        Some(Chip::clock("Time left", left).tone(tone))
    }

    pub(super) fn chances(&self, ui: &mut Ui, with_dots: bool) {
        let (colours, game) = (Theme::of(ui).colours, self.session.position());
        let label = format!("Chances left: {}", game.chances_left());
        ui.label(RichText::new(label).font(font::bold(self.text_size(font::BODY))));
        let (side, dots) = (self.text_size(DOT.0), game.chances());
        let length = dots as f32 * (side + space::XS);
        if !with_dots || dots > DOT.1 || length > ui.max_rect().width() {
            return;
        }
        let (_, row) = ui.allocate_space(vec2(length, side));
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

    fn keyboard(&mut self, ui: &mut Ui, room: Rect) {
        let game = self.session.position();
        let face = |letter: Letter| match game.known(letter).filter(|_| !self.session.is_stopped())
        {
            None => KeyFace::FRESH,
            Some(Known::Hit) => KeyFace { mark: Some(Mark::Green), enabled: false },
            Some(Known::Miss) => KeyFace { mark: Some(Mark::Grey), enabled: false },
            Some(Known::Absent) => KeyFace { mark: None, enabled: false },
        };
        for press in Keyboard::new(&Theme::of(ui), game.alphabet()).show(ui, room, face) {
            if let Press::Letter(letter) = press {
                self.intents.push(Intent::Letter(letter));
            }
        }
    }

    fn whole_word(&mut self, ui: &mut Ui, state: &mut RoundState) {
        const BUTTON: f32 = 96.0;
        let typed = &mut state.whole_word;
        let width = ui.available_width() - BUTTON - ui.spacing().item_spacing.x;
        let field =
            TextField::new("Whole word", typed).hint(match self.session.position().teams() {
                Some(_) => "The whole word",
                None if Shape::of(ui).is_compact() => "Whole word: one try only",
                None => "The whole word: a wrong guess loses",
            });
        let field = field.width(width).limit(usize::MAX).show(ui);
        if field.response.changed() {
            state.refusal = None;
        }
        if focus::shortcut(ui, Modifiers::COMMAND, Key::G) {
            field.response.request_focus();
        }
        let guess = Button::new("Guess").primary().width(BUTTON).enabled(!typed.trim().is_empty());
        if guess.clicked(ui) || (field.submitted && focus::is_uncovered(ui)) {
            self.intents.push(Intent::WholeWord);
        }
    }

    pub(super) fn hint(&mut self, ui: &mut Ui, state: &RoundState) {
        self.button(ui, Button::new("Hint").icon(icons::LIGHTBULB), Command::Hint.into());
        let colours = Theme::of(ui).colours;
        let advice = wording::hint(self.session);
        let (words, colour) = match (state.refusal.as_deref(), advice.as_deref()) {
            _ if self.session.is_stopped() => return,
            (Some(refusal), _) => (refusal, colours.bad),
            (None, Some(advice)) => (advice, colours.ink),
            (None, None) => return,
        };
        let words = RichText::new(words).size(self.text_size(font::SMALL)).color(colour);
        ui.add(Label::new(words).wrap());
    }
}
