//! The board, the sheet and the totals, as text.

use parlour_games::ranking::clock_face;
use parlour_games::scrabble::{Board, Premium, SIDE, Square};
use parlour_games::{Game, Seat};
use parlour_host::scrabble::Table;

use crate::output::columns;

/// How much of the sheet is shown after each entry.
const RECENT_LINES: usize = 6;

pub(super) fn position(table: &Table) -> String {
    let rule = table.game().rules().failed_challenge.wording();
    let footing = format!("Judged by {}. A failed challenge {rule}.", table.list_name());
    let turn = (!table.session().is_over()).then(|| format!("{}.", table.status()));
    let sheet = (!table.game().lines().is_empty()).then(|| sheet(table, RECENT_LINES));
    let parts = [table.game().board().map(board), sheet, Some(totals(table)), Some(footing)];
    parts.into_iter().chain([table.margin(), turn]).flatten().collect::<Vec<_>>().join("\n\n")
}

/// The last `most` lines. A turn's number is the one that `correct` takes.
pub(super) fn sheet(table: &Table, most: usize) -> String {
    let mut number = 0;
    let rows = table.game().lines().iter().map(|line| {
        number += usize::from(line.is_correctable());
        vec![
            if line.is_correctable() { number.to_string() } else { String::new() },
            table.round().name(line.seat).to_string(),
            line.deed.to_string(),
            format!("{:+}", line.points),
            line.total.to_string(),
        ]
    });
    let rows: Vec<_> = rows.collect();
    let heading = ["Turn", "Player", "Entry", "Points", "Total"].map(str::to_owned).to_vec();
    columns(&[&[heading], &rows[rows.len().saturating_sub(most)..]].concat(), 3)
}

pub(super) fn unseen(table: &Table) -> Option<String> {
    let tiles = table.game().board()?.unseen_tiles();
    let groups = tiles.as_bytes().chunk_by(u8::eq).map(String::from_utf8_lossy);
    Some(format!("{} unseen: {}", tiles.len(), groups.collect::<Vec<_>>().join(" ")))
}

fn totals(table: &Table) -> String {
    let game = table.game();
    let row = |seat: Seat| {
        let to_move = seat == game.to_move() && !table.session().is_over();
        let mut row = vec![
            format!("{} {}", if to_move { '>' } else { ' ' }, table.round().name(seat)),
            game.total(seat).to_string(),
            game.best(seat).to_string(),
            game.average(seat).map_or("-".to_owned(), |mean| format!("{mean:.1}")),
        ];
        row.extend(table.time_left(seat).map(|time| match time {
            Ok(left) => clock_face(left),
            Err(over) => format!("{} over", clock_face(over)),
        }));
        row
    };
    let headings = ["", "Total", "Best", "Average"].into_iter();
    let heading = headings.chain(game.rules().clock_minutes.and(Some("Clock"))).map(str::to_owned);
    let rows: Vec<_> = [heading.collect()].into_iter().chain(table.seats().map(row)).collect();
    columns(&rows, 1)
}

fn board(board: &Board) -> String {
    let cell = |square: Square| match (board.at(square), square.premium()) {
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
