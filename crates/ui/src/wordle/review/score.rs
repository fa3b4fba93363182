//! Skill or luck as a figure over a meter. Good is green and full, and bad is red and empty.

use egui::{Align2, Color32, Rect, Ui, lerp};
use parlour_play::wordle::coach::{Grade, TOP_SCORE, luck_grade, score_text, skill_grade};

use crate::kit::{access, paint};
use crate::theme::{Theme, font, space};

const METER: f32 = 6.0;

#[derive(Clone, Copy)]
pub(super) struct Score {
    title: &'static str,
    value: Option<u8>,
    grade: fn(u8) -> (&'static str, Grade),
}

impl Score {
    pub(super) fn skill(value: Option<u8>) -> Self {
        Self { title: "Skill", value, grade: skill_grade }
    }

    pub(super) fn luck(value: Option<u8>) -> Self {
        Self { title: "Luck", value, grade: luck_grade }
    }

    pub(super) fn colour(self, ui: &Ui) -> Color32 {
        let colours = Theme::of(ui).colours;
        match self.value.map(|value| (self.grade)(value).1) {
            Some(Grade::Good) => colours.good,
            Some(Grade::Middling) => colours.warn,
            Some(Grade::Bad) => colours.bad,
            None => colours.ink_soft,
        }
    }

    /// With its grade in words, and a name that says what it is `of`.
    pub(super) fn show_large(self, ui: &Ui, rect: Rect, of: &str) {
        let Some(value) = self.value else {
            return self.paint(ui, rect, self.title, font::HEADING);
        };
        self.paint(ui, rect, &format!("{}: {}", self.title, (self.grade)(value).0), font::HEADING);
        let name = score_text(&format!("{} {of},", self.title), value, self.grade);
        access::passage(ui, rect, ui.scope_id().with(self.title), &name);
    }

    /// For a line that is named as a whole.
    pub(super) fn paint_small(self, ui: &Ui, rect: Rect) {
        self.paint(ui, rect, self.title, font::LEAD);
    }

    fn paint(self, ui: &Ui, rect: Rect, caption: &str, size: f32) {
        let (colours, painter, ink) = (Theme::of(ui).colours, ui.painter(), self.colour(ui));
        let track = rect.with_min_y(rect.bottom() - METER);
        let line = rect.with_max_y(track.top() - space::XS / 2.0);
        let figure = self.value.map_or("–".to_owned(), |value| value.to_string());
        let figure =
            paint::fitted(painter, line, Align2::RIGHT_BOTTOM, &figure, font::bold(size), ink);
        let room = line.with_max_x(figure.left()).with_max_y(line.bottom() - space::XS / 2.0);
        let words = font::regular(if size > font::LEAD { font::BODY } else { font::SMALL });
        paint::fitted(painter, room, Align2::LEFT_BOTTOM, caption, words, colours.ink_soft);

        // In high contrast a line is as strong as the ink, and every meter would look full.
        let empty = if Theme::of(ui).high_contrast { colours.sunken } else { colours.line };
        painter.rect_filled(track, METER / 2.0, empty);
        if let Some(value) = self.value {
            let share = f32::from(value) / f32::from(TOP_SCORE);
            let end = lerp(track.left() + METER..=track.right(), share);
            painter.rect_filled(track.with_max_x(end), METER / 2.0, ink);
        }
    }
}
