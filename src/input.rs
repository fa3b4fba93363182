//! Reading lines from a source that may send anything.

use std::io::{self, BufRead, Read};

/// The most bytes that are kept of a line: room for any path, and far more than any move.
const LONGEST: u64 = 8192;

/// A line of input.
pub(crate) struct Line {
    /// Without outer spaces or a byte order mark. Bytes that are not UTF-8 are replaced.
    pub(crate) text: String,
    /// Whether it was too long to keep, so that `text` is only its start.
    pub(crate) is_cut: bool,
}

/// The next line, or none at the end of input.
pub(crate) fn read_line(from: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    let read = from.take(LONGEST).read_until(b'\n', &mut bytes)? as u64;
    let is_cut = read == LONGEST && !bytes.ends_with(b"\n");
    if is_cut {
        from.skip_until(b'\n')?;
    }
    let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
    Ok((read > 0).then_some(Line { text, is_cut }))
}
