//! What a frame costs on each screen, while the solver searches on another thread.

use std::num::NonZero;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use egui::Key;
use parlour_coach::connect_four::{Options, Solver};
use parlour_games::connect_four::Board;

use crate::driver::Step::{self, Click, Ctrl, Press, See, Sweep, Type};
use crate::driver::{Driver, FRAME, Result};
use crate::millis;

const BACK: Step = Press(Key::Escape);
const HOME: Step = Click("Home");
const AGREE: Step = Click("Go ahead");
const LETTERS: Step = Type("etaoinshrdlucmfwypvbgkqjxz");
const GUESSES: Step = Type("crane\nmoist\nbulky\nfjord\nnymph\nglove\n");

/// Each screen, with the way to it from the one before.
#[rustfmt::skip]
const TOUR: &[(&str, &[Step])] = &[
    ("Home", &[See("Play Wordle")]),
    ("Settings", &[Ctrl(Key::Comma), Click("Sound"), Click("Players"), Click("Look")]),
    ("Timed Hangman", &[BACK, Type("1"), Ctrl(Key::I), AGREE, LETTERS, See("You ")]),
    ("Timed Hangman, scores", &[Ctrl(Key::T)]),
    ("Hangman", &[BACK, HOME, Type("2"), Ctrl(Key::I), AGREE, LETTERS, See("You ")]),
    ("Hangman, rules", &[Press(Key::F1)]),
    ("Wordle", &[BACK, HOME, Type("3"), Click("Hint"), AGREE, Click("Next Hint"), GUESSES]),
    ("Wordle, review", &[Click("Review")]),
    ("Wordle, statistics", &[BACK, Click("Statistics")]),
    ("Wordle, calendar", &[BACK, Click("Daily Word")]),
    ("Connect Four, menu", &[BACK, HOME, Type("4")]),
    ("Connect Four, themes", &[Click("Settings"), Click("Theme: Normal")]),
    ("Connect Four", &[
        BACK, BACK, Click("Multiplayer"), Ctrl(Key::A), Type("North\n"), Ctrl(Key::A), Type("South\n"),
        Type("4444443333f"), AGREE, Type("2"), Sweep, Type("15"), See("North wins"),
    ]),
    ("Connect Four, review", &[Click("Review"), Press(Key::ArrowLeft), Press(Key::Home)]),
    ("Scrabble, menu", &[HOME, Type("5")]),
    ("Scrabble, players", &[Click("Start"), Type("North\nSouth"), Click("Keep the score: With board")]),
    ("Scrabble", &[
        Click("Start game"), Click("D8: empty, double letter"), Type("windy\n"),
        Click("C7: empty, double letter"), Type("gale\n"), See("South: 16"),
    ]),
    ("Scrabble, word finder", &[
        Ctrl(Key::D), Type("bank"), Click("Word finder"), Type("*e*t*"), See("words fit"),
    ]),
    ("Scrabble, results", &[BACK, Click("Finish game"), Click("Show the results")]),
    ("Scrabble, leader board", &[Click("Leader Board")]),
];

pub(crate) fn measure(data: &Path) -> Result {
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            let options =
                Options { book: None, threads: NonZero::<usize>::MIN, ..Options::default() };
            let mut solver = Solver::new(options);
            while solver.score(Board::default(), &stop).is_ok() {
                solver.forget();
            }
        });
        let toured = tour(data);
        stop.store(true, Ordering::Relaxed);
        toured
    })
}

fn tour(data: &Path) -> Result {
    let mut driver = Driver::open(data)?;
    println!("| Screen | Frames | Median, ms | 99%, ms | Worst, ms | Over a quarter frame |");
    println!("|---|---|---|---|---|---|");
    for (screen, steps) in TOUR {
        driver.take(steps).map_err(|cause| format!("{screen}: {cause}"))?;
        driver.take(&[Sweep])?;
        let mut costs = std::mem::take(&mut driver.costs);
        costs.sort();
        let [median, most, worst] =
            [50, 99, 100].map(|share| millis(costs[(costs.len() * share).div_ceil(100) - 1]));
        let (frames, over) = (costs.len(), costs.iter().filter(|&&cost| cost > FRAME / 4).count());
        println!("| {screen} | {frames} | {median:.2} | {most:.2} | {worst:.2} | {over} |");
    }
    Ok(())
}
