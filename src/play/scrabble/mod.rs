//! The Scrabble score table in the terminal.

mod args;
mod print;
mod words;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use parlour_games::scrabble::{self, HouseRules, Leftover, PLAYERS, Settlement, Settling};
use parlour_games::{Game, Player, PlayerName, Seat};
use parlour_host::scrabble::{GcgFile, Lexicon, Table, is_gcg, past_games};
use parlour_host::{Host, Session, sav};
use serde_json::{Value, json};

pub(super) use self::args::ScrabbleArgs;
use super::{Args, Terminal, start};
use crate::output::tell;

pub(super) struct Scrabble(Table);

impl Terminal for Scrabble {
    type Rules = scrabble::Scrabble;

    const HOW_TO_MOVE: &'static str = "\
Type a score (0 passes), or place a word: 8D WINDY across, D8 WINDY down, QUIz or QUI?Z for a blank.
Also: pass, exchange [TILES], challenge NAME WORD [by NAME], correct TURN SCORE, and
finish, or finish [home|tournament] NAME TILES... to settle the racks. Quote a name with spaces.";

    const COMMANDS: &'static str = "\
Commands: :sheet, :unseen, :define WORD, :undo, :redo, :save FILE (.gcg for GCG), :help, :quit.
Undoing keeps the game ranked.";

    fn players(host: &mut Host, _: &Args, named: Vec<Player>) -> Result<Vec<Player>> {
        let players = if named.is_empty() { last_players(host) } else { named };
        if !PLAYERS.contains(&players.len()) {
            let (few, many) = PLAYERS.into_inner();
            bail!("Scrabble is for {few} to {many} players: give --player NAME for each");
        }
        Ok(players)
    }

    fn deal(host: &mut Host, args: &Args, players: &[Player]) -> Result<Self> {
        let remembered = args.scrabble.applied_to(host.setting());
        // The board needs no choosing here: a game that starts with a placed word has one.
        let mut rules = HouseRules { board: args.scrabble.board, ..remembered.clone() };
        if let Some(pack) = args.own_pack(host)? {
            rules.word_list = Some(Lexicon::keep(host, &pack)?);
        }
        let table = Table::begin(host, players, rules)?;
        host.set_setting(&remembered);
        Ok(Self(table))
    }

    fn take_up(host: &mut Host, _: &Args, session: Session<Self::Rules>) -> Result<Self> {
        Ok(Self(Table::of(host, session)))
    }

    fn load(host: &mut Host, args: &Args, path: &Path, named: &[Player]) -> Result<Self> {
        if !is_gcg(path) {
            return start::load_save(host, args, path, named);
        }
        let file = GcgFile::read(path)?;
        for remark in &file.recorded().remarks {
            tell(format_args!("{}:{}: {}", path.display(), remark.line, remark.text));
        }
        Ok(Self(Table::import(host, &file)?))
    }

    fn session(&self) -> &Session<Self::Rules> {
        self.0.session()
    }

    fn enter(&mut self, host: &mut Host, line: &str) -> Result<Option<String>> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match first.to_lowercase().as_str() {
            "challenge" => self.challenge(host, &words::split(rest)?)?,
            "finish" => self.0.finish(host, self.settlement(&words::split(rest)?)?)?,
            "correct" => return self.correct(host, rest.trim()).map(Some),
            _ => self.0.enter(host, line)?,
        }
        Ok(Some(self.0.news()).filter(|news| !news.is_empty()))
    }

    fn undo(&mut self, host: &mut Host) -> Result<()> {
        Ok(self.0.undo(host)?)
    }

    fn file_for(path: &Path) -> PathBuf {
        if is_gcg(path) { path.to_owned() } else { sav::with_ending(path) }
    }

    fn save(&self, path: &Path) -> Result<()> {
        if is_gcg(path) { Ok(self.0.export(path)?) } else { Ok(self.session().save(path)?) }
    }

    fn command(&mut self, host: &mut Host, name: &str, rest: &str) -> Option<Result<String>> {
        Some(match name {
            "sheet" => Ok(print::sheet(&self.0, usize::MAX)),
            "unseen" => print::unseen(&self.0).context("This game is kept without the board."),
            "define" => self.define(rest),
            "redo" => self.0.redo(host).map(|()| self.0.news()).map_err(Into::into),
            _ => return None,
        })
    }

    fn tick(&mut self, host: &mut Host) {
        if self.0.game().rules().clock_minutes.is_some() {
            self.0.session_mut().tick(host);
        }
    }

    fn leave(&mut self, host: &mut Host) {
        self.0.session_mut().pause(host);
    }

    fn board(&self) -> String {
        print::position(&self.0)
    }

    fn fields(&self) -> Value {
        let (round, game) = (self.0.round(), self.0.game());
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
            "players": self.0.seats().map(player).collect::<Vec<_>>(),
            "word_list": self.0.list_name(),
        })
    }
}

impl Scrabble {
    fn seat(&self, typed: &str) -> Result<Seat> {
        let name = PlayerName::new(typed)?;
        let seat = self.0.seats().find(|&seat| *self.0.round().name(seat) == name);
        seat.with_context(|| format!("{name} is not playing. Quote a name with spaces."))
    }

    fn challenge(&mut self, host: &mut Host, words: &[&str]) -> Result<()> {
        let (name, doubted, by) = match words {
            [name, doubted @ .., keyword, by] if keyword.eq_ignore_ascii_case("by") => {
                (name, doubted, self.seat(by)?)
            }
            [name, doubted @ ..] => (name, doubted, self.0.game().to_move()),
            [] => bail!("Say whose play is doubted, and the word: challenge NAME WORD [by NAME]"),
        };
        Ok(self.0.challenge(host, self.seat(name)?, by, &doubted.join(" "))?)
    }

    fn correct(&mut self, host: &mut Host, rest: &str) -> Result<String> {
        const USAGE: &str = "Give the turn's number from :sheet, then the entry: correct 3 24";
        let (number, entry) = rest.split_once(char::is_whitespace).context(USAGE)?;
        let index = number.parse::<usize>().ok().and_then(|n| n.checked_sub(1)).context(USAGE)?;
        let line = self.0.entries().nth(index).context("There is no such turn.")?;
        self.0.correct(host, line.source, entry)?;
        Ok(format!("Turn {number} is corrected."))
    }

    /// Whoever is the only one not given a rack went out.
    fn settlement(&self, words: &[&str]) -> Result<Option<Settlement>> {
        let (rule, pairs) = match words {
            [] => return Ok(None),
            // Names and racks come in pairs, so a player called Home is not taken for the rule.
            [rule, pairs @ ..] if pairs.len() % 2 == 0 => (args::settling(rule), pairs),
            pairs => (Some(self.0.game().rules().settling), pairs),
        };
        let rule: Settling = rule.filter(|_| !pairs.is_empty()).context(
            "Give each player who has tiles left, and the tiles: finish [home|tournament] South QA?",
        )?;
        let mut racks = vec![Leftover::default(); self.0.game().seats()];
        for pair in pairs.chunks(2) {
            let rack = &mut racks[self.seat(pair[0])?.index()];
            if !rack.is_empty() {
                bail!("{} is given two racks.", pair[0]);
            }
            *rack = pair[1].parse()?;
        }
        Ok(Settlement::of(rule, racks)?)
    }

    fn define(&self, word: &str) -> Result<String> {
        if word.is_empty() {
            bail!("Name the word: :define WORD");
        }
        let entry = self.0.lexicon()?.look_up(word);
        let verdict = if entry.valid { "is a word" } else { "is not a word" };
        let meaning = entry.summary().map(|summary| format!("\n{summary}")).unwrap_or_default();
        Ok(format!("{} {verdict} in {}.{meaning}", entry.word, self.0.list_name()))
    }
}

/// Those who played the latest game.
fn last_players(host: &Host) -> Vec<Player> {
    let known = host.players();
    let latest = past_games(host, 1).into_iter().next();
    let ids = latest.iter().flat_map(|game| game.round.header().players());
    ids.filter_map(|id| known.iter().find(|player| player.id == id)).cloned().collect()
}
