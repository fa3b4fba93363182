mod board;
mod dealt;
mod reference;
mod sheet;
