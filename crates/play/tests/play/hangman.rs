//! Both Hangmans.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use parlour_games::GameKind;
use parlour_games::hangman::{Ending, Teams, seconds_for};
use parlour_games::round::Practice;
use parlour_play::dictionary::Definitions;
use parlour_play::hangman::*;
use parlour_play::lists::chosen_secret;
use parlour_play::{Action, Attention, Data};

type Room = crate::room::Room<HangmanAdapter>;

const QUIZ: &str = "tip,absent letters,hidden string,seconds\nIt purrs,EFGHIJ,cat,45\n";

impl Room {
    fn deal(&mut self, mode: Mode, source: Source) -> &Session {
        let player = self.player("North");
        self.agree(Action::Start(Start { player, mode, source, lineup: Lineup::Alone }));
        self.session()
    }

    fn own(&mut self, words: &str) -> &Session {
        self.deal(Mode::Plain(Options::default()), Source::Own(crate::lists::list("own", words)))
    }

    fn chosen(&mut self, secret: &str) {
        let source = Source::Chosen {
            secret: chosen_secret(secret.parse().unwrap(), None),
            tip: String::new(),
        };
        self.deal(Mode::Plain(Options::default()), source);
    }

    fn quiz(untimed: bool) -> Self {
        let mut room = Self::new(GameKind::TimedHangman);
        let mode = Mode::Timed(TimedOptions { untimed, ..TimedOptions::default() });
        room.deal(mode, Source::Own(crate::lists::list("own", QUIZ)));
        room
    }

    fn try_letters(&mut self, letters: &str) {
        letters.chars().for_each(|letter| self.play(Input::Typed(letter.into())));
    }

    fn hint(&mut self) -> Advice {
        self.hints(2);
        *self.session().advice().unwrap()
    }

    fn hints(&mut self, count: usize) -> Vec<String> {
        let ask = |_| {
            self.agree(Action::Hint);
            self.session().hint().unwrap()
        };
        (0..count).map(ask).collect()
    }

    fn deal_for(&mut self, lineup: Lineup, word: &str) {
        let (player, source) = (self.player("North"), Source::Own(crate::lists::list("own", word)));
        let mode = Mode::Plain(Options::default());
        self.agree(Action::Start(Start { player, mode, source, lineup }));
    }

    fn scoreboard(&self) -> Option<String> {
        let teams = self.position().teams()?;
        Some(format!("{}; {}", scoreboard(teams), teams.to_play().name))
    }
}

#[test]
fn all_of_a_list_is_dealt_and_none_twice() {
    let mut room = Room::new(GameKind::Hangman);
    let mut dealt = |words: &str, rounds: usize| -> BTreeSet<String> {
        (0..rounds).map(|_| room.own(words).position().secret().to_string()).collect()
    };
    let all = ["cat", "elephant", "sea lion", "hedgehog", "polar bear"].map(str::to_owned);
    assert_eq!(dealt("cat\nelephant\nsea lion\nhedgehog\npolar bear\n", 5), all.into());
    assert_eq!(dealt("rat\ndog\n", 2), ["rat", "dog"].map(str::to_owned).into());
}

#[test]
fn topic_and_difficulty_narrow_the_built_in_words() {
    let mut room = Room::new(GameKind::Hangman);
    let (topic, difficulty) = (Some(Topic::Animals), Some(Difficulty::Hard));
    let words = parlour_words::packs::words(topic, difficulty);
    for _ in 0..10 {
        room.deal(
            Mode::Plain(Options { topic, difficulty, ..Options::default() }),
            Source::BuiltIn,
        );
        assert!(words.contains(&room.position().secret().as_str()));
        assert_eq!(room.practice(), None);
    }
}

#[test]
fn a_built_in_question_has_six_absent_letters_and_its_own_time() {
    let mut room = Room::new(GameKind::TimedHangman);
    room.deal(Mode::Timed(TimedOptions::default()), Source::BuiltIn);
    let (game, quiz) = (room.position(), room.position().quiz().unwrap());
    assert_eq!((quiz.absent.len(), game.chances_left()), (6, 6));
    assert_eq!(quiz.seconds, Some(seconds_for(game.secret())));
}

#[test]
fn a_wrong_letter_is_one_miss_even_across_a_save() {
    let mut room = Room::new(GameKind::Hangman);
    room.own("application");
    room.try_letters("alxo");
    let file = room.save("round.sav");
    room.agree(Action::Load(file, Vec::new()));
    for _ in 0..5 {
        assert!(room.refusal(Input::Typed("x".into())).contains("already"));
    }
    assert_eq!((&*room.position().pattern(), room.position().chances_left()), ("A__L__A__O_", 4));
}

#[test]
fn what_is_no_guess_costs_nothing() {
    let mut room = Room::new(GameKind::Hangman);
    room.chosen("application");
    for typed in ["", "  ", "7", "?!", "ж"] {
        assert!(room.act(Action::Play(Input::Typed(typed.into()))).is_err(), "{typed:?}");
    }
    assert!(!room.session().round().has_begun());
}

#[test]
fn the_countdown_stops_while_away_and_loses_at_zero() {
    let mut room = Room::quiz(false);
    room.pass(40);
    room.attend(Attention::Elsewhere);
    room.pass(600);
    let north = room.player("North");
    let mut room = room.crash();
    room.agree(Action::Resume(None));
    assert_eq!(room.session().time_left(), Some(Duration::from_secs(5)));
    room.pass(5);
    assert!(room.act(Action::Play(Input::Typed("cat".into()))).is_err());
    assert_eq!(room.position().ending(), Some(Ending::OutOfTime));

    room.agree(Action::Reset);
    assert_eq!(room.session().time_left(), Some(Duration::from_secs(45)));
    room.try_letters("cat");
    let tally = room.host.tally(
        GameKind::TimedHangman,
        &room.host.list_tables(GameKind::TimedHangman, "own")[0],
        north.id,
    );
    assert_eq!((tally.played, tally.won()), (1, 0));
}

#[test]
fn without_the_clock_a_round_is_practice() {
    let mut room = Room::quiz(true);
    room.pass(3_600);
    room.attend(Attention::Board);
    assert_eq!((room.session().time_left(), room.session().is_over()), (None, false));
    assert_eq!(room.practice(), Some(Practice::Untimed));
}

#[test]
fn a_hint_is_the_same_whatever_the_secret() {
    let mut room = Room::new(GameKind::Hangman);
    let hints = ["batch", "catch", "watch"].map(|secret| {
        room.chosen(secret);
        room.try_letters("at");
        room.hint()
    });
    assert!(hints.iter().all(|hint| *hint == hints[0]), "{hints:?}");
}

#[test]
fn a_hint_gives_its_odds_and_makes_the_round_practice() {
    let mut room = Room::new(GameKind::Hangman);
    room.own("pomme\npoire\nprune\nfigue\n");
    let hint = room.hint();
    assert_eq!(explain(&hint), "Try E: it is in all 4 words that fit.");
    room.try_letters("e");
    let hint = room.hint();
    assert_eq!(explain(&hint), "Try P: it is in 3 of the 4 words that fit (75%).");
    assert_eq!(room.practice(), Some(Practice::Hint));
}

#[test]
fn the_meaning_and_the_coach_wait_for_the_end() {
    let mut room = Room::new(GameKind::Hangman);
    room.own("although");
    room.agree(Action::Review(true));
    assert!(room.session().meaning().is_none() && room.session().coachs_round().is_none());
    room.play(Input::Typed("wrong".into()));
    assert_eq!(room.session().meaning().unwrap().word, "ALTHOUGH");
    room.agree(Action::Review(true));
    let coach = room.session().coachs_round().unwrap();
    assert_eq!(coachs_result(&coach), "The coach would have won without a miss.");
}

#[test]
fn hints_give_a_clue_once_and_then_a_letter_and_its_odds() {
    const CLUE: &str = "the short, thick finger at the side of your hand";
    const WHY: &str = "Try B: it is in 1 of the 2 words that fit (50%).";
    let mut room = Room::new(GameKind::Hangman);
    room.own("thumb");
    room.try_letters("thu");
    assert_eq!(room.session().clue(), None);
    assert_eq!(room.hints(1), [format!("Clue: {CLUE}")]);
    assert!(room.session().advice().is_none() && room.practice() == Some(Practice::Hint));
    room.try_letters("m");
    let mut room = room.crash();
    room.agree(Action::Resume(None));
    assert_eq!((room.session().clue(), room.session().hint()), (Some(CLUE), None));
    assert_eq!(room.hints(4)[1..], [WHY; 3]);
}

#[test]
fn a_first_hint_is_a_letter_where_there_is_no_clue_to_add() {
    let mut room = Room::new(GameKind::Hangman);
    for (words, first) in [
        ("word,meaning\nzorbo,a zorbo is a made-up beast\n", "Clue: a _____ is a made-up beast"),
        ("word,clue\nthumb,You suck it\n", "Try "),
        ("żółw\n", "Try "),
        // The dictionary has only "the quality of being chewy".
        ("chewiness\n", "Try "),
    ] {
        room.own(words);
        let hint = room.hints(1).remove(0);
        assert!(hint.starts_with(first) && !hint.contains("fit"), "{words}: {hint}");
    }
    assert!(Room::quiz(false).hints(1)[0].ends_with("Ask again to see why."));
}

#[test]
fn the_first_hint_waits_for_a_definition_that_is_still_downloading() {
    static HAS_COME: AtomicBool = AtomicBool::new(false);
    #[derive(Debug)]
    struct Late(Definitions);
    impl Data for Late {
        fn definitions(&self) -> &Definitions {
            &self.0
        }

        fn opening_book(&self) -> Option<parlour_coach::connect_four::book::Book<'static>> {
            None
        }
    }
    let part = |letter| Definitions::built_in_part(letter).filter(|_| HAS_COME.load(Relaxed));
    let mut late = Room::with_data(GameKind::Hangman, Arc::new(Late(Definitions::new(part))));
    let mut prompt = Room::new(GameKind::Hangman);
    for room in [&mut late, &mut prompt] {
        room.own("carafe");
        room.agree(Action::Hint);
    }
    assert_eq!((late.session().hint_step(), late.session().hint()), (Some(HintStep::Clue), None));
    HAS_COME.store(true, Relaxed);
    assert_eq!(late.session().clue(), prompt.session().clue());
    assert_eq!(late.session().hint_step(), prompt.session().hint_step());
}

#[test]
fn each_difficulty_of_timed_hangman_has_its_words_its_time_and_its_table() {
    let mut room = Room::new(GameKind::TimedHangman);
    for (level, times) in Difficulty::ALL.into_iter().zip([2, 1, 1]) {
        let (topic, difficulty) = (Some(Topic::Body), Some(level));
        let options = TimedOptions { topic, difficulty, ..TimedOptions::default() };
        let game = room.deal(Mode::Timed(options), Source::BuiltIn).position().clone();
        let (word, quiz) = (game.secret().as_str(), game.quiz().unwrap());
        assert!(parlour_words::packs::words(topic, difficulty).contains(&word));
        assert!(
            quiz.tip.eq_ignore_ascii_case(&parlour_words::plain::meaning(word).unwrap().definition)
        );
        assert_eq!(quiz.seconds, Some(times * seconds_for(game.secret())));
        room.play(Input::Typed(word.into()));
        assert_eq!(room.session().meaning(), None);
    }
    let tables = BTreeSet::from_iter(room.host.score_tables(GameKind::TimedHangman));
    assert_eq!(tables, ["easy", "medium", "hard"].map(String::from).into());
}

#[test]
fn teams_keep_their_points_from_word_to_word_and_are_not_ranked() {
    let mut room = Room::new(GameKind::Hangman);
    let teams = Teams::new(["A", "B", "C"].map(|name| name.parse().unwrap()).into()).unwrap();
    room.deal_for(Lineup::Teams(teams), "banana");
    assert_eq!((room.practice(), room.position().chances()), (Some(Practice::Teams), 10));
    room.try_letters("axnb");
    let file = room.save("teams.sav");
    let mut room = room.crash();
    for _ in 0..2 {
        room.deal_for(Lineup::AsBefore, "cat");
        assert_eq!(room.scoreboard().unwrap(), "A 7, B 0, C 2; B");
    }
    room.try_letters("c");
    room.deal_for(Lineup::AsBefore, "dog");
    assert_eq!(room.scoreboard().unwrap(), "A 7, B 1, C 2; C");
    assert_eq!(room.host.score_tables(GameKind::Hangman), [""; 0]);

    for lineup in [Lineup::Alone, Lineup::AsBefore] {
        room.deal_for(lineup, "dog");
        assert_eq!((room.scoreboard(), room.practice()), (None, None));
    }
    room.agree(Action::Load(file, Vec::new()));
    assert_eq!(room.scoreboard().unwrap(), "A 7, B 0, C 2; B");
}
