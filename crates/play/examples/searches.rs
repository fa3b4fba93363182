//! The native side of `benchmarks/browser`. It runs some searches with no opening book, and prints
//! each as JSON: its name and request, the milliseconds that it took, and its last reply.

use std::error::Error;
use std::sync::mpsc;
use std::time::Instant;

use parlour_coach::connect_four::book::Book;
use parlour_games::connect_four::Moves;
use parlour_games::wordle::Row;
use parlour_play::dictionary::Definitions;
use parlour_play::{Data, Replies, SearchServer};
use serde_json::json;

/// Fourteen discs each.
const POSITIONS: [&str; 7] = [
    "44444326555525",
    "43443555332447",
    "35555333716712",
    "12345671234566",
    "44536621174452",
    "27764413355621",
    "54431267753342",
];
/// The last guess of each is its answer.
const ROUNDS: [&[&str]; 4] = [
    &["ADIEU", "STORM", "PLANT", "CRANK", "BLANK"],
    &["CRANE", "MOIST", "PILOT"],
    &["AUDIO", "HOUSE", "ROUND", "WOUND"],
    &["FUZZY", "MAMMA", "STARE", "LIGHT", "NIGHT"],
];

#[derive(Debug)]
struct NoBook;

impl Data for NoBook {
    fn definitions(&self) -> &Definitions {
        Definitions::built_in()
    }

    fn opening_book(&self) -> Option<Book<'static>> {
        None
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut searches = Vec::new();
    for moves in POSITIONS {
        let board = moves.parse::<Moves>()?.board();
        searches.push(("connect-four-solver", json!({ "Columns": board })));
    }
    for guesses in ROUNDS {
        let answer = guesses[guesses.len() - 1].parse()?;
        let rows = guesses.iter().map(|guess| guess.parse().map(|word| Row::marked(word, &answer)));
        let input = json!({
            "answers": [answer],
            "rules": { "mode": "Normal", "guesses": 6, "is_evasive": false },
            "boards": [rows.collect::<Result<Vec<_>, _>>()?],
            "own": { "answers": [] },
            "is_english": true,
            "is_from_own": false,
        });
        searches.push(("wordle-review", json!({ "input": input, "wants_game": false })));
    }
    let mut server = SearchServer::default();
    for (name, request) in searches {
        let ((sender, replies), request) = (mpsc::channel(), request.to_string());
        let start = Instant::now();
        server.answer(name, &request, &NoBook, Replies::to(move |reply| drop(sender.send(reply))));
        let (time, reply) = (start.elapsed().as_secs_f64() * 1000.0, replies.iter().last());
        println!("{}", json!({ "name": name, "request": request, "time": time, "reply": reply }));
    }
    Ok(())
}
