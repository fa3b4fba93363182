//! Killing the program at random moments in play.

use std::io::{BufRead, BufReader, Read, Write};
use std::time::{Duration, Instant};

use jiff::ToSpan;
use parlour_play::wordle::FIRST_DAY;
use rusqlite::Connection;

use crate::harness::Parlour;

const GUESSES: u32 = 6;

/// Plays daily words, each won with the sixth guess, from `stored` guesses in all. It kills the
/// program after `delay`, or lets it finish, and gives the guesses acknowledged and the time taken.
fn play_on(parlour: &Parlour, stored: u32, delay: Option<Duration>) -> (u32, Duration) {
    let (day, made) = (stored / GUESSES, stored % GUESSES);
    let date = FIRST_DAY + i64::from(day).days();
    let mut child = parlour.command(&format!("play wordle --json --daily {date}")).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap());
    answers.read_line(&mut String::new()).unwrap();

    let began = Instant::now();
    let misses = "xylyl\n".repeat((GUESSES - 1 - made) as usize);
    writeln!(child.stdin.take().unwrap(), "{misses}{}", parlour_words::wordle::daily(day)).unwrap();
    let mut heard = String::new();
    if let Some(delay) = delay {
        std::thread::sleep(delay);
        child.kill().unwrap();
    } else {
        (made..GUESSES).for_each(|_| drop(answers.read_line(&mut heard)));
    }
    let took = began.elapsed();
    answers.read_to_string(&mut heard).unwrap();
    child.wait().unwrap();
    let taken = |line: &&str| line.contains(r#""refused":null,"saved":true"#);
    (heard.lines().filter(taken).count() as u32, took)
}

/// The guesses that are stored, having checked that all else agrees with them.
fn audit(parlour: &Parlour) -> u32 {
    let db = Connection::open(parlour.path("data/parlour.db")).unwrap();
    let verdict: String = db.query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
    assert_eq!(verdict, "ok");
    let count = |sql| db.query_row(sql, [], |row| row.get::<_, u32>(0)).unwrap();
    let guesses = count("SELECT count(*) FROM events");
    for results in [
        "SELECT count(*) FROM rounds WHERE finished_at IS NOT NULL",
        "SELECT count(*) FROM results",
        "SELECT coalesce(sum(tally ->> 'played'), 0) FROM tallies",
    ] {
        assert_eq!(count(results), guesses / GUESSES, "{results}");
    }
    guesses
}

fn survive(kills: u32) {
    let (parlour, mut dice) = (Parlour::new(), fastrand::Rng::with_seed(5));
    let (mut stored, mut cut_short, mut whole_round) = (0, 0, Duration::ZERO);
    for kill in 0..kills {
        // The machine's pace drifts, so an unharmed round is timed afresh now and then.
        if kill % 10 == 0 {
            let to_play = GUESSES - stored % GUESSES;
            whole_round = play_on(&parlour, stored, None).1 * GUESSES / to_play;
            stored = audit(&parlour);
        }
        let (acknowledged, _) = play_on(&parlour, stored, Some(whole_round.mul_f32(dice.f32())));
        let now = audit(&parlour);
        // One more may have been stored, and not yet acknowledged.
        assert!((acknowledged..=acknowledged + 1).contains(&(now - stored)), "kill {kill}");
        cut_short += u32::from(now == stored || !now.is_multiple_of(GUESSES));
        stored = now;
    }
    println!(
        "{kills} kills, {cut_short} of them before the round's end; {stored} guesses, none lost"
    );
}

#[test]
fn a_kill_loses_no_acknowledged_move_and_doubles_no_result() {
    survive(20);
}

#[test]
#[ignore = "the full-size run: `cargo xtask kills`"]
fn a_thousand_kills() {
    survive(1_000);
}

#[test]
fn copies_that_play_at_once_lose_no_result() {
    const DAYS: u32 = 6;
    let parlour = Parlour::new();
    std::thread::scope(|threads| {
        for player in ["North", "South", "East"] {
            let parlour = &parlour;
            threads.spawn(move || {
                for day in 0..DAYS {
                    let args = format!("wordle --player {player} --daily 2023-01-0{}", day + 1);
                    parlour.play(&args, &["xylyl", parlour_words::wordle::daily(day)]);
                }
            });
        }
    });
    let rows = parlour.scores("wordle");
    assert_eq!(rows.len(), 3);
    assert!(rows.iter().all(|row| row["wins"] == DAYS && row["played"] == DAYS), "{rows:?}");
}
