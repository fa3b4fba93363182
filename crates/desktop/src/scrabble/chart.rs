//! The players' totals, turn by turn.

use egui::{Rect, Ui};
use parlour_host::scrabble::Table;

use crate::kit::chart::{self, Series};

/// Below this height there is no reading a chart.
pub(super) const LEAST_HEIGHT: f32 = 130.0;

/// Fills `rect` with the chart.
pub(super) fn show(ui: &Ui, rect: Rect, table: &Table) {
    let line = |seat| Series {
        name: table.round().name(seat).as_str(),
        totals: table.game().progress(seat),
    };
    chart::totals(ui, rect, &table.seats().map(line).collect::<Vec<_>>());
}
