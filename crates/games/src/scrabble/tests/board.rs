use crate::scrabble::*;

fn board(plays: &[&str]) -> Board {
    let mut board = Board::default();
    for play in plays {
        board.put(&board.evaluate(&play.parse().unwrap()).unwrap().tiles);
    }
    board
}

fn evaluate(before: &[&str], play: &str) -> Result<ScoredPlay, Misplaced> {
    board(before).evaluate(&play.parse().unwrap())
}

#[test]
fn plays_are_scored_word_by_word() {
    for (before, play, working, score) in [
        (&[][..], "8G JOG", "JOG 22", 22),
        (&[], "8H QUIZ", "QUIZ 44", 44),
        (&[], "8H QUIz", "QUIZ 24", 24),
        (&[], "h8 QUIZ", "QUIZ 44", 44),
        (&[], "8D WINDY", "WINDY 32", 32),
        (&[], "8B RETAINS", "RETAINS 16 + 50 for seven tiles", 66),
        (&["8D WINDY"], "7C GALE", "GALE 7 + AW 5 + LI 2 + EN 2", 16),
        (&["8G JOG"], "8G JOGS", "JOGS 12", 12),
        (&["8G JOG"], "8G ...S", "JOGS 12", 12),
        (&["8G JOG"], "8G (JOG)S", "JOGS 12", 12),
        (&["8G JOG"], "8J S", "JOGS 12", 12),
        (&["8G JOG"], "J8 S", "JOGS 12", 12),
        (&["8G JOG"], "J8 SAX", "SAX 26 + JOGS 12", 38),
        (&["8H QUIz"], "K8 ZOO", "ZOO 2", 2),
    ] {
        let placed = evaluate(before, play).unwrap();
        assert_eq!((placed.breakdown().as_str(), placed.score()), (working, score), "{play}");
    }
}

#[test]
fn two_word_premiums_multiply() {
    let placed = evaluate(&["H5 RATE"], "5E DECRIES").unwrap();
    assert_eq!(placed.breakdown(), "DECRIES 40");
    assert_eq!(placed.placement.to_string(), "5E DEC.IES");
}

#[test]
fn impossible_placements_are_refused_with_the_reason() {
    for (before, play, reason) in [
        (&[][..], "8L WINDY", "runs off the board"),
        (&[], "7D WINDY", "centre square"),
        (&[], "8H A", "two letters"),
        (&[], "8A ABSOLUTE", "7 tiles at most, not 8"),
        (&[], "8H JAZZ", "only 1 of Z"),
        (&[], "8H cat", "only 2 blanks"),
        (&[], "8G J.G", "no tile on H8"),
        (&["8G JOG"], "1A CAT", "not joined"),
        (&["8G JOG"], "9J AT", "not joined"),
        (&["8G JOG"], "8G JIGS", "H8 already holds O"),
        (&["8G JOG"], "8G JOG", "at least one tile"),
        (&["8G JOG"], "H7 JOT", "only 1 of J"),
    ] {
        let refusal = evaluate(before, play).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{play}: {refusal}");
    }
}

#[test]
fn only_a_square_and_a_word_make_a_placement() {
    for text in [
        "",
        "8D",
        "8D ()",
        "8D WIN DY",
        "16A CAT",
        "8P CAT",
        "0A CAT",
        "A CAT",
        "é8 CAT",
        "8D CAFÉ",
    ] {
        assert!(text.parse::<Placement>().is_err(), "{text}");
    }
}

#[test]
fn the_set_and_the_board_have_their_published_counts() {
    assert_eq!(Face::all().map(Face::copies).sum::<usize>(), 100);
    assert_eq!(Face::all().map(|face| face.value() * face.copies() as i64).sum::<i64>(), 187);
    let count = |premium| Square::all().filter(|square| square.premium() == Some(premium)).count();
    let premiums =
        [Premium::DoubleLetter, Premium::TripleLetter, Premium::DoubleWord, Premium::TripleWord];
    assert_eq!(premiums.map(count), [24, 12, 17, 8]);
}

#[test]
fn a_blank_is_unseen_as_a_blank() {
    let board = board(&["8H QUIz"]);
    let unseen = |c| board.unseen(Face::new(c).unwrap());
    assert_eq!(['Q', 'U', 'Z', '?'].map(unseen), [0, 3, 1, 1]);
    let tiles = board.unseen_tiles();
    assert!(tiles.len() == 96 && tiles.starts_with("AAAAAAAAABB") && tiles.ends_with("XYYZ?"));
}

#[test]
fn a_tile_flips_between_a_letter_and_a_blank_for_it() {
    let (letter, blank) = (Tile::new('Q').unwrap(), Tile::new('q').unwrap());
    assert_eq!([letter.flipped(), blank.flipped()], [blank, letter]);
}

#[test]
fn a_rack_holds_seven_tiles_at_most() {
    assert_eq!("q, a ?eeee".parse::<Rack>().unwrap().to_string(), "QA?EEEE");
    assert_eq!("ABCDEFGH".parse::<Rack>(), Err(NotARack::TooMany(8)));
    assert_eq!("A1".parse::<Rack>(), Err(NotARack::Character('1')));
}

#[test]
fn squares_run_row_by_row_and_premiums_have_their_names() {
    let squares: Vec<String> = Square::all().map(|square| square.to_string()).collect();
    assert_eq!((squares.len(), &*squares[1], &*squares[224]), (225, "B1", "O15"));
    assert_eq!(Square::CENTRE.premium().map(Premium::name), Some("double word"));
}
