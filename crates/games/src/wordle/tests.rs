use std::time::Duration;

use super::*;
use crate::testing::{figures, round_of};

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn guess(game: &mut Wordle, text: &str) -> Result<(), Refusal> {
    game.play(&Turn { seat: Seat::FIRST, at: Duration::ZERO, mv: Move::Guess(word(text)) })
}

fn game(answer: &str, hard: bool, guesses: &[&str]) -> Wordle {
    let mut game = Wordle::start(&Setup::new(word(answer), hard)).unwrap();
    guesses.iter().for_each(|text| guess(&mut game, text).unwrap());
    game
}

#[test]
fn greens_are_settled_first_and_copies_are_counted() {
    for (answer, guess, marks) in [
        ("ABBEY", "BABES", "yygg-"),
        ("CRANE", "EERIE", "--y-g"),
        ("THOSE", "GEESE", "---gg"),
        ("FLOAT", "BALSA", "-yy--"),
        ("elan", "LANE", "yyyy"),
        ("SALAR", "SÄLAR", "g-ggg"),
    ] {
        assert_eq!(Row::marked(word(guess), &word(answer)).pattern(), marks);
    }
}

/// A tile that is not green is yellow if the answer has more unmatched copies of its letter than
/// the guess has unmatched copies before it.
fn reference(guess: &[u8], answer: &[u8]) -> String {
    let unmatched = |of: &[u8], letter: u8, before: usize| {
        (0..before).filter(|&i| of[i] == letter && guess[i] != answer[i]).count()
    };
    let mark = |i: usize| match guess[i] {
        letter if letter == answer[i] => 'g',
        letter if unmatched(guess, letter, i) < unmatched(answer, letter, answer.len()) => 'y',
        _ => '-',
    };
    (0..guess.len()).map(mark).collect()
}

#[test]
fn marks_agree_with_a_plain_reference() {
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..5_000 {
        let length = dice.usize(LENGTHS);
        let [guess, answer] =
            [(); 2].map(|()| (0..length).map(|_| dice.char('A'..='D')).collect::<String>());
        let expected = reference(guess.as_bytes(), answer.as_bytes());
        assert_eq!(
            Row::marked(word(&guess), &word(&answer)).pattern(),
            expected,
            "{guess} {answer}"
        );
    }
}

#[test]
fn each_tile_says_why_it_has_its_colour() {
    let why =
        |answer, guess, place| Row::marked(word(guess), &word(answer)).explain(place).unwrap();
    assert_eq!(why("FLOAT", "BALSA", 0), "B is not in the word.");
    assert_eq!(why("FLOAT", "BALSA", 1), "A is in the word, but somewhere else.");
    assert_eq!(
        why("FLOAT", "BALSA", 4),
        "The word has only one A, and it is marked on another tile."
    );
    assert_eq!(why("ABBEY", "BABES", 0), "The word has at least two Bs, but none here.");
    assert_eq!(why("ABBEY", "BABES", 2), "B is in the right place.");
}

#[test]
fn a_key_keeps_the_best_that_is_known() {
    let game = game("SHAKE", false, &["SHOWS", "ASIDE"]);
    let known = |c| game.known(Letter::new(c).unwrap());
    assert_eq!(
        ['S', 'A', 'O', 'K'].map(known),
        [Some(Mark::Green), Some(Mark::Yellow), Some(Mark::Grey), None]
    );
}

#[test]
fn hard_mode_names_the_rule_broken_and_spends_no_turn() {
    for (answer, first, second, refusal) in [
        ("CYNIC", "CECUM", "CANDY", Some("Hard mode: the guess needs two Cs.")),
        ("CYNIC", "CECUM", "ICCAN", Some("Hard mode: letter 1 must be C.")),
        ("FLOAT", "BALSA", "CLOUD", Some("Hard mode: the guess needs one A.")),
        ("FLOAT", "BALSA", "BALLS", None),
    ] {
        let mut game = game(answer, true, &[first]);
        assert_eq!(guess(&mut game, second).err().map(|r| r.to_string()).as_deref(), refusal);
        assert_eq!(game.rows().len(), if refusal.is_some() { 1 } else { 2 });
    }
}

#[test]
fn the_sixth_guess_wins_or_loses() {
    let mut five = game("ABBEY", false, &["CRANE"; 5]);
    assert_eq!(five.outcome(), None);
    assert_eq!(guess(&mut five, "ABBE"), Err(Refusal::TooShort(5)));
    assert_eq!(guess(&mut five, "ABBEYS"), Err(Refusal::TooLong(5)));
    for (last, outcome) in [("ABBEY", Outcome::Won(Seat::FIRST)), ("ABBES", Outcome::Lost)] {
        let mut six = five.clone();
        guess(&mut six, last).unwrap();
        assert_eq!(six.outcome(), Some(outcome));
    }
}

#[test]
fn an_answer_has_four_to_eight_letters() {
    let starts = |n| Wordle::start(&Setup::new(word(&"A".repeat(n)), false)).is_ok();
    assert_eq!([0, 3, 4, 8, 9].map(starts), [false, false, true, true, false]);
}

#[test]
fn the_answer_is_spelt_as_its_pack_writes_it() {
    for (answer, written, tiles, told) in [
        ("CREME", Some("crème"), "C R È M E", "CRÈME"),
        ("FUSSE", Some("Füße"), "F Ü S S E", "FÜßE"),
        ("GROSS", Some("groß"), "G R O S S", "GROß"),
        ("COEUR", Some("cœur"), "C O E U R", "CŒUR"),
        ("CREME", None, "C R E M E", "CREME"),
        ("CREME", Some("brûlée"), "C R E M E", "CREME"),
    ] {
        let spelling = written.map(|written| written.parse().unwrap());
        let origin = Some(Origin { spelling, ..Origin::default() });
        let setup = Setup { origin, ..Setup::new(word(answer), false) };
        assert_eq!(setup.tiles(&setup.answer).join(" "), tiles);
        assert_eq!(setup.written(&setup.answer), told);
    }
}

#[test]
fn a_round_is_ranked_with_its_number_of_guesses() {
    for hard in [false, true] {
        let turns = ["CRANE", "ABBEY"].map(|guess| (Seat::FIRST, Move::Guess(word(guess))));
        let round = round_of::<Wordle>(Setup::new(word("ABBEY"), hard), turns);
        assert_eq!(figures(&round), [2]);
        assert_eq!((round.position().is_hard(), round.position().answer()), (hard, &word("ABBEY")));
    }
}

#[test]
fn marks_and_copies_are_put_into_words() {
    let meanings = [Mark::Grey, Mark::Yellow, Mark::Green].map(Mark::meaning);
    assert_eq!(meanings, ["not in the word", "elsewhere in the word", "in the right place"]);
    let copies = |count| Copies { letter: Letter::new('s').unwrap(), count }.to_string();
    assert_eq!([1, 2, 3, 4].map(copies), ["one S", "two Ss", "three Ss", "4 Ss"]);
}

fn variant(variant: Variant, answers: &[&str]) -> Result<Wordle, Refusal> {
    let others = answers[1..].iter().map(|text| word(text)).collect();
    Wordle::start(&Setup { variant, others, ..Setup::new(word(answers[0]), false) })
}

#[test]
fn ultra_hard_names_what_a_guess_ignores() {
    for (answer, first, second, refusal) in [
        ("CYNIC", "CECUM", "ICCAN", Some("letter 1 must be C")),
        ("FLOAT", "BALSA", "CLOUD", Some("the guess needs one A")),
        ("FLOAT", "BALSA", "BLOAT", Some("B is not in the word")),
        ("FLOAT", "BALSA", "ALOAD", Some("the word has only one A")),
        ("FLOAT", "BALSA", "LATER", Some("letter 2 cannot be A")),
        ("FLOAT", "BALSA", "FLORA", Some("letter 5 cannot be A")),
        ("FLOAT", "BALSA", "GLOAT", None),
    ] {
        let mut game = variant(Variant::Ultra, &[answer]).unwrap();
        guess(&mut game, first).unwrap();
        let said = guess(&mut game, second).err().map(|refusal| refusal.to_string());
        assert_eq!(said, refusal.map(|why| format!("Ultra hard: {why}.")));
        assert_eq!(game.guesses().len(), if refusal.is_some() { 1 } else { 2 });
    }
}

#[test]
fn a_guess_clashes_just_when_it_cannot_be_the_answer() {
    let mut dice = fastrand::Rng::with_seed(2);
    let mut fitting = 0;
    for _ in 0..20_000 {
        let [answer, first, second, next] =
            [(); 4].map(|()| (0..4).map(|_| dice.char('A'..='C')).collect::<String>());
        let marks =
            |guess: &String, answer: &String| reference(guess.as_bytes(), answer.as_bytes());
        let could_be = [&first, &second].iter().all(|it| marks(it, &answer) == marks(it, &next));
        let rows = [&first, &second].map(|guess| Row::marked(word(guess), &word(&answer)));
        assert_eq!(clashes(&rows, &word(&next)).is_empty(), could_be, "{rows:?} {next}");
        assert_eq!(rows.iter().all(|row| row.fits(&word(&next))), could_be);
        fitting += usize::from(could_be);
    }
    assert!(fitting > 200);
}

#[test]
fn boards_share_their_guesses_and_each_stops_when_it_is_solved() {
    let mut game = variant(Variant::TwoBoards, &["ABBEY", "CRANE"]).unwrap();
    ["BABES", "ABBEY", "NACRE"].iter().for_each(|text| guess(&mut game, text).unwrap());
    let patterns = |board: &Board| board.rows().iter().map(Row::pattern).collect::<Vec<_>>();
    assert_eq!(patterns(&game.boards()[0]), ["yygg-", "ggggg"]);
    assert_eq!(patterns(&game.boards()[1]), ["-y-y-", "y--y-", "yyyyg"]);
    assert_eq!((game.outcome(), game.known(word("B")[0])), (None, Some(Mark::Grey)));
    guess(&mut game, "CRANE").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won(Seat::FIRST)));
}

#[test]
fn two_boards_have_seven_guesses_and_four_have_nine() {
    let words = ["ABBEY", "CRANE", "FLOAT", "SHAKE"];
    for (kind, most) in [(Variant::TwoBoards, 7), (Variant::FourBoards, 9)] {
        let mut game = variant(kind, &words[..kind.boards()]).unwrap();
        for _ in 0..most {
            assert_eq!(game.outcome(), None);
            guess(&mut game, "ABBEY").unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::Lost));
    }
    for answers in [&words[..1], &words[..3], &["ABBEY"; 2], &["ABBEY", "GARDEN"]] {
        assert_eq!(variant(Variant::TwoBoards, answers), Err(Refusal::Boards(2)));
    }
}

#[test]
fn only_an_evasive_word_changes_and_never_against_a_mark() {
    let evaded = |game: &mut Wordle, guess, answer| {
        let mv = Move::Evaded { guess: word(guess), answer: word(answer) };
        game.play(&Turn { seat: Seat::FIRST, at: Duration::ZERO, mv })
    };
    let refused = |answer| Err(Refusal::Changed(word(answer)));
    assert_eq!(evaded(&mut game("CATCH", false, &[]), "CATCH", "HATCH"), refused("HATCH"));
    let mut game = variant(Variant::Evasive, &["CATCH"]).unwrap();
    evaded(&mut game, "CATCH", "HATCH").unwrap();
    for answer in ["CATCH", "WITCH", "HATCHET"] {
        assert_eq!(evaded(&mut game, "HATCH", answer), refused(answer));
    }
    evaded(&mut game, "HATCH", "MATCH").unwrap();
    assert_eq!(game.rows().iter().map(Row::pattern).collect::<Vec<_>>(), ["-gggg"; 2]);
    evaded(&mut game, "MATCH", "MATCH").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won(Seat::FIRST)));
}

#[test]
fn the_evasive_word_keeps_the_largest_group_and_gives_the_least_away() {
    for (words, guess, kept) in [
        ("HATCH MATCH FUZZY", "CATCH", "HATCH MATCH"),
        ("CATCH HATCH", "CATCH", "HATCH"),
        ("HATCH CHART THOSE FUZZY", "CATCH", "FUZZY"),
        ("CATCH", "CATCH", "CATCH"),
    ] {
        let list = |text: &str| text.split(' ').map(word).collect::<Vec<_>>();
        assert_eq!(evade(&list(words), &word(guess)), list(kept));
    }
}
