//! Both Hangmans.

use std::collections::BTreeSet;
use std::time::Duration;

use parlour_games::hangman::{Ending, Hangman, Refusal, seconds_for};
use parlour_games::round::{Practice, Refused};
use parlour_games::{GameKind, Letter};
use parlour_host::hangman::*;
use parlour_host::packs::{Document, Pack};
use parlour_host::{PlayError, Save, pack_table};

use crate::room::Room;

const QUIZ: &str = "tip,absent letters,hidden string,seconds\nIt purrs,EFGHIJ,cat,45\n";

fn pack(game: GameKind, text: &str) -> Pack {
    Pack::vet(game, &Document::from_text("own", text).unwrap()).unwrap().pack
}

impl Room {
    fn deal(&mut self, options: &Options, source: Source) -> Table {
        let north = self.player("North");
        Table::deal(&mut self.host, &north, options, source).unwrap()
    }

    fn own(&mut self, words: &str) -> Table {
        self.deal(&Options::default(), Source::Own(pack(GameKind::Hangman, words)))
    }

    fn chosen(&mut self, secret: &str) -> Table {
        let source = Source::Chosen { secret: secret.parse().unwrap(), tip: String::new() };
        self.deal(&Options::default(), source)
    }

    fn quiz(&mut self, untimed: bool) -> Table {
        let options = TimedOptions { untimed, ..TimedOptions::default() };
        let source = Source::Own(pack(GameKind::TimedHangman, QUIZ));
        let north = self.player("North");
        Table::deal_timed(&mut self.host, &north, &options, source).unwrap()
    }

    fn play(&mut self, table: &mut Table, letters: &str) {
        letters.chars().for_each(|c| table.enter(&mut self.host, &c.to_string()).unwrap());
    }
}

#[test]
fn long_words_are_dealt_where_there_are_any_and_none_twice() {
    let mut room = Room::new();
    let mut dealt = |words: &str, rounds: usize| -> BTreeSet<String> {
        (0..rounds).map(|_| room.own(words).position().secret().to_string()).collect()
    };
    let long = ["elephant", "hedgehog", "polar bear"].map(str::to_owned);
    assert_eq!(dealt("cat\nelephant\nsea lion\nhedgehog\npolar bear\n", 3), long.into());
    assert_eq!(dealt("cat\ndog\n", 2), ["cat", "dog"].map(str::to_owned).into());
}

#[test]
fn topic_and_difficulty_narrow_the_built_in_words() {
    let mut room = Room::new();
    let (topic, difficulty) = (Some(Topic::Animals), Some(Difficulty::Hard));
    let words = parlour_words::packs::words(topic, difficulty);
    for _ in 0..10 {
        let table =
            room.deal(&Options { topic, difficulty, ..Options::default() }, Source::BuiltIn);
        assert!(words.contains(&table.position().secret().as_str()));
        assert_eq!(table.session().round().practice(), None);
    }
}

#[test]
fn a_built_in_question_has_six_absent_letters_and_its_own_time() {
    let mut room = Room::new();
    let north = room.player("North");
    let table =
        Table::deal_timed(&mut room.host, &north, &TimedOptions::default(), Source::BuiltIn)
            .unwrap();
    let (game, quiz) = (table.position(), table.position().quiz().unwrap());
    assert_eq!((quiz.absent.len(), game.chances_left()), (6, 6));
    assert_eq!(quiz.seconds, Some(seconds_for(game.secret())));
}

#[test]
fn a_wrong_letter_is_one_miss_even_across_a_save() {
    let mut room = Room::new();
    let mut table = room.own("application");
    room.play(&mut table, "alxo");
    let file = room.dir.path().join("round.sav");
    table.session().save(&file).unwrap();
    let players = [room.player("North")];
    let loaded =
        room.host.load::<Hangman>(&Save::read(&file).unwrap(), GameKind::Hangman, &players);
    let mut table = Table::from_session(&room.host, loaded.unwrap());
    let again = PlayError::from(Refused::Rule(Refusal::AlreadyTried(Letter::new('x').unwrap())));
    for _ in 0..5 {
        assert_eq!(table.enter(&mut room.host, "x"), Err(again.clone().into()));
    }
    assert_eq!((&*table.position().pattern(), table.position().chances_left()), ("A__L__A__O_", 4));
}

#[test]
fn what_is_no_guess_costs_nothing() {
    let mut room = Room::new();
    let mut table = room.chosen("application");
    for typed in ["", "  ", "7", "?!", "ж"] {
        assert!(table.enter(&mut room.host, typed).is_err(), "{typed:?}");
    }
    assert!(!table.session().round().has_begun());
}

#[test]
fn the_countdown_stops_while_away_and_loses_at_zero() {
    let mut room = Room::new();
    let mut table = room.quiz(false);
    room.clock.advance(Duration::from_secs(40));
    table.pause(&mut room.host);
    room.clock.advance(Duration::from_secs(600));
    let north = room.player("North");
    let resumed = Table::resume(&room.host, GameKind::TimedHangman, &north);
    let mut table = resumed.unwrap().unwrap();
    assert_eq!(table.time_left(), Some(Duration::from_secs(5)));
    room.clock.advance(Duration::from_secs(5));
    assert!(table.enter(&mut room.host, "cat").is_err());
    assert_eq!(table.position().ending(), Some(Ending::OutOfTime));

    table.reset(&mut room.host).unwrap();
    assert_eq!(table.time_left(), Some(Duration::from_secs(45)));
    room.play(&mut table, "cat");
    let tally = room.host.tally(GameKind::TimedHangman, &pack_table("own"), north.id);
    assert_eq!((tally.played, tally.won()), (1, 0));
}

#[test]
fn without_the_clock_a_round_is_practice() {
    let mut room = Room::new();
    let mut table = room.quiz(true);
    room.clock.advance(Duration::from_secs(3_600));
    table.tick(&mut room.host);
    assert_eq!((table.time_left(), table.session().is_over()), (None, false));
    assert_eq!(table.session().round().practice(), Some(Practice::Untimed));
}

#[test]
fn a_hint_is_the_same_whatever_the_secret() {
    let mut room = Room::new();
    let hints = ["batch", "catch", "watch"].map(|secret| {
        let mut table = room.chosen(secret);
        room.play(&mut table, "at");
        table.hint(&mut room.host).unwrap().wait().unwrap()
    });
    assert!(hints.iter().all(|hint| *hint == hints[0]), "{hints:?}");
}

#[test]
fn a_hint_gives_its_odds_and_makes_the_round_practice() {
    let mut room = Room::new();
    let mut table = room.own("pomme\npoire\nprune\nfigue\n");
    let hint = table.hint(&mut room.host).unwrap().wait().unwrap();
    assert_eq!(explain(&hint), "Try E: it is in all 4 words that fit.");
    room.play(&mut table, "e");
    let hint = table.hint(&mut room.host).unwrap().wait().unwrap();
    assert_eq!(explain(&hint), "Try P: it is in 3 of the 4 words that fit (75%).");
    assert_eq!(table.session().round().practice(), Some(Practice::Hint));
}

#[test]
fn the_meaning_and_the_coach_wait_for_the_end() {
    let mut room = Room::new();
    let mut table = room.own("although");
    assert!(table.meaning().is_none() && table.compare().is_none());
    table.enter(&mut room.host, "wrong").unwrap();
    assert_eq!(table.meaning().unwrap().word, "ALTHOUGH");
    let coach = table.compare().unwrap().wait().unwrap();
    assert_eq!(fared(&coach), "The coach would have won without a miss.");
}
