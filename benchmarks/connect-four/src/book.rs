//! Every entry of the book, against BitBully with its own.

use anyhow::{Context, Result, ensure};
use parlour_coach::connect_four::book::{self, Book};
use parlour_games::connect_four::Board;

use crate::bitbully::BitBully;

/// Past this depth the book has only positions that follow from others in it.
const DEEPEST_WHOLE: usize = 12;

pub fn compare(book: Option<Book>) -> Result<()> {
    let book = book.context("there is no book")?;
    let mut bitbully = BitBully::start("book")?;
    let (mut layer, mut compared, mut differences) = (vec![Board::default()], 0, 0);
    for discs in 0..=book::MAX_DISCS {
        let entries = layer.iter().filter_map(|&board| Some((board, book.get(board)?.get())));
        let (boards, scores): (Vec<Board>, Vec<i32>) = entries.unzip();
        for ((board, ours), theirs) in boards.iter().zip(scores).zip(bitbully.ask(&boards)?) {
            if theirs.scores != [ours] {
                println!("{board:?}: Parlour has {ours} and BitBully {:?}", theirs.scores);
                differences += 1;
            }
        }
        println!("{discs} discs: {} entries", boards.len());
        compared += boards.len();
        if compared == book.entries() || discs == book::MAX_DISCS {
            break;
        }
        layer = book::next_layer(if discs < DEEPEST_WHOLE { &layer } else { &boards });
    }
    println!("{compared} of {} entries compared; {differences} differ", book.entries());
    ensure!(compared == book.entries() && differences == 0, "the books do not agree");
    Ok(())
}
