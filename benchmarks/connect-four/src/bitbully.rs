//! BitBully, in a Python process of its own.

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};
use parlour_games::connect_four::{Board, Place};

/// How many questions are sent before their answers are read. Both must fit in a pipe.
const AT_ONCE: usize = 64;

pub struct BitBully {
    child: Child,
    answers: BufReader<ChildStdout>,
}

pub struct Answer {
    /// CPU time, which it measures itself.
    pub seconds: f64,
    pub scores: Vec<i32>,
}

impl BitBully {
    /// Starts it in one of the modes of `bitbully_peer.py`.
    pub fn start(mode: &str) -> Result<Self> {
        let python = env::var("PYTHON").unwrap_or_else(|_| "python3".to_owned());
        let mut command = Command::new(&python);
        command.args([concat!(env!("CARGO_MANIFEST_DIR"), "/bitbully_peer.py"), mode]);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot run {python}"))?;
        let answers = BufReader::new(child.stdout.take().context("no pipe")?);
        Ok(Self { child, answers })
    }

    pub fn ask(&mut self, boards: &[Board]) -> Result<Vec<Answer>> {
        let mut answers = Vec::new();
        for boards in boards.chunks(AT_ONCE) {
            let questions: String = boards.iter().map(|&board| question(board)).collect();
            self.child.stdin.as_mut().context("no pipe")?.write_all(questions.as_bytes())?;
            for _ in boards {
                answers.push(self.hear()?);
            }
        }
        Ok(answers)
    }

    fn hear(&mut self) -> Result<Answer> {
        let mut line = String::new();
        self.answers.read_line(&mut line)?;
        let mut fields = line.split_whitespace();
        let seconds = fields.next().context("no answer; set PYTHON to one that has bitbully")?;
        Ok(Answer {
            seconds: seconds.parse()?,
            scores: fields.map(str::parse).collect::<Result<_, _>>()?,
        })
    }
}

impl Drop for BitBully {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.child.wait();
    }
}

fn question(board: Board) -> String {
    let digit = |place| board.at(place).map_or('0', |side| ['1', '2'][side as usize]);
    Place::all().map(digit).chain(['\n']).collect()
}
