use parlour_games::hangman::Chances;
use parlour_games::{ListId, RoundId, Spelling};
use proptest::prelude::*;

use super::*;
use crate::lists::Row;

fn list(rows: Vec<Row>) -> Link {
    Link::List(SharedList {
        id: ListId(7),
        name: "Semana 3".into(),
        rules: Rules::Hangman { chances: Chances::Ten },
        spoken: true,
        spelling: Spelling { language: "es".parse().ok(), accents_count: true },
        rows,
    })
}

fn row(word: &str, clue: Option<&str>) -> Row {
    Row { word: word.into(), clue: clue.map(Into::into), ..Row::default() }
}

fn small_list() -> Link {
    let timed = Row { seconds: Some(40), ..row("pingüino", None) };
    list(vec![row("año", Some("<b>\"year\"</b> & #1")), timed])
}

fn hand_in(number: u128) -> Link {
    let guess = Some("anyo".into());
    Link::HandIn(HandIn {
        first_round: RoundId(number),
        list: ListId(7),
        list_name: "Semana 3".into(),
        player: format!("Pupil {number}").parse().unwrap(),
        words: vec![WordResult {
            word: "año".into(),
            clue: None,
            played: 2,
            wins: 1,
            helped: 0,
            guess,
        }],
    })
}

fn forged(kind: char, json: &str) -> Result<Link, Error> {
    code::write(&Payload { kind, json: json.into() })?.parse()
}

#[test]
fn a_link_reads_back_bare_in_an_address_in_small_letters_and_wrapped_by_mail() {
    let word = Link::Word(SharedWord { word: "ñandú".parse().unwrap(), hard: true });
    let site = "example.org/parlour2/".parse().unwrap();
    for link in [small_list(), word, hand_in(1)] {
        let (code, address) = (link.code().unwrap(), link.address(Some(&site)).unwrap());
        assert_eq!(address, format!("https://example.org/parlour2/#{code}"));
        let lines: Vec<_> = code.as_bytes().chunks(30).map(String::from_utf8_lossy).collect();
        let mailed = format!("Look: <{}>.", lines.join("\r\n> "));
        for text in [code.to_lowercase(), address.replace('#', "%23"), address, mailed, code] {
            assert_eq!(text.parse().as_ref(), Ok(&link), "{text}");
        }
    }
}

#[test]
fn every_cut_and_every_changed_character_is_refused_as_a_damaged_link() {
    let address = format!("https://example.org/#{}", small_list().code().unwrap());
    let start = address.find('#').unwrap() + 1;
    for end in start + 1..address.len() {
        assert_eq!(address[..end].parse::<Link>(), Err(Error::CutShort), "{end}");
    }
    for at in start..address.len() {
        for other in ["", "A", "Z", "2", "0", "é"].into_iter().filter(|&it| *it != address[at..=at])
        {
            let changed = format!("{}{other}{}", &address[..at], &address[at + 1..]);
            assert!(is_link(&changed) && changed.parse::<Link>().is_err(), "{changed}");
        }
    }
    assert_eq!(format!("{address}A").parse::<Link>(), Err(Error::Altered));
    assert_eq!(address.replace("PARLOUR1", "PARLOUR2").parse::<Link>(), Err(Error::Newer));
}

#[test]
fn a_games_address_and_plain_talk_are_no_links() {
    for text in ["", "#", "https://parlour2.example/PARLOUR3/#timed-hangman", "I like Parlour1!"] {
        assert!(!is_link(text), "{text}");
        assert_eq!(text.parse::<Link>(), Err(Error::NotALink));
    }
}

#[test]
fn links_are_found_among_other_text_even_back_to_back_or_after_a_cut_one() {
    let [one, two, three] = [1, 2, 3].map(|number| hand_in(number).code().unwrap());
    let text = format!("Dear teacher,\n\n({one}{two}), and {}\n{three}. Thanks!", &one[..50]);
    let cut = (3, Err(Error::CutShort));
    let found = [(3, Ok(hand_in(1))), (3, Ok(hand_in(2))), cut, (4, Ok(hand_in(3)))];
    assert_eq!(find_all(&text), Ok(found.into()));
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let words = |count| list((0..count).map(|n| row(&format!("word {n}"), None)).collect());
    assert!(words(MOST_WORDS).code().is_ok());
    assert_eq!(words(MOST_WORDS + 1).code(), Err(Error::TooLarge));
    let mut dice = fastrand::Rng::with_seed(1);
    let noise = |_| row(&(0..200).map(|_| dice.alphabetic()).collect::<String>(), None);
    assert_eq!(list((0..100).map(noise).collect()).code(), Err(Error::TooLarge));
    assert_eq!(find_all(&"PARLOUR1H ".repeat(MOST_CODES + 1)), Err(Error::TooMany));
    assert_eq!(find_all(&" ".repeat(LONGEST_PASTE + 1)), Err(Error::TooMany));
}

#[test]
fn a_sound_code_with_unsound_contents_is_refused() {
    let list = |rows: &str| {
        let start = r#""id":"7","name":"N","game":"wordle","hard":false,"spoken":true"#;
        forged('L', &format!(r#"{{{start},"language":null,"accents_count":false,"rows":{rows}}}"#))
    };
    assert!(list(r#"[["apple"]]"#).is_ok());
    assert_eq!(list(&format!("[{}[\"a\"]]", "[\"a\"],".repeat(200))), Err(Error::TooLarge));
    let hand_in = r#"{"first_round":"1","list":"7","list_name":"N","player":"North",
                      "words":[{"word":"a","played":1,"wins":2,"helped":0}]}"#;
    for refused in [
        list("[]"),
        list(r#"[["apple","\u001b[2J"]]"#),
        list(r#"[["apple","a\u202eb"]]"#),
        list(&format!("[[\"{}\"]]", "a".repeat(201))),
        forged('W', r#"{"word":"CAT","hard":false}"#),
        forged('H', hand_in),
        forged('H', "[[[["),
    ] {
        assert!(matches!(refused, Err(Error::Unusable(_))), "{refused:?}");
    }
}

#[test]
fn a_site_is_a_web_address_and_nothing_else() {
    for (typed, site) in [
        (" school.example ", Some("https://school.example/")),
        ("HTTP://localhost:8000/games/#wordle", Some("http://localhost:8000/games/")),
        ("javascript:alert(1)", None),
        ("file:///parlour/index.html", None),
        ("https://school.example/a b", None),
        ("https://name@school.example/", None),
        ("", None),
    ] {
        assert_eq!(typed.parse().ok().map(|site: Site| site.to_string()).as_deref(), site);
    }
}

proptest! {
    #[test]
    fn any_list_reads_back(rows in prop::collection::vec(("[!-~é-ü]{1,20}", "[ -~а-я]{0,60}"), 1..40)) {
        let link = list(rows.iter().map(|(word, clue)| row(word, Some(clue))).collect());
        prop_assert_eq!(link.code().unwrap().parse(), Ok(link));
    }

    #[test]
    fn no_text_panics(text in "(PARLOUR1[LWH]|parlour|[A-Z2-7]{1,9}|#|\\PC){0,12}") {
        prop_assert!(text.parse::<Link>().is_err());
        prop_assert!(find_all(&text).unwrap().iter().all(|(_, link)| link.is_err()));
    }
}
