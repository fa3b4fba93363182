use super::{on_row_eight, position};
use crate::scrabble::Position;

fn check(cgp: &str, cause: &str) {
    let error = cgp.parse::<Position>().unwrap_err().to_string();
    assert!(error.contains(cause), "{cgp}: {error}");
}

#[test]
fn an_impossible_position_names_its_cause() {
    check("", "the board, the racks");
    check("15/15 A/B", "needs 15 rows with / between them, and has 2");
    for (row, rest, cause) in [
        ("7AT7", "A/", "Row 8 needs 15 squares, and has 16"),
        ("99999999999999999999999A", "A/", "Row 8 needs 15 squares"),
        ("7É7", "A/", "Row 8 holds 'É'"),
        ("AT13", "A/", "No tile is on the centre"),
        ("7A7", "A/", "has one tile"),
        ("AT5AT6", "A/", "A8 is not joined"),
        ("7ZA6", "Z/", "hold 2 of Z, and the set has 1"),
        ("7za6", "A/?", "hold 3 of the blank"),
        ("15", "ABCDEFGH/", "7 tiles at most, not 8"),
        ("15", "A1/", "'1' is not a tile"),
        ("15", "/A", "is empty"),
        ("15", "A", "2 to 4 players, not 1"),
        ("15", "A////", "2 to 4 players, not 5"),
        ("15", "A/ 0", "\"0\" is not a whole number for each rack"),
        ("15", "A/ 0/0 x", "\"x\" is not a number of scoreless turns"),
        ("15", "A/ 0/0 6", "The game is over"),
    ] {
        check(&on_row_eight(row, rest), cause);
    }
}

#[test]
fn the_other_racks_leave_no_trace() {
    assert_eq!(position("7AT6", "ABCDEFG/QZ 5/2 0 lex X;"), position("7AT6", "GFEDCBA/SSS 3/0"));
}

#[test]
fn the_bag_follows_from_the_board_and_the_players() {
    assert_eq!([position("15", "A/").bag(), position("7AT6", "A///").bag()], [86, 70]);
}
