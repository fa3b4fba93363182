//! The player's skill, round by round.

use egui::{Rangef, Ui};
use parlour_play::wordle::coach::{
    Review, TOP_SCORE, luck_text, score_text, skill_grade, trend_text,
};

use super::parts;
use crate::kit::chart::LineChart;
use crate::kit::{empty_state, icons, text};

const HEIGHT: f32 = 180.0;

pub(super) fn show(ui: &mut Ui, review: &Review, picked: &mut Option<usize>) {
    let (rounds, reviewed) = review.history();
    if let Some(trend) = trend_text(&rounds) {
        parts::paragraph(ui, &trend);
        let last = rounds.len() - 1;
        let current = picked.or(reviewed).unwrap_or(last).min(last);
        let which = if Some(current) == reviewed { " (this one)" } else { "" };
        let told = format!(
            "Round {} of {}{which}. {} {}",
            current + 1,
            rounds.len(),
            score_text("Skill", rounds[current].skill, skill_grade),
            luck_text(rounds[current].luck)
        );
        let values: Vec<_> = rounds.iter().map(|round| Some(f32::from(round.skill))).collect();
        let chart = LineChart {
            name: &format!("Chart of skill. {told}"),
            values: &values,
            range: Rangef::new(0.0, f32::from(TOP_SCORE)),
            captions: [&TOP_SCORE.to_string(), "0"],
            flagged: &[],
            current: Some(current),
        };
        *picked = chart.show(ui, HEIGHT).or(*picked);
        text::strong(ui, &told);
    } else if !review.is_catching_up() {
        let encouragement = "After two rounds, a chart here shows how your skill grows.";
        empty_state(ui, icons::CHART_LINE, "Keep playing", encouragement);
    }
    let is_busy = review.is_catching_up();
    text::caption(
        ui,
        if is_busy { "Adding your earlier rounds…" } else { "Rounds with hints are left out." },
    );
}
