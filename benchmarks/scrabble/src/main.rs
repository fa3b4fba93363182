//! Measures the Scrabble engine: `scrabble-benchmark DIR`, where DIR holds `words.txt`,
//! `positions.tsv` and `endgames.tsv`.

mod peer;
mod reviews;

use std::error::Error;
use std::hint::black_box;
use std::sync::atomic::AtomicBool;
use std::time::Instant;
use std::{env, fs};

use parlour_coach::scrabble::engine::{Generator, LeaveValues};
use parlour_coach::scrabble::{Lexicon, Position, advise, solve};

use crate::peer::Peer;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each kind of work goes through all the positions this often. A position's least time counts.
const RUNS: usize = 7;
/// One position in this many is simulated.
const SIMULATED: usize = 50;

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(work()), start.elapsed().as_secs_f64())
}

/// Does the work for each position, and keeps its least time.
fn time_each<T>(least: &mut [f64], mut work: impl FnMut(usize) -> T) {
    for (number, least) in least.iter_mut().enumerate() {
        *least = least.min(timed(|| work(number)).1);
    }
}

/// The position of each row, and the number after it.
fn rows(table: &str) -> Result<Vec<(&str, i64)>> {
    let row = |line| {
        let mut cells = str::split(line, '\t').skip(2);
        Some((cells.next()?, cells.next()?.parse().ok()?))
    };
    Ok(table.lines().skip(1).map(row).collect::<Option<_>>().ok_or("a row cannot be read")?)
}

fn main() -> Result<()> {
    let folder = env::args().nth(1).ok_or("usage: scrabble-benchmark DIR")?;
    let read = |name| {
        fs::read_to_string(format!("{folder}/{name}")).map_err(|cause| format!("{name}: {cause}"))
    };
    let words = read("words.txt")?;
    let (lexicon, seconds) = timed(|| Lexicon::new(words.split_whitespace()));
    println!("Parlour's tables: {:.1} MB, built in {seconds:.2} s", lexicon.bytes() as f64 / 1e6);
    compare(&lexicon, &words, &rows(&read("positions.tsv")?)?)?;
    reviews::measure(&lexicon)?;
    endgames(&lexicon, &rows(&read("endgames.tsv")?)?)
}

/// Both sides start from the bare board, so the times include working out its cross-checks.
fn compare(lexicon: &Lexicon, words: &str, rows: &[(&str, i64)]) -> Result<()> {
    let (peer, seconds) = timed(|| Peer::new(words, rows.iter().map(|(cgp, _)| *cgp)));
    let (mut peer, mut generator) = (peer?, Generator::new(lexicon));
    println!("The peer's: built in {seconds:.2} s");
    let positions = rows
        .iter()
        .map(|(cgp, _)| cgp.parse())
        .collect::<std::result::Result<Vec<Position>, _>>()?;
    for (number, (position, &(cgp, count))) in positions.iter().zip(rows).enumerate() {
        let (grid, rack) = (position.grid(lexicon), position.tiles());
        let top = generator.best(&grid, rack, &LeaveValues::NONE, false).score;
        let found = generator.placements(&grid, rack, &LeaveValues::NONE).len();
        if found as i64 != count || top != peer.top_score(number) {
            return Err(format!("{cgp} gave {found} placements and a top score of {top}").into());
        }
    }
    let mut times: [Vec<f64>; 5] = std::array::from_fn(|_| vec![f64::MAX; rows.len()]);
    let work = generator.work();
    for _ in 0..RUNS {
        time_each(&mut times[0], |number| peer.placements(number));
        time_each(&mut times[1], |number| {
            let position = &positions[number];
            generator
                .placements(&position.grid(lexicon), position.tiles(), &LeaveValues::NONE)
                .len()
        });
        time_each(&mut times[2], |number| peer.top_score(number));
        time_each(&mut times[3], |number| {
            let position = &positions[number];
            generator.best(&position.grid(lexicon), position.tiles(), &LeaveValues::NONE, false)
        });
        time_each(&mut times[4], |number| {
            let (position, values) = (&positions[number], positions[number].leave_values());
            generator.best(
                &position.grid(lexicon),
                position.tiles(),
                &values,
                position.may_exchange(),
            )
        });
    }
    let means = times.map(|times| times.iter().sum::<f64>() / rows.len() as f64 * 1e6);
    println!(
        "Means over {} positions, with {} of work",
        rows.len(),
        (generator.work() - work) / RUNS as u64
    );
    for (name, own, peers) in
        [("All placements", 1, 0), ("The top score", 3, 2), ("The top equity", 4, 2)]
    {
        let (own, peers) = (means[own], means[peers]);
        println!("  {name:15} {own:6.1} µs against {peers:6.1}: {:.3}", own / peers);
    }
    let never = AtomicBool::new(false);
    let advice = |position| timed(|| advise(lexicon, position, None, 10, &never, drop)).1;
    let seconds: Vec<f64> = positions.iter().step_by(SIMULATED).map(advice).collect();
    println!("Seconds for refined advice: {seconds:.2?}");
    Ok(())
}

fn endgames(lexicon: &Lexicon, rows: &[(&str, i64)]) -> Result<()> {
    let mut milliseconds = Vec::new();
    for &(cgp, value) in rows {
        let position = cgp.parse()?;
        let (solution, seconds) = timed(|| solve(lexicon, &position, &AtomicBool::new(false)));
        let solution = solution?;
        if (solution.value, solution.proven) != (value, true) {
            return Err(format!("{cgp} gave {solution:?}").into());
        }
        milliseconds.push(seconds * 1e3);
    }
    println!("Milliseconds to prove each endgame: {milliseconds:.1?}");
    Ok(())
}
