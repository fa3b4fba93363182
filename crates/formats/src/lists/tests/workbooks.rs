use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{chosen, doubt, lines, list, pairs, question, quiz, refusal, rows, words};
use crate::lists::{Ambiguity, Choices, MAX_BYTES};

pub(super) fn zipped(parts: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The number formats of the styles from 1.
const FORMATS: [&str; 7] =
    ["h:mm", "0%", "# ?/?", "&quot;£&quot;0.00", "h:mm AM/PM", "d mmmm", "s.00000000000"];

/// A workbook of sheets of `(address, value)`. A value that is a fraction is styled as a time.
fn xlsx(sheets: &[&[(&str, &str)]]) -> Vec<u8> {
    let cell = |&(at, value): &(&str, &str)| match value.parse::<f64>() {
        Ok(number) => format!(r#"<c r="{at}" s="{}"><v>{value}</v></c>"#, u8::from(number < 1.0)),
        Err(_) => text(value).replace("<c", &format!(r#"<c r="{at}""#)),
    };
    let sheet = |cells: &&[_]| ("visible", row(&cells.iter().map(cell).collect::<String>()));
    zipped(&xlsx_parts(&sheets.iter().map(sheet).collect::<Vec<_>>()))
}

fn text(value: &str) -> String {
    format!(r#"<c t="inlineStr"><is><t>{value}</t></is></c>"#)
}

fn row(cells: &str) -> String {
    format!("<row>{cells}</row>")
}

fn one_sheet(rows: &[String]) -> Vec<u8> {
    zipped(&xlsx_parts(&[("visible", rows.concat())]))
}

/// The parts of a workbook of sheets of `(state, rows)`.
fn xlsx_parts(sheets: &[(&str, String)]) -> Vec<(String, String)> {
    let (mut parts, mut names, mut links) = (Vec::new(), String::new(), String::new());
    for (n, (state, rows)) in (1..).zip(sheets) {
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
        parts.push((format!("xl/worksheets/sheet{n}.xml"), sheet));
        names += &format!(r#"<sheet name="Sheet{n}" sheetId="{n}" state="{state}" r:id="r{n}"/>"#);
        links += &format!(
            r#"<Relationship Id="r{n}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet{n}.xml"/>"#
        );
    }
    let root = r#"<Relationships><Relationship Id="r1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#;
    let (mut codes, mut styles) = (String::new(), String::new());
    for (id, code) in (164..).zip(FORMATS) {
        codes += &format!(r#"<numFmt numFmtId="{id}" formatCode="{code}"/>"#);
        styles += &format!(r#"<xf numFmtId="{id}"/>"#);
    }
    let styles = format!(
        r#"<styleSheet><numFmts>{codes}</numFmts><cellXfs><xf numFmtId="0"/>{styles}</cellXfs></styleSheet>"#
    );
    parts.extend([
        ("_rels/.rels".into(), root.into()),
        ("xl/workbook.xml".into(), format!("<workbook><sheets>{names}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/styles.xml".into(), styles),
    ]);
    parts
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><office:body><office:spreadsheet><table:table table:name="One">{rows}</table:table></office:spreadsheet></office:body></office:document-content>"#
    );
    zipped(&[
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml".into(), "<manifest:manifest></manifest:manifest>".into()),
        ("content.xml".into(), content),
    ])
}

fn ods_text(text: &str) -> String {
    format!(
        r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
    )
}

#[test]
fn a_quiz_is_found_on_a_later_sheet_with_its_numbers_and_times() {
    let reading = quiz(xlsx(&[
        &[("A1", "Read me first")],
        &[
            ("B3", "Answer"),
            ("C3", "Tip"),
            ("D3", "Time"),
            ("B4", "cat"),
            ("C4", "A pet"),
            ("D4", "60"),
            ("B6", "rat"),
            ("C6", "A pest"),
            ("D6", "0.03125"),
        ],
    ]));
    let expected =
        [question("A pet", "", "cat", Some(60)), question("A pest", "", "rat", Some(45))];
    assert_eq!(rows(&reading), expected);
    assert_eq!(reading.entries[1].line, 6);
    assert_eq!(reading.report.left_out, []);
    assert_eq!(reading.report.notes[0].text, "Sheet2");
}

#[test]
fn cells_far_apart_take_no_room() {
    let reading = list("list.xlsx", xlsx(&[&[("A1", "cat"), ("XFD1048576", "dog")]]));
    assert_eq!(words(&reading), ["cat", "dog"]);
}

#[test]
fn an_open_document_sheet_is_read() {
    let time = r#"<table:table-cell office:value-type="time" office:time-value="PT00H01M30S"><text:p>00:01:30</text:p></table:table-cell>"#;
    let rows = format!(
        r#"<table:table-row table:number-rows-repeated="2"><table:table-cell/></table:table-row><table:table-row>{}{}{time}</table:table-row><table:table-row>{}</table:table-row>"#,
        ods_text("A small pet"),
        ods_text("cat"),
        ods_text("A tip alone"),
    ) + &format!(
        "<table:table-row>{}{}</table:table-row>",
        ods_text("A pest"),
        ods_text("rat")
    );
    let reading = quiz(ods(&rows));
    assert_eq!(reading.entries[0].row, question("A small pet", "", "cat", Some(90)));
    assert_eq!((reading.entries[0].line, lines(&reading.report.left_out)), (3, vec![4]));
}

#[test]
fn an_open_document_sheet_that_repeats_past_the_limit_is_refused() {
    let cell = ods_text("cat").replace("cell ", r#"cell table:number-columns-repeated="90" "#);
    let rows = format!(
        r#"<table:table-row table:number-rows-repeated="1000000">{cell}</table:table-row>"#
    );
    assert!(refusal("list.ods", ods(&rows)).contains("too large once unpacked"));
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused_whatever_size_it_states() {
    let size = MAX_BYTES as u32 + 1;
    let mut bytes = zipped(&[("xl/workbook.xml".into(), " ".repeat(size as usize))]);
    assert!(refusal("list.xlsx", &bytes).contains("too large once unpacked"));
    while let Some(at) = bytes.windows(4).position(|field| field == size.to_le_bytes()) {
        bytes[at..at + 4].copy_from_slice(&9_u32.to_le_bytes());
    }
    let message = refusal("list.xlsx", &bytes);
    assert!(
        message.contains("too large once unpacked") || message.contains("damaged"),
        "{message}"
    );
}

#[test]
fn several_sheets_of_words_are_asked_about_and_chosen_by_name_or_number() {
    let book = xlsx(&[&[("A1", "cat")], &[], &[("A1", "word"), ("A2", "dog")]]);
    assert_eq!(doubt(&book), Ambiguity::Sheet(r#"1 "Sheet1", 2 "Sheet3""#.into()));
    for (sheet, word) in [("sheet3", "dog"), ("2", "dog"), ("1", "cat")] {
        let choices = Choices { sheet: Some(sheet.into()), ..Choices::default() };
        assert_eq!(words(&chosen("list.xlsx", &book, &choices)), [word]);
    }
}

#[test]
fn hidden_sheets_and_rows_are_not_played() {
    let hidden = row(&text("secret")).replace("<row", r#"<row hidden="1""#);
    let shown = [row(&text("because")), hidden, row(&text("friend"))].concat();
    let excel = zipped(&xlsx_parts(&[("hidden", row(&text("stale"))), ("visible", shown)]));
    let line = |state, word| {
        format!(
            r#"<table:table-row table:visibility="{state}">{}</table:table-row>"#,
            ods_text(word)
        )
    };
    let hidden_sheet = r#"</table:table><style:style style:name="off"><style:table-properties table:display="false"/></style:style><table:table table:style-name="off">"#;
    let shown = [line("visible", "because"), line("filter", "secret"), line("visible", "friend")];
    for book in [excel, ods(&(shown.concat() + hidden_sheet + &line("visible", "stale")))] {
        let reading = list("list", book);
        assert_eq!(
            (words(&reading), lines(&reading.report.notes)),
            (vec!["because", "friend"], vec![2])
        );
    }
}

#[test]
fn numbers_are_read_as_the_sheet_shows_them() {
    for (style, value, shown) in [
        (0, "0.30000000000000004", "0.3"),
        (0, "1066", "1066"),
        (2, "0.25", "25%"),
        (3, "0.3333333333333333", "1/3"),
        (4, "2.5", "£2.50"),
        (5, "0.6458333333333334", "3:30 PM"),
        (6, "45651", "25 December"),
        (7, "0.5", "0.5"),
    ] {
        let tip = format!(r#"<c s="{style}"><v>{value}</v></c>"#);
        let book = one_sheet(&[row(&(text("tip") + &text("answer"))), row(&(tip + &text("it")))]);
        assert_eq!(pairs(&quiz(book)), [format!("it={shown}")]);
    }
}

#[test]
fn a_formula_with_an_error_or_no_value_is_reported() {
    let cells = [
        &text("cat"),
        "<c><f>A1</f><v/></c>",
        r#"<c t="e"><f>A1</f><v>#SPILL!</v></c>"#,
        r#"<c t="str"><f>""</f><v/></c>"#,
        &text("dog"),
    ];
    let reading = list("list.xlsx", one_sheet(&cells.map(row)));
    assert_eq!(
        (words(&reading), lines(&reading.report.left_out)),
        (vec!["cat", "dog"], vec![2, 3])
    );
}

#[test]
fn a_column_of_tick_boxes_is_not_played_but_the_word_true_is() {
    let tick = |value: u8| format!(r#"<c t="b"><v>{value}</v></c>"#);
    let ticked = one_sheet(&[row(&(tick(1) + &text("cat"))), row(&(tick(0) + &text("dog")))]);
    assert_eq!(pairs(&list("list.xlsx", ticked)), ["cat", "dog"]);
    let typed = one_sheet(&[row(&text("cat")), row(&tick(1)), row(&tick(0))]);
    assert_eq!(words(&list("list.xlsx", typed)), ["cat", "TRUE", "FALSE"]);
}

#[test]
fn a_workbooks_parts_may_be_named_with_backslashes() {
    let mut parts = xlsx_parts(&[("visible", row(&text("cat")))]);
    parts.iter_mut().for_each(|(name, _)| *name = name.replace('/', "\\"));
    assert_eq!(words(&list("list.xlsx", zipped(&parts))), ["cat"]);
}
