//! Checking a recorded game of Scrabble.

use anyhow::{Result, bail};
use parlour_desktop::DiskFile;
use parlour_formats::gcg;
use parlour_games::scrabble::Line;
use parlour_games::{Game, GameKind, Seat};
use parlour_ui::kit::FileHandle;
use serde_json::{Value, json};

use super::Args;
use crate::commands::Answer;
use crate::output::{columns, say, say_json, tell};

pub(super) fn run(args: &Args) -> Result<Answer> {
    let other_game = args.game.filter(|&game| game != GameKind::Scrabble).and(Some("--game"));
    let flags = &args.list_args;
    if let Some(flag) =
        flags.file_args.first_for_tables().or(flags.first_for_letters()).or(other_game)
    {
        bail!("{flag} is for a word list, and {} is a game of Scrabble", args.file.display());
    }
    let file = DiskFile(args.file.clone()).read(gcg::LARGEST)?;
    let choices = args.list_args.file_args.choices();
    let record = gcg::read_with(&file.bytes, choices.encoding, choices.region);
    let record = &record.map_err(|cause| file.error(cause))?;
    let game = &record.position;
    let name = |seat: Seat| record.names[seat.index()].as_str();
    let seats = || Seat::all(game.seats());
    if args.json {
        let play = |line: &Line| {
            json!({
                "player": name(line.seat),
                "position": line.placed().map(|placed| placed.placement.position()),
                "word": line.placed().map(|placed| &placed.words[0].word),
                "score": line.points,
                "withdrawn": !line.stood(),
                "rack": Some(&line.annotation.rack).filter(|rack| !rack.is_empty()),
                "note": Some(line.annotation.note()).filter(|note| !note.is_empty()),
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
            let (rack, points) = (line.annotation.rack.clone(), format!("{:+}", line.points));
            vec![name(line.seat).to_owned(), rack, line.label(), points, line.total.to_string()]
        };
        let totals = seats().map(|seat| format!("{} {}", name(seat), game.total(seat)));
        let sheet = columns(&game.lines().iter().map(row).collect::<Vec<_>>(), 3);
        say(format_args!("{sheet}\n\n{}", totals.collect::<Vec<_>>().join(", ")))?;
    }
    for remark in &record.remarks {
        tell(format_args!("{}:{}: {}", args.file.display(), remark.line, remark.text));
    }
    Ok(record.remarks.is_empty().into())
}
