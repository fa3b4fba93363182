//! Measures Connect Four's ladder: each level against the one below, scripted players against the
//! levels, and the ratings that fit all of those games. Each side starts half of a match's games.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use parlour_coach::connect_four::tactics::{safe_columns, winning_columns};
use parlour_coach::connect_four::{Options, Solver};
use parlour_coach::levels::{self, Style};
use parlour_games::connect_four::{Column, Level, Moves, Side};

const GAMES: usize = 400;
static GO_ON: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Player {
    Level(Level),
    Script(Care, Taste),
}

/// What a scripted player sees. Each takes a win at once.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Care {
    MissesThreeBlocksInTen,
    NeverAllowsAWinInOne,
    LooksFourDiscsAhead,
}

/// How it chooses among the moves that are left.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Taste {
    AtRandom,
    LeansToTheCentre,
    CountsLines,
}

const SCRIPTS: [(Care, Taste); 7] = [
    (Care::MissesThreeBlocksInTen, Taste::AtRandom),
    (Care::MissesThreeBlocksInTen, Taste::LeansToTheCentre),
    (Care::NeverAllowsAWinInOne, Taste::AtRandom),
    (Care::NeverAllowsAWinInOne, Taste::LeansToTheCentre),
    (Care::LooksFourDiscsAhead, Taste::AtRandom),
    (Care::LooksFourDiscsAhead, Taste::LeansToTheCentre),
    (Care::LooksFourDiscsAhead, Taste::CountsLines),
];

/// Two players, and the share of the points that the first took.
type Outcome = (Player, Player, f64);

fn main() {
    let mut solver =
        Solver::new(Options { threads: std::num::NonZero::<usize>::MIN, ..Options::default() });
    let mut outcomes = Vec::new();
    let mut hold = |one, other| {
        let [won, drawn, lost] = play_match([one, other], &mut solver);
        let share = (won as f64 + drawn as f64 / 2.0) / GAMES as f64;
        outcomes.push((one, other, share));
        (format!("{won}, {drawn}, {lost}"), share)
    };
    for pair in Level::ALL.windows(2) {
        let (result, _) = hold(Player::Level(pair[1]), Player::Level(pair[0]));
        println!("{} against {}, won, drawn and lost: {result}", pair[1], pair[0]);
    }
    for (care, taste) in SCRIPTS {
        let shares = Level::ALL[..Level::Hard.number()].iter().map(|&level| {
            let (_, share) = hold(Player::Script(care, taste), Player::Level(level));
            format!("{level} {:.0}%", 100.0 * share)
        });
        println!("{care:?}, {taste:?}: {}", shares.collect::<Vec<_>>().join(", "));
    }
    for (player, rating) in ratings(&outcomes) {
        println!("{player:?}: {rating:.0}");
    }
}

/// The games that the first of `players` won, drew and lost.
fn play_match(players: [Player; 2], solver: &mut Solver) -> [usize; 3] {
    let (dice, mut counts) = (&mut Rng::with_seed(1), [0; 3]);
    for number in 0..GAMES {
        let mut moves = Moves::default();
        while !moves.board().is_over() {
            let column = match players[(number + moves.len()) % 2] {
                Player::Level(Level::Perfect) => {
                    let scores = solver.columns(moves.board(), &GO_ON);
                    scores.ok().and_then(|scores| scores.choose(dice))
                }
                Player::Level(level) => levels::choose(level, &moves, dice, &GO_ON),
                Player::Script(care, taste) => scripted(care, taste, &moves, dice),
            };
            moves.push(column.expect("the game goes on")).expect("the move is legal");
        }
        let place = |winner| if winner == Side::after(number) { 0 } else { 2 };
        counts[moves.board().winner().map_or(1, place)] += 1;
    }
    counts
}

fn scripted(care: Care, taste: Taste, moves: &Moves, dice: &mut Rng) -> Option<Column> {
    let board = moves.board();
    let blocks = board.open_columns().filter(|&it| board.would_win(board.to_move().other(), it));
    let wishes = match care {
        Care::MissesThreeBlocksInTen => vec![blocks.filter(|_| dice.f32() >= 0.3).collect()],
        Care::NeverAllowsAWinInOne => vec![safe_columns(board, 1)],
        Care::LooksFourDiscsAhead => {
            vec![winning_columns(board, 2), safe_columns(board, 2), safe_columns(board, 1)]
        }
    };
    let mut wishes = [winning_columns(board, 1)].into_iter().chain(wishes);
    let columns = wishes.find(|it| !it.is_empty()).unwrap_or(board.open_columns().collect());
    let tickets = |column: Column| std::iter::repeat_n(column, 4 - column.distance(Column::CENTRE));
    match taste {
        Taste::AtRandom => dice.choice(columns),
        Taste::LeansToTheCentre => {
            dice.choice(columns.into_iter().flat_map(tickets).collect::<Vec<_>>())
        }
        Taste::CountsLines => {
            Style { depth: 4, lapse: 0.0, margin: 2, row_worth: 0 }.choose(moves, dice, &GO_ON)
        }
    }
}

/// The Elo ratings under which `outcomes` are likeliest, with Medium's held where it is.
fn ratings(outcomes: &[Outcome]) -> Vec<(Player, f64)> {
    let scripts = SCRIPTS.map(|(care, taste)| Player::Script(care, taste));
    let players = [&Level::ALL.map(Player::Level)[..], &scripts].concat();
    let index = |player| players.iter().position(|&it| it == player).expect("it is listed");
    let mut ratings = vec![0.0; players.len()];
    for _ in 0..100_000 {
        for &(one, other, share) in outcomes {
            let (one, other) = (index(one), index(other));
            let expected = 1.0 / (1.0 + 10_f64.powf((ratings[other] - ratings[one]) / 400.0));
            ratings[one] += share - expected;
            ratings[other] -= share - expected;
        }
    }
    let shift = f64::from(Level::Medium.rating()) - ratings[index(Player::Level(Level::Medium))];
    players.iter().zip(ratings).map(|(&player, rating)| (player, rating + shift)).collect()
}
