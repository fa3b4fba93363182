use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use super::*;
use crate::ranking::Verdict;
use crate::testing::{figures, round_of};

fn board(moves: &str) -> Board {
    moves.parse::<Moves>().unwrap().board()
}

fn start(starter: Seat) -> ConnectFour {
    ConnectFour::start(&Setup::new(None, starter)).unwrap()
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
    let setup = Setup::new(Some(Level::Hard), Seat::SECOND);
    assert_eq!(serde_json::to_string(&setup).unwrap(), text);
    assert_eq!(serde_json::from_str::<Setup>(text).unwrap(), setup);
    assert_eq!(serde_json::to_string(&Move::Drop(Column::CENTRE)).unwrap(), r#"{"drop":4}"#);
    assert!(serde_json::from_str::<Move>(r#"{"drop":0}"#).is_err());
    assert!(serde_json::from_str::<Move>(r#"{"drop":8}"#).is_err());
}

#[test]
fn only_one_of_the_two_seats_can_start() {
    let setup = Setup::new(None, Seat(2));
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
        let round = round_of::<ConnectFour>(Setup::new(None, starter), turns);
        assert_eq!(figures(&round), discs);
        assert_eq!(round.position().moves(), &moves);
    }
}

#[test]
fn a_full_board_is_a_draw_for_both() {
    let moves: Moves = "544371246377733255361367224656545126114271".parse().unwrap();
    let seats = [Seat::FIRST, Seat::SECOND].into_iter().cycle();
    let turns = seats.zip(moves.columns().iter().copied().map(Move::Drop));
    let round = round_of::<ConnectFour>(Setup::new(None, Seat::FIRST), turns);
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
    let named = [Level::Easy, Level::Medium, Level::Hard, Level::Perfect];
    let tables = named.map(|level| table_key(Some(level)));
    assert_eq!((tables, table_key(None)), (["easy", "medium", "hard", "perfect"], ""));
    assert_eq!(named.map(Level::title), ["Easy", "Medium", "Hard", "Perfect"]);
    assert_eq!(Level::ALL.map(|level| level.to_string().parse()), Level::ALL.map(Ok));
    assert!("grandmaster".parse::<Level>().is_err());
}

#[test]
fn the_levels_are_numbered_from_one_to_ten_by_strength() {
    let numbered: Vec<Level> = (0..=11).filter_map(|it| it.to_string().parse().ok()).collect();
    assert_eq!((&numbered[..], "1".parse()), (&Level::ALL[..], Ok(Level::Easy)));
    assert!(Level::ALL.is_sorted_by(|lower, higher| lower.rating() < higher.rating()));
}

#[test]
fn a_rating_finds_the_level_that_a_player_holds_even() {
    use crate::ranking::Verdict::{Drew, Lost, Won};
    for held in Level::ALL {
        let play = |rating: Rating, _| {
            let opponent = rating.suggested();
            rating.after(opponent, [Won, Drew, Lost][(opponent.cmp(&held) as i8 + 1) as usize])
        };
        assert_eq!((0..200).fold(Rating::default(), play).suggested(), held);
    }
}

#[test]
fn a_puzzle_takes_only_its_answer_and_must_have_one() {
    let puzzle = |position: &str, goal| {
        let puzzle = Some(Puzzle { position: position.parse().unwrap(), goal });
        ConnectFour::start(&Setup { puzzle, ..Setup::new(None, Seat::FIRST) })
    };
    let columns = |digits: &str| digits.chars().filter_map(Column::from_digit).collect();
    let play = |game: &mut ConnectFour, digit| {
        let mv = Move::Drop(Column::from_digit(digit).unwrap());
        game.play(&Turn { seat: game.to_move(), at: std::time::Duration::ZERO, mv })
    };
    let mut game = puzzle("5566", Goal::Win(columns("437"))).unwrap();
    assert_eq!(play(&mut game, '7'), Err(Refusal::NotTheAnswer(Column::ALL[6])));
    "437".chars().for_each(|digit| play(&mut game, digit).unwrap());
    assert_eq!(game.outcome(), Some(Outcome::Won(Seat::FIRST)));

    let mut game = puzzle("1415", Goal::Defend { within: 2, columns: columns("36") }).unwrap();
    assert!(play(&mut game, '2').is_err() && game.outcome().is_none());
    play(&mut game, '6').unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won(Seat::FIRST)));

    for (position, line) in [("5566", "431"), ("5566", ""), ("12121", "31"), ("1212131", "")] {
        assert_eq!(puzzle(position, Goal::Win(columns(line))), Err(Refusal::BadPuzzle));
    }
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
