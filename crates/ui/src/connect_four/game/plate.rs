//! A player's plate: their disc, name, clock, score and record.

use egui::{Align, Align2, Frame, Label, Layout, Rect, RichText, Stroke, Ui, Vec2};
use parlour_games::ranking::clock_face;
use parlour_games::{Game as _, Outcome, Seat};
use parlour_play::connect_four::Session;

use super::state::BoardState;
use crate::connect_four::scene::Scene;
use crate::kit::{self, access, layout, paint};
use crate::theme::{Theme, font, size, space};

/// A name longer than this is set smaller, so that it takes few lines.
const LONG_NAME: usize = 12;
/// The height of the disc and the clock.
const DISC: f32 = 36.0;
/// The height of a plate on a small screen, and of its name and its record.
pub(super) const LOW: f32 = 84.0;
const LOW_NAME: f32 = 32.0;
const LOW_RECORD: f32 = 16.0;

pub(super) struct Plate<'a> {
    scene: Scene,
    seat: Seat,
    name: &'a str,
    time: String,
    score: String,
    record: String,
    /// Whether the player is to move, or has won.
    is_marked: bool,
}

impl<'a> Plate<'a> {
    pub(super) fn new(session: &'a Session, game: &BoardState, scene: Scene, seat: Seat) -> Self {
        let record = match (game.records.get(seat.index()), session.lineup().level()) {
            (Some(t), _) => {
                format!("Won\u{a0}{}, drawn\u{a0}{}, lost\u{a0}{}", t.won(), t.drawn, t.lost())
            }
            (None, level) => format!("Level: {}", level.unwrap_or_default()),
        };
        let (time, score, record) = match session.round().setup().by_link {
            true if seat == Seat::FIRST => (String::new(), "Here".into(), "No clock".into()),
            true => (String::new(), "By link".into(), "No clock".into()),
            false => {
                (clock_face(session.time_of(seat)), format!("Score {}", session.wins(seat)), record)
            }
        };
        Self {
            scene,
            seat,
            name: session.round().name(seat).as_str(),
            time,
            score,
            record,
            is_marked: match session.round().outcome() {
                None => session.position().to_move() == seat,
                Some(outcome) => outcome == Outcome::Won(seat),
            },
        }
    }

    /// Draws it from the top of `rect`, as tall as it needs, and returns the place that it took.
    /// All is `scale` times its least size.
    pub(super) fn show(&self, ui: &mut Ui, rect: Rect, scale: f32) -> Rect {
        let (theme, [time, score, record]) = (Theme::of(ui), self.spoken());
        let colours = theme.colours;
        let put = |ui: &mut Ui, words: &str, font, colour| {
            ui.add(Label::new(RichText::new(words).font(font).color(colour)).wrap())
        };
        let contents = |ui: &mut Ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = Vec2::splat(size::STROKE * scale);
            let row = egui::vec2(ui.available_width(), DISC * scale);
            ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
                let (_, disc) = ui.allocate_space(Vec2::splat(row.y));
                self.scene.paint_disc(ui.painter(), self.seat, disc.center(), row.y, 1.0);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let clock = put(ui, &self.time, font::bold(font::HEADING * scale), colours.ink);
                    access::name_label(&clock, &time);
                });
            });
            put(ui, self.name, font::bold(self.name_size() * scale), colours.ink);
            let shown = put(ui, &self.score, font::bold(font::BODY * scale), colours.accent.fill);
            access::name_label(&shown, &score);
            let small = font::regular(font::SMALL * scale.sqrt());
            access::name_label(&put(ui, &self.record, small, colours.ink_soft), &record);
        };
        let frame = self.frame(&theme, scale).inner_margin(space::S * scale);
        layout::at(ui, rect, |ui| frame.show(ui, contents)).response.rect
    }

    /// Fills `rect`, which is [`LOW`] times `scale` tall.
    pub(super) fn show_low(&self, ui: &Ui, rect: Rect, scale: f32) {
        let (theme, painter, [time, score, record]) = (Theme::of(ui), ui.painter(), self.spoken());
        let (colours, left) = (theme.colours, Align2::LEFT_CENTER);
        painter
            .add(self.frame(&theme, scale).inner_margin(0.0).paint(rect.shrink(size::LIP * scale)));
        let inside = rect.shrink2(egui::vec2(space::S, space::XS + size::HAIRLINE) * scale);
        let (top, rest) = inside.split_top_bottom_at_y(inside.top() + LOW_NAME * scale);
        let (middle, foot) = rest.split_top_bottom_at_y(rest.bottom() - LOW_RECORD * scale);
        let id = ui.scope_id().with(("plate", self.seat));

        let write = if self.name_size() == font::SMALL { paint::wrapped } else { paint::fitted };
        write(painter, top, left, self.name, font::bold(self.name_size() * scale), colours.ink);
        access::cell(ui, top, id, self.name);
        let (disc, figures) = middle.split_left_right_at_x(middle.left() + middle.height());
        self.scene.paint_disc(painter, self.seat, disc.center(), disc.height(), 1.0);
        let bold = font::bold(font::LEAD * scale);
        let clock =
            paint::fitted(painter, figures, Align2::RIGHT_CENTER, &self.time, bold, colours.ink);
        let room = figures.with_max_x(clock.left()).shrink2(Vec2::X * space::XS);
        let bold = font::bold(font::BODY * scale);
        paint::fitted(painter, room, left, &self.score, bold, colours.accent.fill);
        let small = font::regular(font::SMALL * scale.sqrt());
        paint::fitted(painter, foot, left, &self.record, small, colours.ink_soft);
        for (part, (place, said)) in
            [(clock, time), (room, score), (foot, record)].iter().enumerate()
        {
            access::cell(ui, *place, id.with(part), said);
        }
    }

    fn name_size(&self) -> f32 {
        if self.name.chars().count() > LONG_NAME { font::SMALL } else { font::LEAD }
    }

    fn frame(&self, theme: &Theme, scale: f32) -> Frame {
        let colours = theme.colours;
        let (edge, fill) = match self.is_marked {
            true => (colours.accent.fill, colours.wash),
            false => (colours.surface, colours.surface),
        };
        kit::card_frame(theme).stroke(Stroke::new(size::LIP * scale, edge)).fill(fill)
    }

    /// The clock, the score and the record, for screen readers.
    fn spoken(&self) -> [String; 3] {
        let Self { name, time, score, record, .. } = self;
        let time = if time.is_empty() { String::new() } else { format!(": time {time}") };
        [
            format!("{name}, {}{time}", self.scene.colour(self.seat)),
            format!("{name}: {score}"),
            format!("{name}: {}", record.replace('\u{a0}', " ")),
        ]
    }
}
