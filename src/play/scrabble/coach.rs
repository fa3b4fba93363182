//! Stepping through a game, the coach's plays and its review, as text.

use anyhow::{Context, Result, bail};
use parlour_games::scrabble::Square;
use parlour_play::scrabble::{NoPlays, PlayRow, Session, Study, Wanted};

use super::print;
use crate::output::columns;

/// The study at the turn whose number `rest` starts with, and what follows the number.
fn at_turn<'a>(session: &Session, rest: &'a str, usage: &'static str) -> Result<(Study, &'a str)> {
    let (number, rest) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    let index = number.parse::<usize>().ok().and_then(|it| it.checked_sub(1)).context(usage)?;
    let mut study = session.study();
    if index >= study.turns() {
        bail!("There is no such turn.");
    }
    study.go_to(index);
    Ok((study, rest.trim()))
}

/// `:show TURN`: the board after it, with its rack and its notes.
pub(super) fn show(session: &Session, rest: &str) -> Result<String> {
    let (study, _) = at_turn(session, rest, "Give the turn's number from :sheet: :show 3")?;
    let new = study.placed().map_or(&[][..], |placed| &placed.tiles);
    let tile_on = |square: Square| {
        let played = new.iter().find(|(at, _)| *at == square).map(|&(_, tile)| tile);
        played.or(study.step().board.at(square))
    };
    let rack = Some(study.rack()).filter(|it| !it.is_empty()).map(|it| format!("Rack: {it}"));
    let story = format!("{}. {}", study.heading(), study.story());
    let note = Some(study.note()).filter(|it| !it.is_empty());
    let parts = [Some(print::board(tile_on)), Some(story), rack, note];
    Ok(parts.into_iter().flatten().collect::<Vec<_>>().join("\n"))
}

/// `:hint [RACK]`: the strongest plays for the next move.
pub(super) fn hint(session: &Session, rack: &str) -> Result<String> {
    plays(session.study(), rack, ":hint RETAIN?")
}

/// `:plays TURN [RACK]`: what could have been played.
pub(super) fn could_have(session: &Session, rest: &str) -> Result<String> {
    let (study, rack) = at_turn(session, rest, "Give the turn's number from :sheet: :plays 3")?;
    let example = format!(":plays {} RETAIN?", study.index() + 1);
    plays(study, rack, &example)
}

fn plays(mut study: Study, rack: &str, example: &str) -> Result<String> {
    if !rack.is_empty() {
        study.set_rack(rack).map_err(anyhow::Error::from_boxed)?;
    }
    match study.advice() {
        Err(why @ NoPlays::NoRack) => bail!("{why} Give it like this: {example}"),
        Err(why) => bail!("{why}"),
        Ok(_) => study.poll(Wanted { plays: true, review: false }),
    }
    study.wait();
    let plays = study.plays();
    let row = |row: &PlayRow| {
        vec![
            row.rank.map(|rank| rank.to_string()).unwrap_or_default(),
            format!("{}{}", row.play, if row.was_played { " (played)" } else { "" }),
            row.detail.clone(),
            row.play.score.to_string(),
        ]
    };
    let heading = ["", "Play", "", "Points"].map(str::to_owned).to_vec();
    let rows: Vec<_> = [heading].into_iter().chain(plays.iter().map(row)).collect();
    let words = plays.first().and_then(|row| row.placed.as_ref()).map(|it| it.plain_words());
    let meanings = words.iter().flatten().filter_map(|word| {
        Some(format!("{word}: {}", study.lexicon().look_up(&word.to_string()).summary()?))
    });
    let parts = study.plays_caption().into_iter().chain([columns(&rows, 3)]).chain(meanings);
    Ok(parts.collect::<Vec<_>>().join("\n"))
}

/// `:review`: what each turn gave up.
pub(super) fn review(session: &Session) -> Result<String> {
    if session.entries().all(|line| line.annotation.rack.is_empty()) {
        bail!("The review needs the board and the racks. Give a turn its rack: rack 3 RETAIN?");
    }
    let mut study = session.study();
    study.poll(Wanted { plays: false, review: true });
    study.wait();
    let (rows, mut text) = (study.review_rows(), Vec::new());
    for seat in session.seats() {
        text.extend(study.review_of(seat));
        for row in rows.iter().filter(|row| row.seat == seat) {
            let loss = if row.loss == 0 { String::new() } else { format!(" Lost {}.", row.loss) };
            text.push(format!("  {}. {}.{loss}", row.title, row.verdict));
            text.extend(row.missed.iter().map(|missed| format!("      {missed}.")));
        }
    }
    text.extend(study.deciding_move().map(|(_, said)| said));
    text.extend(study.review_caption());
    Ok(text.join("\n"))
}
