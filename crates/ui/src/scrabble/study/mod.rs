//! Stepping through a game on the full board, with the coach's plays and its review.

mod review;
mod turn;
mod view;

use egui::Ui;
use parlour_play::Action;
use parlour_play::scrabble::{
    Definition, Input, PlayAction, PlayRow, ScrabbleAdapter, Session, Study, Wanted,
};
use parlour_sound::Effect;

use super::intent::{Intent, StudyIntent, StudyTab};
use super::is_small;
use crate::context::Cx;
use crate::frame::Next;
use crate::kit::focus;

/// The study, and what of it is shown.
pub(super) struct StudyPage {
    study: Study,
    tab: StudyTab,
    wanted: Wanted,
    /// Whether the coach may answer: the game is over, or is practice.
    is_coached: bool,
    /// The play that is shown on the board in place of the one that was made.
    picked: Option<PlayAction>,
    /// Whether it is still to be scrolled into view.
    is_newly_picked: bool,
    /// What its words mean.
    meanings: Vec<Definition>,
    /// What is in the rack's field, while that is open.
    typed_rack: Option<String>,
    problem: Option<String>,
    /// Which of the coach's answers a screen reader has been told of.
    told: Wanted,
}

impl StudyPage {
    /// At the step of this index, or at the last.
    pub(super) fn new(session: &Session, step: usize) -> Self {
        let mut page = Self {
            study: session.study(),
            tab: StudyTab::Move,
            wanted: Wanted::default(),
            is_coached: !session.is_ranked(),
            picked: None,
            is_newly_picked: false,
            meanings: Vec::new(),
            typed_rack: None,
            problem: None,
            told: Wanted::default(),
        };
        page.go_to(step);
        page
    }

    /// The coach's plays for the next move, from the rack that was typed if people hold the tiles.
    pub(super) fn hint(session: &Session, rack: &str) -> Self {
        let mut page = Self::new(session, usize::MAX);
        if page.study.takes_rack() && page.study.set_rack(rack).is_ok() {
            page.go_to(usize::MAX);
        }
        page.wanted.plays = true;
        page
    }

    /// The review, from the first move.
    pub(super) fn review(session: &Session) -> Self {
        let wanted = Wanted { review: true, plays: false };
        let page = Self::new(session, 0);
        let has_racks = session.entries().any(|line| !line.annotation.rack.is_empty());
        if has_racks { Self { tab: StudyTab::Review, wanted, ..page } } else { page }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Intent> {
        view::show(ui, self)
    }

    /// The step in words.
    pub(super) fn telling(&self) -> String {
        let study = &self.study;
        let rack = Some(study.rack()).filter(|rack| !rack.is_empty());
        let rack = rack.map(|rack| format!(" {}.", turn::rack_in_words(&rack))).unwrap_or_default();
        format!("{}. {}{rack} {}", study.heading(), study.story(), study.note()).trim().to_owned()
    }

    pub(super) fn act(
        &mut self,
        cx: &mut Cx<'_>,
        session: &Session,
        intent: StudyIntent,
    ) -> Next<ScrabbleAdapter> {
        cx.egui.request_repaint();
        match intent {
            StudyIntent::GoTo(step) => {
                self.go_to(step);
                self.tab = StudyTab::Move;
                cx.announce(self.telling());
            }
            StudyIntent::Show(tab) => {
                self.tab = tab;
                self.wanted.review |= tab == StudyTab::Review;
            }
            StudyIntent::AskPlays | StudyIntent::AskReview if session.is_ranked() => {
                self.wanted.plays |= intent == StudyIntent::AskPlays;
                return Next::Act(Action::Hint);
            }
            StudyIntent::AskPlays => {
                // The first play takes the free focus, and so comes into view.
                focus::clear(cx.egui);
                self.wanted.plays = true;
            }
            StudyIntent::AskReview => self.wanted.review = true,
            StudyIntent::EditRack => self.typed_rack = Some(self.study.rack()),
            StudyIntent::SetRack => return self.set_rack(cx),
            StudyIntent::Pick(action) => {
                self.pick(action);
                let meanings = self.meanings.iter().map(turn::meaning_in_words);
                meanings.for_each(|meaning| cx.announce(meaning));
            }
            StudyIntent::Play(action) => return Next::Act(Action::Play(action.into())),
        }
        Next::Nothing
    }

    /// Follows the coach's searches.
    pub(super) fn advance(&mut self, cx: &mut Cx<'_>, session: &Session) {
        let seen = |study: &Study| {
            let refined = study.review().map(|review| review.refined);
            (study.advice().ok().flatten().cloned(), study.is_refining_plays(), refined)
        };
        let before = (seen(&self.study), self.is_coached);
        self.is_coached = !session.is_ranked();
        self.study.poll(if self.is_coached { self.wanted } else { Wanted::default() });
        if before != (seen(&self.study), self.is_coached) {
            cx.egui.request_repaint();
        }
        if let Some(action) =
            self.picked.clone().filter(|_| self.meanings.iter().any(|it| it.is_pending))
        {
            self.pick(action);
        }
        if !self.told.plays
            && !self.study.is_refining_plays()
            && let Some(first) = self.study.plays().into_iter().next()
        {
            self.told.plays = true;
            cx.announce(format!(
                "The coach’s first choice is {}, for {}.",
                first.play, first.play.score
            ));
            if self.picked.is_none() && self.study.line().is_none() {
                self.pick(first.play.action);
                // They would crowd the other plays out of a small screen, so there they wait for a tap.
                if is_small(cx.egui) {
                    self.meanings.clear();
                }
            }
        }
        if !self.told.review && self.study.review().is_some() {
            self.told.review = true;
            cx.announce("The review is ready.");
        }
    }

    fn go_to(&mut self, step: usize) {
        self.study.go_to(step);
        (self.picked, self.problem, self.told.plays) = (None, None, false);
        self.typed_rack =
            (self.study.takes_rack() && self.study.rack().is_empty()).then(String::new);
    }

    /// Whether the coach's plays are listed, or are on their way.
    fn shows_plays(&self) -> bool {
        self.wanted.plays && self.is_coached && self.study.advice().is_ok()
    }

    /// Whether they could be, and have yet to be asked for.
    fn offers_plays(&self) -> bool {
        self.study.advice().is_ok() && !self.shows_plays()
    }

    /// The play that is picked, if it can be made now against the computer.
    fn playable(&self) -> Option<PlayAction> {
        let is_due = self.study.line().is_none() && self.study.round().position().level().is_some();
        self.picked.clone().filter(|_| is_due)
    }

    fn shown(&self) -> Option<PlayRow> {
        self.study.plays().into_iter().find(|row| Some(&row.play.action) == self.picked.as_ref())
    }

    fn pick(&mut self, action: PlayAction) {
        self.is_newly_picked |= self.picked.as_ref() != Some(&action);
        self.picked = Some(action);
        let words = self.shown().and_then(|row| row.placed).map(|placed| placed.plain_words());
        let look_up = |word: &parlour_games::Word| self.study.lexicon().look_up(&word.to_string());
        self.meanings = words.iter().flatten().map(look_up).collect();
        let mut seen = std::collections::BTreeSet::new();
        self.meanings.retain(|meaning| seen.insert(meaning.word.clone()));
    }

    fn set_rack(&mut self, cx: &mut Cx<'_>) -> Next<ScrabbleAdapter> {
        let typed = self.typed_rack.clone().unwrap_or_default();
        if let Err(why) = self.study.set_rack(&typed) {
            self.problem = Some(why.to_string());
            cx.play(Effect::Refusal);
            return Next::Nothing;
        }
        self.go_to(self.study.index());
        self.wanted.plays |= self.is_coached;
        cx.announce(self.telling());
        match self.study.line() {
            Some(line) => Next::Act(Action::Play(Input::Rack { source: line.source, typed })),
            None => Next::Nothing,
        }
    }
}
