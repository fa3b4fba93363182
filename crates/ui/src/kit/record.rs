//! A player's record in one score table.

use egui::{Align2, Sense, Ui, vec2};
use parlour_games::ranking::Tally;

use super::chart::{self, Bar};
use super::{access, empty_state, icons, paint, text};
use crate::theme::{Theme, font, size, space};

const FIGURE_HEIGHT: f32 = 68.0;
/// With less width than this for each, the figures take two lines.
const LEAST_FIGURE: f32 = 104.0;

/// Draws the games, wins and streaks of `tally` and any `extra` figure, over a chart of `bars`.
/// Each figure is named like "Played: 4".
pub fn record(
    ui: &mut Ui,
    tally: &Tally,
    extra: Option<(&str, String)>,
    title: &str,
    bars: &[Bar],
) {
    if tally.played == 0 {
        let encouragement = "Finish a round to see it here. Practice does not count.";
        return empty_state(ui, icons::CHART_BAR, "No rounds yet", encouragement);
    }
    // Rounded down, so that 100% means no loss at all.
    let won = format!("Won ({}%)", 100 * u64::from(tally.won()) / u64::from(tally.played));
    let mut figures = vec![
        ("Played", tally.played.to_string()),
        (&won, tally.won().to_string()),
        ("Streak", tally.streak.to_string()),
        ("Longest streak", tally.best_streak.to_string()),
    ];
    figures.extend(extra);
    ui.add_space(space::XS);
    let is_narrow = ui.available_width() < LEAST_FIGURE * figures.len() as f32;
    for line in figures.chunks(figures.len().div_ceil(if is_narrow { 2 } else { 1 })) {
        ui.horizontal(|ui| {
            let gaps = ui.spacing().item_spacing.x * (line.len() - 1) as f32;
            let width = ((ui.available_width() - gaps) / line.len() as f32).floor();
            line.iter().for_each(|(caption, value)| figure(ui, width, caption, value));
        });
    }
    ui.add_space(space::XS);
    text::strong(ui, title);
    chart::bars(ui, bars);
}

fn figure(ui: &mut Ui, width: f32, caption: &str, value: &str) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, FIGURE_HEIGHT), Sense::hover());
    access::name_label(&response, &format!("{caption}: {value}"));
    let (colours, painter, inside) =
        (Theme::of(ui).colours, ui.painter(), rect.shrink2(vec2(0.0, space::XS)));
    let (large, small) = (font::bold(font::TITLE), font::regular(font::SMALL));
    painter.rect_filled(rect, size::RADIUS, colours.sunken);
    paint::fitted(painter, inside, Align2::CENTER_TOP, value, large, colours.ink);
    paint::fitted(painter, inside, Align2::CENTER_BOTTOM, caption, small, colours.ink_soft);
}
