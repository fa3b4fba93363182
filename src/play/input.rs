//! Standard input, read on another thread so that a round's clock can run while nobody types.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::input::read_line;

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
            while let Ok(Some(line)) = read_line(&mut stdin)
                && send
                    .send(if line.is_cut { Input::TooLong } else { Input::Line(line.text) })
                    .is_ok()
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
