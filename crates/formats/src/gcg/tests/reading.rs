use super::*;

#[test]
fn each_kind_of_event_is_replayed() {
    const QUIZ: &str = ">n: AIQUZ 8H QUIZ +44 44\n";
    for (events, expected, over) in [
        (">s: 8i UP +0 0", None, false),
        (">s: AEST L8 SAT +0 0", None, false),
        (">n: AIQUZ -- -44 0\n>s: GJO 8g JOG +22 22 a remark", Some([0, 22]), false),
        (
            ">n: (challenge) +5 49\n>s: AB -AB +0 0\n>n: -3 +0 49\n>s: A - +0 0",
            Some([49, 0]),
            false,
        ),
        (
            ">n: ABC (challenge) +10 54\n#note two\nlines\n>n: OO K8 .OO +12 66",
            Some([66, 0]),
            false,
        ),
        (">n: (HE) +10 54\n>s: EH (time) +-10 -10", Some([54, -10]), true),
        (">n: (HE) +10 54\n>s: EH (time) -3 -3", Some([54, -3]), true),
        (">n: (HE) +5 49\n>s: EH (EH) -5 -5", Some([49, -5]), true),
        (">n: ? (?) -0 44\n>s: EH (EH) -5 -5", Some([44, -5]), true),
    ] {
        let game = recorded(&format!("{QUIZ}{events}")).ok().filter(|it| it.remarks.is_empty());
        assert_eq!(game.as_ref().map(totals), expected.map(Vec::from), "{events}");
        assert_eq!(game.is_some_and(|game| game.position.outcome().is_some()), over, "{events}");
    }
}

#[test]
fn a_wrong_figure_is_reported_once_with_the_right_one() {
    for (events, remark) in [
        (
            ">n: GJO 8G JOG +20 20\n>s: - +0 0\n>n: S 8G ...S +12 32",
            "line 3: North Pole: 8G JOG is recorded as 20, but comes to 22",
        ),
        (
            ">n: GJO 8G JOG +22 23\n>s: - +0 0\n>n: S 8G ...S +12 35",
            "line 3: North Pole: the total is recorded as 23, but is 22",
        ),
    ] {
        let game = recorded(events).unwrap();
        assert_eq!(game.remarks.iter().map(Remark::to_string).collect::<Vec<_>>(), [remark]);
        assert_eq!(totals(&game), [34, 0]);
    }
}

#[test]
fn an_impossible_record_is_refused_with_its_line() {
    for (events, cause) in [
        (">n: GJO 1A JOG +22 22", "line 3: The first word must cover"),
        ("\n>w: GJO 8G JOG +22 22", "line 4: \"w\" is not one of the players"),
        ("#note so\n>w: GJO 8G JOG +22 22", "line 4: \"w\" is not one of the players"),
        (">n: GJO 8G JO", "line 3: an event is written as"),
        (">n: -GJO -3 +0 0", "line 3: an event is written as"),
        (">n: GJO 8G JOG (HE) +22 22", "line 3: an event is written as"),
        (">n: GJO -- -22 0", "line 3: A player who has not scored"),
    ] {
        let refusal = recorded(events).unwrap_err().to_string();
        assert!(refusal.starts_with(cause), "{refusal}");
    }
    assert!(read(b"").is_err());
}

#[test]
fn names_are_read_in_any_usual_encoding() {
    let text = "#player1 n Nörd\r\n#player2 s South\r\n";
    let utf16 = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    for (bytes, name) in [
        (text.into(), "Nörd"),
        (format!("\u{feff}#character-encoding UTF-8\n{text}").into_bytes(), "Nörd"),
        (format!("#character-encoding UTF-16\n{text}").into_bytes(), "Nörd"),
        (text.chars().map(|c| c as u8).collect(), "Nörd"),
        (utf16.collect(), "Nörd"),
        (b"#character-encoding ISO-8859-2\r#player1 n P\xf3\xb3noc\r#player2 s".into(), "Północ"),
    ] {
        let game = read(&bytes).unwrap();
        assert_eq!((game.names[0].as_str(), game.remarks), (name, vec![]));
    }
    let false_claim = read(b"#character-encoding UTF-8\n#player1 n N\xf6rd\n#player2 s").unwrap();
    assert_eq!(
        false_claim.remarks,
        [Remark::new(2, "some of its letters cannot be read as UTF-8")]
    );
    let polish = read_with(b"#player1 P\xf3\xb3noc\n#player2 s", None, Region::of_locale("pl-PL"));
    assert_eq!(polish.unwrap().names[0].as_str(), "Północ");
}

#[test]
fn every_player_gets_a_name_that_fits_and_differs() {
    let long = "North by northwest, and then some way to the east";
    for (players, names) in [
        (format!("n {long}\n#player2 s South"), [&long[..40], "South"]),
        (format!("n {long}\n#player2 s {long}"), [&long[..40], "s"]),
        (
            format!("{0}a\n#player2 {0}b", "x".repeat(40)),
            [&"x".repeat(40), &("x".repeat(38) + " 2")],
        ),
        ("North\n#player2 north".to_owned(), ["North", "north 2"]),
        ("n \u{1b}[2J\n#player2 s".to_owned(), ["n", "s"]),
    ] {
        let game = read(format!("#player1 {players}").as_bytes()).unwrap();
        assert_eq!(game.names.iter().map(PlayerName::as_str).collect::<Vec<_>>(), names);
    }
}

#[test]
fn players_with_one_nickname_are_told_apart() {
    let text = "#player1 x North\n#player2 x South\n>x: GJO 8G JOG +22 22\n>x: S 8G ...S +12 12\n\
                >x: S -- -12 0\n>x: A - +0 22\n>x: S 8G ...S +12 12\n>x: A (challenge) +5 17\n\
                >x: (Q) +20 37";
    let game = read(text.as_bytes()).unwrap();
    assert_eq!((totals(&game), &game.remarks[..]), (vec![22, 37], &[][..]));
    assert!(write(&loaded(text)).text.contains("#player2 x_ South\n>x: GJO 8G JOG +22 22\n>x_: S"));
}

#[test]
fn a_quotation_is_part_of_its_note() {
    for (quoted, remarks) in [("> why not?", 0), ("> n: A - +0 0", 0), (">:(", 0), (">s: S 8G", 1)]
    {
        let events = format!(">n: GJO 8G JOG +22 22\n#note So:\n{quoted}\n>s: S 8G ...S +12 12");
        let game = recorded(&events).unwrap();
        assert_eq!((totals(&game), game.remarks.len()), (vec![22, 12], remarks));
        let note = format!("So:\n{quoted}");
        assert_eq!(game.position.lines()[0].annotation.note(), note);
        let again = loaded(&write(&loaded(&format!("{PLAYERS_NAMED}{events}"))).text);
        assert_eq!(again.position().lines()[0].annotation.note(), note);
    }
}

#[test]
fn another_languages_game_is_read_as_scores_only() {
    let events = ">n: ŻAL 8G ŻAL +16 16\n>s: AŁ H8 .Ł +4 4\n>s: AŁ -- -4 0\n>n: (AŁ) +8 24";
    let game = recorded(events).unwrap();
    assert_eq!((totals(&game), game.position.board()), (vec![24, 0], None));
    assert_eq!(game.position.outcome(), Some(Outcome::Won(Seat::FIRST)));
    assert!(matches!(&game.remarks[..], [only] if only.text.contains("scores only")));
}

#[test]
fn the_lexicon_tells_which_tiles_were_used() {
    // KO is 12 with the English tiles.
    for (lexicon, score, total, has_board) in [
        ("FRA24", 22, 22, false),
        ("ods8", 12, 12, false),
        ("CSW21", 22, 12, true),
        ("club", 12, 12, true),
        ("club", 22, 22, false),
    ] {
        let game = recorded(&format!("#lexicon {lexicon}\n>n: KO 8G KO +{score} {score}")).unwrap();
        let is_told = game.remarks.iter().any(|remark| remark.text.contains("scores only"));
        assert_eq!((totals(&game)[0], game.position.board().is_some()), (total, has_board));
        assert_eq!(is_told, !has_board, "{lexicon}");
    }
}

#[test]
fn after_six_scoreless_turns_both_lose_their_racks_though_quackle_writes_one() {
    for (last, expected, remarks) in [("-", [-12, -7], 0), ("-Q", [22, -7], 1)] {
        let passes = ">s: AEINRST - +0 0\n>n: AAQVWXY - +0 22\n".repeat(2);
        let events = format!(
            ">n: GJO 8G JOG +22 22\n{passes}>s: AEINRST - +0 0\n>n: ABQVWXY {last} +0 22\n\
             >s: AEINRST (RETAINS) +-7 -7"
        );
        let game = recorded(&events).unwrap();
        assert_eq!((totals(&game), game.remarks.len()), (expected.to_vec(), remarks));
    }
}

#[test]
fn a_level_game_from_a_tournament_is_a_draw() {
    let game = recorded(">n: GJO 8G JOG +22 22\n>s: S 8G ...S +12 12\n>s: (K) +10 22").unwrap();
    assert_eq!(game.position.outcome(), Some(Outcome::Draw));
}

/// As version 0.1.0 wrote them.
#[test]
fn the_first_releases_records_open_whole() {
    let text = r#"#character-encoding UTF-8
#description Kept with Parlour: {"players":2,"first":0,"rules":{"board":false,"failed_challenge":"play-score","look_ups":true,"settling":"home"}}
#player1 North_Pole North Pole
#player2 South South
>North_Pole: GJO 8G JOG +22 22
#note Parlour: [1,{"challenge":{"play":0,"words":["JOG"],"phonies":[]}}]
>South: (challenge) -22 -22
>South: -0 +0 -22
>North_Pole: - +0 22
>South: (score) +48 26
#note Parlour: [0,{"finish":{"settlement":{"rule":"tournament","out":0,"racks":["",2]}}}]
>North_Pole: () +4 26
"#;
    let game = read(text.as_bytes()).unwrap();
    assert_eq!((totals(&game), &game.remarks[..]), (vec![26, 26], &[][..]));
    assert_eq!(game.setup, Setup::new(2, HouseRules::default()));
    assert!(game.moves.iter().all(|(_, mv)| mv.annotations().is_empty()));
    assert_eq!(game.position.outcome(), Some(Outcome::Won(Seat::SECOND)), "as it was judged then");
}

#[test]
fn the_longest_sheet_is_written_and_read_and_one_entry_more_is_refused() {
    let mut round = new_round(&["North", "South"], Setup::new(2, HouseRules::default()));
    for seat in Seat::all(2).collect::<Vec<_>>().into_iter().cycle().take(MOST_ENTRIES) {
        make(&mut round, (seat, Move::Exchange(0)));
    }
    let text = write(&round).text;
    assert!(loaded(&text).position() == round.position());
    let refusal = read(format!("{text}>North: A - +0 0").as_bytes()).unwrap_err();
    assert_eq!(refusal.text, Refusal::TooManyEntries.to_string());
}

#[test]
fn notes_and_files_have_a_limit() {
    let refusal = recorded(&format!(">n: A - +0 0\n#note {}", "x".repeat(MOST_TEXT))).unwrap_err();
    assert_eq!(refusal, Remark::new(3, Refusal::TooMuchText));
    let refusal = read(&vec![b'\n'; LARGEST as usize + 1]).unwrap_err();
    assert!(refusal.text.contains("16 MB"));
}
