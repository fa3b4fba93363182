//! Standard input, read on another thread so that a round's clock can run while nobody types.

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

/// The most bytes in a line: room for any path, and far more than any move.
const LONGEST: u64 = 8192;

/// What came of waiting for a line.
pub(super) enum Input {
    /// A line, without outer spaces.
    Line(String),
    /// A line that was skipped unread.
    TooLong,
    /// Nothing yet.
    Silence,
    /// The end of input.
    End,
}

pub(super) struct Lines(Receiver<Input>);

impl Lines {
    pub(super) fn from_stdin() -> Self {
        let (send, receive) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            let mut stdin = io::stdin().lock();
            while let Ok(Some(input)) = read_line(&mut stdin)
                && send.send(input).is_ok()
            {}
        });
        Self(receive)
    }

    /// Whether a person is typing, and so can be asked a question.
    pub(super) fn is_typed(&self) -> bool {
        io::stdin().is_terminal()
    }

    pub(super) fn next(&mut self, wait: Duration) -> Input {
        self.0.recv_timeout(wait).unwrap_or_else(|error| match error {
            RecvTimeoutError::Timeout => Input::Silence,
            RecvTimeoutError::Disconnected => Input::End,
        })
    }
}

fn read_line(from: &mut impl BufRead) -> io::Result<Option<Input>> {
    let mut bytes = Vec::new();
    let read = from.take(LONGEST).read_until(b'\n', &mut bytes)? as u64;
    if read == LONGEST && !bytes.ends_with(b"\n") {
        from.skip_until(b'\n')?;
        return Ok(Some(Input::TooLong));
    }
    let line = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
    Ok((read > 0).then_some(Input::Line(line)))
}
