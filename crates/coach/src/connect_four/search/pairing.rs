//! Scores that the side which has just moved can be sure of without search, by pairing the empty
//! cells and always answering in the same pair. After Victor Allis's claimeven, baseinverse and aftereven.
//!
//! The follower pairs each cell of an even row with the one under it, and so gets the even cell.
//! That leaves over the playable cells of even rows, the bases, which it pairs with each other.
//! The first player would be left with one base too many, so it needs a threat in an odd row: in
//! that column it takes the odd cells, and the game ends before the spare cell at the top.

use super::bits::{self, BOARD, BOTTOM, DIRECTIONS, EVEN_ROWS, IS_WIDE, ODD_ROWS};

/// Less than any score.
pub(super) const NOTHING: i64 = -32;

/// The least that `follower` can score with `leader` to move. `threats` are the follower's.
#[inline(always)]
pub(super) fn assured(follower: u64, leader: u64, threats: u64, moved_first: bool) -> i64 {
    let filled = follower | leader;
    let (empty, playable) = (BOARD & !filled, bits::playable(filled));

    let odd_threats = if moved_first { threats & ODD_ROWS & !playable } else { 0 };
    let low_threats = odd_threats & (BOTTOM << 2);
    let odd_threat = bits::first(if low_threats == 0 { odd_threats } else { low_threats });
    let lacks_threat = moved_first & (odd_threat == 0);
    if !IS_WIDE && lacks_threat {
        return NOTHING;
    }
    let rows = EVEN_ROWS ^ bits::whole_columns(odd_threat);

    let claimed = empty & rows & !playable;
    // The game ends at a claimed threat, so nobody reaches the cells over it.
    let unreached = bits::and_above(threats & claimed);
    let reach = leader | (empty & !claimed & !unreached);
    let bases = playable & rows;
    let one = bits::first(bases);
    let other = bits::first(bases ^ one);
    let mut open_lines = 0;
    for step in DIRECTIONS {
        let lines = bits::line_starts(reach & !one, step) | bits::line_starts(reach & !other, step);
        // A line that lies over one of the follower's, column for column, comes too late.
        open_lines |= lines & !bits::and_above(bits::line_starts(follower | claimed, step));
        if !IS_WIDE && open_lines != 0 {
            return NOTHING;
        }
    }

    // The leader can put off the end only while cells remain that are not just under a threat, or
    // under the highest cell of a claimed line. Each two cells that it cannot use are a point.
    let mut score = i64::from((unreached | (unreached >> 1)).count_ones() / 2);
    let elsewhere = claimed & !bits::whole_columns(unreached);
    for rows in [BOARD, BOTTOM * 0b1111, BOTTOM * 0b11] {
        score += i64::from(bits::has_four(follower | (elsewhere & rows)));
    }
    if (open_lines != 0) | lacks_threat { NOTHING } else { score }
}
