//! The hidden string: a box for each letter.

use egui::{Id, Pos2, Rect, ScrollArea, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use parlour_games::hangman::{Glyph, Hangman};
use parlour_games::{Game, Letter, Outcome};

use super::lines::{LINE, Lines, length, width};
use super::wording;
use crate::kit::motion::{self, STEADY};
use crate::kit::{Moment, access, layout, paint};
use crate::theme::{Theme, font, size};

/// Lengths are in pitches: the distance from one box to the next.
const BOX: Vec2 = vec2(0.9, 1.14);
const LETTER: f32 = 0.62;
const SIGN: f32 = 0.78;
const CORNER: f32 = 0.14;
/// How far a letter falls, and how high a winning one hops.
const FALL: f32 = 0.9;
const HOP: f32 = 0.22;
/// Seconds between one letter's movement and the next, and the most for all of them.
const RIPPLE: (f32, f32) = (0.05, 0.3);

/// What is moving in the boxes.
#[derive(Clone, Debug, Default)]
pub(super) struct Drops {
    /// The letters found, and when. Typing is quicker than a drop, so several may be in the air.
    pub(super) found: Vec<(Letter, Moment)>,
    /// When the round ended.
    pub(super) ended: Moment,
}

/// The id under which the whole pattern takes the focus.
pub(super) fn pattern_id() -> Id {
    Id::unique("pattern")
}

/// Draws the boxes in the middle of `room`.
pub(super) fn show(ui: &mut Ui, room: Rect, lines: &Lines, game: &Hangman, drops: &Drops) {
    let (pitch, tall, is_heard) = (lines.pitch, lines.height(), access::is_listening(ui));
    if is_heard {
        // It gives up the focus at the end, or it would be read out after the result has said it.
        let id = if game.outcome().is_some() { pattern_id().with("over") } else { pattern_id() };
        access::passage(ui, room, id, &format!("Pattern: {}", wording::pattern(game)));
    }
    let glyphs: Vec<Glyph<'_>> = game.secret().glyphs().collect();
    let draw = |ui: &Ui, top: f32| {
        let letters = glyphs.iter().filter(|glyph| glyph.letter.is_some()).count();
        let mut boxes = Boxes { ui, game, drops, pitch, letters, number: 0, is_heard };
        for (row, line) in lines.of(&glyphs).enumerate() {
            let y = top + (row as f32 + 0.5) * LINE * pitch;
            boxes.line(line, pos2(room.center().x - length(line) * pitch / 2.0, y));
        }
    };
    if tall <= room.height() + size::HAIRLINE {
        draw(ui, room.center().y - tall / 2.0);
    } else {
        layout::at(ui, room, |ui| {
            ScrollArea::vertical().id_salt("boxes").show(ui, |ui| {
                let (_, all) = ui.allocate_space(vec2(ui.available_width(), tall));
                draw(ui, all.top());
            });
        });
    }
}

struct Boxes<'a> {
    ui: &'a Ui,
    game: &'a Hangman,
    drops: &'a Drops,
    pitch: f32,
    letters: usize,
    /// How many boxes have been drawn.
    number: usize,
    /// Whether a screen reader wants their names.
    is_heard: bool,
}

impl Boxes<'_> {
    fn line(&mut self, line: &[Glyph<'_>], mut at: Pos2) {
        for &glyph in line {
            let across = width(glyph) * self.pitch;
            let centre = at + vec2(across / 2.0, 0.0);
            at.x += across;
            if glyph.letter.is_some() {
                self.number += 1;
                self.letter(glyph, Rect::from_center_size(centre, BOX * self.pitch));
            } else if !glyph.is_space() {
                self.sign(glyph, centre);
            }
        }
    }

    /// Punctuation sits on the letters' baseline, or a full stop would float.
    fn sign(&self, glyph: Glyph<'_>, centre: Pos2) {
        let painter = self.ui.painter();
        let set = |text| paint::line(painter, text, font::bold(SIGN * self.pitch), f32::INFINITY);
        let sign = set(glyph.text);
        let middle = vec2(sign.size().x / 2.0, set("H").mesh_bounds.center().y);
        painter.galley(centre - middle, sign, Theme::of(self.ui).colours.ink);
    }

    fn letter(&self, glyph: Glyph<'_>, rect: Rect) {
        let Self { ui, game, drops, pitch, letters, number, is_heard } = *self;
        let (colours, is_over) = (Theme::of(ui).colours, game.outcome().is_some());
        if is_heard {
            let state = match (game.shows(glyph), is_over) {
                (true, _) => glyph.capital(),
                (false, false) => "blank".to_owned(),
                (false, true) => format!("{}, not found", glyph.capital()),
            };
            access::cell(ui, rect, Id::unique(("box", number)), &format!("Box {number}: {state}"));
        }
        if !ui.is_rect_visible(rect) {
            return;
        }

        let edge = Stroke::new(size::HAIRLINE, colours.outline);
        ui.painter().rect(rect, self.radius(), colours.sunken, edge, StrokeKind::Inside);
        let delay = number as f32 * RIPPLE.0.min(RIPPLE.1 / letters as f32);
        if game.shows(glyph) {
            self.tile(glyph, rect, delay);
        } else if is_over {
            let ink = colours.bad.gamma_multiply(drops.ended.after(delay).progress(ui, STEADY));
            paint::letter(ui.painter(), rect.center(), &glyph.capital(), LETTER * pitch, ink);
        }
    }

    fn radius(&self) -> f32 {
        size::RADIUS.min(CORNER * self.pitch)
    }

    /// A letter that was found drops into its box, and hops if the round is won.
    fn tile(&self, glyph: Glyph<'_>, rect: Rect, delay: f32) {
        let Self { ui, game, drops, pitch, .. } = *self;
        let found = drops.found.iter().find(|(letter, _)| Some(*letter) == glyph.letter);
        let was_tried = glyph.letter.and_then(|letter| game.known(letter)).is_some();
        let fallen = match found {
            Some((_, moment)) => moment.after(delay / 2.0).progress(ui, STEADY),
            None if was_tried => 1.0,
            None => drops.ended.after(delay).progress(ui, STEADY),
        };
        let has_won = matches!(game.outcome(), Some(Outcome::Won(_)));
        let cheered = drops.ended.after(STEADY + delay);
        let hopped = if has_won { cheered.progress(ui, STEADY) } else { 0.0 };
        let lift = FALL * (1.0 - fallen * fallen) + HOP * motion::pulse(hopped);

        let colours = Theme::of(ui).colours;
        let swatch = if hopped > 0.5 { colours.hit } else { colours.tile };
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(motion::ease_out(fallen));
        let lifted = rect.translate(vec2(0.0, -lift * pitch));
        let face = paint::block(&painter, lifted, self.radius(), swatch.fill, 0.0);
        paint::letter(&painter, face.center(), &glyph.capital(), LETTER * pitch, swatch.ink);
    }
}
