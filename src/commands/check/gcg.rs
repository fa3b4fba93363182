//! Checking a recorded game of Scrabble.

use anyhow::Result;
use parlour_games::scrabble::Line;
use parlour_games::{Game, Seat};
use parlour_host::scrabble::GcgFile;
use serde_json::{Value, json};

use super::Args;
use crate::commands::Answer;
use crate::output::{columns, say, say_json, tell};

pub(super) fn run(args: &Args) -> Result<Answer> {
    let file = GcgFile::read(&args.file)?;
    let record = file.recorded();
    let game = &record.position;
    let name = |seat: Seat| record.names[seat.index()].as_str();
    let seats = || Seat::all(game.seats());
    if args.json {
        let play = |line: &Line| {
            json!({
                "player": name(line.seat),
                "position": line.laid().map(|laid| laid.placement.position()),
                "word": line.laid().map(|laid| &laid.words[0].word),
                "score": line.points,
                "withdrawn": !line.stood(),
            })
        };
        let plays = game.lines().iter().filter(|line| line.play().is_some());
        let players = seats().map(|seat| json!({"name": name(seat), "total": game.total(seat)}));
        let remarks = record.remarks.iter().map(|it| json!({"line": it.line, "text": it.text}));
        say_json(&json!({
            "players": players.collect::<Value>(),
            "plays": plays.map(play).collect::<Value>(),
            "finished": game.outcome().is_some(),
            "remarks": remarks.collect::<Value>(),
        }))?;
    } else {
        let row = |line: &Line| {
            let (deed, points) = (line.deed.to_string(), format!("{:+}", line.points));
            vec![name(line.seat).to_owned(), deed, points, line.total.to_string()]
        };
        let totals = seats().map(|seat| format!("{} {}", name(seat), game.total(seat)));
        let sheet = columns(&game.lines().iter().map(row).collect::<Vec<_>>(), 2);
        say(format_args!("{sheet}\n\n{}", totals.collect::<Vec<_>>().join(", ")))?;
    }
    for remark in &record.remarks {
        tell(format_args!("{}:{}: {}", args.file.display(), remark.line, remark.text));
    }
    Ok(record.remarks.is_empty().into())
}
