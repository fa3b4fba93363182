//! The things on the table: tiles, the board, and pictures made of them.

pub(super) mod board;
pub(super) mod picture;
pub(super) mod tile;
