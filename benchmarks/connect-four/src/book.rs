//! The book's entries, against BitBully with its own book.

use anyhow::{Context, Result, ensure};
use parlour_coach::connect_four::Score;
use parlour_coach::connect_four::book::{self, Book};
use parlour_games::connect_four::Board;

use crate::bitbully::BitBully;

/// BitBully's book ends here. Deeper, ours has only positions that follow from others in it.
const DEEPEST_WHOLE: usize = 12;
/// How many entries of each deeper layer are compared. BitBully has to search for each.
const SAMPLE: usize = 200;

type Entry = (Board, Score);

/// Also checks each entry against the best of its moves, wherever the book has them all.
pub fn compare(book: Option<Book>) -> Result<()> {
    let book = book.context("there is no book")?;
    let (mut bitbully, mut dice) = (BitBully::start("book")?, fastrand::Rng::with_seed(1));
    let (mut layer, mut before) = (vec![Board::default()], Vec::new());
    let (mut found, mut faults) = (0, 0);
    println!(
        "| Discs | Entries | Compared | Differ | Checked a disc earlier by minimax | Differ |"
    );
    println!("|---|---|---|---|---|---|");
    for discs in 0..=book::MAX_DISCS {
        let entries: Vec<Entry> =
            layer.iter().filter_map(|&board| Some((board, book.get(board)?))).collect();
        let asked = if discs <= DEEPEST_WHOLE { entries.len() } else { SAMPLE };
        let asked = dice.choose_multiple(entries.iter().copied(), asked);
        let differ = differences(&asked, &mut bitbully)?;
        let backed_up = crate::layers::back_up(&before, &entries);
        let unsound = backed_up.iter().filter(|&&(board, best)| book.get(board) != Some(best));
        let unsound = unsound.inspect(|entry| println!("By minimax: {entry:?}")).count();
        let counts = [discs, entries.len(), asked.len(), differ, backed_up.len(), unsound];
        println!("| {} |", counts.map(|count| count.to_string()).join(" | "));

        (found, faults) = (found + entries.len(), faults + differ + unsound);
        before = entries.into_iter().map(|(board, _)| board).collect();
        if discs < book::MAX_DISCS {
            layer = crate::layers::next_layer(if discs < DEEPEST_WHOLE { &layer } else { &before });
        }
    }
    ensure!(found == book.entries(), "only {found} of {} entries were found", book.entries());
    ensure!(faults == 0, "{faults} checks failed");
    Ok(())
}

/// Prints each entry that BitBully scores otherwise, and counts them.
fn differences(entries: &[Entry], bitbully: &mut BitBully) -> Result<usize> {
    let boards: Vec<Board> = entries.iter().map(|&(board, _)| board).collect();
    let mut count = 0;
    for ((board, ours), theirs) in entries.iter().zip(bitbully.ask(&boards)?) {
        if theirs.scores != [ours.get()] {
            println!("{board:?}: Parlour has {ours} and BitBully {:?}", theirs.scores);
            count += 1;
        }
    }
    Ok(count)
}
