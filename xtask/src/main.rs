//! The project's chores: `cargo xtask --help` lists them.

mod connect_four;
mod long_tests;
mod move_guide;
mod openers;
mod opening_book;
mod package;
mod quiz;
mod scrabble;
mod screenshots;
mod web;
mod words;

use std::path::Path;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Chore {
    /// List the words that SCOWL adds to the dictionary
    ScowlAdditions(words::additions::Args),
    /// List the words to which Scrabble's weakest levels keep
    EverydayWords(words::everyday::Args),
    /// Measure how many words have a definition
    Coverage(words::coverage::Args),
    /// Measure how many of Hangman's words have a meaning in common words alone
    Plainness(words::plainness::Args),
    /// Derive Wordle's answers
    WordleAnswers(words::answers::Args),
    /// Lengthen the daily Wordle schedule
    WordleSchedule(words::schedule::Args),
    /// Prove the best first word of Wordle's five-letter lists, in each mode
    WordleOpeners(openers::Args),
    /// Work out the absent letters and the time of every built-in question
    FillQuiz,
    /// Kill the program 1,000 times in play, and check that nothing is lost or doubled
    Kills,
    /// Mix copies, damage, kills, backups and restores at random, and check that no result is lost
    Recovery(long_tests::RecoveryArgs),
    /// Build this system's packages, or those for Windows, in target/package
    Package(package::Args),
    /// Build the browser version, a static site, in target/web
    Web(web::Args),
    /// Take a picture of every screen and dialog of the real window
    Screenshots(screenshots::Args),
    /// Compute Connect Four's opening book; stop it at any time, and it goes on from there
    OpeningBook(opening_book::Args),
    /// Train the network that orders the moves of Connect Four's solver
    MoveGuide(move_guide::Args),
    /// Learn, by self-play, what the tiles kept after a Scrabble move are worth
    ScrabbleLeaves(scrabble::leaves::Args),
    /// Play two of Scrabble's levels against each other, and measure their points and wins
    ScrabbleGames(scrabble::games::Args),
    /// Draw Connect Four's puzzles from plausible games, and prove them
    Puzzles(connect_four::puzzles::Args),
    /// Check the reasons that Connect Four's coach gives against the solver
    Reasons(connect_four::reasons::Args),
}

/// The repository's top folder.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the repository")
}

fn main() -> anyhow::Result<()> {
    match Chore::parse() {
        Chore::ScowlAdditions(args) => words::additions::run(args),
        Chore::EverydayWords(args) => words::everyday::run(&args),
        Chore::Coverage(args) => words::coverage::run(args),
        Chore::Plainness(args) => words::plainness::run(&args),
        Chore::WordleAnswers(args) => words::answers::run(args),
        Chore::WordleSchedule(args) => words::schedule::run(args),
        Chore::WordleOpeners(args) => openers::run(&args),
        Chore::FillQuiz => quiz::run(),
        Chore::Kills => long_tests::kills(),
        Chore::Recovery(args) => long_tests::recovery(&args),
        Chore::Package(args) => package::run(&args),
        Chore::Web(args) => web::run(&args),
        Chore::Screenshots(args) => screenshots::run(&args),
        Chore::OpeningBook(args) => opening_book::run(&args),
        Chore::MoveGuide(args) => move_guide::run(&args),
        Chore::ScrabbleLeaves(args) => scrabble::leaves::run(&args),
        Chore::ScrabbleGames(args) => scrabble::games::run(&args),
        Chore::Puzzles(args) => connect_four::puzzles::run(&args),
        Chore::Reasons(args) => connect_four::reasons::run(&args),
    }
}
