use super::workbooks::zipped;
use super::{list, pairs, rows, words};

#[test]
fn ankis_headers_say_which_columns_are_not_fields() {
    for text in [
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#tags column:5\n\
         aB3xQ\tBasic\t<b>otter</b> [sound:otter.mp3]\tswims<br>&amp;&nbsp;dives\tzoo\n\
         Zr7Nc\tBasic\theron\twades\t\n",
        "#separator:Semicolon\n#deck column:1\nZoo;otter;swims & dives\nZoo;heron;wades",
    ] {
        let reading = list("deck.txt", text);
        assert_eq!(pairs(&reading), ["otter=swims & dives", "heron=wades"]);
        assert_eq!(reading.report.left_out, []);
    }
    assert_eq!(
        pairs(&list("deck.txt", "#separator:tab\nWhat wades?\theron")),
        ["heron=What wades?"]
    );
}

#[test]
fn a_hunspell_list_gives_its_stems_and_says_so() {
    for (name, text) in
        [("en.txt", "2\notter/SM\nbecause\n"), ("en.dic", "2\notter\n\tnote\nbecause po:c")]
    {
        let reading = list(name, text);
        assert_eq!((words(&reading), reading.has_stems_only), (vec!["otter", "because"], true));
    }
    assert!(!list("mine.dic", "otter\nbecause").has_stems_only);
}

#[test]
fn a_clubs_list_gives_words_with_their_meanings() {
    let long = format!("ZO {} [n -S]", "yak ".repeat(60));
    let text =
        format!("# Club list\nWORD a unit, of speech [n -S]\nQIS+ <qi=n> [n]\nZAX [n -ES]\n{long}");
    let reading = list("club.txt", text);
    assert_eq!(
        (words(&reading), &reading.report.left_out),
        (vec!["WORD", "QIS", "ZAX", "ZO"], &vec![])
    );
    assert_eq!(rows(&reading)[0].meaning.as_deref(), Some("a unit, of speech [n -S]"));
}

#[test]
fn a_kvtml_file_gives_words_with_their_comments_or_translations() {
    let kvtml = |entries: &str| {
        let lesson = r#"<lessons><container><entry id="0"/></container></lessons>"#;
        list(
            "a.kvtml",
            format!(
                "<?xml version=\"1.0\"?><kvtml><information><comment>Ours</comment></information><entries>{entries}</entries>{lesson}</kvtml>"
            ),
        )
    };
    let commented = "<entry><translation><text>spade</text><comment>Digs &amp; lifts</comment></translation></entry>\
                     <entry><translation><text>rake</text></translation></entry>";
    assert_eq!(pairs(&kvtml(commented)), ["spade=Digs & lifts", "rake"]);
    let translated = "<entry><translation><text>gehen</text><conjugation><text>ging</text></conjugation></translation>\
                      <translation><text>go</text></translation></entry>";
    assert_eq!(pairs(&kvtml(translated)), ["gehen=go"]);
}

#[test]
fn a_word_document_gives_its_list_or_its_table() {
    let docx = |body: String| {
        list("a.docx", zipped(&[("word/document.xml".into(), format!("<w:body>{body}</w:body>"))]))
    };
    let paragraph = |text: &str| {
        let runs = text.replace('|', "</w:t></w:r><w:r><w:t>");
        format!(
            r#"<w:p><w:pPr><w:tabs><w:tab w:pos="9"/></w:tabs></w:pPr><w:r><w:t>{runs}</w:t></w:r></w:p>"#
        )
    };
    let listed = ["Week 3 spellings", "be|cause", "friend"].map(paragraph).concat();
    assert_eq!(words(&docx(listed)), ["because", "friend"]);
    let moved =
        "<w:p><w:moveFrom><w:r><w:t>cat</w:t></w:r></w:moveFrom><w:r><w:t>dog</w:t></w:r></w:p>";
    let boxed = format!("<mc:Fallback>{}</mc:Fallback>", paragraph("owl"));
    assert_eq!(words(&docx(moved.to_owned() + &paragraph("cat") + &boxed)), ["dog", "cat"]);
    let styled = |(style, text): (&str, &str)| {
        paragraph(text).replace("<w:pPr>", &format!(r#"<w:pPr><w:pStyle w:val="{style}"/>"#))
    };
    let item = |word| ("ListNumber", word);
    let top = [("Heading1", "Autumn"), ("Normal", "Learn these for Friday."), item("believe")];
    let rest = [item("weird"), item("receive"), ("Heading2", "Challenge"), item("rhythm")];
    let worksheet = docx(top.into_iter().chain(rest).map(styled).collect());
    assert_eq!(words(&worksheet), ["believe", "weird", "receive", "rhythm"]);
    let row = |cells: [&str; 2]| {
        format!(
            "<w:tr>{}</w:tr>",
            cells.map(|it| format!("<w:tc>{}</w:tc>", paragraph(it))).concat()
        )
    };
    let table = [["Clue", "Word"], ["Big, grey", "elephant"], ["", "otter"]].map(row).concat();
    assert_eq!(pairs(&docx(paragraph("Animals") + &table)), ["elephant=Big, grey", "otter"]);
}

#[test]
fn ankis_entities_and_gaps_become_text() {
    let text = "#html:true\nT&uuml;r\tdoor\nich {{c1::gehe::verb}}\tI go";
    assert_eq!(pairs(&list("deck.txt", text)), ["Tür=door", "ich gehe=I go"]);
}

#[test]
fn a_clubs_title_is_no_word_and_a_pointer_is_no_meaning() {
    let text = "Our words, with definitions.\nAA lava [n -S]\nAAS <aa=n> [n]\nQI a force [n -S]";
    let reading = list("club.txt", text);
    assert_eq!((words(&reading), &rows(&reading)[1].meaning), (vec!["AA", "AAS", "QI"], &None));
}

#[test]
fn a_kvtml_file_names_its_language_and_keeps_the_others_out() {
    let text = r#"<?xml version="1.0"?><kvtml><identifier><locale>de</locale></identifier>
        <entry><translation id="0"><text>Tür</text></translation><translation id="1"><text>door</text></translation></entry>
        <entry><translation id="1"><text>house</text></translation></entry></kvtml>"#;
    let reading = list("a.kvtml", text);
    assert_eq!((pairs(&reading), reading.language), (vec!["Tür=door".into()], "de".parse().ok()));
    assert_eq!(reading.report.left_out.len(), 1);
}
