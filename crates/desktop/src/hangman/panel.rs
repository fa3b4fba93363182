//! Beside the picture: how the round stands, the keys, the field for the whole word, and the hint.

use egui::{Key, Label, Modifiers, Rect, RichText, Ui, Vec2, vec2};
use parlour_games::hangman::{Hangman, Known, countdown};
use parlour_games::wordle::Mark;
use parlour_games::{Game, Letter, Outcome};
use parlour_host::hangman::Table;

use super::intent::Intent;
use super::live::{LAST_SECONDS, Live};
use super::view::View;
use super::{ending, wording};
use crate::kit::{Button, Chip, KeyFace, Keyboard, Press, TextField, Tone, focus, icons, layout};
use crate::theme::{Theme, font, size, space};

/// The size of a dot for a chance, and the most dots shown.
const DOT: (f32, usize) = (13.0, 12);

impl View {
    pub(super) fn panel(&mut self, ui: &mut Ui, live: &mut Live) {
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
