//! Wordle in the terminal.

use anyhow::{Context, Result, bail, ensure};
use parlour_games::wordle::{Board, Mark, USUAL_LENGTH, Variant};
use parlour_games::{Letter, Player};
use parlour_play::wordle::coach::HintStep;
use parlour_play::wordle::{
    Code, Options, Session, Source, Squares, Start, WordleAdapter, result_grid,
};
use parlour_play::{Action, Date, Host, Update};
use serde_json::{Value, json};

use super::Args;
use super::args::first_given;
use super::game::{COMMANDS_WITH_REVIEW, Line, TerminalGame, lone_player};

#[derive(Debug, clap::Args)]
pub(super) struct WordleArgs {
    /// Hard mode: every guess must use all that has been revealed
    #[arg(long)]
    hard: bool,
    #[command(flatten)]
    variant: VariantArgs,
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
        self.variant.first_given().or(first_given(&[
            ("--hard", self.hard),
            ("--length", self.length.is_some()),
            ("--daily", self.daily.is_some()),
            ("--code", self.code.is_some()),
        ]))
    }
}

/// The flags that choose a variant, to play or to see the scores of.
#[derive(Debug, clap::Args)]
#[group(id = "variant", multiple = false)]
pub(crate) struct VariantArgs {
    /// Ultra hard: every guess must fit all that is known
    #[arg(long)]
    ultra: bool,
    /// Two boards at once with seven guesses, or four with nine
    #[arg(long, value_name = "N", value_parser = ["1", "2", "4"])]
    boards: Option<String>,
    /// Evasive: the word changes to dodge your guesses, and never contradicts a mark
    #[arg(long)]
    evasive: bool,
}

impl VariantArgs {
    pub(crate) fn chosen(&self) -> Variant {
        match self.boards.as_deref() {
            Some("2") => Variant::TwoBoards,
            Some("4") => Variant::FourBoards,
            _ if self.ultra => Variant::Ultra,
            _ if self.evasive => Variant::Evasive,
            _ => Variant::Classic,
        }
    }

    pub(crate) fn first_given(&self) -> Option<&'static str> {
        first_given(&[
            ("--ultra", self.ultra),
            ("--boards", self.boards.is_some()),
            ("--evasive", self.evasive),
        ])
    }
}

pub(super) struct Wordle;

impl TerminalGame for Wordle {
    type Adapter = WordleAdapter;

    const HOW_TO_MOVE: &'static str =
        "Type a guess. Under each letter, g is the right place, y elsewhere, - not in the word.";

    const COMMANDS: &'static str = COMMANDS_WITH_REVIEW;

    fn start(host: &mut Host, args: &Args, named: Vec<Player>) -> Result<Start> {
        let player = lone_player(host, args, named)?;
        let WordleArgs { hard, variant: flags, length, daily, code } = &args.wordle;
        let (variant, flag) = (flags.chosen(), flags.first_given().unwrap_or_default());
        let clash = first_given(&[
            ("--daily", daily.is_some() && !variant.is_classic()),
            ("--code", code.is_some() && !variant.is_classic()),
            ("--hard", *hard && !variant.has_one_word()),
            ("--missed", args.missed && !variant.has_one_word()),
        ]);
        if let Some(other) = clash {
            bail!("{flag} cannot be used with {other}");
        }
        let options = Options {
            length: length.map_or(USUAL_LENGTH, usize::from),
            hard: *hard,
            variant,
            word_list: None,
        };
        let own = args.word_list(host)?;
        let source = match (&args.word, code, daily) {
            (Some(word), ..) => {
                let words: Vec<_> =
                    word.splitn(variant.boards(), ',').map(|it| it.trim().to_owned()).collect();
                ensure!(
                    words.len() == variant.boards(),
                    "--word needs a word for each of the {} boards, with commas between them",
                    variant.boards()
                );
                Source::Words(words)
            }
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
                Some(review.text())
            }
            _ => None,
        })
    }

    fn board(session: &Session) -> String {
        let position = session.position();
        let variant = position.variant();
        let clue = session.round().setup().clue().map(|clue| format!("Clue: {clue}\n"));
        let mut lines: Vec<String> = clue.into_iter().chain(rows(session)).collect();
        if let Some(grid) = result_grid(session.round(), Squares::Usual) {
            let words = (1..).zip(session.answers()).zip(session.meanings());
            for ((number, word), meaning) in words {
                lines.push(match variant.boards() {
                    1 => format!("\nThe word is {word}."),
                    _ => format!("\nWord {number} is {word}."),
                });
                lines.extend(meaning.definitions().map(|(_, definition)| definition.to_owned()));
            }
            lines.push(format!("\n{grid}\n"));
            if variant.has_one_word() {
                lines.push(format!("A friend can play it with --code {}", session.code()));
            }
            lines.push("For the coach's view of each guess, type :review".to_owned());
        } else {
            let keys = position.alphabet().keys().iter().copied();
            let open = keys.filter(|&letter| position.known(letter) != Some(Mark::Grey));
            let blank =
                |board: &Board| (!board.is_solved()).then(|| " _".repeat(position.length()));
            lines.push(across(session, blank) + "\n");
            let name =
                if variant.is_classic() { String::new() } else { format!("{}. ", variant.title()) };
            lines.push(format!(
                "{name}Guess {} of {}. Letters left: {}",
                position.guesses().len() + 1,
                variant.guesses(),
                open.map(Letter::as_char).collect::<String>()
            ));
        }
        lines.join("\n")
    }

    fn fields(session: &Session) -> Value {
        let (position, over) = (session.position(), session.is_over());
        let rows = |board: &Board| -> Vec<Value> {
            board
                .rows()
                .iter()
                .map(|row| json!({"word": row.word, "marks": row.pattern()}))
                .collect()
        };
        let board = |board: &Board| {
            let answer = (over || board.is_solved()).then(|| board.answer());
            json!({"rows": rows(board), "solved": board.is_solved(), "answer": answer})
        };
        let has_code = over && position.variant().has_one_word();
        json!({
            "clue": session.round().setup().clue(),
            "keys": position.alphabet().keys().iter().map(|key| key.as_char()).collect::<String>(),
            "rows": rows(&position.boards()[0]),
            "length": position.length(),
            "answer": over.then(|| position.answer()),
            "code": has_code.then(|| session.code().to_string()),
            "variant": position.variant(),
            "guesses_left": position.variant().guesses() - position.guesses().len(),
            "boards": position.boards().iter().map(board).collect::<Vec<_>>(),
        })
    }
}

/// Two lines for each guess: its letters on every board that took it, and their marks.
fn rows(session: &Session) -> Vec<String> {
    let spaced = |text: String| text.chars().flat_map(|c| [' ', c]).collect::<String>();
    let setup = session.round().setup();
    let lines = (0..session.position().guesses().len()).flat_map(|index| {
        let letters = across(session, |board| {
            let row = board.rows().get(index)?;
            let solved = row.is_solved().then(|| format!(" {}", setup.tiles(&row.word).join(" ")));
            Some(solved.unwrap_or_else(|| spaced(row.word.to_string())))
        });
        [letters, across(session, |board| Some(spaced(board.rows().get(index)?.pattern())))]
    });
    lines.collect()
}

/// One line, with each board's `part` in its column.
fn across(session: &Session, part: impl Fn(&Board) -> Option<String>) -> String {
    let gap = || "  ".repeat(session.position().length());
    let parts = session.position().boards().iter().map(|board| part(board).unwrap_or_else(gap));
    format!(" {}", parts.collect::<Vec<_>>().join("   ")).trim_end().to_owned()
}
