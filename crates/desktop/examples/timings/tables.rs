//! What opening each score table costs in a small store and in a large one.

use std::path::Path;
use std::time::Duration;

use egui::Key;

use crate::driver::Step::{self, Click, Ctrl, Press, Type};
use crate::driver::{Driver, Result};
use crate::millis;

const RUNS: usize = 15;

/// Each table, with the key for its game and what opens it.
const TABLES: &[(&str, &str, Step)] = &[
    ("Timed Hangman's scores and statistics", "1", Ctrl(Key::T)),
    ("Hangman's scores and statistics", "2", Ctrl(Key::T)),
    ("Wordle's scores", "3", Ctrl(Key::T)),
    ("Wordle's statistics", "3", Click("Statistics")),
    ("Connect Four's high scores", "4", Click("High Scores")),
    ("Scrabble's leader board", "5", Click("Leader Board")),
];

/// Compares the dearest frame of opening a table, which is the one that reads it or first draws it.
pub(crate) fn measure(few: &Path, many: &Path) -> Result {
    let mut drivers = [Driver::open(few)?, Driver::open(many)?];
    for &(name, game, opener) in TABLES {
        let mut runs: [Vec<Duration>; 2] = Default::default();
        for _ in 0..RUNS {
            for (driver, runs) in drivers.iter_mut().zip(&mut runs) {
                driver.take(&[Type(game)])?;
                driver.costs.clear();
                driver.take(&[opener])?;
                runs.extend(driver.costs.iter().max());
                driver.take(&[Press(Key::Escape), Click("Home")])?;
            }
        }
        let [few, many] = runs.map(|mut runs| millis(*runs.select_nth_unstable(RUNS / 2).1));
        println!("| {name} | {few:.2} | {many:.2} | {:.2} |", many / few);
    }
    Ok(())
}
