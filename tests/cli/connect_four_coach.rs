//! `solve connect-four` and `hint connect-four`.

use serde_json::{Value, json};

use crate::harness::Parlour;

/// Only column 1 is open, and the second player wins there with the last disc.
const LAST_DISC: &str = "21113141657234567765432765432234567765432";

#[test]
fn solve_prints_each_position_with_its_score() {
    // Three in a column win with the fourth disc; an open two on the floor wins with it too.
    let expected = format!("121212 18\n4455 18\n44553 -18\n{LAST_DISC} 1\n");
    let parlour = Parlour::new();
    for options in ["", "--no-book --cold --threads 1", "--no-book --threads 3 --table-mib 2"] {
        let ran =
            parlour.run(&format!("solve connect-four {options} 121212 4455 44553 {LAST_DISC}"), "");
        assert_eq!((ran.code, &ran.out), (0, &expected), "{ran:?}");
    }
    let ran =
        parlour.run("solve connect-four", format!("121212\r\n\n4455 -3\n 44553\n{LAST_DISC}"));
    assert_eq!((ran.code, &ran.out), (0, &expected), "{ran:?}");
}

#[test]
fn a_full_column_is_an_x() {
    let ran = Parlour::new().run(&format!("solve connect-four --columns {LAST_DISC}"), "");
    assert_eq!(ran.out, format!("{LAST_DISC} 1 x x x x x x\n"));
}

#[test]
fn an_illegal_or_finished_position_names_the_move() {
    let parlour = Parlour::new();
    for command in ["solve", "hint"] {
        let check = |moves: &str, cause| {
            parlour.run(&format!("{command} connect-four {moves}"), "").fails_with(cause)
        };
        check("4444444", "4444444: move 7: Column 4 is full");
        check("448", "move 3: \"8\" is not a column");
        check("1212121", "move 7 wins, so the game is over");
        check("12121213", "move 8: The game is already over");
    }
}

#[test]
fn a_bad_line_does_not_stop_the_others() {
    let input = [b"4455\n40\n4 4 5 3\n\xff\n".as_slice(), &[b'1'; 5000], b"\n121212\n"].concat();
    let ran = Parlour::new().run("solve connect-four", input);
    assert_eq!((ran.code, ran.out.as_str()), (2, "4455 18\n121212 18\n"));
    for cause in ["line 2: 40: move 2", "line 3: write the moves", "line 4", "line 5", "4 of 6"] {
        assert!(ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn hint_gives_the_best_column_and_what_each_leads_to() {
    let parlour = Parlour::new();
    let ran = parlour.run(&format!("hint connect-four {LAST_DISC}"), "");
    let start = "The second player should play column 1: win in 1.\nIt makes four in a line.\nColumn 1  win in 1  best\nColumn 2  full\n";
    assert!(ran.out.starts_with(start), "{ran:?}");
    let hint: Value = parlour.run("hint connect-four 44553 --json", "").out.parse().unwrap();
    assert_eq!((&hint["scores"], &hint["forecast"]), (&json!(vec![-18; 7]), &json!("loss in 1")));
}
