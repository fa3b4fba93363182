mod files;
mod lists;
mod properties;
mod quizzes;
mod workbooks;

use super::{Document, Question, Reading, Remark};

fn list(name: &str, bytes: impl AsRef<[u8]>) -> Reading<String> {
    Document::from_bytes(name, bytes.as_ref()).unwrap().words().unwrap()
}

fn quiz(bytes: impl AsRef<[u8]>) -> Reading<Question> {
    Document::from_bytes("quiz.csv", bytes.as_ref()).unwrap().quiz().unwrap()
}

fn words(reading: &Reading<String>) -> Vec<&str> {
    reading.values().map(String::as_str).collect()
}

fn lines(remarks: &[Remark]) -> Vec<u32> {
    remarks.iter().map(|remark| remark.line).collect()
}

fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let read = Document::from_bytes(name, bytes.as_ref()).and_then(|document| document.words());
    read.unwrap_err().to_string()
}

fn question(tip: &str, absent: &str, answer: &str, seconds: Option<u32>) -> Question {
    Question { tip: tip.into(), absent: absent.into(), answer: answer.into(), seconds }
}
