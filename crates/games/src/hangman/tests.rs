use std::collections::BTreeSet;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::testing::{figures, round_of};
use crate::{Game, GameKind, Outcome, Seat, Turn};

const WON: Option<Outcome> = Some(Outcome::Won(Seat::FIRST));
const LOST: Option<Outcome> = Some(Outcome::Lost);

fn phrase(text: &str) -> Phrase {
    text.parse().unwrap()
}

fn hidden(text: &str) -> Secret {
    text.parse().unwrap()
}

fn letter(c: char) -> Move {
    Move::Letter(Letter::new(c).unwrap())
}

fn plain(secret: &str, chances: Chances) -> Setup {
    Setup::new(&hidden(secret), chances)
}

fn timed(secret: &str, absent: &str, seconds: Option<u32>) -> Setup {
    let quiz = Quiz { tip: "A tip".to_owned(), absent: absent.parse().unwrap(), seconds };
    Setup { quiz: Some(quiz), ..plain(secret, Chances::Six) }
}

fn play_at(game: &mut Hangman, ms: u64, mv: Move) -> Result<(), Refusal> {
    game.play(&Turn { seat: Seat::FIRST, at: Duration::from_millis(ms), mv })
}

fn after(setup: &Setup, letters: &str) -> Hangman {
    let mut game = Hangman::start(setup).unwrap();
    letters.chars().for_each(|c| play_at(&mut game, 0, letter(c)).unwrap());
    game
}

#[track_caller]
fn check(secret: &str, letters: &str, pattern: &str, left: usize, outcome: Option<Outcome>) {
    let game = after(&plain(secret, Chances::Half), letters);
    assert_eq!((&*game.pattern(), game.chances_left(), game.outcome()), (pattern, left, outcome));
}

#[test]
fn letters_uncover_their_boxes_and_misses_take_chances() {
    check("compression", "", "___________", 5, None);
    check("APPLICATION", "alxo", "A__L__A__O_", 4, None);
    check("a", "", "_", 1, None);
    check("a", "b", "_", 0, LOST);
    check("Low-Level Testing", "", "___-_____ _______", 7, None);
    check("Low-Level Testing", "lowevtsing", "LOW-LEVEL TESTING", 7, WON);
    check("It's 4 o'clock!", "c", "__'_ 4 _'C__C_!", 4, None);
    check("péremption", "e", "_É_E______", 5, None);
    check("pe\u{301}remption", "E", "_É_E______", 5, None);
    check("straße", "s", "S___SS_", 3, None);
    check("manœuvre", "e", "____E___E", 4, None);
    check("kotoisa", "ö", "_______", 2, None);
    check("campaña", "n", "_______", 2, None);
    check("한해", "한", "한_", 1, None);
    check("λόγος", "οσ", "_Ό_ΟΣ", 2, None);
    check("Yoru\u{300}ba\u{301} o\u{323}\u{300}", "o", "_O____ Ọ\u{300}", 3, None);
}

#[test]
fn a_repeated_letter_is_refused_and_costs_nothing() {
    let mut game = after(&plain("application", Chances::Half), "xa");
    for c in "xxxxxa".chars() {
        let refusal = Refusal::AlreadyTried(Letter::new(c).unwrap());
        assert_eq!(play_at(&mut game, 0, letter(c)), Err(refusal));
    }
    assert_eq!(game.chances_left(), 4);
}

#[test]
fn a_guess_at_the_whole_string_ends_the_round() {
    for (secret, guess, ending, left) in [
        ("APPLICATION", " application ", Ending::Guessed, 5),
        ("Low-Level Testing", "low level testing", Ending::Guessed, 7),
        ("péremption", "PEREMPTION", Ending::Guessed, 5),
        ("Fußball", "FUSSBALL", Ending::Guessed, 4),
        ("Fussball", "Fußball", Ending::Guessed, 4),
        ("manœuvre", "MANOEUVRE", Ending::Guessed, 4),
        ("campaña", "CAMPANA", Ending::WrongGuess, 0),
        ("APPLICATION", "applications", Ending::WrongGuess, 0),
    ] {
        let mut game = after(&plain(secret, Chances::Half), "");
        play_at(&mut game, 0, Move::Whole(phrase(guess))).unwrap();
        assert_eq!((game.ending(), game.chances_left()), (Some(ending), left), "{guess}");
        assert_eq!(game.pattern().contains('_'), ending == Ending::WrongGuess);
    }
}

#[test]
fn a_phrase_needs_a_letter_and_no_control_character() {
    assert_eq!("  ".parse::<Phrase>(), Err(PhraseError::NoLetters));
    assert_eq!("1066!".parse::<Phrase>(), Err(PhraseError::NoLetters));
    assert_eq!("a\u{1b}[2J".parse::<Phrase>(), Err(PhraseError::Unprintable('\u{1b}')));
}

#[test]
fn letters_shown_as_absent_cost_nothing_and_the_sixth_miss_loses() {
    let setup = timed("cat", "EFGHIJ", Some(45));
    let mut game = after(&setup, "klmno");
    let e = Letter::new('e').unwrap();
    assert_eq!(play_at(&mut game, 0, letter('e')), Err(Refusal::KnownAbsent(e)));
    assert_eq!((game.chances_left(), game.outcome()), (1, None));
    assert_eq!(after(&setup, "klmnop").ending(), Some(Ending::OutOfChances));
}

#[test]
fn the_time_runs_out_at_zero_and_not_before() {
    let mut game = after(&timed("cat", "", Some(45)), "");
    assert_eq!(play_at(&mut game, 44_999, Move::TimeOut), Err(Refusal::TooEarly));
    assert_eq!(play_at(&mut game, 44_999, letter('c')), Ok(()));
    assert_eq!(play_at(&mut game, 45_000, letter('a')), Err(Refusal::TooLate));
    assert_eq!(play_at(&mut game, 45_000, Move::TimeOut), Ok(()));
    assert_eq!((game.outcome(), game.points()), (LOST, None));

    let mut untimed = after(&timed("cat", "", None), "");
    assert_eq!(play_at(&mut untimed, 9_999_999, Move::TimeOut), Err(Refusal::TooEarly));
}

#[test]
fn points_rise_with_difficulty_misses_spared_and_time_left() {
    let points = |secret: &str, misses: &str, ms: u64| {
        let mut game = after(&timed(secret, "", Some(60)), misses);
        play_at(&mut game, ms, Move::Whole(phrase(secret))).unwrap();
        game.points().unwrap().total()
    };
    assert_eq!(points("cat", "x", 10_000), 10 * 4 + 20 * 5 + 2 * 50);
    assert_eq!(points("cat", "x", 9_999), 10 * 4 + 20 * 5 + 2 * 51);
    assert_eq!(points("cat", "", 10_000), 10 * 4 + 20 * 6 + 2 * 50);
    assert_eq!(points("jazz", "x", 10_000), 10 * 11 + 20 * 5 + 2 * 50);
}

#[test]
fn the_easier_the_string_the_shorter_the_time() {
    let times = ["tea", "elephant", "A stitch in time saves nine."].map(hidden);
    assert_eq!(times.each_ref().map(difficulty), [3, 10, 20]);
    assert_eq!(times.each_ref().map(seconds_for), [40, 60, 90]);
}

#[test]
fn impossible_setups_are_refused() {
    let refusal = |setup: Setup| Hangman::start(&setup).unwrap_err();
    assert_eq!(refusal(timed("cat", "XA", Some(9))), Refusal::NotAbsent(Letter::new('a').unwrap()));
    assert_eq!(refusal(timed("cat", "DEFGHIJ", Some(9))), Refusal::TooManyAbsent);
    assert_eq!(refusal(timed("cat", "", Some(0))), Refusal::Seconds(0));
    let generous = Setup { chances: Chances::Ten, ..timed("cat", "", Some(9)) };
    assert_eq!(refusal(generous), Refusal::QuizChances);
    let greek = Setup { secret: phrase("λ"), ..plain("cat", Chances::Six) };
    assert_eq!(refusal(greek), Refusal::NoKey(Letter::new('λ').unwrap()));
}

#[test]
fn wanted_absent_letters_are_kept_as_far_as_the_rules_allow() {
    let absent = |secret: &str, wanted: &str| {
        absent_letters(&hidden(secret), &wanted.parse::<crate::Word>().unwrap()).to_string()
    };
    assert_eq!(absent("cat", "ZYXWVU"), "UVWXYZ");
    assert_eq!(absent("cat", "BBADFGHJE"), "BDEFGH");
    assert_eq!(absent("education", "ZYXWVS"), "SVWXYZ");
    assert_eq!(absent("The quick brown fox jumps over the dog", ""), "ALYZ");
}

#[test]
fn the_stored_form_stays_as_it_is() {
    let setup =
        r#"{"secret":"Café","chances":"six","quiz":{"tip":"A tip","absent":"XYZ","seconds":45}}"#;
    let english = Setup { alphabet: Alphabet::english(), ..timed("Café", "XYZ", Some(45)) };
    assert_eq!(serde_json::from_str::<Setup>(setup).unwrap(), english);
    let moves: Vec<Move> =
        serde_json::from_str(r#"[{"letter":"A"},{"whole":"cafe"},"time-out"]"#).unwrap();
    assert_eq!(moves, [letter('a'), Move::Whole(phrase("cafe")), Move::TimeOut]);
}

#[test]
fn hangman_is_ranked_with_the_chances_spared_and_timed_hangman_with_points() {
    let won = |setup| round_of::<Hangman>(setup, "xcat".chars().map(|c| (Seat::FIRST, letter(c))));
    let (plain, timed) = (won(plain("cat", Chances::Ten)), won(timed("cat", "", Some(60))));
    assert_eq!((plain.header().game, figures(&plain)), (GameKind::Hangman, vec![9]));
    assert_eq!(plain.position().points(), None);
    let points = 10 * 4 + 20 * 5 + 2 * 60;
    assert_eq!((timed.header().game, figures(&timed)), (GameKind::TimedHangman, vec![points]));
}

#[test]
fn a_position_tells_what_has_been_tried_and_the_clue_no_more_than_that() {
    let setup = timed("cat", "EF", Some(45));
    let game = after(&setup, "xak");
    let text = |letters: BTreeSet<Letter>| letters.into_iter().map(char::from).collect::<String>();
    let tried: Vec<_> = game.tried().iter().map(|&(key, known)| (key.as_char(), known)).collect();
    assert_eq!(tried, [('X', Known::Miss), ('A', Known::Hit), ('K', Known::Miss)]);
    assert_eq!(game.misses().map(char::from).collect::<String>(), "XK");
    assert_eq!((game.quiz(), game.chances()), (setup.quiz.as_ref(), 6));
    let clue = game.clue();
    assert_eq!((text(clue.used()), clue.chances), ("AEFKX".to_owned(), 4));
    assert_eq!(text(clue.absent), "EFKX");
}

#[test]
fn only_a_space_parts_words() {
    let phrase = hidden("a-b c");
    let spaces: Vec<bool> = phrase.glyphs().map(Glyph::is_space).collect();
    assert_eq!((spaces, phrase.words()), (vec![false, false, false, true, false], 2));
}

/// The letters are those whose 64-bit FNV-1a hash, followed by the secret, is lowest.
#[test]
fn a_string_is_given_the_same_absent_letters_in_every_release() {
    for (secret, absent) in [("cat", "FHPSUX"), ("giraffe", "HKNOXZ"), ("rhythm", "BEFOQV")] {
        assert_eq!(absent_letters(&hidden(secret), &[]).to_string(), absent);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn play_agrees_with_a_plain_reference(secret in "[A-H]([A-H1,-]| [A-H]){0,14}", keys in "[A-M]{0,30}") {
        let mut game = after(&plain(&secret, Chances::Half), "");
        let chances = (secret.matches(char::is_alphabetic).count() / 2).max(1);
        let mut tried = String::new();
        for key in keys.chars() {
            prop_assert_eq!(play_at(&mut game, 0, letter(key)).is_err(), tried.contains(key));
            if !tried.contains(key) {
                tried.push(key);
            }
            let hide = |c: char| if c.is_alphabetic() && !tried.contains(c) { '_' } else { c };
            let pattern: String = secret.chars().map(hide).collect();
            let left = chances - tried.chars().filter(|&c| !secret.contains(c)).count();
            let outcome = if pattern == secret { WON } else { LOST.filter(|_| left == 0) };
            prop_assert_eq!(game.clue().slots, Slot::read_pattern(&pattern));
            prop_assert_eq!((game.pattern(), game.chances_left(), game.outcome()), (pattern, left, outcome));
            if outcome.is_some() {
                break;
            }
        }
    }

    #[test]
    fn absent_letters_are_six_with_a_vowel_where_they_can_be(secret in "[A-Z]{1,70}", wanted in "[A-Z]{0,9}") {
        let absent = absent_letters(&hidden(&secret), &wanted.parse::<crate::Word>().unwrap());
        let absent = absent.to_string();
        let lacking: String = ('A'..='Z').filter(|&c| !secret.contains(c)).collect();
        let vowels = ['A', 'E', 'I', 'O', 'U'];
        prop_assert_eq!(absent.chars().filter(|&c| lacking.contains(c)).collect::<BTreeSet<_>>().len(), absent.len());
        prop_assert_eq!(absent.len(), lacking.len().min(6));
        prop_assert_eq!(absent.contains(vowels), lacking.contains(vowels));
    }

    #[test]
    fn any_phrase_can_be_won_from_its_keyboard(text in "\\PC{0,20}[aЖλ字]") {
        let secret = hidden(&text);
        prop_assert_eq!(&hidden(secret.as_str()), &secret);
        prop_assert!(secret.glyphs().filter_map(|glyph| glyph.letter).eq(secret.letters()));
        let keys = secret.alphabet().keys().to_vec();
        prop_assert_eq!(keys.iter().collect::<BTreeSet<_>>().len(), keys.len());
        let hits: String = keys.into_iter().filter(|&key| secret.contains(key)).map(char::from).collect();
        prop_assert_eq!(after(&plain(&text, Chances::Half), &hits).outcome(), WON);
    }
}

fn teams(names: &str) -> Result<Teams, Refusal> {
    Teams::new(names.split(' ').map(|name| name.parse().unwrap()).collect())
}

fn in_teams(secret: &str, chances: Chances) -> Setup {
    Setup { teams: teams("A B C").ok(), ..plain(secret, chances) }
}

/// Each team's points, whose turn it is, who played before, and who leads.
fn standing(game: &Hangman) -> (Vec<u32>, &str, &str, String) {
    let teams = game.teams().unwrap();
    let points = teams.all().iter().map(|team| team.points).collect();
    let leaders = teams.leaders().map(|team| team.name.as_str()).collect();
    (points, teams.to_play().name.as_str(), teams.previous().name.as_str(), leaders)
}

#[test]
fn teams_take_turns_and_score_each_box_and_the_finish() {
    for (letters, points, to_play, previous, leaders, left) in [
        ("", [0, 0, 0], "A", "C", "", 10),
        ("a", [3, 0, 0], "B", "A", "A", 10),
        ("ax", [3, 0, 0], "C", "B", "A", 9),
        ("axn", [3, 0, 2], "A", "C", "A", 9),
        ("axnyb", [3, 1 + 3, 2], "C", "B", "B", 8),
        ("nab", [2, 3, 1 + 3], "A", "C", "C", 10),
        ("bayn", [1 + 2 + 3, 3, 0], "B", "A", "A", 9),
        ("nxyb", [3, 0, 0], "B", "A", "A", 8),
        ("naxb", [2 + 1 + 3, 3, 0], "B", "A", "A", 9),
    ] {
        let game = after(&in_teams("banana", Chances::Ten), letters);
        assert_eq!(
            standing(&game),
            (points.to_vec(), to_play, previous, leaders.to_owned()),
            "{letters}"
        );
        assert_eq!(game.chances_left(), left, "{letters}");
    }
    assert_eq!(standing(&after(&in_teams("cat", Chances::Ten), "cxa")).3, "AC");
}

#[test]
fn a_team_that_guesses_wrong_only_misses_and_a_refusal_costs_no_turn() {
    let mut game = after(&in_teams("banana", Chances::Half), "n");
    assert!(play_at(&mut game, 0, letter('n')).is_err());
    play_at(&mut game, 0, Move::Whole(phrase("bandana"))).unwrap();
    assert_eq!((standing(&game).1, game.chances_left(), game.outcome()), ("C", 2, None));
    let mut won = game.clone();
    play_at(&mut won, 0, Move::Whole(phrase("banana"))).unwrap();
    assert_eq!((standing(&won).0, won.outcome()), (vec![2, 0, 4 + 3], WON));
    for _ in 0..2 {
        play_at(&mut game, 0, Move::Whole(phrase("cabana"))).unwrap();
    }
    assert_eq!((standing(&game).0, game.ending()), (vec![2, 0, 0], Some(Ending::OutOfChances)));
}

#[test]
fn impossible_teams_are_refused() {
    assert!(teams("A B").is_ok() && teams("A B C D E F").is_ok());
    assert_eq!(teams("A"), Err(Refusal::TeamCount));
    assert_eq!(teams("A B C D E F G"), Err(Refusal::TeamCount));
    assert_eq!(teams("Owls Bats OWLS"), Err(Refusal::TeamTwice("owls".parse().unwrap())));
    let quiz = Setup { teams: teams("A B").ok(), ..timed("cat", "", None) };
    assert_eq!(Hangman::start(&quiz), Err(Refusal::QuizTeams));
    let mut stored = serde_json::to_value(in_teams("cat", Chances::Ten)).unwrap();
    stored["teams"]["turn"] = 3.into();
    assert_eq!(Hangman::start(&serde_json::from_value(stored).unwrap()), Err(Refusal::NoSuchTeam));
}
