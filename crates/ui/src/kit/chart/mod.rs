//! Charts: bars, a line about zero that can be stepped along, and running totals.

mod bars;
mod line;
mod plot;
mod totals;

pub use self::bars::{Bar, bars};
pub use self::line::LineChart;
pub use self::totals::{Series, totals};
