use super::{chosen, doubt, list, pairs, refusal, rows, words};
use crate::File;
use crate::lists::{Ambiguity, Choices, ListTable, Role, read};

fn columns(words: &[&str], clue: Option<&str>) -> Choices {
    let word_columns = words.iter().map(|&name| name.into()).collect();
    Choices { word_columns, clue_column: clue.map(Into::into), ..Choices::default() }
}

#[test]
fn the_first_language_is_played_with_the_second_as_its_clue() {
    for (text, expected) in [
        ("Deutsch,Englisch\nder Hund,dog\ndie Kuh,cow", ["der Hund=dog", "die Kuh=cow"]),
        ("french,german,unit\nchien,Hund,0\nla vache,Kuh,1", ["chien=Hund", "la vache=Kuh"]),
        ("Word,Translation\nżółw,turtle\nkot,cat", ["żółw=turtle", "kot=cat"]),
        ("English word;French word\ndog;chien\ncow;vache", ["dog=chien", "cow=vache"]),
        ("Country,Capital\nPeru,Lima\nItaly,Rome", ["Peru=Lima", "Italy=Rome"]),
        ("der Hund - dog\ndie Kuh - cow", ["der Hund=dog", "die Kuh=cow"]),
    ] {
        let reading = list("list.csv", text);
        assert_eq!(pairs(&reading), expected);
        assert!(!reading.is_quiz && reading.report.left_out.is_empty(), "{text:?}");
    }
}

#[test]
fn sentences_and_definitions_stay_with_their_words() {
    let text =
        "Year 3\n\nNo.,Word,Sentence,Definition\n1,eight,It has eight legs.,a number\n2,busy,,";
    let rows = rows(&list("list.csv", text));
    assert_eq!(rows[0].clue.as_deref(), Some("It has eight legs."));
    assert_eq!(rows[0].meaning.as_deref(), Some("a number"));
    assert_eq!((rows[1].word.as_str(), &rows[1].clue), ("busy", &None));
}

#[test]
fn a_table_of_plain_words_is_all_words() {
    for (text, count) in [
        ("Monday,Tuesday", 2),
        ("cat,dog,hen", 3),
        ("cat, fly, dog\nowl, gym, hen", 6),
        ("'cat', 'dog', 'hen'", 3),
        ("1. cat\t3. owl\n2. dog\t4. hen", 4),
    ] {
        let reading = list("list.csv", text);
        assert!(reading.entries.len() == count && !reading.is_quiz, "{text:?}: {reading:?}");
    }
}

#[test]
fn what_could_be_read_two_ways_is_asked_about() {
    for text in [
        "cat,chat\ndog,chien",
        "der Hund,dog\ndie Kuh,cow",
        "Hund,dog,chien\nKatze,cat,chat",
        "Hund,,dog\nKatze,,cat",
        "Hund,dog\nHund,hound",
        "Wie geht es dir?,How are you?\nWo bist du?,Where are you?",
        "Pets: cat, dog\nFood: pie, fig, jam",
        "How are you?\nFine\nWho is it?\nJust me\nGood night\nSleep well",
        "Proverb,A stitch in time,90\nSaying,Look before you leap,90",
        "cat,dog,hen\nowl,ice cream,fox",
        "Land,Seat\nFrance,Paris\nPeru,Lima",
        "Monday,Tuesday\nWednesday,Thursday",
        "house,Haus\nanswer,Antwort\ntree,Baum",
        "tip,answer,solution\nA pet,cat,dog",
        "tip,absent,seconds\nA pet,B,45",
        "question,first,third\nWhat purrs?,dog,cat",
        "question,first,third,answer\nWhat purrs?,dog,cat,B",
        "question,A,B,answer\nWhat purrs?,dog,cat,1\nWhat barks?,dog,cat,0",
        "What purrs?,dog,cat,B\nWhat barks?,dog,hen,A",
    ] {
        assert!(matches!(doubt(text), Ambiguity::Columns(_)), "{text:?}");
    }
    for text in [
        "Spelling\nbecause\nfriend",
        "WORDS\nWORLD",
        "Vocabulary\nBecause\nFriend",
        "Famous last words\n\nBreak a leg\nSpill the beans",
        "Hund,Dog\nlaufen,run\ngehen,go",
        "question,answer,build\nearly,fruit,group",
        "answer,build,centre\nearly,fruit,group",
    ] {
        assert!(matches!(doubt(text), Ambiguity::Header { line: 1, .. }), "{text:?}");
    }
    assert!(refusal("a.csv", "cat,chat\ndog,chien").ends_with(r#"words: 1 "cat", 2 "chat""#));
}

#[test]
fn a_grid_of_words_is_asked_about_and_offered_whole() {
    for (text, count) in [
        ("cat,fly,dog\nowl,gym,hen", 6),
        ("CAT,DOG,HEN\nFOX,PIG,OWL", 6),
        ("actual,build,centre\nanswer,question,minute\nearly,fruit,group", 9),
        ("Pets: cat, dog\nFood: pie, fig, jam", 5),
    ] {
        assert!(matches!(doubt(text), Ambiguity::Columns(_)), "{text:?}");
        let table = ListTable::open(&File::new("a.csv", text), &Choices::default()).unwrap();
        let offered = Choices { roles: Some(table.roles().to_vec()), ..Choices::default() };
        for choices in [offered, columns(&["all"], None)] {
            assert_eq!(chosen("a.csv", text, &choices).entries.len(), count, "{text:?}");
        }
    }
}

#[test]
fn a_quiz_that_is_wanted_has_its_tips_first() {
    let text = "Red planet,Mars\nStriped horse,zebra";
    assert!(matches!(doubt(text), Ambiguity::Columns(_)));
    let reading = chosen("a.csv", text, &Choices { wants_quiz: true, ..Choices::default() });
    assert_eq!(pairs(&reading), ["Mars=Red planet", "zebra=Striped horse"]);
}

#[test]
fn columns_are_chosen_by_heading_or_number() {
    let (bare, headed) = ("cat,chat\ndog,chien", "Pet,Bête\nCat,Chat\nDog,Chien");
    let weeks = "Week 1,Week 2,Week 3\nant,bee,cod\ndoe,eel,fox";
    for (text, words, clue, expected) in [
        (bare, &["1"][..], None, &["cat=chat", "dog=chien"][..]),
        (bare, &["2"], None, &["chat=cat", "chien=dog"]),
        (bare, &[], Some("1"), &["chat=cat", "chien=dog"]),
        (bare, &["2"], Some("none"), &["chat", "chien"]),
        (bare, &["all"], None, &["cat", "chat", "dog", "chien"]),
        (headed, &["BÊTE"], Some("pet"), &["Chat=Cat", "Chien=Dog"]),
        ("Deutsch,Englisch\nKuh,cow", &["Englisch"], None, &["cow=Kuh"]),
        (
            "big: large, huge\nwee: tiny, small",
            &["1"],
            Some("2"),
            &["big=large, huge", "wee=tiny, small"],
        ),
        (weeks, &[], None, &["ant", "bee", "cod", "doe", "eel", "fox"]),
        (weeks, &["week 2"], None, &["bee", "eel"]),
        (weeks, &["1", "Week 3"], None, &["ant", "cod", "doe", "fox"]),
    ] {
        assert_eq!(pairs(&chosen("list.csv", text, &columns(words, clue))), expected);
    }
    for name in ["Week 4", "4", "0"] {
        let error = read(&File::new("a.csv", weeks), &columns(&[name], None)).unwrap_err();
        assert!(error.to_string().contains(&format!(r#"no column "{name}"; it has 1 "Week 1""#)));
    }
}

#[test]
fn whether_there_is_a_header_can_be_chosen() {
    let with = |text, header| {
        chosen("a.txt", text, &Choices { header: Some(header), ..Choices::default() })
    };
    assert_eq!(words(&with("Spelling\nfriend", true)), ["friend"]);
    assert_eq!(words(&with("Animals\ncat", true)), ["cat"]);
    assert_eq!(words(&with("Spelling\nfriend", false)), ["Spelling", "friend"]);
    assert_eq!(words(&with("word\nwork", false)), ["word", "work"]);
}

#[test]
fn a_table_in_doubt_can_be_shown_and_given_its_roles() {
    let file = File::new("a.csv", "cat,chat\n\ndog,chien");
    let table = ListTable::open(&file, &Choices::default()).unwrap();
    assert_eq!(table.roles(), [Role::Word, Role::Clue]);
    assert_eq!(table.lines(2).last(), Some((3, vec!["dog", "chien"])));
    let choices = Choices { roles: Some(vec![Role::Clue, Role::Word]), ..Choices::default() };
    assert_eq!(pairs(&read(&file, &choices).unwrap()), ["chat=cat", "chien=dog"]);
}

#[test]
fn a_comma_in_a_clue_after_its_word_is_part_of_the_clue() {
    for header in ["", "word,hint\n"] {
        let text =
            format!("{header}apple,a red, round fruit\npear,a green fruit\nfig,a soft fruit");
        let expected = ["apple=a red, round fruit", "pear=a green fruit", "fig=a soft fruit"];
        assert_eq!(pairs(&list("list.csv", text)), expected);
    }
}

#[test]
fn vocabulary_with_a_gender_or_an_article_is_asked_about() {
    let rows = "Hund;m;dog\nKatze;f;cat\nHaus;n;house";
    assert!(matches!(doubt(rows), Ambiguity::Columns(_)));
    assert!(matches!(
        doubt(format!("Noun;Gender;English\n{rows}")),
        Ambiguity::Header { line: 1, .. }
    ));
    let articles = "Artikel;Nomen;Englisch\nder;Hund;dog\ndie;Katze;cat\ndas;Haus;house";
    assert!(matches!(doubt(articles), Ambiguity::Header { line: 1, .. }));
    let headed = Choices { header: Some(true), ..Choices::default() };
    assert!(read(&File::new("a.csv", articles), &headed).is_err());
    let reading = chosen("a.csv", articles, &columns(&["Nomen"], None));
    assert_eq!(pairs(&reading), ["Hund=dog", "Katze=cat", "Haus=house"]);
}

#[test]
fn the_heading_of_the_words_gives_their_language() {
    let text = "Deutsch;Englisch\nGift;poison\nRock;skirt";
    let language = |column| chosen("a.csv", text, &columns(&[column], None)).language;
    assert_eq!(["1", "2"].map(language), ["de", "en"].map(|tag| tag.parse().ok()));
    assert_eq!(list("a.csv", "Country,Capital\nPeru,Lima\nItaly,Rome").language, None);
}
