//! What a player waits for: all seven columns of each position of whole games, and their reviews.

use anyhow::{Context, Result, ensure};
use parlour_coach::connect_four::{Analysis, Solver};
use parlour_games::connect_four::{Column, Moves};

use crate::bitbully::BitBully;
use crate::{NEVER, one_thread, timed};

/// How often the players of a game choose at random rather than perfectly. The games take turns.
const SLIPS: [f64; 4] = [0.1, 0.25, 0.5, 0.75];

/// Both solvers have their book, and keep their table from one position to the next.
pub fn run(games: usize) -> Result<()> {
    let (mut parlour, mut bitbully) = (Solver::new(one_thread()), BitBully::start("columns")?);
    let mut dice = fastrand::Rng::with_seed(1);
    let (mut ours, mut theirs, mut reviews) = (Vec::new(), Vec::new(), Vec::new());
    for slips in SLIPS.into_iter().cycle().take(games) {
        let mut moves = Moves::default();
        while !moves.board().is_over() {
            let board = moves.board();
            let (scores, seconds) = timed(|| parlour.columns(board, &NEVER));
            let (scores, answer) = (scores?, bitbully.ask(&[board])?.remove(0));
            let found =
                Column::ALL.into_iter().filter_map(|column| Some(scores.score(column)?.get()));
            ensure!(found.eq(answer.scores), "the solvers differ after {moves}");
            ours.push(seconds);
            theirs.push(answer.seconds);
            let column = if dice.f64() < slips {
                dice.choice(board.open_columns().collect::<Vec<_>>())
            } else {
                scores.choose(&mut dice)
            };
            moves.push(column.context("no column is open")?)?;
        }
        let mut analysis = Analysis::new(one_thread());
        let (reviewed, seconds) = timed(|| analysis.review(&moves, &NEVER, drop));
        reviewed?;
        reviews.push(seconds);
    }
    println!("CPU time in ms, over {} positions of {games} games\n", ours.len());
    println!("| Work | Mean | 99th percentile | Worst |\n|---|---|---|---|");
    let (ours, theirs) = (figures(ours)?, figures(theirs)?);
    let rows = [
        ("Seven columns, Parlour", ours),
        ("Seven columns, BitBully", theirs),
        ("Parlour's share", [0, 1, 2].map(|index| ours[index] / theirs[index])),
        ("A whole review, from an empty table", figures(reviews)?),
    ];
    for (name, [mean, high, worst]) in rows {
        println!("| {name} | {mean:.2} | {high:.2} | {worst:.2} |");
    }
    Ok(())
}

fn figures(mut seconds: Vec<f64>) -> Result<[f64; 3]> {
    seconds.sort_by(f64::total_cmp);
    let worst = *seconds.last().context("no game was played")?;
    let mean = seconds.iter().sum::<f64>() / seconds.len() as f64;
    Ok([mean, seconds[seconds.len() * 99 / 100], worst].map(|seconds| seconds * 1e3))
}
