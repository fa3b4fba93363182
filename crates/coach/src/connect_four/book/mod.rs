//! The opening book: exact scores of early positions, read in place. `docs/opening-book.md` has
//! the format.

pub mod coder;
mod rank;

use std::fmt;

use parlour_games::connect_four::Board;

use self::coder::{Decoder, SYMBOLS, Shares};
pub use self::rank::{MAX_DISCS, rank};
use super::Score;
use super::search::Node;

/// What a book starts with.
pub const MAGIC: &[u8; 8] = b"ParlourB";
/// The version of the format.
pub const VERSION: u32 = 1;
/// A look-up decodes half a block on average, and each block costs twelve bytes.
pub const BLOCK_ENTRIES: usize = 256;

/// The bytes of the book that comes with the program.
pub static BUILT_IN: &[u8] = include_bytes!("../../../data/connect-four.book");
/// This much of that book holds every position of up to eight discs.
pub const OPENING_BYTES: usize = 384 << 10;

/// For each symbol, the shares of the symbol of the same kind that follows it.
type Model = [Shares; SYMBOLS];

/// A set of positions with their scores. It may hold any that have up to [`MAX_DISCS`] discs.
#[derive(Clone, Copy)]
pub struct Book<'a> {
    /// Bit `n` is set if any entry has `n` discs.
    depths: u32,
    entries: usize,
    gaps: &'a Model,
    scores: &'a Model,
    /// For each block, the rank of its first entry and where its bytes begin.
    blocks: &'a [[[u8; 4]; 2]],
    bytes: &'a [u8],
}

impl<'a> Book<'a> {
    /// The book that comes with the program.
    pub fn built_in() -> Option<Book<'static>> {
        Book::read(BUILT_IN)
    }

    /// Opens the bytes of a book, without copying them, unless they are no book. The start of a book
    /// is a book too, of the positions with the fewest discs.
    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        let mut bytes = bytes.strip_prefix(MAGIC)?;
        let mut number = || Some(u32::from_le_bytes(*bytes.split_off(..4)?.first_chunk()?));
        let (version, depths, entries) = (number()?, number()?, number()? as usize);
        let mut model = || {
            let pairs = bytes.split_off(..size_of::<Model>())?.as_chunks().0;
            pairs.as_chunks().0.first_chunk()
        };
        let (gaps, scores) = (model()?, model()?);
        let index = bytes.split_off(..entries.div_ceil(BLOCK_ENTRIES) * size_of::<[u32; 2]>())?;
        let blocks = index.as_chunks().0.as_chunks().0;
        let known = version == VERSION && depths >> (MAX_DISCS + 1) == 0;
        known.then_some(Self { depths, entries, gaps, scores, blocks, bytes })
    }

    /// How many positions it holds, counting mirror images as one.
    pub fn entries(&self) -> usize {
        self.entries
    }

    /// The score of `board` for the side to move, if the book has it.
    pub fn get(&self, board: Board) -> Option<Score> {
        let node = Node::from(board);
        self.score(node, node.discs()).and_then(Score::new)
    }

    #[inline(always)]
    pub(super) fn score(&self, node: Node, discs: i32) -> Option<i32> {
        if (u64::from(self.depths) >> discs) & 1 == 0 { None } else { self.find(node) }
    }

    /// The least that `node` can score, if the book has a position that it comes from: the move that
    /// led here was no better than that position's best.
    pub fn floor(&self, node: Node) -> Option<i32> {
        node.predecessors().filter_map(|before| Some(-self.score(before, before.discs())?)).max()
    }

    #[inline(never)]
    fn find(&self, node: Node) -> Option<i32> {
        let wanted = rank(node);
        let after = self.blocks.partition_point(|&[first, _]| u32::from_le_bytes(first) <= wanted);
        let block = after.checked_sub(1)?;
        let [mut rank, offset] = self.blocks[block].map(u32::from_le_bytes);
        let mut decoder = Decoder::new(self.bytes.get(offset as usize..)?)?;
        let (mut score, mut gap_bits) = (decoder.symbol(&self.scores[0])?, 0);
        for _ in 1..BLOCK_ENTRIES.min(self.entries - block * BLOCK_ENTRIES) {
            if rank >= wanted {
                break;
            }
            gap_bits = decoder.symbol(&self.gaps[gap_bits])?;
            let gap = (0..gap_bits).try_fold(1, |gap, _| Some((gap << 1) | decoder.bit()?))?;
            rank = rank.checked_add(gap)?;
            score = decoder.symbol(&self.scores[score])?;
        }
        (rank == wanted).then_some(score as i32 - Score::MAX.get())
    }
}

impl fmt::Debug for Book<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("entries", &self.entries).finish_non_exhaustive()
    }
}
