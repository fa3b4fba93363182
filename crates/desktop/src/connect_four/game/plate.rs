//! A player's plate beside the board: their disc, name, clock, score and record.

use egui::{Align, Label, Layout, Rect, RichText, Stroke, Ui, Vec2};
use parlour_games::ranking::clock_face;
use parlour_games::{Game as _, Outcome, Seat};

use super::Game;
use crate::connect_four::scene::Scene;
use crate::kit::{self, access, layout};
use crate::theme::{Theme, font, size, space};

/// A name longer than this is set smaller, so that it takes few lines.
const LONG_NAME: usize = 12;

/// Draws the plate from the top of `rect`. Everything on it is `scale` times its least size.
pub(super) fn show(ui: &mut Ui, rect: Rect, scale: f32, game: &Game, scene: Scene, seat: Seat) {
    let (theme, session) = (Theme::of(ui), game.table.session());
    let (colours, name) = (theme.colours, session.round().name(seat));
    let is_marked = match session.round().outcome() {
        None => session.position().to_move() == seat,
        Some(outcome) => outcome == Outcome::Won(seat),
    };
    let edge = if is_marked { colours.accent.fill } else { colours.surface };
    let frame = kit::card_frame(&theme).stroke(Stroke::new(size::LIP * scale, edge));
    let frame = frame.fill(if is_marked { colours.wash } else { colours.surface });
    let put = |ui: &mut Ui, words: &str, font, colour| {
        ui.add(Label::new(RichText::new(words).font(font).color(colour)).wrap())
    };
    let contents = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = Vec2::splat(size::STROKE * scale);
        let row = egui::vec2(ui.available_width(), size::ROW * scale);
        ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
            let (_, disc) = ui.allocate_space(Vec2::splat(row.y));
            scene.paint_disc(ui.painter(), seat, disc.center(), row.y, 1.0);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let time = clock_face(session.time_of(seat));
                let clock = put(ui, &time, font::bold(font::HEADING * scale), colours.ink);
                access::name_label(&clock, &format!("{name}, {}: time {time}", scene.colour(seat)));
            });
        });
        let name_size =
            if name.as_str().chars().count() > LONG_NAME { font::SMALL } else { font::LEAD };
        put(ui, name.as_str(), font::bold(name_size * scale), colours.ink);
        let score = format!("Score {}", game.table.wins(seat));
        let shown = put(ui, &score, font::bold(font::BODY * scale), colours.accent.fill);
        access::name_label(&shown, &format!("{name}: {score}"));
        let record = match (game.records.get(seat.index()), game.table.lineup().level()) {
            (Some(t), _) => {
                format!("Won\u{a0}{}, drawn\u{a0}{}, lost\u{a0}{}", t.won(), t.drawn, t.lost())
            }
            (None, level) => format!("Level: {}", level.unwrap_or_default()),
        };
        let shown = put(ui, &record, font::regular(font::SMALL * scale.sqrt()), colours.ink_soft);
        access::name_label(&shown, &format!("{name}: {}", record.replace('\u{a0}', " ")));
    };
    layout::at(ui, rect, |ui| frame.inner_margin(space::S * scale).show(ui, contents));
}
