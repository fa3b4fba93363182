//! The back and forth of a game in the terminal: a line in, the position out.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use parlour_desktop::{DiskFile, voice};
use parlour_play::learning::{Run, RunKind};
use parlour_play::{
    Action, Adapter, Attention, File, Host, Match, Opened, Question, Session, Update, sav,
};
use parlour_ui::kit::FileHandle;

use super::Args;
use super::game::{Line, TerminalGame};
use super::input::{Input, Lines};
use super::print::{self, Reply};
use crate::data::tell_notices;
use crate::output::{ensure_read, tell};

const TICK: Duration = Duration::from_millis(250);

pub(super) struct Conversation<'a, T: TerminalGame> {
    host: &'a mut Host,
    args: &'a Args,
    game: Match<T::Adapter>,
    input: Lines,
    /// What the player has been told, so that each change is told once.
    told_practice: bool,
    told_not_saving: bool,
}

impl<'a, T: TerminalGame> Conversation<'a, T> {
    pub(super) fn new(host: &'a mut Host, args: &'a Args) -> Self {
        let (game, input) = (Match::new(args.game), Lines::from_stdin());
        Self { host, args, game, input, told_practice: false, told_not_saving: false }
    }

    /// Puts the round that the arguments ask for into play, unless the player would rather keep the
    /// one in progress.
    pub(super) fn start(&mut self) -> Result<bool> {
        let (args, named) = (self.args, self.host.players_named(&self.args.players)?);
        if let Some(seed) = args.seed {
            self.host.choose_seed(seed);
        }
        let action = match &args.load {
            Some(path) => Action::Load(DiskFile(path.clone()).read(sav::LARGEST)?, named.clone()),
            None if args.resume => Action::Resume(Some(named.clone()).filter(|it| !it.is_empty())),
            None => {
                let kind = if args.missed { RunKind::Misses } else { RunKind::List };
                Action::Run(T::start(self.host, args, named.clone())?, kind)
            }
        };
        match (self.act(action)?, &args.load) {
            (Update::Opened(Opened::Loaded(remarks)), Some(path)) => {
                for (line, remark) in remarks {
                    tell(format_args!("{}:{line}: {remark}", path.display()));
                }
            }
            (Update::Nothing, _) if args.resume => {
                let whose = if named.is_empty() { "" } else { " for those players" };
                bail!("there is no unfinished round of {}{whose}", args.game);
            }
            _ => {}
        }
        let Some(session) = self.game.session_mut() else { return Ok(false) };
        if let Some(first) = named.first() {
            self.host.choose_player(first);
        }
        T::opened(session, self.host, args)?;
        Ok(true)
    }

    /// Plays until `:quit` or the end of input, and leaves the round stored.
    pub(super) fn hold(mut self) -> Result<()> {
        let talked = self.talk();
        self.game.close(self.host);
        talked
    }

    fn talk(&mut self) -> Result<()> {
        let mut reply: Reply = Ok((!self.args.json).then(help::<T>));
        loop {
            self.tell_changes();
            self.print(&reply)?;
            let Some(line) = self.next_line()? else { return Ok(()) };
            reply = match line {
                Ok(line) if [":quit", ":q"].contains(&line.to_lowercase().as_str()) => {
                    if self.may_quit() {
                        return if self.args.json { self.print(&Ok(None)) } else { Ok(()) };
                    }
                    Ok(None)
                }
                line => line.and_then(|line| self.answer(&line)),
            };
        }
    }

    /// Waits for a line while the clock runs. There is none at the end of input.
    fn next_line(&mut self) -> Result<Option<Result<String>>> {
        loop {
            let (was_over, next) = (self.session()?.is_over(), self.input.next(TICK));
            self.game.poll(self.host, Attention::Board);
            match next {
                Input::Line(line) => return Ok(Some(Ok(line))),
                Input::TooLong => {
                    return Ok(Some(Err(anyhow!("That line is far too long to be a move."))));
                }
                _ if !self.args.json && self.session()?.is_over() != was_over => {
                    self.print(&Ok(None))?;
                }
                Input::Silence => {}
                Input::End => return Ok(None),
            }
        }
    }

    fn answer(&mut self, line: &str) -> Reply {
        let Some(command) = line.strip_prefix(':') else {
            if line.is_empty() {
                bail!("An empty line is no move. {}", T::HOW_TO_MOVE);
            }
            return self.carry_out(T::read(self.session()?, line)?);
        };
        let (name, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        match (name.to_lowercase().as_str(), rest.trim()) {
            ("save" | "save!", "") => bail!("Name the file: :save FILE"),
            (verb @ ("save" | "save!"), file) => self.save(file, verb == "save!"),
            ("undo", "") => self.carry_out(Action::Undo),
            ("redo", "") => self.carry_out(Action::Redo),
            ("give-up", "") => self.carry_out(Action::GiveUp),
            ("next", "") => self.next_word(),
            ("say", "") => self.say_word(),
            ("help", _) => Ok(Some(help::<T>())),
            (name, rest) => match T::command(self.session()?, name, rest).transpose()? {
                Some(Line::Act(action)) => self.carry_out(action),
                Some(Line::Say(answer)) => Ok(Some(answer)),
                Some(Line::Advise(answer)) => {
                    if self.session()?.is_ranked() {
                        self.act(Action::Hint)?;
                    }
                    Ok(Some(answer))
                }
                None if (name, rest) == ("hint", "") => self.carry_out(Action::Hint),
                None => bail!("There is no command {line:?}. {}", T::COMMANDS),
            },
        }
    }

    fn carry_out(&mut self, action: Action<T::Adapter>) -> Reply {
        let update = self.act(action)?;
        if matches!(update, Update::Hinted | Update::Review(true)) {
            self.game.wait();
        }
        if update == Update::Review(true) {
            // The finished review may have something to store.
            self.game.act(self.host, Action::Review(true))?;
        }
        T::describe(self.session()?, &update)
    }

    fn run(&self) -> Result<Run> {
        self.session()?.run(self.host).context("That is only for a run through a word list.")
    }

    fn next_word(&mut self) -> Reply {
        let (run, session) = (self.run()?, self.session()?);
        ensure!(session.is_over(), "Finish this word first, or :give-up.");
        ensure!(!run.is_finished, "That was the last word.");
        let players = session.round().header().seats.iter().filter_map(|seat| seat.player());
        let players = players.cloned().collect();
        let start = T::start(self.host, self.args, players)?;
        ensure!(
            T::Adapter::list_in(self.host, &start).is_some(),
            "For the next word, start again with --pack."
        );
        self.told_practice = false;
        self.carry_out(Action::Run(start, run.step.kind))
    }

    fn say_word(&self) -> Reply {
        let Run { word, list, .. } = self.run()?;
        let is_spoken = self.host.is_spoken(self.args.game, &list);
        ensure!(
            is_spoken || self.session()?.is_over(),
            "This word is said once it has been played."
        );
        ensure!(voice::can_speak(), "This computer has no voice.");
        voice::speak(&word, list.spoken_language().as_deref());
        Ok(None)
    }

    fn save(&mut self, typed: &str, overwrites: bool) -> Reply {
        let mut path = PathBuf::from(unquoted(typed));
        let named = File::new(unquoted(typed), []);
        if ![sav::ENDING].iter().chain(T::ENDINGS).any(|ending| named.has_ending(ending)) {
            path.add_extension(sav::ENDING);
        }
        let (file, session) = (DiskFile(path.clone()), self.session()?);
        let is_earlier_save =
            || file.read(sav::LARGEST).is_ok_and(|old| session.continues_save(&old.bytes));
        if !overwrites && path.is_file() && !is_earlier_save() {
            bail!("{} already exists. To overwrite it: :save! {typed}", path.display());
        }
        let Update::Saved(saved) = self.act(Action::Save(file.name()))? else {
            bail!("Nothing was saved.");
        };
        file.write(&saved.bytes)?;
        Ok(Some(format!("Saved as {}.", path.display())))
    }

    /// Has the match act, puts its question to the player, and waits for the computer's move.
    fn act(&mut self, action: Action<T::Adapter>) -> Result<Update> {
        let mut update = self.game.act(self.host, action);
        if let Some(question) = self.game.question().cloned() {
            let yes = self.agrees(&question);
            update = self.game.answer(self.host, yes);
        }
        // A refusal too can leave the computer to move, where another copy had played meanwhile.
        if self.game.session().is_some_and(Session::is_computers_turn) {
            self.game.wait();
            self.game.act(self.host, Action::ComputerMove)?;
        }
        Ok(update?)
    }

    /// A script cannot answer, so it is told instead. What makes a round practice is said at the
    /// start, and typing the command is the answer.
    fn agrees(&mut self, question: &Question) -> bool {
        match question {
            Question::MakePractice(_) => {}
            _ if self.input.is_typed() => {
                return self.ask(&format!("{} {}", question.text(), question.title()));
            }
            Question::Replace { counts_as_lost }
            | Question::ReplaceOther { counts_as_lost }
            | Question::NewOptions { counts_as_lost } => {
                let lost = if *counts_as_lost { ", and counts as lost" } else { "" };
                tell(format_args!("The round that was in progress has been replaced{lost}."));
            }
            Question::SaveWithLosses(losses) => losses.iter().for_each(tell),
            Question::GiveUp { .. } => {}
        }
        true
    }

    fn may_quit(&mut self) -> bool {
        !(self.input.is_typed() && self.host.storage().has_unsaved())
            || self.ask("This play has not been saved; :save FILE can keep the round. Quit anyway?")
    }

    fn ask(&mut self, question: &str) -> bool {
        tell(format_args!("{question} [y/N]"));
        let Input::Line(answer) = self.input.next(Duration::MAX) else { return false };
        ["y", "yes"].contains(&answer.to_lowercase().as_str())
    }

    fn tell_changes(&mut self) {
        tell_notices(self.host);
        let not_saving = self.host.storage().not_saving();
        match (not_saving, self.told_not_saving) {
            (Some(cause), false) => tell(format_args!("Play is not being saved. {cause}.")),
            (None, true) => tell("Saving works again, and nothing was lost."),
            _ => {}
        }
        self.told_not_saving = not_saving.is_some();
        let practice = self.game.session().and_then(|session| session.round().practice());
        if let Some(why) = practice.filter(|_| !self.told_practice) {
            tell(format_args!("This round is practice, and not ranked: {}.", why.reason()));
            self.told_practice = true;
        }
    }

    fn print(&self, reply: &Reply) -> Result<()> {
        match self.args.json {
            true => print::json::<T>(self.session()?, reply, self.host),
            false => print::text::<T>(self.session()?, reply, self.host),
        }?;
        Ok(ensure_read()?)
    }

    fn session(&self) -> Result<&Session<T::Adapter>> {
        self.game.session().context("there is no round in play")
    }
}

fn help<T: TerminalGame>() -> String {
    format!("{}\n{}", T::HOW_TO_MOVE, T::COMMANDS)
}

fn unquoted(text: &str) -> &str {
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}
