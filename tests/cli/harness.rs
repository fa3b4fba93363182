//! Running the binary on a data folder of its own.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A scratch folder in which the program runs, with its data under `data`.
pub(crate) struct Parlour(TempDir);

/// How a run ended.
#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

/// A game that is still running, and answers line by line.
pub(crate) struct Talk {
    pub(crate) child: Child,
    answers: BufReader<ChildStdout>,
}

impl Parlour {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file where the program will find it by `name`.
    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    /// The program with `args`, which are split at spaces outside double quotes.
    pub(crate) fn command(&self, args: &str) -> Command {
        self.command_of(Path::new(env!("CARGO_BIN_EXE_parlour")), args)
    }

    /// The same for a copy of the program.
    pub(crate) fn command_of(&self, program: &Path, args: &str) -> Command {
        let mut command = Command::new(program);
        for (part, text) in args.split('"').enumerate() {
            if part % 2 == 0 {
                command.args(text.split_whitespace())
            } else {
                command.arg(text)
            };
        }
        command.current_dir(self.0.path()).env("PARLOUR_DATA_DIR", self.path("data"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs to the end, with `input` on standard input.
    pub(crate) fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(args).spawn().unwrap();
        // It may have ended without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The objects of `play ARGS --json`: one for the start and one for each line.
    pub(crate) fn play(&self, args: &str, lines: &[&str]) -> Vec<Value> {
        let input: String = lines.iter().map(|line| format!("{line}\n")).collect();
        let ran = self.run(&format!("play {args} --json"), input);
        assert_eq!(ran.code, 0, "{ran:?}");
        let states: Vec<Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(states.len(), lines.len() + 1, "{ran:?}");
        states
    }

    /// The rows of `scores ARGS --json`.
    pub(crate) fn scores(&self, args: &str) -> Vec<Value> {
        let ran = self.run(&format!("scores {args} --json"), "");
        assert_eq!(ran.code, 0, "{ran:?}");
        serde_json::from_str(&ran.out).unwrap()
    }

    /// Starts `play ARGS --json`, and gives its first object.
    pub(crate) fn talk(&self, args: &str) -> (Talk, Value) {
        Talk::start(self.command(&format!("play {args} --json")))
    }
}

impl Ran {
    /// Asserts that it ended in an error that says `cause`, and printed no result.
    #[track_caller]
    pub(crate) fn fails_with(&self, cause: &str) {
        assert!(self.code == 2 && self.out.is_empty() && self.err.contains(cause), "{self:?}");
    }
}

impl Talk {
    /// Starts a game that prints JSON, and gives its first object.
    pub(crate) fn start(mut command: Command) -> (Self, Value) {
        let mut child = command.spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        let mut talk = Self { child, answers };
        let first = talk.hear();
        (talk, first)
    }

    /// Types a line, and gives the object that answers it.
    pub(crate) fn say(&mut self, line: &str) -> Value {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.hear()
    }

    fn hear(&mut self) -> Value {
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        line.parse().unwrap()
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        // Waiting closes standard input, which ends the game.
        let _ = self.child.wait();
    }
}
