//! The hidden string: a box for each letter, in lines that break between words.

use egui::{Id, Pos2, Rect, ScrollArea, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use parlour_games::hangman::{Glyph, Hangman, Phrase};
use parlour_games::{Game, Letter, Outcome};

use crate::kit::{Moment, access, layout, motion, paint};
use crate::theme::{Theme, font, size};

/// Lengths are in pitches: the distance from one box to the next.
const SPACE: f32 = 0.55;
const PUNCTUATION: f32 = 0.45;
const LINE: f32 = 1.34;
const BOX: Vec2 = vec2(0.9, 1.14);
const LETTER: f32 = 0.62;
const SIGN: f32 = 0.78;
const CORNER: f32 = 0.14;
/// How far a letter falls, and how high a winning one hops.
const FALL: f32 = 0.9;
const HOP: f32 = 0.22;
/// The smallest pitch that can be read, in points. A longer string scrolls.
const LEAST_PITCH: f32 = 15.0;
/// The pitch that a word is broken across lines to keep.
const LEAST_UNBROKEN_PITCH: f32 = 20.0;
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

fn width(glyph: Glyph<'_>) -> f32 {
    match glyph.letter {
        Some(_) => 1.0,
        None if glyph.is_space() => SPACE,
        None if glyph.text.starts_with(|c| ".,:;!'’‘\"“”()".contains(c)) => PUNCTUATION,
        None => BOX.x - CORNER,
    }
}

fn length(line: &[Glyph<'_>]) -> f32 {
    line.iter().copied().map(width).sum()
}

/// Fills lines no longer than `room`. Only a word that is longer than a whole line is broken.
fn wrap<'a, 'g>(glyphs: &'a [Glyph<'g>], room: f32) -> Vec<&'a [Glyph<'g>]> {
    let mut lines = Vec::new();
    let mut rest = glyphs;
    while !rest.is_empty() {
        let mut used = 0.0;
        let fit = rest.iter().take_while(|&&glyph| {
            used += width(glyph);
            used <= room
        });
        let fit = fit.count().max(1);
        let space = rest.iter().take(fit + 1).rposition(|glyph| glyph.is_space());
        let (end, next) = match space.filter(|_| fit < rest.len()) {
            Some(space) => (space, space + 1),
            None => (fit, fit),
        };
        lines.push(&rest[..end]);
        rest = &rest[next..];
    }
    lines
}

/// The largest pitch up to `most` at which the string fits `room`, and its lines.
fn arrange<'a, 'g>(glyphs: &'a [Glyph<'g>], room: Vec2, most: f32) -> (f32, Vec<&'a [Glyph<'g>]>) {
    let longest = glyphs.split(|glyph| glyph.is_space()).map(length).fold(1.0, f32::max);
    let mut pitch = most.min((room.x / longest).max(LEAST_UNBROKEN_PITCH)).floor();
    let count = |across: f32| wrap(glyphs, across).len();
    while pitch > LEAST_PITCH && count(room.x / pitch) as f32 * LINE * pitch > room.y {
        pitch -= 1.0;
    }
    // Narrowing the lines as far as their number allows evens out their lengths.
    let mut across = room.x / pitch;
    let lines = count(across);
    while across - 1.0 >= longest && count(across - 1.0) == lines {
        across -= 1.0;
    }
    (pitch, wrap(glyphs, across))
}

/// The height that `secret` takes in `room`, with boxes at most `most` apart.
pub(super) fn height(secret: &Phrase, room: Vec2, most: f32) -> f32 {
    let glyphs: Vec<Glyph<'_>> = secret.glyphs().collect();
    let (pitch, lines) = arrange(&glyphs, room, most);
    (lines.len() as f32 * LINE * pitch).min(room.y)
}

/// Draws the boxes in the middle of `room`, at most `most` apart.
pub(super) fn show(ui: &mut Ui, room: Rect, most: f32, game: &Hangman, drops: &Drops) {
    let glyphs: Vec<Glyph<'_>> = game.secret().glyphs().collect();
    let (pitch, lines) = arrange(&glyphs, room.size(), most);
    let tall = lines.len() as f32 * LINE * pitch;
    access::cell(ui, room, Id::new("pattern"), &format!("Pattern: {}", spoken(game)));
    let draw = |ui: &Ui, top: f32| {
        let letters = game.secret().letters().count();
        let mut boxes = Boxes { ui, game, drops, pitch, letters, number: 0 };
        for (row, line) in lines.iter().enumerate() {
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
        let Self { ui, game, drops, pitch, letters, number } = *self;
        let (colours, outcome) = (Theme::of(ui).colours, game.outcome());
        let state = match (game.shows(glyph), outcome) {
            (true, _) => glyph.capital(),
            (false, None) => "blank".to_owned(),
            (false, Some(_)) => format!("{}, not found", glyph.capital()),
        };
        access::cell(ui, rect, Id::new(("box", number)), &format!("Box {number}: {state}"));
        if !ui.is_rect_visible(rect) {
            return;
        }

        let radius = size::RADIUS.min(CORNER * pitch);
        let edge = Stroke::new(size::HAIRLINE, colours.outline);
        ui.painter().rect(rect, radius, colours.sunken, edge, StrokeKind::Inside);
        let delay = number as f32 * RIPPLE.0.min(RIPPLE.1 / letters as f32);
        let mut painter = ui.painter().clone();
        if !game.shows(glyph) {
            if outcome.is_some() {
                painter.multiply_opacity(drops.ended.after(delay).progress(ui, motion::STEADY));
                paint::letter(
                    &painter,
                    rect.center(),
                    &glyph.capital(),
                    LETTER * pitch,
                    colours.bad,
                );
            }
            return;
        }
        let found = drops.found.iter().find(|(letter, _)| Some(*letter) == glyph.letter);
        let since =
            found.map_or(drops.ended.after(delay), |&(_, moment)| moment.after(delay / 2.0));
        let was_tried = glyph.letter.and_then(|letter| game.known(letter)).is_some();
        let fallen =
            if found.is_some() || !was_tried { since.progress(ui, motion::STEADY) } else { 1.0 };
        let has_won = matches!(outcome, Some(Outcome::Won(_)));
        let cheered = drops.ended.after(motion::STEADY + delay);
        let hopped = if has_won { cheered.progress(ui, motion::STEADY) } else { 0.0 };
        let lift = FALL * (1.0 - fallen * fallen) + HOP * motion::pulse(hopped);
        let swatch = if hopped > 0.5 { colours.hit } else { colours.tile };
        painter.multiply_opacity(motion::ease_out(fallen));
        let face = paint::block(
            &painter,
            rect.translate(vec2(0.0, -lift * pitch)),
            radius,
            swatch.fill,
            0.0,
        );
        paint::letter(&painter, face.center(), &glyph.capital(), LETTER * pitch, swatch.ink);
    }
}

/// What shows, for reading aloud: "A, 2 blanks, L; next word: 3 blanks".
pub(super) fn spoken(game: &Hangman) -> String {
    let glyphs: Vec<Glyph<'_>> = game.secret().glyphs().collect();
    let say_run = |run: &[Glyph<'_>]| match run.len() {
        _ if game.shows(run[0]) => run[0].capital(),
        1 => "blank".to_owned(),
        blanks => format!("{blanks} blanks"),
    };
    let say_word = |word: &[Glyph<'_>]| {
        let runs = word.chunk_by(|&a, &b| !game.shows(a) && !game.shows(b));
        runs.map(say_run).collect::<Vec<_>>().join(", ")
    };
    glyphs.split(|glyph| glyph.is_space()).map(say_word).collect::<Vec<_>>().join("; next word: ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, room: Vec2) -> Vec<String> {
        let phrase: Phrase = text.parse().unwrap();
        let glyphs: Vec<Glyph<'_>> = phrase.glyphs().collect();
        let (pitch, lines) = arrange(&glyphs, room, 60.0);
        assert!(lines.iter().all(|line| length(line) * pitch <= room.x + 0.01));
        assert!(lines.len() as f32 * LINE * pitch <= room.y);
        lines.iter().map(|line| line.iter().map(|glyph| glyph.text).collect()).collect()
    }

    #[test]
    fn lines_break_between_words() {
        assert_eq!(lines("Low-Level Testing", vec2(600.0, 200.0)), ["Low-Level", "Testing"]);
        let long = "Many hands make light work, they say. ".repeat(6);
        assert_eq!(lines(&long, vec2(750.0, 170.0)).join(" "), long.trim());
    }

    #[test]
    fn a_word_shrinks_before_it_is_broken() {
        let word = "antidisestablishmentarianism";
        assert_eq!(lines(word, vec2(750.0, 170.0)), [word]);
        assert_eq!(lines(&"a".repeat(200), vec2(750.0, 170.0)).concat().len(), 200);
    }
}
