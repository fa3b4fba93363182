//! The card that has a few words from the coach: a hint's reason, a puzzle's idea, or a new rating.

use egui::text::LayoutJob;
use egui::{Rect, Stroke, TextFormat, Ui, Vec2};
use parlour_play::connect_four::{Advice, Session, explain};

use super::state::BoardState;
use super::words;
use crate::kit::{self, access};
use crate::theme::{Theme, font, size, space};

pub(super) struct Note {
    title: String,
    text: String,
}

impl Note {
    pub(super) fn of(session: &Session, game: &BoardState) -> Option<Self> {
        let why = match session.advice() {
            Some(Advice::Play(column, _)) => {
                session.hint_explained().map(|text| (format!("Why column {column}?"), text))
            }
            _ => None,
        };
        let averted = || {
            let ((column, reason), puzzle) = session.danger_averted().zip(session.puzzle())?;
            let names = session.names(puzzle.position.board().to_move());
            Some((format!("Why not column {column}?"), explain(reason, None, names)))
        };
        let puzzle = || session.puzzle_heading().map(|(title, text)| (title, text.to_owned()));
        let rating = || words::rating(session).filter(|_| game.has_ended(session));
        why.or_else(averted)
            .or_else(puzzle)
            .or_else(rating)
            .map(|(title, text)| Self { title, text })
    }

    /// Draws it from the top of `room`: as tall as it needs, unless it `fills` the room.
    pub(super) fn show(&self, ui: &Ui, room: Rect, scale: f32, fills: bool) {
        let (theme, padding) = (Theme::of(ui), Vec2::splat(space::S * scale));
        let (colours, inside) = (theme.colours, room.shrink2(padding));
        let lay_out = |size: f32| {
            let mut job = LayoutJob::default();
            job.wrap.max_width = inside.width();
            let title = TextFormat::simple(font::bold(size), colours.accent.fill);
            job.append(&format!("{}\n", self.title), 0.0, title);
            let text = self.text.replace(" row ", " row\u{a0}");
            job.append(&text, 0.0, TextFormat::simple(font::regular(size), colours.ink));
            ui.painter().layout_job(job)
        };
        let large = Some(lay_out(font::BODY * scale)).filter(|it| it.size().y <= inside.height());
        let words = large.unwrap_or_else(|| lay_out(font::SMALL * scale));
        let tight = room.with_max_y(room.top() + words.size().y + 2.0 * padding.y);
        let card = if fills { room } else { tight };
        let frame = kit::card_frame(&theme).stroke(Stroke::new(size::STROKE, colours.brass.fill));
        ui.painter().add(frame.inner_margin(0.0).paint(card.shrink(size::STROKE)));
        let corner = egui::pos2(inside.left(), card.center().y - words.size().y / 2.0);
        ui.painter().galley(corner, words, colours.ink);
        let stop = if self.title.ends_with('?') { "" } else { "." };
        let spoken = format!("{}{stop} {}", self.title, self.text);
        access::passage(ui, card, ui.scope_id().with("note"), &spoken);
    }
}
