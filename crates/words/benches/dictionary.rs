//! Times the finder against a plain search and a frame, and times look-ups.

use std::hint::black_box;
use std::time::{Duration, Instant};

use parlour_words::finder::{BadQuery, Query};
use parlour_words::{dictionary, is_kept_out};

const FRAME: Duration = Duration::from_micros(16_667);
const RUNS: usize = 15;

fn main() -> Result<(), BadQuery> {
    let start = Instant::now();
    black_box(dictionary::Definitions::built_in().look_up("oxen"));
    println!("first look-up: {:.2?}", start.elapsed());
    let sample: Vec<&str> = dictionary::words().step_by(100).collect();
    let all = median(|| {
        sample
            .iter()
            .map(|word| dictionary::Definitions::built_in().look_up(word).senses.len())
            .sum()
    });
    println!("a look-up: {:.2?}", all / sample.len() as u32);

    for rack in ["RETAINS", "AEIRS??", "QZXJK??"] {
        let query = Query::new("*", Some(rack))?;
        assert_eq!(query.in_dictionary().len(), plain_search(rack));
        let (time, plain) = (median(|| query.in_dictionary().len()), median(|| plain_search(rack)));
        let ratio = plain.div_duration_f64(time);
        println!("{rack}: {}, {ratio:.1} times as fast as the plain search", in_frames(time));
    }
    for (pattern, rack) in [("*E*T*", Some("AEIRS??")), ("*A*E*", None), ("*", None)] {
        let query = Query::new(pattern, rack)?;
        let time = median(|| query.in_dictionary().len());
        println!("{pattern} {}: {}", rack.unwrap_or("with no rack"), in_frames(time));
    }
    Ok(())
}

/// Takes each word's letters from a copy of the rack.
fn plain_search(rack: &str) -> usize {
    let can_make = |word: &&str| {
        let mut tiles: Vec<char> = rack.chars().collect();
        word.chars().all(|letter| {
            let place = |wanted| tiles.iter().position(|&tile| tile == wanted);
            place(letter).or(place('?')).map(|place| tiles.remove(place)).is_some()
        })
    };
    dictionary::words().filter(can_make).filter(|word| !is_kept_out(word)).count()
}

fn median(work: impl Fn() -> usize) -> Duration {
    let mut times = [(); RUNS].map(|()| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    });
    times.sort();
    times[RUNS / 2]
}

fn in_frames(time: Duration) -> String {
    format!("{time:.2?}, {:.2} of a frame", time.div_duration_f64(FRAME))
}
