//! The board, the sheet and the totals, as text.

use parlour_games::ranking::clock_face;
use parlour_games::scrabble::{Face, Premium, SIDE, Square, Tile};
use parlour_games::{Game, Seat};
use parlour_play::scrabble::{Session, average_of};

use crate::output::columns;

/// How much of the sheet is shown after each entry.
const RECENT_LINES: usize = 6;

pub(super) fn position(session: &Session) -> String {
    let game = session.position();
    let terms = match game.level() {
        Some(level) => format!(
            "The computer is at level {}, {level}, and averages {}.",
            level.number(),
            average_of(level)
        ),
        None => format!("A failed challenge {}.", game.rules().failed_challenge.wording()),
    };
    let footing = format!("Judged by {}. {terms}", session.list_name());
    let rack = game.rack(Seat::FIRST).zip(game.bag()).filter(|_| !session.is_over());
    let rack = rack.map(|(rack, bag)| format!("Your tiles: {rack}   In the bag: {bag}"));
    let turn = (!session.is_over()).then(|| format!("{}.", session.status()));
    let sheet = (!session.position().lines().is_empty()).then(|| sheet(session, RECENT_LINES));
    let parts = [
        game.board().map(|it| board(|square| it.at(square))),
        sheet,
        Some(totals(session)),
        Some(footing),
        rack,
    ];
    parts.into_iter().chain([session.margin(), turn]).flatten().collect::<Vec<_>>().join("\n\n")
}

/// The last `most` lines, each with its note under it. A turn's number is the one that `correct`
/// takes.
pub(super) fn sheet(session: &Session, most: usize) -> String {
    let game = session.position();
    let lines = &game.lines()[game.lines().len().saturating_sub(most)..];
    let has_racks = lines.iter().any(|line| !line.annotation.rack.is_empty());
    let mut number = game.turns_entered() - lines.iter().filter(|it| it.is_correctable()).count();
    let rows = lines.iter().map(|line| {
        number += usize::from(line.is_correctable());
        vec![
            if line.is_correctable() { number.to_string() } else { String::new() },
            session.round().name(line.seat).to_string(),
            line.annotation.rack.clone(),
            line.label(),
            format!("{:+}", line.points),
            line.total.to_string(),
        ]
    });
    let heading = ["Turn", "Player", "Rack", "Entry", "Points", "Total"].map(str::to_owned);
    let mut rows: Vec<_> = [heading.to_vec()].into_iter().chain(rows).collect();
    if !has_racks {
        rows.iter_mut().for_each(|row| drop(row.remove(2)));
    }
    let notes = [String::new()].into_iter().chain(lines.iter().map(|line| line.annotation.note()));
    let mut text = Vec::new();
    for (row, note) in columns(&rows, 3 + usize::from(has_racks)).lines().zip(notes) {
        text.push(row.to_owned());
        text.extend(note.lines().map(|line| format!("      {line}")));
    }
    text.join("\n")
}

pub(super) fn unseen(session: &Session) -> Option<String> {
    let game = session.position();
    game.board()?;
    let groups = Face::all().map(|face| face.as_char().to_string().repeat(game.unseen(face)));
    let groups: Vec<_> = groups.filter(|group| !group.is_empty()).collect();
    Some(format!("{} unseen: {}", groups.concat().len(), groups.join(" ")))
}

fn totals(session: &Session) -> String {
    let game = session.position();
    let row = |seat: Seat| {
        let to_move = seat == game.to_move() && !session.is_over();
        let mut row = vec![
            format!("{} {}", if to_move { '>' } else { ' ' }, session.round().name(seat)),
            game.total(seat).to_string(),
            game.best(seat).to_string(),
            game.average(seat).map_or("-".to_owned(), |mean| format!("{mean:.1}")),
        ];
        row.extend(session.time_left(seat).map(|time| match time {
            Ok(left) => clock_face(left),
            Err(over) => format!("{} over", clock_face(over)),
        }));
        row
    };
    let headings = ["", "Total", "Best", "Average"].into_iter();
    let heading = headings.chain(game.rules().clock_minutes.and(Some("Clock"))).map(str::to_owned);
    let rows: Vec<_> = [heading.collect()].into_iter().chain(session.seats().map(row)).collect();
    columns(&rows, 1)
}

pub(super) fn board(tile_on: impl Fn(Square) -> Option<Tile>) -> String {
    let cell = |square: Square| match (tile_on(square), square.premium()) {
        (Some(tile), _) => format!(" {tile}"),
        (_, Some(Premium::TripleWord)) => " =".to_owned(),
        (_, Some(Premium::DoubleWord)) => " -".to_owned(),
        (_, Some(Premium::TripleLetter)) => " \"".to_owned(),
        (_, Some(Premium::DoubleLetter)) => " '".to_owned(),
        (_, None) => " .".to_owned(),
    };
    let squares: Vec<Square> = Square::all().collect();
    let letters = squares[..SIDE].iter().map(|square| format!(" {}", square.column_letter()));
    let mut lines = vec![format!("  {}", letters.collect::<String>())];
    for (number, row) in (1..).zip(squares.chunks(SIDE)) {
        lines.push(format!("{number:>2}{}", row.iter().copied().map(cell).collect::<String>()));
    }
    lines.push("   = triple word  - double word  \" triple letter  ' double letter".to_owned());
    lines.join("\n")
}
