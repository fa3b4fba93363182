use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{lines, list, question, quiz, refusal, words};
use crate::reading::MAX_BYTES;

fn zipped(parts: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook of sheets of `(address, value)`. A value that is a fraction is styled as a time.
fn xlsx(sheets: &[&[(&str, &str)]]) -> Vec<u8> {
    let (mut parts, mut names, mut links) = (Vec::new(), String::new(), String::new());
    for (n, cells) in (1..).zip(sheets) {
        let cell = |&(at, value): &(&str, &str)| match value.parse::<f64>() {
            Ok(number) => {
                format!(r#"<c r="{at}" s="{}"><v>{value}</v></c>"#, u8::from(number < 1.0))
            }
            Err(_) => format!(r#"<c r="{at}" t="inlineStr"><is><t>{value}</t></is></c>"#),
        };
        let cells: String = cells.iter().map(cell).collect();
        let sheet = format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>");
        parts.push((format!("xl/worksheets/sheet{n}.xml"), sheet));
        names += &format!(r#"<sheet name="Sheet{n}" sheetId="{n}" r:id="r{n}"/>"#);
        links += &format!(
            r#"<Relationship Id="r{n}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet{n}.xml"/>"#
        );
    }
    let root = r#"<Relationships><Relationship Id="r1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#;
    let styles =
        r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="20"/></cellXfs></styleSheet>"#;
    parts.extend([
        ("_rels/.rels".into(), root.into()),
        ("xl/workbook.xml".into(), format!("<workbook><sheets>{names}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/styles.xml".into(), styles.into()),
    ]);
    zipped(&parts)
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
    assert_eq!(reading.values().cloned().collect::<Vec<_>>(), expected);
    assert_eq!(reading.entries[1].line, 6);
    assert_eq!(reading.report.left_out, []);
    assert_eq!(reading.report.notes[0].text, "Sheet1");
}

#[test]
fn a_second_sheet_of_words_is_reported() {
    let reading = list("list.xlsx", xlsx(&[&[("A1", "cat")], &[], &[("A1", "dog")]]));
    assert_eq!(words(&reading), ["cat"]);
    assert_eq!(reading.report.left_out[0].text, "Sheet3");
}

#[test]
fn cells_far_apart_take_no_room() {
    let reading = list("list.xlsx", xlsx(&[&[("A1", "cat"), ("XFD1048576", "dog")]]));
    assert_eq!(words(&reading), ["cat", "dog"]);
}

#[test]
fn an_open_document_sheet_is_read() {
    let time = r#"<table:table-cell office:value-type="time" office:time-value="PT00H01M30S"/>"#;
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
    assert_eq!(reading.entries[0].value, question("A small pet", "", "cat", Some(90)));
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
fn a_word_document_is_named() {
    let bytes = zipped(&[("word/document.xml".into(), String::new())]);
    assert!(refusal("list.docx", bytes).contains("a Word document"));
}
