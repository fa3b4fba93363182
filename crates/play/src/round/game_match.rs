//! [`Match`], through which every front end plays every game.

use std::time::Duration;

use parlour_formats::{File, sav};
use parlour_games::round::{Event, Practice, Record};
use parlour_games::{Game, GameKind, Player, Round, RoundId};

use super::action::{Action, Attention, Error, Opened, Update};
use super::adapter::Adapter;
use super::new_round::{self, NewRound};
use super::question::Question;
use super::session::Session;
use super::{load, runs};
use crate::host::Host;
use crate::learning::RunKind;

/// One game's rounds, one after another. It decides what an action does, what must be asked first,
/// and when the clock runs.
#[derive(Debug)]
pub struct Match<A: Adapter> {
    game: GameKind,
    session: Option<Session<A>>,
    waiting: Option<(Question, Step<A>)>,
    attention: Attention,
    is_paused: bool,
}

/// What is left to do once any question has been answered.
#[derive(Debug)]
enum Step<A: Adapter> {
    Begin(Box<NewRound<A>>),
    HandOver(File),
    Act(Action<A>),
}

impl<A: Adapter> Match<A> {
    /// A match of `game`, with no round in play.
    pub fn new(game: GameKind) -> Self {
        Self { game, session: None, waiting: None, attention: Attention::Board, is_paused: false }
    }

    /// Its game.
    pub fn game(&self) -> GameKind {
        self.game
    }

    /// The round in play.
    pub fn session(&self) -> Option<&Session<A>> {
        self.session.as_ref()
    }

    /// The same, for what a game lets a front end set beside the round.
    pub fn session_mut(&mut self) -> Option<&mut Session<A>> {
        self.session.as_mut()
    }

    /// The question that waits for an [answer](Self::answer).
    pub fn question(&self) -> Option<&Question> {
        self.waiting.as_ref().map(|(question, _)| question)
    }

    /// Whether a player has stopped the clock.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether another deal would lose nothing that anyone did or chose.
    pub fn is_untouched(&self) -> bool {
        self.session.as_ref().map(Session::round).is_none_or(|round| {
            let was_chosen = matches!(round.practice(), Some(Practice::Chosen | Practice::Loaded));
            !round.has_begun() && !was_chosen
        })
    }

    /// Carries out `action`, or asks first. It withdraws any earlier question.
    pub fn act(&mut self, host: &mut Host, action: Action<A>) -> Result<Update, Error> {
        self.waiting = None;
        let update = self.prepare(host, action).and_then(|(question, step)| match question {
            Some(question) => {
                self.waiting = Some((question, step));
                Ok(Update::Asked)
            }
            None => self.take(host, step),
        });
        self.settle(host, update)
    }

    /// Answers the question. With a yes, the action that raised it is carried out.
    pub fn answer(&mut self, host: &mut Host, yes: bool) -> Result<Update, Error> {
        let is_over = self.session().is_some_and(Session::is_over);
        let update = match self.waiting.take() {
            Some((_, step)) if yes => self.take(host, step),
            // From a past round, "Keep playing" leads back to the one that was kept.
            Some((_, Step::Begin(new))) if is_over => {
                let kept = new.replaced(host).into_iter().next();
                self.reopen(host, kept)
            }
            _ => Ok(Update::Nothing),
        };
        self.settle(host, update)
    }

    /// Carries out `action`, with a yes to whatever it asks. It is for tests that set up a round.
    pub fn act_agreed(&mut self, host: &mut Host, action: Action<A>) -> Result<Update, Error> {
        match self.act(host, action)? {
            Update::Asked => self.answer(host, true),
            update => Ok(update),
        }
    }

    /// Does what time has brought, and takes in what the searches have found. Call it whenever the
    /// `attention` changes, the background wakes, or the [next tick](Session::next_tick) is due.
    pub fn poll(&mut self, host: &mut Host, attention: Attention) -> Update {
        self.attention = attention;
        self.settle(host, Ok(Update::Nothing)).unwrap_or(Update::Reloaded)
    }

    /// Blocks until the computer has chosen its move, and the coach has what it was asked for.
    pub fn wait(&mut self) {
        self.session.iter_mut().for_each(A::wait);
    }

    /// Stores the clock, and takes the round out of play. It can be resumed.
    pub fn close(&mut self, host: &mut Host) {
        (self.waiting, self.is_paused) = (None, false);
        if let Some(mut session) = self.session.take() {
            // If another copy has moved meanwhile, the store has the round already.
            let _ = end_if_late(&mut session, host).and_then(|()| session.run_clock(host, false));
        }
    }

    /// Works out all that can refuse `action` or call for a question. It changes nothing.
    fn prepare(
        &self,
        host: &mut Host,
        action: Action<A>,
    ) -> Result<(Option<Question>, Step<A>), Error> {
        let new = match action {
            Action::Start(start) => return self.prepare_deal(host, start, None),
            Action::Run(start, kind) => return self.prepare_deal(host, start, Some(kind)),
            Action::Redeal(start) => {
                let (question, step) = self.prepare(host, Action::Start(start))?;
                return Ok((question.map(Question::about_options), step));
            }
            Action::Replay(id) => NewRound::repeating(host, &Round::replay(&stored(host, id)?)?)?,
            Action::Load(file, players) => load::read(host, self.game, &file, players)?,
            Action::Save(name) => {
                let session = self.in_play()?;
                return Ok(save(session.round(), &session.record(), name));
            }
            Action::SavePast(id, name) => {
                let record = stored(host, id)?;
                return Ok(save(&Round::replay(&record)?, &record, name));
            }
            Action::Resume(_) | Action::Reopen(_) => return Ok((None, Step::Act(action))),
            _ => return Ok((question_before(self.in_play()?, &action)?, Step::Act(action))),
        };
        Ok((new.question(host, self.session()), Step::Begin(Box::new(new))))
    }

    fn prepare_deal(
        &self,
        host: &mut Host,
        start: A::Start,
        run: Option<RunKind>,
    ) -> Result<(Option<Question>, Step<A>), Error> {
        let (mut deal, adapter) =
            runs::deal(host, self.game, start, run).map_err(Error::Refused)?;
        for (earlier, is_over) in new_round::tries(host, &deal) {
            if !is_over {
                return Ok((None, Step::Act(Action::Reopen(earlier))));
            }
            deal.practice = Some(Practice::Replayed);
        }
        let (draw, round) = (deal.draw.take(), new_round::round_of(host, deal)?);
        let new = NewRound { round, clock: Duration::ZERO, adapter, draw, opened: Opened::Dealt };
        Ok((new.question(host, self.session()), Step::Begin(Box::new(new))))
    }

    fn in_play(&self) -> Result<&Session<A>, Error> {
        self.session.as_ref().ok_or_else(|| Error::refused("There is no round in play."))
    }

    fn take(&mut self, host: &mut Host, step: Step<A>) -> Result<Update, Error> {
        match step {
            Step::HandOver(file) => Ok(Update::Saved(file)),
            Step::Begin(new) => {
                self.close(host);
                let opened = new.opened.clone();
                self.session = Some(new.begin(host)?);
                Ok(Update::Opened(opened))
            }
            Step::Act(Action::Resume(players)) => {
                let latest = self.unfinished(host, players).into_iter().next();
                self.reopen(host, latest)
            }
            Step::Act(Action::Reopen(id)) => self.reopen(host, host.database().round(id)),
            Step::Act(Action::Pause(paused)) => {
                self.is_paused = paused;
                Ok(Update::Paused(paused))
            }
            Step::Act(action) => {
                let Some(session) = &mut self.session else { return Ok(Update::Nothing) };
                let version = session.version;
                let update = apply(session, host, action);
                self.is_paused &= session.version == version;
                update
            }
        }
    }

    fn unfinished(&self, host: &Host, players: Option<Vec<Player>>) -> Vec<Record> {
        match players.map(|players| players.iter().map(|player| player.id).collect()) {
            Some(party) => new_round::unfinished_of(host, self.game, &party),
            None => host.unfinished(self.game),
        }
    }

    fn reopen(&mut self, host: &mut Host, record: Option<Record>) -> Result<Update, Error> {
        let Some(record) = record else { return Ok(Update::Nothing) };
        if self.session().is_none_or(|session| session.round().header().id != record.header.id) {
            let round = Round::replay(&record)?;
            self.close(host);
            let adapter = A::open(host, &round);
            self.session = Some(Session::new(host, round, record.clock, adapter));
        }
        self.is_paused = false;
        Ok(Update::Opened(Opened::Resumed))
    }

    /// Brings the clock and the searches into line with how things now stand.
    fn settle(&mut self, host: &mut Host, update: Result<Update, Error>) -> Result<Update, Error> {
        let Some(session) = &mut self.session else { return update };
        let is_away = match self.attention {
            Attention::Board => self.is_paused,
            Attention::Reference if !A::REFERENCE_STOPS_CLOCK => self.is_paused,
            Attention::Reference | Attention::Elsewhere => true,
        };
        let runs = !(is_away && A::is_timed(session.position()));
        let stored = end_if_late(session, host).and_then(|()| session.run_clock(host, runs));
        // Taking up another copy's moves leaves the clock stopped.
        let stored = stored.inspect_err(|_| _ = session.run_clock(host, runs));
        A::update(session, host);
        match update {
            Ok(Update::Nothing) => stored.map(|()| Update::Nothing),
            update => update,
        }
    }
}

fn stored(host: &Host, id: RoundId) -> Result<Record, Error> {
    host.database().round(id).ok_or_else(|| Error::refused("That round is not here any more."))
}

fn save<A: Adapter>(
    round: &Round<A::Rules>,
    record: &Record,
    name: String,
) -> (Option<Question>, Step<A>) {
    let as_sav = || (sav::encode(record).into_bytes(), Vec::new());
    let (bytes, losses) = A::export(round, &name).unwrap_or_else(as_sav);
    let question = (!losses.is_empty()).then_some(Question::SaveWithLosses(losses));
    (question, Step::HandOver(File { name, bytes }))
}

/// Refuses an action on the round that cannot be taken, and says what to ask before one that can.
fn question_before<A: Adapter>(
    session: &Session<A>,
    action: &Action<A>,
) -> Result<Option<Question>, Error> {
    let refuse = |why: &str| Err(Error::refused(why));
    let (is_over, is_mendable) = (session.is_over(), session.position().is_mendable());
    let help = match action {
        Action::Undo | Action::Reset | Action::Hint | Action::Forecasts(true)
            if !A::allows_help(session.round()) =>
        {
            return refuse("This round has no hints, and its moves cannot be taken back.");
        }
        Action::Undo if !session.can_undo() => return refuse("There is nothing to undo."),
        Action::Redo if !session.can_redo() => return refuse("There is nothing to redo."),
        Action::Hint if A::HINT_STEPS == 0 => return refuse("This game has no hints."),
        Action::Hint | Action::GiveUp if is_over => return refuse("The round is over."),
        Action::Hint | Action::Play(_) if session.is_computers_turn() => {
            return refuse("It is the computer's turn.");
        }
        Action::GiveUp if session.round().header().players().count() != 1 => {
            return refuse("Only a game that you play alone can be given up.");
        }
        Action::GiveUp => {
            let counts_as_lost = session.round().abandoning_loses();
            return Ok(session.round().has_begun().then_some(Question::GiveUp { counts_as_lost }));
        }
        Action::Undo if is_mendable => {
            const HELP: &str = "The result of this game stays as it is. If you go back into it";
            return Ok(is_over.then_some(Question::MakePractice(HELP)));
        }
        Action::Undo => "If you take a move back",
        Action::Reset => "If you start again",
        Action::Hint => A::hint_warning(session),
        Action::Forecasts(true) => "If you see the forecasts",
        _ => return Ok(None),
    };
    Ok(session.is_ranked().then_some(Question::MakePractice(help)))
}

/// Carries out an action on the round in play.
fn apply<A: Adapter>(
    session: &mut Session<A>,
    host: &mut Host,
    action: Action<A>,
) -> Result<Update, Error> {
    let (event, update) = match action {
        Action::Play(input) => match A::event(session, input).map_err(Error::Refused)? {
            event @ Event::Correct { .. } => (event, Update::Corrected),
            event => (event, Update::Played),
        },
        Action::ComputerMove if session.is_computers_turn() && session.is_running() => {
            let Some(mv) = A::automatic_move(session, &mut host.dice) else {
                return Ok(Update::Nothing);
            };
            (Event::Move { seat: session.position().to_move(), mv }, Update::Played)
        }
        Action::Undo => (Event::Undo { moves: session.moves_to_undo() }, Update::Undone),
        Action::Redo => return redo(session, host).map(|()| Update::Redone),
        Action::Reset => (Event::Reset, Update::Reset),
        Action::GiveUp => (Event::Abandon, Update::GaveUp),
        Action::Hint => {
            if session.hints < A::HINT_STEPS {
                session.append(host, Event::Hint)?;
                session.hints += 1;
            }
            return Ok(Update::Hinted);
        }
        Action::Forecasts(shown) => {
            if shown && !session.forecasts && !session.is_over() {
                session.append(host, Event::Hint)?;
            }
            session.forecasts = shown;
            return Ok(Update::Forecasts(shown));
        }
        Action::Review(wanted) => {
            session.reviewing = wanted && session.is_over();
            return Ok(Update::Review(session.reviewing));
        }
        _ => return Ok(Update::Nothing),
    };
    session.append(host, event).map(|()| update)
}

fn redo<A: Adapter>(session: &mut Session<A>, host: &mut Host) -> Result<(), Error> {
    while let Some(turn) = session.round().next_redo().cloned() {
        session.append(host, Event::Move { seat: turn.seat, mv: A::redone(session, turn.mv) })?;
        if !session.is_computers_turn() {
            break;
        }
    }
    Ok(())
}

/// Makes the move that ends a round whose time has run out.
fn end_if_late<A: Adapter>(session: &mut Session<A>, host: &mut Host) -> Result<(), Error> {
    if session.is_over() || session.is_computers_turn() {
        return Ok(());
    }
    let Some(mv) = A::automatic_move(session, &mut host.dice) else { return Ok(()) };
    session.append(host, Event::Move { seat: session.position().to_move(), mv })
}
