//! A name and its total, large enough to read across a room.

use egui::{Align2, Color32, Id, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::text::figure;
use super::{access, motion, paint};
use crate::theme::{Swatch, Theme, font, size, space};

// Shares of the height that the name and the total have between them.
const NAME_SHARE: f32 = 0.32;
const NAME_TEXT: f32 = 0.72;
const WRAPPED_TEXT: f32 = 0.13;
const TOTAL_TEXT: f32 = 1.0;
/// The least height for a name on two lines with a total under it.
const LEAST_FOR_TWO_LINES: f32 = 64.0;
/// Where a total stands beside its name: its share of the width, and of the height for its type.
const ASIDE_SHARE: f32 = 0.3;
const ASIDE_TEXT: f32 = 0.7;
/// A plaque that has less height than this for its name and total is set in one row, with the total
/// at this share of its height and the clock and a long name in this size.
const LEAST_STACKED: f32 = 56.0;
const LOW_TOTAL_TEXT: f32 = 0.72;
const LOW_TEXT: f32 = 12.0;
/// The share of its height that a plaque keeps clear at the bottom, for its edge.
const FOOT_SHARE: f32 = 0.09;
/// How much darker than the felt the plaque of a waiting player is.
const RECESS: f32 = 0.3;

/// One entry of a scoreboard. It stands on felt.
#[derive(Debug)]
pub struct Plaque<'a> {
    /// Whose it is.
    pub name: &'a str,
    /// Their points.
    pub total: i64,
    /// What goes before the name, which may be nothing.
    pub icon: &'a str,
    /// Lines of small print.
    pub details: Vec<String>,
    /// Whether it is raised, as that of whoever is to move or has won.
    pub stands_out: bool,
}

impl Plaque<'_> {
    /// The height of a line of small print under the total.
    pub const DETAIL: f32 = 20.0;

    /// Draws it. `id` tells it from others, so that its total can run up to a new figure.
    pub fn show(&self, ui: &Ui, rect: Rect, id: Id) {
        let details = self.details.iter().filter(|detail| !detail.is_empty());
        let said: String = details.map(|detail| format!(", {detail}")).collect();
        access::cell(ui, rect, id, &format!("{}: {}{said}", self.name, self.total));

        let ink = self.paint_ground(ui, rect, motion::towards(ui, id, self.stands_out));
        let small_print = Self::DETAIL * self.details.len() as f32;
        if rect.height() - small_print < LEAST_STACKED {
            return self.paint_low(ui, rect, id, ink);
        }
        let inside = rect.shrink2(vec2(space::S, space::XS));
        let inside = inside.with_max_y(rect.bottom() - (rect.height() * FOOT_SHARE).max(space::S));
        let (figures, mut below) = inside.split_top_bottom_at_y(inside.bottom() - small_print);
        let (total, total_text) = self.paint_name(ui, figures, ink);
        let write = |room, text: &str, font| {
            paint::fitted(ui.painter(), room, Align2::CENTER_CENTER, text, font, ink);
        };
        write(total, &figure(self.counted(ui, id)), font::bold(total_text));
        for detail in &self.details {
            let line;
            (line, below) = below.split_top_bottom_at_y(below.top() + Self::DETAIL);
            write(line, detail, font::regular(font::BODY));
        }
    }

    /// The name on the left, and on the right the total over any clock.
    fn paint_low(&self, ui: &Ui, rect: Rect, id: Id, ink: Color32) {
        let (painter, right) = (ui.painter(), Align2::RIGHT_CENTER);
        let inside =
            rect.shrink2(vec2(space::S, size::STROKE)).with_max_y(rect.bottom() - space::XS);
        let (mut total, mut left) = (inside, inside.right());
        if let Some(clock) = self.details.first() {
            let line;
            (total, line) =
                inside.split_top_bottom_at_y(inside.bottom() - font::BODY - size::STROKE);
            left = paint::fitted(painter, line, right, clock, font::regular(LOW_TEXT), ink).left();
        }
        let bold = font::bold((total.height() * LOW_TOTAL_TEXT).clamp(font::LEAD, font::TITLE));
        let written =
            paint::fitted(painter, total, right, &figure(self.counted(ui, id)), bold, ink);
        let room = inside.with_max_x(left.min(written.left()) - space::XS);
        let name = format!("{}\u{a0}{}", self.icon, self.name);
        let is_short =
            |text| !paint::line(painter, text, font::bold(font::BODY), room.width()).elided;
        // The wood marks the player to move as well, so a long name may have the arrow's room.
        let (name, height) =
            if is_short(&name) { (name.trim_start(), font::BODY) } else { (self.name, LOW_TEXT) };
        paint::wrapped(painter, room, Align2::LEFT_CENTER, name, font::bold(height), ink);
    }

    /// Writes the name in `room`, and returns the place and the size of type that it leaves for the
    /// total. A long name takes two lines, and in a low plaque has the total beside it.
    fn paint_name(&self, ui: &Ui, room: Rect, ink: Color32) -> (Rect, f32) {
        let (painter, text) = (ui.painter(), format!("{}\u{a0}{}", self.icon, self.name));
        let (text, band) = (text.trim_start(), room.split_top_bottom_at_fraction(NAME_SHARE).0);
        let under = |y: f32| (room.with_min_y(y), (room.bottom() - y) * TOTAL_TEXT);
        let at_body_size = paint::line(painter, text, font::bold(font::BODY), f32::INFINITY);
        if at_body_size.size().x <= room.width() {
            let bold = font::bold((band.height() * NAME_TEXT).max(font::SMALL));
            let spare = (room.width() - at_body_size.size().x) / 2.0;
            let clear = band.shrink2(Vec2::X * spare.min(space::M));
            paint::fitted(painter, clear, Align2::CENTER_CENTER, text, bold, ink);
            under(band.bottom())
        } else if room.height() < LEAST_FOR_TWO_LINES {
            let (name, total) = room.split_left_right_at_fraction(1.0 - ASIDE_SHARE);
            paint::wrapped(painter, name, Align2::LEFT_CENTER, text, font::bold(font::SMALL), ink);
            (total, room.height() * ASIDE_TEXT)
        } else {
            let bold = font::bold((room.height() * WRAPPED_TEXT).clamp(font::SMALL, font::LEAD));
            under(paint::wrapped(painter, room, Align2::CENTER_TOP, text, bold, ink).bottom())
        }
    }

    /// The total, as it runs up or down to a new figure.
    fn counted(&self, ui: &Ui, id: Id) -> i64 {
        let seconds = if Theme::of(ui).less_motion { 0.0 } else { motion::SLOW };
        let shown = ui.animate_value_with_time(id.with("total"), self.total as f32, seconds);
        if shown == self.total as f32 { self.total } else { shown.round() as i64 }
    }

    /// A hollow in the felt, from which a slab of tile wood rises. Returns the ink to write in.
    fn paint_ground(&self, ui: &Ui, rect: Rect, risen: f32) -> Color32 {
        let (theme, mut painter) = (Theme::of(ui), ui.painter().clone());
        let Swatch { fill, ink } = theme.colours.felt;
        let rim = Stroke::new(size::HAIRLINE, paint::lighten(fill, 0.12));
        painter.rect(rect, size::RADIUS, paint::darken(fill, RECESS), rim, StrokeKind::Inside);
        painter.multiply_opacity(risen);
        let wood = theme.colours.tile;
        painter.add(theme.shadow().as_shape(rect, size::RADIUS));
        let face = paint::block(&painter, rect, size::RADIUS, wood.fill, 0.0);
        let inlay = Stroke::new(size::HAIRLINE, paint::lighten(wood.fill, 0.5));
        painter.rect_stroke(
            face.shrink(size::LIP),
            size::RADIUS - size::LIP,
            inlay,
            StrokeKind::Inside,
        );
        ink.lerp_to_gamma(wood.ink, risen)
    }
}
