//! Wordle in the terminal.

use anyhow::{Context, Result};
use parlour_games::wordle::{GUESSES, Mark, Row, USUAL_LENGTH};
use parlour_games::{Letter, Player};
use parlour_play::wordle::coach::{HintStep, step_text};
use parlour_play::wordle::{
    Code, Options, Session, Source, Squares, Start, WordleAdapter, result_grid,
};
use parlour_play::{Action, Date, Host, Update};
use serde_json::{Value, json};

use super::Args;
use super::args::first_given;
use super::game::{Line, TerminalGame, lone_player};

#[derive(Debug, clap::Args)]
pub(super) struct WordleArgs {
    /// Hard mode: every guess must use all that has been revealed
    #[arg(long)]
    hard: bool,
    /// Deal a word of this length [default: 5, or any from a word list]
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

pub(super) struct Wordle;

impl TerminalGame for Wordle {
    type Adapter = WordleAdapter;

    const HOW_TO_MOVE: &'static str =
        "Type a guess. Under each letter, g is the right place, y elsewhere, - not in the word.";

    fn start(host: &mut Host, args: &Args, named: Vec<Player>) -> Result<Start> {
        let player = lone_player(host, args, named)?;
        let WordleArgs { hard, length, daily, code } = &args.wordle;
        let options = Options {
            length: length.map_or(USUAL_LENGTH, usize::from),
            hard: *hard,
            word_list: None,
        };
        let own = args.word_list(host)?;
        let source = match (&args.word, code, daily) {
            (Some(word), ..) => Source::Word(match &own {
                Some(list) => list.alphabet().word(word)?,
                None => word.parse()?,
            }),
            (_, Some(code), _) => Source::Code(code.clone()),
            (_, _, Some(day)) => Source::Daily(day.unwrap_or_else(|| host.today())),
            _ => match (&own, length) {
                (None, _) => Source::Random,
                (Some(list), None) => Source::Own(list.clone()),
                (Some(list), Some(_)) => Source::Own(list.of_length(|it| it == options.length)),
            },
        };
        Ok(Start { player, options, source, allowed: own })
    }

    fn opened(session: &mut Session, host: &mut Host, args: &Args) -> Result<()> {
        if (args.resume || args.load.is_some())
            && let Some(list) = args.word_list(host)?
        {
            session.allow(&list);
        }
        Ok(())
    }

    fn read(_: &Session, line: &str) -> Result<Action<WordleAdapter>> {
        Ok(Action::Play(line.to_owned()))
    }

    fn command(_: &Session, name: &str, rest: &str) -> Option<Result<Line<WordleAdapter>>> {
        ((name, rest) == ("review", "")).then(|| Ok(Line::Act(Action::Review(true))))
    }

    fn describe(session: &Session, update: &Update) -> Result<Option<String>> {
        Ok(match update {
            Update::Hinted => session.hint().map(|hint| match hint.step() {
                HintStep::Count => hint.text() + " Ask again for a good guess.",
                HintStep::Guess => hint.text(),
            }),
            Update::Review(_) => {
                let review = session.review().context("The review comes after the game.")?;
                Some(review.steps().iter().map(step_text).collect::<Vec<_>>().join("\n"))
            }
            _ => None,
        })
    }

    fn board(session: &Session) -> String {
        let position = session.position();
        let spelling = session.spelling();
        let spaced = |text: String| text.chars().flat_map(|c| [' ', c]).collect::<String>();
        let write = |row: &Row| {
            let solved = row.is_solved().then(|| format!(" {}", spelling.join(" ")));
            let letters = solved.unwrap_or_else(|| spaced(row.word.to_string()));
            format!(" {letters}\n {}", spaced(row.pattern()))
        };
        let clue = session.round().setup().clue().map(|clue| format!("Clue: {clue}\n"));
        let mut lines: Vec<String> =
            clue.into_iter().chain(position.rows().iter().map(write)).collect();
        if let Some(grid) = result_grid(session.round(), Squares::Usual) {
            lines.push(format!("\nThe word is {}.", spelling.concat()));
            if let Some(entry) = session.meaning() {
                lines.extend(entry.definitions().map(|(_, definition)| definition.to_owned()));
            }
            lines.push(format!("\n{grid}\n\nA friend can play it with --code {}", session.code()));
            lines.push("For the coach's view of each guess, type :review".to_owned());
        } else {
            let keys = position.alphabet().keys().iter().copied();
            let open = keys.filter(|&letter| position.known(letter) != Some(Mark::Grey));
            lines.push(format!(" {}\n", " _".repeat(position.length())));
            lines.push(format!(
                "Guess {} of {GUESSES}. Letters left: {}",
                position.rows().len() + 1,
                open.map(Letter::as_char).collect::<String>()
            ));
        }
        lines.join("\n")
    }

    fn fields(session: &Session) -> Value {
        let position = session.position();
        let rows = position.rows().iter();
        let rows: Vec<Value> =
            rows.map(|row| json!({"word": row.word, "marks": row.pattern()})).collect();
        let over = session.is_over();
        json!({
            "clue": session.round().setup().clue(),
            "keys": position.alphabet().keys().iter().map(|key| key.as_char()).collect::<String>(),
            "rows": rows,
            "length": position.length(),
            "answer": over.then(|| position.answer()),
            "code": over.then(|| session.code().to_string()),
        })
    }
}
