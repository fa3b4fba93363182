//! Breaking the hidden string between words, into lines of the largest boxes that fit.

use std::ops::Range;

use egui::Vec2;
use parlour_games::hangman::{Glyph, Secret};

/// Lengths are in pitches: the distance from one box to the next.
pub(super) const LINE: f32 = 1.34;
const SPACE: f32 = 0.65;
const PUNCTUATION: f32 = 0.45;
const OTHER_SIGN: f32 = 0.76;
/// The smallest pitch that can be read, in points. A longer string scrolls.
const LEAST_PITCH: f32 = 15.0;
/// The pitch that a word is broken across lines to keep.
const LEAST_UNBROKEN_PITCH: f32 = 20.0;

/// How one string is set out. It is kept from frame to frame.
#[derive(Debug, Default)]
pub(super) struct Lines {
    /// The room and the largest pitch that it was fitted to.
    fitted_to: Option<(Vec2, f32)>,
    pub(super) pitch: f32,
    /// The glyphs of each line.
    spans: Vec<Range<usize>>,
}

impl Lines {
    /// Takes the largest pitch up to `most` at which `secret` fits `room`.
    pub(super) fn fit(&mut self, secret: &Secret, room: Vec2, most: f32) {
        if self.fitted_to.replace((room, most)) == Some((room, most)) {
            return;
        }
        let glyphs: Vec<Glyph<'_>> = secret.glyphs().collect();
        let longest = glyphs.split(|glyph| glyph.is_space()).map(length).fold(1.0, f32::max);
        let mut pitch = most.min((room.x / longest).max(LEAST_UNBROKEN_PITCH)).floor();
        let count = |across: f32| wrap(&glyphs, across).len();
        while pitch > LEAST_PITCH && count(room.x / pitch) as f32 * LINE * pitch > room.y {
            pitch -= 1.0;
        }
        // Narrowing the lines as far as their number allows evens out their lengths.
        let mut across = room.x / pitch;
        let lines = count(across);
        while across - 1.0 >= longest && count(across - 1.0) == lines {
            across -= 1.0;
        }
        (self.pitch, self.spans) = (pitch, wrap(&glyphs, across));
    }

    pub(super) fn height(&self) -> f32 {
        self.spans.len() as f32 * LINE * self.pitch
    }

    /// The lines of the string whose `glyphs` these are.
    pub(super) fn of<'a, T>(&self, glyphs: &'a [T]) -> impl Iterator<Item = &'a [T]> {
        self.spans.iter().map(|span| &glyphs[span.clone()])
    }
}

pub(super) fn width(glyph: Glyph<'_>) -> f32 {
    match glyph.letter {
        Some(_) => 1.0,
        None if glyph.is_space() => SPACE,
        None if glyph.text.starts_with(|c| ".,:;!'’‘\"“”()".contains(c)) => PUNCTUATION,
        None => OTHER_SIGN,
    }
}

pub(super) fn length(line: &[Glyph<'_>]) -> f32 {
    line.iter().copied().map(width).sum()
}

/// Fills lines no longer than `room`. Only a word that is longer than a whole line is broken.
fn wrap(glyphs: &[Glyph<'_>], room: f32) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let mut start = 0;
    while start < glyphs.len() {
        let (rest, mut used) = (&glyphs[start..], 0.0);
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
        lines.push(start..start + end);
        start += next;
    }
    lines
}

#[cfg(test)]
mod tests {
    use egui::vec2;

    use super::*;

    fn lines(text: &str, room: Vec2) -> Vec<String> {
        let phrase: Secret = text.parse().unwrap();
        let glyphs: Vec<Glyph<'_>> = phrase.glyphs().collect();
        let mut lines = Lines::default();
        lines.fit(&phrase, room * 2.0, 60.0);
        lines.fit(&phrase, room, 60.0);
        assert!(lines.of(&glyphs).all(|line| length(line) * lines.pitch <= room.x + 0.01));
        assert!(lines.height() <= room.y);
        lines.of(&glyphs).map(|line| line.iter().map(|glyph| glyph.text).collect()).collect()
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
