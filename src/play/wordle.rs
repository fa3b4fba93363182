//! Wordle in the terminal.

use anyhow::{Context, Result};
use parlour_games::wordle::{self, GUESSES, Mark, Row, USUAL_LENGTH};
use parlour_games::{Letter, Player};
use parlour_host::wordle::coach::{HintStep, step_text};
use parlour_host::wordle::{Code, Options, OwnList, Source, Squares, Table};
use parlour_host::{Date, Host, Session};
use serde_json::{Value, json};

use super::args::first_given;
use super::{Args, Terminal};

#[derive(Debug, clap::Args)]
pub(super) struct WordleArgs {
    /// Hard mode: every guess must use all that has been revealed
    #[arg(long)]
    hard: bool,
    /// Deal a word of this length [default: 5]
    #[arg(long, value_parser = clap::value_parser!(u8).range(4..=8))]
    length: Option<u8>,
    /// Play today's word, or that of an earlier day such as 2024-05-01
    #[arg(long, value_name = "DATE", conflicts_with_all = ["word", "words", "length", "resume", "load"])]
    daily: Option<Option<Date>>,
    /// Play the word in a friend's code
    #[arg(long, conflicts_with_all = ["word", "daily", "length", "resume", "load"])]
    code: Option<Code>,
}

impl WordleArgs {
    pub(super) fn first_given(&self) -> Option<&'static str> {
        first_given(&[
            ("--hard", self.hard),
            ("--length", self.length.is_some()),
            ("--daily", self.daily.is_some()),
            ("--code", self.code.is_some()),
        ])
    }
}

pub(super) struct Wordle(Table);

fn own_list(host: &Host, args: &Args) -> Result<Option<OwnList>> {
    Ok(args.own_pack(host)?.map(OwnList::from))
}

impl Wordle {
    fn allowing(mut table: Table, own: Option<OwnList>) -> Self {
        if let Some(list) = own {
            table.allow(list);
        }
        Self(table)
    }
}

impl Terminal for Wordle {
    type Rules = wordle::Wordle;

    const HOW_TO_MOVE: &'static str =
        "Type a guess. Under each letter, g is the right place, y elsewhere, - not in the word.";

    fn deal(host: &mut Host, args: &Args, players: &[Player]) -> Result<Self> {
        let WordleArgs { hard, length, daily, code } = &args.wordle;
        let options =
            Options { length: length.map_or(USUAL_LENGTH, usize::from), hard: *hard, pack: None };
        let own = own_list(host, args)?;
        let source = match (&args.word, code, daily) {
            (Some(word), ..) => Source::Word(word.parse()?),
            (_, Some(code), _) => Source::Code(code.clone()),
            (_, _, Some(day)) => Source::Daily(day.unwrap_or_else(|| host.today())),
            _ => own.clone().map_or(Source::Random, Source::Own),
        };
        Ok(Self::allowing(Table::deal(host, &players[0], &options, source)?, own))
    }

    fn take_up(host: &mut Host, args: &Args, session: Session<Self::Rules>) -> Result<Self> {
        Ok(Self::allowing(Table::from_session(host, session), own_list(host, args)?))
    }

    fn session(&self) -> &Session<Self::Rules> {
        self.0.session()
    }

    fn enter(&mut self, host: &mut Host, line: &str) -> Result<Option<String>> {
        self.0.guess(host, line)?;
        Ok(None)
    }

    fn undo(&mut self, host: &mut Host) -> Result<()> {
        Ok(self.0.undo(host)?)
    }

    fn hint(&mut self, host: &mut Host) -> Result<String> {
        let mut hint = self.0.take_hint(host, || ())?;
        hint.wait();
        let more = if hint.step() == HintStep::Count { " Ask again for a good guess." } else { "" };
        Ok(hint.text() + more)
    }

    fn command(&mut self, _: &mut Host, name: &str, rest: &str) -> Option<Result<String>> {
        (name == "review" && rest.is_empty()).then(|| {
            let mut review = self.0.review(|| ()).context("The review comes after the game.")?;
            review.wait();
            Ok(review.steps().iter().map(step_text).collect::<Vec<_>>().join("\n"))
        })
    }

    fn board(&self) -> String {
        let position = self.0.position();
        let spelling = self.0.spelling();
        let spaced = |text: String| text.chars().flat_map(|c| [' ', c]).collect::<String>();
        let write = |row: &Row| {
            let solved = row.is_solved().then(|| format!(" {}", spelling.join(" ")));
            let letters = solved.unwrap_or_else(|| spaced(row.word.to_string()));
            format!(" {letters}\n {}", spaced(row.pattern()))
        };
        let mut lines: Vec<String> = position.rows().iter().map(write).collect();
        if let Some(grid) = self.0.result_grid(Squares::Usual) {
            lines.push(format!("\nThe word is {}.", spelling.concat()));
            let senses = self.0.meaning().into_iter().flat_map(|entry| entry.senses);
            lines.extend(senses.map(|sense| sense.definition));
            lines.push(format!("\n{grid}\n\nA friend can play it with --code {}", self.0.code()));
            lines.push("For the coach's view of each guess, type :review".to_owned());
        } else {
            let open =
                Letter::english().filter(|&letter| position.known(letter) != Some(Mark::Grey));
            lines.push(format!(" {}\n", " _".repeat(position.length())));
            lines.push(format!(
                "Guess {} of {GUESSES}. Letters left: {}",
                position.rows().len() + 1,
                open.map(Letter::as_char).collect::<String>()
            ));
        }
        lines.join("\n")
    }

    fn fields(&self) -> Value {
        let position = self.0.position();
        let rows = position.rows().iter();
        let rows: Vec<Value> =
            rows.map(|row| json!({"word": row.word, "marks": row.pattern()})).collect();
        let over = self.session().is_over();
        json!({
            "rows": rows,
            "length": position.length(),
            "answer": over.then(|| position.answer()),
            "code": over.then(|| self.0.code().to_string()),
        })
    }
}
