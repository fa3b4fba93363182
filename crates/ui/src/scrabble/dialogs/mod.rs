//! The pop-ups. Each holds what has been typed in it, and shows it.

pub(super) mod challenge;
pub(super) mod correction;
pub(super) mod dictionary;
mod finder;
pub(super) mod finish;
pub(super) mod instructions;
pub(super) mod unseen;
pub(super) mod whole_sheet;
