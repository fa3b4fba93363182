//! The computer's six levels.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use super::advice::{Analysis, Effort};
use super::generator::{Generator, SECOND};
use super::grid::Move;
use super::lexicon::Lexicon;
use super::play::Play;
use super::position::Position;
use super::simulation::Aim;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    /// Its points in a game for two, as `cargo xtask scrabble-games` measures them.
    pub average: u16,
    style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    /// Goes down the placements from the highest score, and takes the first that it notices.
    Casual { everyday: bool, notices_in_1000: u32 },
    /// The same by equity, with exchanges.
    Careful { notices_in_1000: u32 },
    /// Simulates, and searches endgames.
    Thorough,
}

/// The levels, the weakest first.
pub const STRENGTHS: [Strength; 6] = [
    Strength { average: 204, style: Style::Casual { everyday: true, notices_in_1000: 31 } },
    Strength { average: 267, style: Style::Casual { everyday: true, notices_in_1000: 300 } },
    Strength { average: 323, style: Style::Casual { everyday: false, notices_in_1000: 70 } },
    Strength { average: 378, style: Style::Careful { notices_in_1000: 200 } },
    Strength { average: 437, style: Style::Careful { notices_in_1000: 1000 } },
    Strength { average: 449, style: Style::Thorough },
];

/// The computer's move. The two weakest levels make only words that are everyday ones, which are
/// given in capitals. If it is stopped, it gives its choice so far.
pub fn choose(
    lexicon: &Lexicon,
    position: &Position,
    strength: Strength,
    is_everyday: impl Fn(&str) -> bool,
    seed: u64,
    stop: &AtomicBool,
) -> Play {
    let (mut generator, mut dice) = (Generator::new(lexicon), Rng::with_seed(seed));
    let mut analysis = Analysis::new(&mut generator, position, None);
    let chosen = match strength.style {
        Style::Casual { everyday, notices_in_1000 } => {
            let (mut placements, others): (Vec<Move>, _) =
                analysis.moves.iter().partition(|mv| mv.is_placement());
            placements.sort_by_key(|mv| -mv.score);
            let is_known =
                |mv: &Move| !everyday || analysis.grid.words(mv).all(|word| is_everyday(&word));
            first_noticed(&placements, is_known, notices_in_1000, &mut dice).unwrap_or(others[0])
        }
        Style::Careful { notices_in_1000 } => {
            // It may overlook a play, but never so as to pass.
            let before_pass = analysis.moves.iter().take_while(|mv| mv.used != 0).count();
            let noticed =
                first_noticed(&analysis.moves[..before_pass], |_| true, notices_in_1000, &mut dice);
            noticed.unwrap_or(analysis.moves[0])
        }
        Style::Thorough => {
            analysis.refine(
                &mut generator,
                Effort { most: 1, budget: SECOND, aim: Aim::Winning, seed },
                stop,
            );
            analysis.moves[0]
        }
    };
    analysis.describe(&chosen)
}

/// Each known move is noticed with the same chance. After the last it starts again from the first.
fn first_noticed(
    moves: &[Move],
    is_known: impl Fn(&Move) -> bool,
    in_1000: u32,
    dice: &mut Rng,
) -> Option<Move> {
    let overlooked =
        std::iter::repeat_with(|| dice.u32(..1000)).take_while(|&roll| roll >= in_1000).count();
    let known: Vec<&Move> = moves.iter().filter(|mv| is_known(mv)).take(overlooked + 1).collect();
    Some(*known[overlooked.checked_rem(known.len())?])
}
