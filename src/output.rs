//! Writing to the terminal: results to standard output, messages to standard error.
//!
//! Use these rather than `println!`, which panics when a pipe closes and lets control codes through.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::Serialize;

/// One of Windows' errors for a closed pipe, which the standard library does not count as one.
const PIPE_NOT_CONNECTED: i32 = 233;

static IS_UNREAD: AtomicBool = AtomicBool::new(false);

/// Prints a result and ends the line.
pub(crate) fn say(result: impl Display) -> io::Result<()> {
    write_line(&plain(&result.to_string(), |c| c.escape_default().to_string()))
}

/// Prints a result as one line of JSON.
pub(crate) fn say_json(result: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string(result)?;
    write_line(&plain(&json, |c| format!("\\u{:04x}", u32::from(c))))
}

/// A closed pipe is no error here, so that a command still exits with its yes or no.
fn write_line(line: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if is_closed_pipe(&error) => IS_UNREAD.store(true, Relaxed),
        other => other?,
    }
    Ok(())
}

/// Ends a command that would go on printing, once its pipe has closed.
pub(crate) fn ensure_read() -> io::Result<()> {
    if IS_UNREAD.load(Relaxed) { Err(ErrorKind::BrokenPipe.into()) } else { Ok(()) }
}

pub(crate) fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe
        || cfg!(windows) && error.raw_os_error() == Some(PIPE_NOT_CONNECTED)
}

/// Prints a message.
pub(crate) fn tell(message: impl Display) {
    let message = plain(&message.to_string(), |c| c.escape_default().to_string());
    // There is nowhere left to report a failure to report.
    let _ = writeln!(io::stderr(), "parlour: {message}");
}

/// A path as it is typed in a command. On Windows a backslash is no escape.
pub(crate) fn quoted(path: &Path) -> String {
    if cfg!(windows) { format!("\"{}\"", path.display()) } else { format!("{path:?}") }
}

/// `text`, with what would act on a terminal spelled out by `escape`.
fn plain(text: &str, escape: impl Fn(char) -> String) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || (c.is_control() && c != '\n' && c != '\t') {
            plain.push_str(&escape(c));
        } else {
            plain.push(c);
        }
    }
    plain
}

/// Rows of cells as aligned columns. The first `left` are set to the left, the rest to the right.
pub(crate) fn columns(rows: &[Vec<String>], left: usize) -> String {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| cell.chars().count()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, cell)| match widths[column] {
            width if column < left => format!("{cell:<width$}"),
            width => format!("{cell:>width$}"),
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
