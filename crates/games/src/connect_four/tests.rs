use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use super::*;
use crate::ranking::Verdict;
use crate::testing::{figures, round_of};

fn board(moves: &str) -> Board {
    moves.parse::<Moves>().unwrap().board()
}

fn start(starter: Seat) -> ConnectFour {
    ConnectFour::start(&Setup { level: None, starter }).unwrap()
}

fn drop_disc(game: &mut ConnectFour, seat: Seat, column: char) -> Result<(), Refusal> {
    let mv = Move::Drop(Column::from_digit(column).unwrap());
    game.play(&Turn { seat, at: Duration::ZERO, mv })
}

fn played(starter: Seat, moves: &str) -> ConnectFour {
    let mut game = start(starter);
    for column in moves.chars() {
        let seat = game.to_move();
        drop_disc(&mut game, seat, column).unwrap();
    }
    game
}

#[test]
fn games_end_as_the_rules_say() {
    let (first, second) = (Some(Outcome::Won(Seat::FIRST)), Some(Outcome::Won(Seat::SECOND)));
    for (moves, outcome) in [
        ("1212121", first),
        ("1122334", first),
        ("12233434474", first),
        ("76655454414", first),
        ("211131416572345677654327654322345677654321", second),
        ("544371246377733255361367224656545126114271", Some(Outcome::Draw)),
        ("1122445", None),
        // The top of one column and the foot of the next are no line.
        ("2111311717", None),
    ] {
        assert_eq!(played(Seat::FIRST, moves).outcome(), outcome, "{moves}");
    }
    assert_eq!(played(Seat::SECOND, "1212121").outcome(), second);
}

#[test]
fn a_refused_disc_costs_no_turn() {
    let mut game = played(Seat::FIRST, "444444");
    let before = game.clone();
    assert_eq!(drop_disc(&mut game, Seat::FIRST, '4'), Err(Refusal::ColumnFull(Column::CENTRE)));
    assert_eq!(drop_disc(&mut game, Seat::SECOND, '3'), Err(Refusal::OutOfTurn));
    assert_eq!(game, before);
}

#[test]
fn every_winning_line_is_found_whole() {
    let lengths = |moves| -> Vec<usize> {
        board(moves).winning_lines().iter().map(|line| line.places().len()).collect()
    };
    assert_eq!(lengths("1122445"), [0; 0]);
    assert_eq!(lengths("112244553"), [5]);
    assert_eq!(lengths("1122335566774"), [7]);
}

#[test]
fn a_bad_move_string_names_the_move() {
    for (text, message) in [
        ("4444444", "move 7: Column 4 is full."),
        ("448", "move 3: \"8\" is not a column; the columns are 1 to 7."),
        ("0", "move 1: \"0\" is not a column; the columns are 1 to 7."),
        ("4 x", "move 2: \"x\" is not a column; the columns are 1 to 7."),
        ("12121212", "move 8: The game is already over."),
    ] {
        assert_eq!(text.parse::<Moves>().unwrap_err().to_string(), message);
    }
}

#[test]
fn move_strings_are_read_generously_and_written_plainly() {
    for (text, written) in [("4453", "4453"), (" 4, 4 5\n3 ", "4453"), ("-", "-"), ("", "-")] {
        assert_eq!(text.parse::<Moves>().unwrap().to_string(), written);
    }
}

#[test]
fn the_stored_form_is_fixed() {
    let text = r#"{"level":"hard","starter":1}"#;
    let setup = Setup { level: Some(Level::Hard), starter: Seat::SECOND };
    assert_eq!(serde_json::to_string(&setup).unwrap(), text);
    assert_eq!(serde_json::from_str::<Setup>(text).unwrap(), setup);
    assert_eq!(serde_json::to_string(&Move::Drop(Column::CENTRE)).unwrap(), r#"{"drop":4}"#);
    assert!(serde_json::from_str::<Move>(r#"{"drop":0}"#).is_err());
    assert!(serde_json::from_str::<Move>(r#"{"drop":8}"#).is_err());
}

#[test]
fn only_one_of_the_two_seats_can_start() {
    let setup = Setup { level: None, starter: Seat(2) };
    assert_eq!(ConnectFour::start(&setup), Err(Refusal::NoSuchStarter));
}

#[test]
fn a_seat_is_ranked_with_the_discs_that_it_played() {
    for (starter, moves, discs) in [
        (Seat::FIRST, "1212121", [4, 3]),
        (Seat::SECOND, "1212121", [3, 4]),
        (Seat::FIRST, "12121232", [4, 4]),
    ] {
        let seats = [starter, opponent(starter)].into_iter().cycle();
        let moves: Moves = moves.parse().unwrap();
        let turns = seats.zip(moves.columns().iter().copied().map(Move::Drop));
        let round = round_of::<ConnectFour>(Setup { level: None, starter }, turns);
        assert_eq!(figures(&round), discs);
        assert_eq!(round.position().moves(), &moves);
    }
}

#[test]
fn a_full_board_is_a_draw_for_both() {
    let moves: Moves = "544371246377733255361367224656545126114271".parse().unwrap();
    let seats = [Seat::FIRST, Seat::SECOND].into_iter().cycle();
    let turns = seats.zip(moves.columns().iter().copied().map(Move::Drop));
    let round = round_of::<ConnectFour>(Setup { level: None, starter: Seat::FIRST }, turns);
    let verdicts: Vec<_> = round.scores().iter().map(|score| score.verdict).collect();
    assert_eq!(verdicts, [Verdict::Drew; 2]);
}

#[test]
fn columns_are_counted_from_one_and_end_at_the_edges() {
    let column = |text: &str| text.parse::<Column>().unwrap();
    let moved = [-2, -1, 5, 6].map(|steps| column(" 2 ").offset(steps));
    assert_eq!(moved, [None, Some(column("1")), Some(column("7")), None]);
    assert_eq!(["1", "4", "6"].map(|text| column(text).distance(Column::CENTRE)), [3, 0, 2]);
    assert_eq!(Place::all().count(), 42);
    let open: Vec<u8> = board("444444").open_columns().map(u8::from).collect();
    assert_eq!(open, [1, 2, 3, 5, 6, 7]);
}

#[test]
fn each_level_has_a_score_table_of_its_own_name() {
    let tables = Level::ALL.map(|level| table_key(Some(level)));
    assert_eq!((tables, table_key(None)), (["easy", "medium", "hard", "perfect"], ""));
    assert_eq!(Level::ALL.map(Level::title), ["Easy", "Medium", "Hard", "Perfect"]);
    assert_eq!(Level::ALL.map(|level| level.to_string().parse()), Level::ALL.map(Ok));
    assert!("expert".parse::<Level>().is_err());
}

#[test]
fn the_computers_opponent_cannot_share_its_name() {
    let checked = ["COMPUTER", "North"].map(|name| check_lone_name(&name.parse().unwrap()));
    assert_eq!(checked, [Err(NameError::Computer), Ok(())]);
}

/// OEIS A212693.
#[test]
fn positions_number_as_published() {
    let mut positions = HashSet::from([Board::default()]);
    for count in [7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275] {
        let children = |board: Board| Column::ALL.into_iter().flat_map(move |c| board.after(c));
        positions = positions.into_iter().flat_map(children).collect();
        assert_eq!(positions.len(), count);
    }
}

/// The slow, plain way: every disc that lies in any four like discs in a row.
fn discs_in_fours(stacks: &[Vec<Side>; COLUMNS]) -> BTreeSet<(usize, usize)> {
    let at = |x: i32, y: i32| stacks.get(x as usize)?.get(y as usize);
    let mut found = BTreeSet::new();
    for (x, y) in (0..7).flat_map(|x| (0..6).map(move |y| (x, y))) {
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let four = [0, 1, 2, 3].map(|i| (x + i * dx, y + i * dy));
            if at(x, y).is_some() && four.iter().all(|&(a, b)| at(a, b) == at(x, y)) {
                found.extend(four.map(|(a, b)| (a as usize, b as usize)));
            }
        }
    }
    found
}

#[test]
fn random_games_agree_with_a_plain_reference() {
    let mut dice = fastrand::Rng::with_seed(4);
    for _ in 0..300 {
        let (mut moves, mut stacks) = (Moves::default(), <[Vec<Side>; COLUMNS]>::default());
        let mut side = Side::First;
        while !moves.board().is_over() {
            let column = Column::ALL[dice.usize(..COLUMNS)];
            let (row, before) = (stacks[column.index()].len(), moves.clone());
            assert_eq!(moves.push(column).is_ok(), row < ROWS);
            if row == ROWS {
                continue;
            }
            stacks[column.index()].push(side);
            let (board, fours) = (moves.board(), discs_in_fours(&stacks));
            let lines = board.winning_lines();
            let lit = lines.iter().flat_map(Line::places).map(|p| (p.column().index(), p.row()));
            assert_eq!(lit.collect::<BTreeSet<_>>(), fours, "{moves}");
            assert_eq!(board.winner(), (!fours.is_empty()).then_some(side), "{moves}");
            assert_eq!(before.board().would_win(side, column), !fours.is_empty(), "{moves}");
            assert_eq!(moves.last_place(), Place::new(column, row));
            assert_eq!(moves.first(moves.len() - 1), before);
            side = side.other();
        }
        for place in Place::all() {
            let disc = stacks[place.column().index()].get(place.row()).copied();
            assert_eq!(moves.board().at(place), disc);
        }
        assert_eq!(moves.to_string().parse(), Ok(moves));
    }
}
