//! Runs rounds for the window and the terminal.
