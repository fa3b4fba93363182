//! Charts: bars, a line about zero that can be stepped along, and running totals.

mod bars;
mod line;
mod plot;
mod totals;

pub(crate) use self::bars::{Bar, bars};
pub(crate) use self::line::LineChart;
pub(crate) use self::totals::{Series, totals};
