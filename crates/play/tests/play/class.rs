//! A list on its way to pupils, and their hand-ins on the way back.

use parlour_games::GameKind::Hangman;
use parlour_play::Host;
use parlour_play::class::link::{Error, Rules, SharedList};
use parlour_play::class::{Arrival, Collected, IfChanged, Link, read_link};
use parlour_play::hangman::Input;
use parlour_play::learning::RunKind;
use parlour_play::lists::WordList;

use crate::learning::Room;
use crate::lists::list;

const WORDS: &str = "apple\nberry\ncherry";

fn shared(list: &WordList) -> SharedList {
    let code = list.link(Rules::Wordle { hard: true }, false).unwrap().code().unwrap();
    let Ok(Link::List(shared)) = read_link(&code) else { panic!("{code}") };
    shared
}

/// A pupil's own device, on which they have played the teacher's list once.
fn device(teachers: &WordList, name: &str, missed: &[&str]) -> (Room, WordList) {
    let mut room = Room::new(Hangman);
    let list = room.host.receive(&shared(teachers), IfChanged::KeepBoth).unwrap();
    room.play_run(name, &list, RunKind::List, missed);
    (room, list)
}

fn hand_in((room, list): &mut (Room, WordList), name: &str) -> String {
    let player = room.player(name);
    room.host.hand_in(&player, list).unwrap().code().unwrap()
}

fn collect(host: &mut Host, text: &str) -> Collected {
    let collection = host.find_hand_ins(text).unwrap();
    host.collect(collection)
}

fn csv(host: &Host) -> String {
    host.class_report(&host.word_list("Week 3").unwrap()).rows_csv()
}

#[test]
fn twenty_eight_hand_ins_among_other_text_each_count_once() {
    let (mut teacher, words) = Room::with_list(WORDS);
    let names: Vec<_> = (1..=28).map(|number| format!("Pupil {number}")).collect();
    assert_eq!(teacher.host.set_class(&names.join("\n")), Ok(28));
    let quoted = words.link(Rules::Wordle { hard: false }, true).unwrap().code().unwrap();
    let mut mail = String::new();
    for (number, name) in names.iter().enumerate() {
        let missed = &["cherry", "berry"][..number % 3];
        let code = hand_in(&mut device(&words, name, missed), name);
        mail +=
            &format!("From: {name}\nHere! https://example.org/#{code}.\n> {quoted}\n> {code}\n");
    }
    assert_eq!(
        collect(&mut teacher.host, &mail).to_string(),
        "28 hand-ins counted. 28 counted before."
    );
    assert_eq!(
        collect(&mut teacher.host, &mail).to_string(),
        "0 hand-ins counted. 56 counted before."
    );

    let report = teacher.crash().host.class_report(&words);
    let hardest: Vec<_> = report.words.iter().map(|it| (it.word.as_str(), it.missed_by)).collect();
    assert_eq!(hardest, [("cherry", 18), ("berry", 9), ("apple", 0)]);
    assert_eq!(report.words[0].guesses, ["cherryx"]);
    assert_eq!(report.rows().filter(|(_, result)| result.played == 1).count(), 28 * 3);
}

#[test]
fn a_later_hand_in_replaces_an_earlier_one_in_any_order_and_two_devices_add_up() {
    let (mut teacher, words) = Room::with_list("apple");
    let mut phone = device(&words, "North", &["apple"]);
    let early = hand_in(&mut phone, "North");
    phone.0.play_run("North", &phone.1, RunKind::Misses, &[]);
    for code in [&early, &hand_in(&mut phone, "North"), &early] {
        collect(&mut teacher.host, code);
    }
    assert_eq!(csv(&teacher.host), "player,word,played,wins\nNorth,apple,2,1\n");
    collect(&mut teacher.host, &hand_in(&mut device(&words, "north", &[]), "north"));
    assert_eq!(csv(&teacher.host), "player,word,played,wins\nNorth,apple,3,2\n");
}

#[test]
fn rounds_that_are_here_are_not_counted_again_by_their_hand_in() {
    let (teacher, words) = Room::with_list("apple");
    let mut phone = device(&words, "South", &[]);
    let mut here = (teacher, words);
    here.0.play_run("North", &here.1, RunKind::List, &[]);
    let codes = hand_in(&mut here, "North") + &hand_in(&mut phone, "South");
    collect(&mut here.0.host, &codes);
    here.0.host.storage_mut().restore("phone", &phone.0.host.storage().backup().unwrap()).unwrap();
    assert_eq!(csv(&here.0.host), "player,word,played,wins\nNorth,apple,1,1\nSouth,apple,1,1\n");
}

#[test]
fn a_name_that_fits_two_pupils_is_asked_about_once() {
    let (mut teacher, words) = Room::with_list("apple");
    teacher.host.set_class("North Pole\nNorth Star\nSouth Sea").unwrap();
    let code = hand_in(&mut device(&words, "North", &[]), "North");
    let both = format!("{code} {}", hand_in(&mut device(&words, "south", &[]), "south"));
    let mut collection = teacher.host.find_hand_ins(&both).unwrap();
    assert_eq!(
        collection.strays.iter().map(|it| it.name().as_str()).collect::<Vec<_>>(),
        ["North"]
    );
    collection.strays[0].pupil = Some(teacher.player("North Star"));
    teacher.host.collect(collection);
    assert!(teacher.host.find_hand_ins(&code).unwrap().strays.is_empty());
    let grid = "Pupil,apple\nNorth Pole,\nNorth Star,found\nSouth Sea,found\nMissed by,0\n";
    assert_eq!(teacher.host.class_report(&words).grid_csv(), grid);
}

#[test]
fn a_backup_carries_the_class_and_hand_ins_to_their_own_players_and_list() {
    let (mut school, words) = Room::with_list("apple");
    school.host.set_class("North\nSouth").unwrap();
    collect(&mut school.host, &hand_in(&mut device(&words, "North", &["apple"]), "North"));
    let backup = school.host.storage().backup().unwrap();

    // The same list and one of the names were typed in at home too, under other ids.
    let (mut home, _) = Room::with_list("apple");
    home.host.set_class("north\nEast").unwrap();
    for news in [1, 0] {
        assert_eq!(home.host.storage_mut().restore("backup", &backup).unwrap().hand_ins, news);
    }
    assert_eq!(home.host.pupils().len(), 3);
    assert_eq!(csv(&home.host), "player,word,played,wins\nnorth,apple,1,0\n");
    let north = home.player("North");
    home.host.remove_player(north.id);
    assert_eq!((home.host.pupils().len(), csv(&home.host).lines().count()), (2, 1));
}

#[test]
fn a_backup_carries_a_run_and_its_misses() {
    let (_, words) = Room::with_list(WORDS);
    let (phone, _) = device(&words, "North", &["berry"]);
    let mut new = Room::new(Hangman);
    new.host.storage_mut().restore("backup", &phone.host.storage().backup().unwrap()).unwrap();
    let (north, list) = (new.player("North").id, new.host.word_list("Week 3").unwrap());
    assert_eq!(new.host.misses(north, Hangman, &list).due, list.rows()[1..2]);
    assert!(new.host.finished_run(north, Hangman, &list).is_some());
    assert!(new.host.is_received(&list) && !new.host.is_spoken(Hangman, &list));
}

#[test]
fn a_link_replaces_no_list_unless_that_is_asked_for() {
    let (mut teacher, first) = Room::with_list(WORDS);
    let (mut pupil, own) = Room::with_list("zebra");
    let mut receive = |list: &WordList, choice| pupil.host.receive(&shared(list), choice).unwrap();
    let kept = receive(&first, IfChanged::Replace);
    assert_eq!((kept.name.as_str(), kept.rows()), ("Week 3 (2)", first.rows()));
    assert_eq!(receive(&first, IfChanged::KeepBoth), kept);

    let second = teacher.host.keep_word_list(&list("", "apple\nfig").in_place_of(&first), "Week 3");
    let second = second.unwrap();
    let copy = receive(&second, IfChanged::KeepBoth);
    assert_eq!(receive(&second, IfChanged::KeepBoth), copy);
    assert_eq!(pupil.host.word_list_names(), ["Week 3", "Week 3 (2)", "Week 3 (3)"]);
    assert_eq!(pupil.host.word_list("Week 3"), Some(own));
    assert_eq!(teacher.host.arrival(&shared(&first)), Arrival::Changed(second));

    pupil.play_run("North", &copy, RunKind::List, &[]);
    let collected = collect(&mut teacher.host, &hand_in(&mut (pupil, copy), "North"));
    assert_eq!((collected.counted.len(), collected.lists), (1, vec!["Week 3".to_owned()]));
}

#[test]
fn what_cannot_be_played_or_counted_is_refused_and_changes_nothing() {
    let (mut teacher, words) = Room::with_list(WORDS);
    for word in ["12", "a_b", "cat"] {
        let rows = vec![parlour_play::lists::Row { word: word.into(), ..Default::default() }];
        let code = Link::List(SharedList { rows, ..shared(&words) }).code().unwrap();
        assert!(matches!(read_link(&code), Err(Error::Unusable(_))), "{word}");
    }
    let (_, other) = Room::with_list("zebra");
    let code = hand_in(&mut device(&other, "North", &[]), "North");
    let collected = collect(&mut teacher.host, &format!("{code}\n{}", &code[..40]));
    assert_eq!(collected.to_string(), "0 hand-ins counted. 2 could not be used.");
    assert_eq!(teacher.host.players(), []);
}

#[test]
fn two_pupils_who_give_one_name_stay_two_and_are_told_apart() {
    let (mut teacher, words) = Room::with_list("apple");
    teacher.host.set_class("North Pole\nNorth Star").unwrap();
    let [first, second] =
        [&[][..], &["apple"]].map(|missed| hand_in(&mut device(&words, "North", missed), "North"));
    let text = format!("From the pole\n{first}\nFrom the star: {second}");
    let collection = teacher.host.find_hand_ins(&text).unwrap();
    assert_eq!(collection.strays[1].place, "It is on line 3. It comes after “From the star:”.");
    teacher.host.collect(collection);
    let rows = "player,word,played,wins\nNorth,apple,1,1\nNorth (2),apple,1,0\n";
    assert_eq!(csv(&teacher.host), rows);
}

#[test]
fn words_that_differ_only_in_a_capital_have_their_own_results_and_practice() {
    let (mut teacher, words) = Room::with_list("word,clue\nessen,to eat\nEssen,food");
    let mut pupil = device(&words, "North", &["Essen"]);
    collect(&mut teacher.host, &hand_in(&mut pupil, "North"));
    assert_eq!(csv(&teacher.host), "player,word,played,wins\nNorth,Essen,1,0\nNorth,essen,1,1\n");
    let north = pupil.0.player("North").id;
    assert_eq!(pupil.0.host.misses(north, Hangman, &pupil.1).due, words.rows()[1..]);
}

#[test]
fn one_spelling_with_two_clues_has_two_results_and_only_its_miss_is_practised() {
    let (mut teacher, words) = Room::with_list("word,clue\nbark,Dogs bark\nbark,On a tree");
    let mut room = Room::new(Hangman);
    let list = room.host.receive(&shared(&words), IfChanged::KeepBoth).unwrap();
    for _ in 0..2 {
        room.next("North", &list, RunKind::List).unwrap();
        let is_tree = room.session().round().setup().clue.as_deref() == Some("On a tree");
        room.play(Input::Typed(if is_tree { "bark" } else { "barc" }.into()));
    }
    let north = room.player("North").id;
    assert_eq!(room.host.misses(north, Hangman, &list).due, words.rows()[..1]);
    collect(&mut teacher.host, &hand_in(&mut (room, list), "North"));
    let grid =
        "Pupil,bark (Dogs bark),bark (On a tree)\nNorth,missed (wrote barc),found\nMissed by,1,0\n";
    assert_eq!(teacher.host.class_report(&words).grid_csv(), grid);

    let one = crate::lists::list("", "bark").in_place_of(&words);
    teacher.host.keep_word_list(&one, "Week 3").unwrap();
    assert_eq!(csv(&teacher.host), "player,word,played,wins\nNorth,bark,2,1\n");
}
