//! The players' totals, turn by turn.

use egui::{Rect, Ui};
use parlour_play::scrabble::Session;

use crate::kit::chart::{self, Series};

/// Below this height there is no reading a chart.
pub(super) const LEAST_HEIGHT: f32 = 130.0;

/// Fills `rect` with the chart.
pub(super) fn show(ui: &Ui, rect: Rect, session: &Session) {
    let line = |seat| Series {
        name: session.round().name(seat).as_str(),
        totals: session.position().progress(seat),
    };
    chart::totals(ui, rect, &session.seats().map(line).collect::<Vec<_>>());
}
