//! A run through a word list, in any word game: its buttons in the bar, and its end.

use egui::Context;
use parlour_play::learning::{Run, RunKind};
use parlour_play::{Action, Adapter, Session};

use super::command::Command;
use super::controller::{Controller, Next};
use super::run_view::{Intent, Summary};
use super::screen::Frame;
use crate::context::{ClassRequest, Cx, Request};
use crate::kit::{self, Button, Shape, focus, icons};
use crate::lists::Choice;

/// From this width the bar has room for the name of the button that speaks.
const ROOMY: f32 = 1000.0;

/// The run that the round in play is in.
pub(super) struct RunState {
    run: Run,
    /// Whether the round in play is over.
    is_over: bool,
    place: String,
    is_spoken: bool,
    summary: Option<Summary>,
}

/// A run's button in the bar.
#[derive(Clone, Copy)]
pub(super) enum Tool {
    Summary,
    Speak,
}

/// The button that leads on from a round that is over. It means [`Command::NewGame`].
pub(crate) fn again_button<A: Adapter>(session: &Session<A>) -> Button<'static> {
    match session.step() {
        None => Button::new("Play Again").icon(icons::ARROW_CLOCKWISE),
        Some(step) if step.is_last() => Button::new("See Results").icon(icons::FLAG_CHECKERED),
        Some(_) => Button::new("Next Word").icon(icons::ARROW_RIGHT),
    }
}

impl RunState {
    pub(super) fn is_covering(&self) -> bool {
        self.summary.is_some()
    }

    pub(super) fn tools<T>(&self, ctx: &Context, meaning: fn(Tool) -> T) -> Vec<(Button<'_>, T)> {
        let place = Button::new(&self.place).icon(icons::LIST_CHECKS).quiet();
        let (label, icon) = ("Say the Word", icons::SPEAKER_HIGH);
        let speak = match Shape::of(ctx) == Shape::Upright || ctx.content_rect().width() >= ROOMY {
            true => Button::new(label).icon(icon).quiet(),
            false => Button::icon_only(icon, label),
        };
        let speaks = self.is_spoken && kit::system(ctx).can_speak();
        let speak = speaks.then(|| (speak, meaning(Tool::Speak)));
        [(place, meaning(Tool::Summary))].into_iter().chain(speak).collect()
    }
}

impl<C: Controller> Frame<C> {
    /// Reads the current player's run afresh once a round has begun or ended.
    pub(super) fn follow_run(&mut self, cx: &mut Cx<'_>) {
        let session = self.game.session().filter(|session| session.step().is_some());
        let now = session.map(|session| (session.round().header().id, session.is_over()));
        if std::mem::replace(&mut self.run_read_at, now) == now {
            return;
        }
        // History can show another player's round.
        let own =
            session.filter(|it| it.round().header().players().eq([cx.host.current_player().id]));
        self.run = own.and_then(|session| {
            let (run, is_over) = (session.run(&cx.host)?, session.is_over());
            let is_spoken = is_over || cx.host.is_spoken(self.game.game(), &run.list);
            Some(RunState { place: run.step.to_string(), run, is_over, is_spoken, summary: None })
        });
        if let Some(state) = self.run.as_ref().filter(|state| !state.is_over) {
            cx.announce(format!("{}.", state.place));
        }
        cx.egui.request_repaint();
    }

    pub(super) fn use_tool(&mut self, cx: &mut Cx<'_>, tool: Tool) {
        match (tool, &self.run) {
            (Tool::Summary, _) => self.open_summary(cx),
            (Tool::Speak, Some(RunState { run, .. })) => {
                let language = run.list.spoken_language();
                kit::system(cx.egui).speak(&run.word, language.as_deref());
                // The next Enter is for the guess, not for this button.
                focus::clear(cx.egui);
            }
            (Tool::Speak, None) => {}
        }
    }

    /// Sees to New Game at a run's last word, so that its results are not passed over. Says whether
    /// it has.
    pub(super) fn end_run(&mut self, cx: &mut Cx<'_>) -> bool {
        self.follow_run(cx);
        let in_use = self.controller.list_in_use(&cx.host).flatten();
        let is_ending = |run: &&Run| run.step.is_last() && Some(&run.list.name) == in_use.as_ref();
        match self.run.as_ref().map(|state| &state.run).filter(is_ending) {
            Some(run) if run.is_finished => self.open_summary(cx),
            Some(run) if run.step.number > 1 && !self.game.is_untouched() => {
                self.follow(cx, Next::Act(Action::GiveUp));
            }
            _ => return false,
        }
        true
    }

    /// Goes to the list in use. A word that has been begun goes on, and a finished run is shown
    /// again if it leaves something to do.
    pub(super) fn play_list(&mut self, cx: &mut Cx<'_>) {
        self.follow_run(cx);
        let list = self.controller.list_in_use(&cx.host).flatten();
        let is_at_it = |it: &RunState| !it.is_over && Some(&it.run.list.name) == list.as_ref();
        if self.run.as_ref().is_some_and(is_at_it) && !self.game.is_untouched() {
            return;
        }
        let under_way = self.run.as_ref().filter(|it| is_at_it(it)).map(|it| it.run.step.kind);
        let list = list.and_then(|name| cx.host.word_list(&name));
        let is_received = list.as_ref().is_some_and(|list| cx.host.is_received(list));
        let finished = list.and_then(|list| {
            let (player, game) = (cx.host.current_player().id, self.game.game());
            let round = cx.host.finished_run(player, game, &list)?;
            (is_received || !cx.host.misses(player, game, &list).due.is_empty()).then_some(round)
        });
        match finished {
            Some(round) => {
                self.follow(cx, Next::Act(Action::Reopen(round)));
                self.open_summary(cx);
            }
            // A list that came by link is a run, even if teams played the last round.
            None => self.deal(cx, is_received.then(|| under_way.unwrap_or(RunKind::List))),
        }
    }

    fn deal(&mut self, cx: &mut Cx<'_>, kind: Option<RunKind>) {
        match (self.controller.run(cx, &self.game, Command::NewGame), kind) {
            (Next::Act(Action::Start(start)), Some(kind)) => {
                self.follow(cx, Next::Act(Action::Run(start, kind)));
            }
            (next, _) => self.follow(cx, next),
        }
    }

    fn open_summary(&mut self, cx: &mut Cx<'_>) {
        self.follow_run(cx);
        let (player, game) = (cx.host.current_player(), self.game.game());
        let Some(RunState { run: Run { list, .. }, summary, is_over, .. }) = &mut self.run else {
            return;
        };
        *summary = Some(Summary {
            misses: cx.host.misses(player.id, game, list),
            can_hand_in: cx.host.is_received(list) && cx.host.hand_in(&player, list).is_some(),
            can_skip: !*is_over,
        });
    }

    pub(super) fn show_summary(&mut self, cx: &mut Cx<'_>) {
        let Some(RunState { run, summary, .. }) = self.run.as_mut().filter(|_| !cx.covered) else {
            return;
        };
        let Some(intent) = summary.as_ref().and_then(|open| open.show(cx.egui, run)) else {
            return;
        };
        let list = run.list.clone();
        // The hand-in lies over it, and leads back to it.
        summary.take_if(|_| !matches!(intent, Intent::HandIn));
        match intent {
            Intent::HandIn => cx.request = Some(Request::Class(ClassRequest::HandIn(list))),
            Intent::Skip => self.follow(cx, Next::Act(Action::GiveUp)),
            Intent::Deal(kind) => {
                // Another list may have been chosen since this run was played.
                let choice = Choice { list: Some(list.name), play: None };
                let next = self.controller.choose_list(cx, choice);
                self.follow(cx, next);
                self.deal(cx, Some(kind));
            }
            Intent::Close => {}
        }
    }
}
