use parlour_games::Word;
use parlour_games::round::Practice;
use parlour_games::wordle::check_hard_mode;
use tempfile::TempDir;

use super::*;
use crate::wordle::{Options, OwnList, Source, Table};
use crate::{Host, ManualClock};

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn own(words: &str) -> Source {
    let words = words.split(' ').map(word).collect();
    Source::Own(OwnList { name: "Own".into(), words, ..OwnList::default() })
}

fn deal(source: Source, hard: bool) -> (TempDir, Host, Table) {
    let folder = TempDir::new().unwrap();
    let mut host = Host::open(folder.path(), ManualClock::default()).unwrap().with_dice(1);
    let player = host.current_player();
    let table = Table::deal(&mut host, &player, &Options { hard, ..Options::default() }, source);
    (folder, host, table.unwrap())
}

fn hint(table: &mut Table, host: &mut Host) -> Hint {
    let mut hint = table.take_hint(host, || ()).unwrap();
    hint.wait();
    hint
}

#[test]
fn a_hint_counts_then_suggests_and_makes_the_round_practice() {
    let (_folder, mut host, mut table) = deal(own("ZORBO ZORBA ZORBI CAKE"), false);
    assert_eq!((table.hint_step(), table.session().round().practice()), (None, None));
    assert_eq!(hint(&mut table, &mut host).text(), "3 words left.");
    assert_eq!(table.session().round().practice(), Some(Practice::Hint));
    assert!(hint(&mut table, &mut host).text().ends_with(" is the best guess."));

    let player = host.current_player();
    let resumed = Table::resume(&host, &player).unwrap().unwrap();
    assert_eq!(resumed.hint_step(), Some(HintStep::Guess));
    table.guess(&mut host, "ZEBRA").unwrap();
    assert_eq!(table.hint_step(), None);
}

#[test]
fn following_the_hints_wins_at_every_length_in_hard_mode() {
    for (answer, first) in [
        ("LAMP", "LATE"),
        ("CYNIC", "CRANE"),
        ("GARDEN", "DANGER"),
        ("KITCHEN", "THINKER"),
        ("ELEPHANT", "RELATION"),
    ] {
        let (_folder, mut host, mut table) = deal(Source::Word(word(answer)), true);
        table.guess(&mut host, first).unwrap();
        while !table.session().is_over() {
            hint(&mut table, &mut host);
            let guess = hint(&mut table, &mut host).advice().unwrap().guess.clone();
            assert_eq!(check_hard_mode(table.position().rows(), &guess), Ok(()));
            table.guess(&mut host, &guess.to_string()).unwrap();
        }
        assert!(table.position().rows().last().unwrap().is_solved(), "{answer}");
        assert!(table.take_hint(&mut host, || ()).is_err());
    }
}

#[test]
fn a_word_that_is_kept_out_is_not_hinted_even_when_it_is_the_answer() {
    let (_folder, mut host, mut table) = deal(own("GYPSY"), false);
    hint(&mut table, &mut host);
    assert_eq!(hint(&mut table, &mut host).text(), "1 word left. The coach has no guess to offer.");
}

#[test]
fn a_review_comes_only_after_the_round_and_copes_with_another_alphabet() {
    let (_folder, mut host, mut table) = deal(own("КОШКА МОШКА"), false);
    assert!(table.review(|| ()).is_none());
    let answer = table.position().answer().to_string();
    table.guess(&mut host, "ЛОЖКА").unwrap();
    table.guess(&mut host, &answer).unwrap();

    let mut review = table.review(|| ()).unwrap();
    review.wait();
    let texts: Vec<String> = review.steps().iter().map(step_text).collect();
    assert_eq!(
        texts,
        [
            "ЛОЖКА left 2 words of 2. КОШКА was best. Cost 1.00 guesses. Certain.".to_owned(),
            format!("{answer} was right, out of 2 words. Yours was best. Cost nothing. Lucky."),
        ]
    );
    assert_eq!((review.cost(), review.is_refining()), (Some((1.0, true)), false));
    assert_eq!(table.session().round().practice(), None);
}
