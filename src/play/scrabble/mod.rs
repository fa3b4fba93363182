//! Scrabble in the terminal.

mod args;
mod coach;
mod print;
mod words;

use anyhow::{Context, Result, bail};
use parlour_formats::gcg;
use parlour_games::round::Event;
use parlour_games::scrabble::{HouseRules, Leftover, Move, PLAYERS, Settlement, SettlementRule};
use parlour_games::{Game, Player, PlayerName, Seat};
use parlour_play::scrabble::{Input, ScrabbleAdapter, Session, Start};
use parlour_play::{Action, Host, Update};
use serde_json::{Value, json};

pub(super) use self::args::ScrabbleArgs;
use super::Args;
use super::game::{Line, TerminalGame, lone_player};

pub(super) struct Scrabble;

impl TerminalGame for Scrabble {
    type Adapter = ScrabbleAdapter;

    const ENDINGS: &'static [&'static str] = &[gcg::ENDING];

    const HOW_TO_MOVE: &'static str = "\
Place a word: 8D WINDY across, D8 WINDY down, QUIz or QUI?Z for a blank. Also: pass, exchange [TILES].
Between people: a score (0 passes, 12+8 is 20), challenge NAME WORD [by NAME], allow,
correct TURN SCORE, rack TURN TILES, note TURN TEXT, and
finish, or finish [home|tournament] NAME TILES... to settle the racks. Quote a name with spaces.";

    const COMMANDS: &'static str = "\
Commands: :sheet, :unseen, :define WORD, :show TURN, :hint [RACK], :plays TURN [RACK], :review,
:undo, :redo, :again, :give-up, :save FILE (.gcg for GCG), :help, :quit.
Asking the coach before the end makes a game practice, and so does an undo against the computer.";

    fn start(host: &mut Host, args: &Args, named: Vec<Player>) -> Result<Start> {
        let remembered = named.first().map_or_else(|| host.setting(), |it| host.setting_of(it.id));
        let level = args.connect_four.level.as_deref().map(str::parse).transpose()?;
        let players = match level {
            Some(_) if named.len() > 1 => {
                bail!("--level is for a game against the computer; name one player")
            }
            Some(_) => vec![lone_player(host, args, named)?],
            None if named.is_empty() => host.last_players(args.game),
            None => named,
        };
        if level.is_none() && !PLAYERS.contains(&players.len()) {
            let (few, many) = PLAYERS.into_inner();
            bail!(
                "Scrabble is for {few} to {many} players: give --player NAME for each, or --level to play the computer"
            );
        }
        if let Some(flag) = level.and(args.scrabble.first_for_people()) {
            bail!("{flag} is not an option of a game against the computer");
        }
        // The board needs no choosing here: a game that starts with a placed word has one.
        let mut rules =
            HouseRules { board: args.scrabble.board, ..args.scrabble.applied_to(remembered) };
        if let Some(list) = args.word_list(host)? {
            rules.word_list = Some(host.keep_word_list_once(&list)?.name);
        }
        Ok(match level {
            Some(level) => Start::against(level, players[0].clone(), rules),
            None => Start::new(players, rules),
        })
    }

    fn opened(_: &mut Session, host: &mut Host, args: &Args) -> Result<()> {
        let remembered = args.scrabble.applied_to(host.setting());
        host.set_setting(&remembered);
        Ok(())
    }

    fn read(session: &Session, line: &str) -> Result<Action<ScrabbleAdapter>> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(Action::Play(match first.to_lowercase().as_str() {
            "challenge" => challenge(session, &words::split(rest)?)?,
            "allow" if rest.is_empty() => Input::Allow,
            "finish" => Input::Finish(settlement(session, &words::split(rest)?)?),
            "correct" => correction(session, rest.trim())?,
            "rack" => {
                const USAGE: &str =
                    "Give the turn's number from :sheet, then the tiles: rack 3 RETAIN?";
                turn_and_text(session, rest, USAGE)
                    .map(|(source, typed)| Input::Rack { source, typed })?
            }
            "note" => {
                const USAGE: &str =
                    "Give the turn's number from :sheet, then the note: note 3 Missed QI";
                turn_and_text(session, rest, USAGE)
                    .map(|(source, typed)| Input::Note { source, typed })?
            }
            _ => Input::Typed(line.to_owned()),
        }))
    }

    fn command(session: &Session, name: &str, rest: &str) -> Option<Result<Line<ScrabbleAdapter>>> {
        let answer = match name {
            "sheet" => Ok(print::sheet(session, usize::MAX)),
            "unseen" => print::unseen(session).context("This game is kept without the board."),
            "define" => define(session, rest),
            "show" => coach::show(session, rest),
            "hint" => return Some(coach::hint(session, rest).map(Line::Advise)),
            "plays" => return Some(coach::could_have(session, rest).map(Line::Advise)),
            "review" => return Some(coach::review(session).map(Line::Advise)),
            "again" => return Some(again(session).map(|start| Line::Act(Action::Start(start)))),
            _ => return None,
        };
        Some(answer.map(Line::Say))
    }

    fn describe(session: &Session, update: &Update) -> Result<Option<String>> {
        Ok(match (update, session.round().log().last().map(|entry| &entry.event)) {
            (Update::Played | Update::Redone, _) if session.is_stalled() => Some(format!(
                "{} Six turns in a row have scored nothing. To end the game, type finish.",
                session.news()
            )),
            (Update::Played | Update::Redone, _)
            | (Update::Corrected, Some(Event::Correct { mv: Move::Allow(_), .. })) => {
                Some(session.news_with_reply()).filter(|it| !it.is_empty())
            }
            (Update::Corrected, Some(&Event::Correct { turn, .. })) => {
                let earlier = session.entries().take_while(|line| line.source < turn);
                Some(format!("Turn {} is corrected.", earlier.count() + 1))
            }
            _ => None,
        })
    }

    fn board(session: &Session) -> String {
        print::position(session)
    }

    fn fields(session: &Session) -> Value {
        let (round, game) = (session.round(), session.position());
        let player = |seat| {
            json!({
                "name": round.name(seat),
                "total": game.total(seat),
                "best": game.best(seat),
                "average": game.average(seat),
            })
        };
        json!({
            "turn": round.name(game.to_move()),
            "players": session.seats().map(player).collect::<Vec<_>>(),
            "word_list": session.list_name(),
            "level": game.level(),
            "rack": game.rack(Seat::FIRST),
            "bag": game.bag(),
        })
    }
}

fn again(session: &Session) -> Result<Start> {
    if !session.is_over() {
        bail!("Finish this game first.");
    }
    session.next_game().context("The players of a record are visitors, and cannot play again.")
}

fn seat_of(session: &Session, typed: &str) -> Result<Seat> {
    let name = PlayerName::new(typed)?;
    let seat = session.seats().find(|&seat| *session.round().name(seat) == name);
    seat.with_context(|| format!("{name} is not playing. Quote a name with spaces."))
}

fn challenge(session: &Session, words: &[&str]) -> Result<Input> {
    let (name, challenged, by) = match words {
        [name, challenged @ .., keyword, by] if keyword.eq_ignore_ascii_case("by") => {
            (name, challenged, seat_of(session, by)?)
        }
        [name, challenged @ ..] => (name, challenged, session.position().to_move()),
        [] => bail!("Say whose play is doubted, and the word: challenge NAME WORD [by NAME]"),
    };
    Ok(Input::Challenge { seat: seat_of(session, name)?, by, typed: challenged.join(" ") })
}

fn correction(session: &Session, rest: &str) -> Result<Input> {
    const USAGE: &str = "Give the turn's number from :sheet, then the entry: correct 3 24";
    match turn_and_text(session, rest, USAGE)? {
        (_, typed) if typed.is_empty() => bail!(USAGE),
        (source, typed) => Ok(Input::Correct { source, typed }),
    }
}

/// The source of the turn whose number `rest` starts with, and what follows the number.
fn turn_and_text(session: &Session, rest: &str, usage: &'static str) -> Result<(usize, String)> {
    let rest = rest.trim();
    let (number, text) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    let index = number.parse::<usize>().ok().and_then(|n| n.checked_sub(1)).context(usage)?;
    let line = session.entries().nth(index).context("There is no such turn.")?;
    Ok((line.source, text.to_owned()))
}

/// Whoever is the only one not given a rack went out.
fn settlement(session: &Session, words: &[&str]) -> Result<Option<Settlement>> {
    let (rule, pairs) = match words {
        [] => return Ok(None),
        // Names and racks come in pairs, so a player called Home is not taken for the rule.
        [rule, pairs @ ..] if pairs.len() % 2 == 0 => (args::settling(rule), pairs),
        pairs => (Some(session.position().rules().settling), pairs),
    };
    let rule: SettlementRule = rule.filter(|_| !pairs.is_empty()).context(
        "Give each player who has tiles left, and the tiles: finish [home|tournament] South QA?",
    )?;
    let mut racks = vec![Leftover::default(); session.position().seats()];
    for pair in pairs.chunks(2) {
        let rack = &mut racks[seat_of(session, pair[0])?.index()];
        if !rack.is_empty() {
            bail!("{} is given two racks.", pair[0]);
        }
        *rack = pair[1].parse()?;
    }
    Ok(Settlement::of(rule, racks)?)
}

fn define(session: &Session, word: &str) -> Result<String> {
    if word.is_empty() {
        bail!("Name the word: :define WORD");
    }
    let lexicon = session.lexicon()?;
    let entry = lexicon.look_up(word);
    let verdict = if entry.valid { "is a word" } else { "is not a word" };
    let meaning = entry.summary().map(|summary| format!("\n{summary}")).unwrap_or_default();
    let hooks =
        if entry.valid { format!("\n{}.", lexicon.hooks(&entry.word)) } else { String::new() };
    Ok(format!("{} {verdict} in {}.{meaning}{hooks}", entry.word, session.list_name()))
}
