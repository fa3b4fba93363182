mod board;
mod reference;
mod sheet;
