//! The rules, points and ranking of each game.
