//! A class: its names, the links that take a list to its pupils, their hand-ins, and the report.

mod hand_in;
mod names;
mod report;
mod sharing;

pub use parlour_formats::link::{self, Link};

pub use self::hand_in::{Collected, Collection, Stray};
pub use self::names::{LARGEST_CLASS, NamesError};
pub use self::report::{ClassReport, Mark, PupilResults, WordSummary};
pub use self::sharing::{Arrival, IfChanged, read_link};
