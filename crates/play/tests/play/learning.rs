//! Runs through a list, and misses that come back.

use std::collections::BTreeSet;

use jiff::ToSpan;
use parlour_games::GameKind::{Hangman, TimedHangman, Wordle};
use parlour_games::hangman::Teams;
use parlour_play::hangman::{
    HangmanAdapter, Input, Lineup, Mode, Options, Source, Start, TimedOptions,
};
use parlour_play::learning::{LONGEST_RUN, Run, RunKind, Verdict};
use parlour_play::lists::WordList;
use parlour_play::{Action, Clock, Error, Update, wordle};

use crate::lists::list;

pub(crate) type Room = crate::room::Room<HangmanAdapter>;

impl Room {
    pub(crate) fn with_list(text: &str) -> (Self, WordList) {
        let mut room = Self::new(Hangman);
        let kept = room.host.keep_word_list(&list("Week 3", text), "Week 3").unwrap();
        (room, kept)
    }

    fn start_of(&mut self, name: &str, list: &WordList) -> Start {
        let mode = match self.game.game() {
            TimedHangman => Mode::Timed(TimedOptions::default()),
            _ => Mode::Plain(Options::default()),
        };
        let (player, source) = (self.player(name), Source::Own(list.clone()));
        Start { player, mode, source, lineup: Lineup::AsBefore }
    }

    pub(crate) fn next(
        &mut self,
        name: &str,
        list: &WordList,
        kind: RunKind,
    ) -> Result<Update, Error> {
        let start = self.start_of(name, list);
        self.game.act_agreed(&mut self.host, Action::Run(start, kind))
    }

    fn word(&self) -> String {
        self.position().secret().to_string()
    }

    fn run(&self) -> Run {
        self.session().run(&self.host).unwrap()
    }

    /// Plays a run to its end, with an x after each of the words to miss.
    pub(crate) fn play_run(&mut self, name: &str, list: &WordList, kind: RunKind, missed: &[&str]) {
        loop {
            self.next(name, list, kind).unwrap();
            let slip = if missed.contains(&self.word().as_str()) { "x" } else { "" };
            self.play(Input::Typed(self.word() + slip));
            if self.run().is_finished {
                return;
            }
        }
    }

    fn pass_days(&self, days: i64) {
        self.clock.set_now(self.clock.now().checked_add(days.days()).unwrap());
    }
}

#[test]
fn a_run_deals_each_word_once_across_crashes_and_then_starts_afresh() {
    for game in [Hangman, TimedHangman] {
        let mut room = Room::new(game);
        let words = list("words", "où\nou\nsea lion\nFebruary\n");
        let words = room.host.keep_word_list(&words, "Words").unwrap();
        let mut dealt = BTreeSet::new();
        for number in 1..=4 {
            let start = room.start_of("North", &words);
            room.agree(Action::Start(start));
            assert_eq!(room.run().step.to_string(), format!("Word {number} of 4"));
            assert!(dealt.insert(room.word()) && !room.run().is_finished);
            room = room.crash();
            room.agree(Action::Resume(None));
            room.play(Input::Typed(if number == 2 { "wrong".into() } else { room.word() }));
        }
        let run = room.run();
        assert!(run.is_finished && run.found() == 3 && room.practice().is_none());
        assert_eq!(run.attempts[1].guess.as_deref(), Some("wrong"));
        room.next("North", &words, RunKind::List).unwrap();
        assert_eq!((room.run().step.number, room.run().attempts.len()), (1, 0));
    }
}

#[test]
fn wordle_runs_through_the_words_that_it_can_use() {
    let mut room = crate::wordle::Room::new(Wordle);
    let words = list("words", "Apple\ncat\nsea lion\ncafé\n");
    let (words, north) = (room.host.keep_word_list(&words, "Words").unwrap(), room.player("North"));
    (0..2).for_each(|_| room.win(&north, wordle::Source::Own(words.clone())));
    let run = room.session().run(&room.host).unwrap();
    let played: BTreeSet<_> = run.attempts.iter().map(|attempt| attempt.word.as_str()).collect();
    assert_eq!((run.is_finished, played), (true, ["Apple", "café"].into()));
}

#[test]
fn teams_are_in_no_run_and_no_report() {
    let (mut room, words) = Room::with_list("apple\nberry");
    let teams = Teams::new(vec!["Foxes".parse().unwrap(), "Owls".parse().unwrap()]).unwrap();
    for lineup in [Lineup::Teams(teams), Lineup::AsBefore] {
        let start = Start { lineup, ..room.start_of("North", &words) };
        room.agree(Action::Start(start));
        room.play(Input::Typed(room.word()));
        assert!(room.session().is_over() && room.session().step().is_none());
    }
    assert_eq!(room.host.class_report(&words).rows().count(), 0);
    room.next("North", &words, RunKind::List).unwrap();
    assert_eq!((room.position().teams(), room.run().step.number), (None, 1));
}

#[test]
fn each_player_has_a_run_of_their_own() {
    let (mut room, words) = Room::with_list("apple\nberry\ncherry");
    for number in 1..=3 {
        for name in ["North", "South"] {
            room.next(name, &words, RunKind::List).unwrap();
            assert_eq!(room.run().step.number, number);
            room.play(Input::Typed(room.word()));
        }
    }
    assert_eq!(room.run().attempts.iter().map(|it| &it.word).collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn a_word_that_is_left_or_undone_stays_missed_and_help_is_noted() {
    let (mut room, words) = Room::with_list("apple\nberry\ncherry");
    room.next("North", &words, RunKind::List).unwrap();
    room.next("North", &words, RunKind::List).unwrap();
    assert_eq!(room.run().step.number, 1, "an untouched word is not used up");
    room.play(Input::Typed("z".into()));
    room.next("North", &words, RunKind::List).unwrap();
    room.play(Input::Typed("wrong".into()));
    room.agree(Action::Undo);
    room.play(Input::Typed(room.word()));
    room.next("North", &words, RunKind::List).unwrap();
    room.agree(Action::Hint);
    room.play(Input::Typed(room.word()));
    let verdicts: Vec<_> = room.run().attempts.iter().map(|attempt| attempt.verdict).collect();
    assert_eq!(verdicts, [Verdict::Missed, Verdict::Missed, Verdict::Helped]);
}

#[test]
fn a_run_follows_an_edit_of_its_list_and_a_long_list_has_none() {
    let (mut room, words) = Room::with_list("apple\nberry\ncherry");
    room.next("North", &words, RunKind::List).unwrap();
    room.play(Input::Typed(room.word()));
    let edited = list("edited", &format!("{}\ndamson", room.word())).in_place_of(&words);
    let edited = room.host.keep_word_list(&edited, "Week 3").unwrap();
    room.next("North", &edited, RunKind::List).unwrap();
    assert_eq!((room.word(), room.run().step.to_string()), ("damson".into(), "Word 2 of 2".into()));

    let many: Vec<_> = (0..=LONGEST_RUN).map(|number| format!("word {number}")).collect();
    let many = WordList::of_words("many", many.iter().map(String::as_str), Default::default());
    let many = room.host.keep_word_list(&many, "Many").unwrap();
    room.next("North", &many, RunKind::List).unwrap();
    assert_eq!(room.session().step(), None);
}

#[test]
fn a_miss_comes_back_at_once_and_after_one_three_and_seven_days() {
    let (mut room, words) = Room::with_list("apple\nberry\ncherry");
    let refusal =
        |room: &mut Room| room.next("North", &words, RunKind::Misses).unwrap_err().to_string();
    assert_eq!(refusal(&mut room), "There are no missed words to practise.");
    room.play_run("North", &words, RunKind::List, &["berry"]);
    room.play_run("South", &words, RunKind::List, &["apple"]);
    for wait in [1, 3, 7] {
        room.play_run("North", &words, RunKind::Misses, &[]);
        assert_eq!((room.word(), room.run().step.total), ("berry".into(), 1));
        room.pass_days(wait - 1);
        // Finding it before it is due brings the day no nearer.
        room.play_run("North", &words, RunKind::List, &[]);
        assert!(refusal(&mut room).ends_with("come back tomorrow."));
        room.pass_days(1);
    }
    room.play_run("North", &words, RunKind::Misses, &[]);
    room.pass_days(400);
    assert_eq!(refusal(&mut room), "There are no missed words to practise.");
}

#[test]
fn a_word_that_is_missed_again_starts_over_and_practice_leaves_a_run_where_it_was() {
    let (mut room, words) = Room::with_list("apple\nberry\ncherry");
    room.play_run("North", &words, RunKind::List, &["apple", "berry"]);
    room.play_run("North", &words, RunKind::Misses, &[]);
    room.pass_days(1);
    room.next("North", &words, RunKind::List).unwrap();
    room.agree(Action::Hint);
    room.play(Input::Typed(room.word()));
    room.play_run("North", &words, RunKind::Misses, &["apple"]);
    let north = room.player("North").id;
    let misses = room.host.misses(north, Wordle, &words);
    assert_eq!((misses.due, misses.next_in), (words.rows()[..1].to_vec(), Some(3)));
    room.next("North", &words, RunKind::List).unwrap();
    assert_eq!(room.run().step.to_string(), "Word 2 of 3");
}
