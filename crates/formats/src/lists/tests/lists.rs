use super::{doubt, lines, list, pairs, refusal, words};
use crate::lists::Ambiguity;

#[test]
fn ordinary_lists_read_like_a_clean_one() {
    for text in [
        "apple\ncafé\npear\nplum\n",
        "\u{feff}apple\r\n\r\ncafé\r\npear\r\nplum",
        "apple\rcafé\rpear\rplum\r\u{1a}",
        "  apple\u{a0}\n\tcafe\u{301}\n \n\u{200b}pear \nplum\n\n",
        "apple\nAPPLE\ncafé\npear\nplum\napple\n",
        "1. apple\n2) café\n(3) pear\n4 - plum\n",
        "1.apple\n2.café\n3.pear\n4.plum\n",
        "1 apple\n2 café\n3 pear\n4 plum\n",
        "1.\tapple\n2.\tcafé\n3.\tpear\n4.\tplum\n",
        "1. apple     2. café\n3. pear     4. plum\n",
        "a) apple\nb) café\nc) pear\nd) plum\n",
        "• apple\n- café\n* pear\n\u{f0b7}\tplum\n",
        "apple, café, pear, plum",
        "apple;café;pear;plum",
        "apple, café, pear,\nplum\n",
        "apple,\ncafé,\npear,\nplum,\n",
        "\"apple\"\n\"café\"\n\"pear\"\n\"plum\"\n",
        "Word\napple\ncafé\npear\nplum\n",
        "Vocabulary\napple\ncafé\npear\nplum\n",
        "Week 3 spellings\napple\ncafé\npear\nplum\n",
        "Things in the bowl\n\napple\ncafé\npear\nplum\n",
        "Fruit:\napple\ncafé\nMore fruit:\npear\nplum\n",
        "Fruit:\napple, café, pear, plum\n",
        "Fruit\n1. apple\n2. café\n3. pear\n4. plum\n",
        "# Fruit\napple\ncafé\n-----\npear\nplum\n",
        "Class 4,,\n,,\nNo,Meaning,WORD\n1,red,apple\n2,,café\n,,\n3,\"green, soft\",pear\n4,x,plum\n",
        "sep=;\nword;notes\napple;\ncafé;a, b\npear\nplum;\n",
        "1,apple\n2,café\n3,pear\n4,plum\n",
        "apple,a red fruit\ncafé,a place to eat\npear,a green fruit\nplum,a blue fruit\n",
        "apple - a fruit, red\ncafé - a place, warm\npear - a fruit, green\nplum - a fruit, blue\n",
        "apple,noun\ncafé,noun\npear,noun\nplum,noun\n",
        "| Word | Notes |\n|---|---|\n| apple | x |\n| café | |\n| pear | |\n| plum | |\n",
        "Spelling list;;\nNr;Wort;Satz\n1;apple;a b\n2;café;c d\n3;pear;e f\n4;plum;g h\n",
        "Red fruit,BCD,apple,45\nPlace,XYZ,café,45\nFruit,,pear,\nFruit,XYZ,plum,30\n",
        "Week 1,Week 2\napple,café\npear,plum\n",
        "Word 1,Word 2\napple,café\npear,plum\n",
        "Fruit\n=====\napple\ncafé\npear\nplum\n",
        "Week 1\napple\ncafé\npear\n\nWeek 2\nplum\n",
        "Week 1\napple\ncafé\nWeek 2\npear\nplum\n",
        "Year 4 Spellings\nClass 4B\nTest on Friday\n\n1) apple\n2) café\n3) pear\nChallenge words\n4) plum\n",
        "•\tapple\no\tcafé\no\tpear\n§\tplum\n",
        "1. **apple**\n2. **café**\n3. **pear**\n4. **plum**\n",
        "Name:,,Date:\nSpelling,Look,Say,Cover,Write\napple,,,,\ncafé,,,,\npear,,,,\nplum,,,,\n",
        "Monday,Tuesday\napple,café\npear,plum\n",
        "Mon\tTue\tWed\napple\tcafé\tpear\nplum\n",
        "Red group;Blue group\napple;café\npear;plum\n",
        "Week 1,apple,café\nWeek 2,pear,plum\n",
        "Week 1: apple, café\nWeek 2: pear, plum\n",
        "Spellings: apple, café, pear, plum",
        "apple\t\tcafé\t\tpear\nplum\n",
        "1.\tapple\t3.\tcafé\n2.\tpear\t4.\tplum\n",
        "i. apple\nii. café\niii. pear\niv. plum\n",
        "A. apple\nB. café\nC. pear\nD. plum\n",
        "1. apple ______\n2. café* ______\n3. pear*\n4. plum\n\nName: ______\n",
        "“apple”\n‘café’\n'pear'\n=\"plum\"\n",
        "apple / café / pear / plum",
        "apple • café • pear • plum",
        "apple = a red fruit\ncafé = a place\npear = a green fruit\nplum = a blue fruit\n",
        "[FRUIT]\napple:a red fruit\ncafé:a place\n[MORE]\npear:a green one\nplum:a blue one\n",
        "Front,Back\napple,A red fruit\ncafé,A place\npear,A green fruit\nplum,A blue fruit\n",
        "Red?\napple\nWhere to eat?\ncafé\nA green fruit?\npear\nA blue one?\nplum\n",
        "tip,answer\nRed,apple\nA place,café\nGreen,pear\nBlue,plum\n",
    ] {
        let reading = list("list.txt", text);
        assert_eq!(words(&reading), ["apple", "café", "pear", "plum"], "{text:?}");
        assert_eq!(reading.report.left_out, [], "{text:?}");
    }
}

#[test]
fn what_only_looks_like_a_marker_title_or_header_is_kept() {
    for text in [
        "101 Dalmatians\n3-D glasses\n1.5 litres\nA. A. Milne",
        "answer\nquestion\nword\ntime",
        "question\nanswer",
        "spelling\nbecause\nfriend",
        "Spelling\nBecause\nFriend",
        "vocabulary\nbecause",
        "shopping list\napple\npear",
        "Animals\ncat\ndog\nhorse",
        "ice cream\n\napple\n\npear",
        "end of term\napple\npear",
        "ice cream\nword\napple",
        "Famous last words\nBreak a leg\nSpill the beans",
        "noun\nword class\nverb",
        "apple\nshopping list\npear\nplum",
        "apple\n\nshopping list\n\npear\n\nplum",
        "leap year\napple\npear",
        "Low-Level Testing\nReady, steady, go\napple",
        "Ready, steady, go\nHello, world",
        "He said \"hello\" twice\n\"Yes\" or \"no\"",
    ] {
        let expected: Vec<_> = text.lines().filter(|line| !line.is_empty()).collect();
        assert_eq!(words(&list("list.db", text)), expected);
    }
}

#[test]
fn each_loss_has_its_line_and_reason() {
    let long = "a".repeat(201);
    let text =
        format!("apple\r\n\r\n1234\r\n\"pear\r\n{long}\r\nbell\u{7}\r\n#N/A\r\ncafÃ©\r\nplum");
    let reading = list("list.txt", text);
    assert_eq!(words(&reading), ["apple", "plum"]);
    assert_eq!(reading.entries[1].line, 9);
    let causes = ["no letters", "quotation", "200", "hidden symbol", "formula", "garbled"];
    assert_eq!(lines(&reading.report.left_out), [3, 4, 5, 6, 7, 8]);
    for (remark, cause) in reading.report.left_out.iter().zip(causes) {
        assert!(remark.reason.contains(cause), "{remark:?}");
    }
    assert_eq!(reading.report.left_out[3].text, "bell\\u{7}");
}

#[test]
fn a_web_pages_code_is_not_played() {
    let reading = list("list.txt", "apple\n<b>pear</b>\nplum&nbsp;\nfig");
    assert_eq!(
        (words(&reading), lines(&reading.report.left_out)),
        (vec!["apple", "fig"], vec![2, 3])
    );
}

#[test]
fn two_hundred_characters_are_allowed() {
    assert_eq!(list("list.txt", "é".repeat(200)).entries.len(), 1);
}

#[test]
fn titles_headers_and_repeats_are_noted() {
    let reading = list("list.txt", "Week 3 spellings\nWord\napple\nApple\n");
    assert_eq!(lines(&reading.report.notes), [1, 2, 4]);
    assert_eq!(reading.report.notes[2].reason, "repeats line 3");
}

#[test]
fn commas_part_words_and_stay_in_sentences() {
    for (name, text, expected) in [
        (
            "list.txt",
            "Words: ant, bee, cod,\ndoe, eel, fox",
            &["ant", "bee", "cod", "doe", "eel", "fox"][..],
        ),
        (
            "list.txt",
            "Spelling, week 3\n\n1. cat\n2) sea lion\n- apple, pear",
            &["cat", "sea lion", "apple, pear"],
        ),
        ("list.db", "cat;dog;owl", &["cat", "dog", "owl"]),
        ("list.db", "cat, dog, owl, hen", &["cat", "dog", "owl", "hen"]),
        ("list.db", "cat,pet\ndog,pet\nhen,pet", &["cat", "dog", "hen"]),
        (
            "list.txt",
            "hot dog, apple pie, fig\npear, ice cream",
            &["hot dog", "apple pie", "fig", "pear", "ice cream"],
        ),
        (
            "list.txt",
            "Easy come, easy go\nNo pain, no gain",
            &["Easy come, easy go", "No pain, no gain"],
        ),
        (
            "list.txt",
            "Look at me, I can fly\nWhen in Rome, do as they do",
            &["Look at me, I can fly", "When in Rome, do as they do"],
        ),
    ] {
        assert_eq!(words(&list(name, text)), expected);
    }
}

#[test]
fn a_json_list_is_refused_rather_than_misread() {
    assert!(refusal("list.txt", r#"["cat","dog"]"#).contains("JSON"));
}

#[test]
fn what_may_be_several_words_is_kept_as_a_phrase_with_a_note() {
    for (text, entries, line) in [
        ("because friend people school", 1, 1),
        ("cat\ndog\nowl\nTest on Friday", 4, 4),
        ("cat\ncolour/color", 2, 2),
        ("cat\nfriend (n)", 2, 2),
    ] {
        let reading = list("list.txt", text);
        assert_eq!((reading.entries.len(), lines(&reading.report.notes)), (entries, vec![line]));
        assert!(reading.report.notes[0].reason.contains("one phrase"), "{text:?}");
    }
    for plain in ["Cat\nDog\nHen\nOwl", "cat\n\ndog\n\nhen\n\nowl", "cat\nguinea pig\nhen\nowl"] {
        assert_eq!(list("list.txt", plain).report.notes, [], "{plain:?}");
    }
}

#[test]
fn no_two_different_words_are_merged() {
    let spellings = ["peñas", "penas", "Maße", "Masse", "café", "cafe"];
    assert_eq!(words(&list("list.txt", spellings.join("\n"))), spellings);
    let reading = list("list.csv", "word,translation\nEssen,food\nessen,to eat\nESSEN,Food");
    assert_eq!(words(&reading), ["Essen", "essen"]);
}

#[test]
fn what_surrounds_a_worksheets_words_is_not_played() {
    let reading = list("list.txt", "1. necessary\n2. separate\n3. colour\n\nTest on Friday!\n");
    assert_eq!(words(&reading), ["necessary", "separate", "colour"]);
    assert_eq!(lines(&reading.report.left_out), [5]);
    assert_eq!(lines(&list("list.txt", "casa\n‡rbol\n").report.left_out), [2]);
    let keyed = "1. Capital of Peru?\n2. Capital of Spain?\n\nAnswers\n1. Lima\n2. Madrid\n";
    assert!(refusal("quiz.txt", keyed).contains("put each answer under its question"));
}

#[test]
fn pairs_on_one_line_are_two_columns() {
    assert!(matches!(doubt("el perro,dog;el gato,cat;la araña,spider;"), Ambiguity::Columns(_)));
}

#[test]
fn whatever_stands_before_a_labelled_answer_is_its_question() {
    let text =
        "Red planet?\nAnswer: Mars\nRinged planet?\nAnswer: Saturn\nName our star\nAnswer: Sun";
    assert_eq!(words(&list("quiz.txt", text)), ["Mars", "Saturn", "Sun"]);
}

#[test]
fn a_few_words_may_have_a_clue() {
    for (text, expected) in [
        ("cat\ndog\nowl - it hoots\nsea lion", &["cat", "dog", "owl=it hoots", "sea lion"][..]),
        ("owl – it hoots\ncat", &["owl=it hoots", "cat"]),
        ("1. cat\n2. answer - a reply\n3. dog", &["cat", "answer=a reply", "dog"]),
        ("Spellings - Week 3\ncat\ndog", &["cat", "dog"]),
        (
            "Look - no hands\nBreak a leg\nHit the hay",
            &["Look - no hands", "Break a leg", "Hit the hay"],
        ),
    ] {
        assert_eq!(pairs(&list("list.txt", text)), expected);
    }
}
