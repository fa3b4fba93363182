//! Packs scored positions into a book.

use parlour_coach::connect_four::Score;
use parlour_coach::connect_four::book::coder::{FLOOR, SCALE, SCALE_BITS, SYMBOLS, Share, Shares};
use parlour_coach::connect_four::book::{BLOCK_ENTRIES, MAGIC, MAX_DISCS, VERSION, rank};
use parlour_games::connect_four::Board;

const GAPS: usize = 0;
const SCORES: usize = 1;

/// One thing for the coder to write.
enum Token {
    Symbol { model: usize, previous: usize, symbol: usize },
    Bit(u32),
}

/// The bytes of a book of these positions, less any with more than [`MAX_DISCS`] discs.
pub(super) fn write(positions: impl IntoIterator<Item = (Board, Score)>) -> Vec<u8> {
    let mut depths = 0_u32;
    let mut entries = Vec::new();
    for (board, score) in positions.into_iter().filter(|(board, _)| board.discs() <= MAX_DISCS) {
        depths |= 1 << board.discs();
        entries.push((rank(board.into()), (score.get() + Score::MAX.get()) as usize));
    }
    entries.sort_unstable();
    entries.dedup_by_key(|&mut (rank, _)| rank);

    let mut counts = [[[0; SYMBOLS]; SYMBOLS]; 2];
    for token in entries.chunks(BLOCK_ENTRIES).flat_map(tokens) {
        if let Token::Symbol { model, previous, symbol } = token {
            counts[model][previous][symbol] += 1;
        }
    }
    let models = counts.map(|model| model.map(|counts| share_out(&counts)));
    let share = |token| match token {
        Token::Symbol { model, previous, symbol } => Share::of(&models[model][previous], symbol),
        Token::Bit(bit) => Share::of_bit(bit),
    };

    let mut book = MAGIC.to_vec();
    book.extend([VERSION, depths, entries.len() as u32].map(u32::to_le_bytes).as_flattened());
    book.extend(models.as_flattened().as_flattened().as_flattened());
    let mut bytes = Vec::new();
    for block in entries.chunks(BLOCK_ENTRIES) {
        book.extend([block[0].0, bytes.len() as u32].map(u32::to_le_bytes).as_flattened());
        bytes.extend(encode(&tokens(block).into_iter().map(share).collect::<Vec<_>>()));
    }
    book.extend(bytes);
    book
}

/// The first score, then for each later entry the gap between ranks and the score. A gap is the
/// place of its top bit, then the bits under that.
fn tokens(block: &[(u32, usize)]) -> Vec<Token> {
    let mut tokens = vec![Token::Symbol { model: SCORES, previous: 0, symbol: block[0].1 }];
    let mut previous_bits = 0;
    for &[(previous_rank, previous), (rank, symbol)] in block.array_windows() {
        let gap = rank - previous_rank;
        let bits = gap.ilog2() as usize;
        tokens.push(Token::Symbol { model: GAPS, previous: previous_bits, symbol: bits });
        tokens.extend((0..bits).rev().map(|place| Token::Bit((gap >> place) & 1)));
        tokens.push(Token::Symbol { model: SCORES, previous, symbol });
        previous_bits = bits;
    }
    tokens
}

/// Divides the scale in proportion to `counts`, with some for every symbol that occurs.
fn share_out(counts: &[u64; SYMBOLS]) -> Shares {
    let (total, spare) = (counts.iter().sum::<u64>().max(1), u64::from(SCALE) - SYMBOLS as u64);
    let mut end = 0;
    counts.map(|count| {
        end += (count * spare).div_ceil(total) as u16;
        end.to_le_bytes()
    })
}

/// The bytes from which the book reads these symbols back, in order.
fn encode(symbols: &[Share]) -> Vec<u8> {
    let (mut bytes, mut state) = (Vec::new(), FLOOR);
    for &Share { start, width } in symbols.iter().rev() {
        while state >= ((FLOOR >> SCALE_BITS) << u8::BITS) * width {
            bytes.push(state as u8);
            state >>= u8::BITS;
        }
        state = ((state / width) << SCALE_BITS) + state % width + start;
    }
    bytes.extend(state.to_le_bytes());
    bytes.reverse();
    bytes
}
