//! The files that Parlour reads and writes. Bytes go in and values come out, or the reverse:
//! nothing here knows a path or touches a disk.

mod file;
pub mod gcg;
pub mod link;
pub mod lists;
pub mod sav;
pub mod text;

pub use file::{File, FileError};
