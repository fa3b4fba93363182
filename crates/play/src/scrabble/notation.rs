//! A placement as players type it, which is looser than a record writes it.

use parlour_games::scrabble::{Board, Direction, Face, NotAPlacement, Placement, Square, Tile};

/// Marks the letter after it as a blank.
pub const BLANK_SIGN: char = '?';

/// Reads a square and a word. A blank is a small letter among capitals, or follows [`BLANK_SIGN`].
///
/// A word with no capital was typed without Shift, and is not all blanks. The exception is what a
/// record writes when only blanks are added to tiles on the board, such as `8G ...s`.
pub fn typed_placement(typed: &str) -> Result<Placement, NotAPlacement> {
    let (place, word) = typed.trim().split_once(char::is_whitespace).ok_or(NotAPlacement::Shape)?;
    let small = word.chars().filter(char::is_ascii_lowercase).count();
    let only_blanks = word.contains('.') && small <= Face::BLANK.copies();
    let case_tells =
        !word.contains(BLANK_SIGN) && (only_blanks || word.contains(char::is_uppercase));
    if case_tells {
        return typed.parse();
    }
    let (mut tiles, mut blank) = (String::new(), false);
    for c in word.chars() {
        match c {
            BLANK_SIGN => {}
            _ if blank => tiles.push(c.to_ascii_lowercase()),
            _ => tiles.push(c.to_ascii_uppercase()),
        }
        blank = c == BLANK_SIGN;
    }
    if blank {
        return Err(NotAPlacement::Character(BLANK_SIGN));
    }
    format!("{place} {tiles}").parse()
}

/// Reads a word that is spelt out from `start`, in either case. A blank follows [`BLANK_SIGN`], and
/// the letters that are on the board already may be typed or left out.
pub fn spelt_placement(
    board: &Board,
    start: Square,
    direction: Direction,
    word: &str,
) -> Result<Placement, NotAPlacement> {
    let mut there = start.onwards(direction).map(|square| board.at(square));
    let (mut tiles, mut blank) = (Vec::new(), false);
    for typed in word.trim().chars() {
        if typed == BLANK_SIGN {
            blank = true;
            continue;
        }
        let tile = Tile::new(typed.to_ascii_uppercase()).ok_or(NotAPlacement::Character(typed))?;
        while there.next().flatten().is_some_and(|there| there.letter() != tile.letter()) {
            tiles.push(None);
        }
        tiles.push(Some(if std::mem::take(&mut blank) { tile.flipped() } else { tile }));
    }
    Ok(Placement { start, direction, tiles })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_letter_is_a_blank_only_where_it_can_be_meant_as_one() {
        for (typed, meant) in [
            ("8d windy", "8D WINDY"),
            ("8h qi", "8H QI"),
            ("8H QUIz", "8H QUIz"),
            ("8h qui?z", "8H QUIz"),
            ("8H ?Q?I", "8H qi"),
            ("8G ...s", "8G ...s"),
            ("8g ...ged", "8G ...GED"),
        ] {
            assert_eq!(typed_placement(typed).unwrap().to_string(), meant);
        }
        for typed in ["8H", "8H QUI?", "8H Q I"] {
            assert!(typed_placement(typed).is_err(), "{typed}");
        }
    }
}
