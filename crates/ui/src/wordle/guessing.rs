//! The row that is being typed, and the motions, sounds and announcements that follow a guess.

use egui::Event;
use parlour_games::{Game as _, Letter, Outcome};
use parlour_play::dictionary::Entry;
use parlour_play::wordle::{Session, WordleAdapter};
use parlour_play::{Action, Error};
use parlour_sound::Effect;

use super::animations::Animations;
use super::draft::Draft;
use super::other_rounds::OtherRounds;
use super::scene::Scene;
use super::wording;
use crate::context::Cx;
use crate::frame::Next;
use crate::kit::{Moment, Press, RowKey, focus};

#[derive(Default)]
pub(super) struct Guessing {
    draft: Draft,
    meanings: Vec<Entry>,
    animations: Animations,
    /// Sounds that wait for the movement that they belong to.
    cues: Vec<(Moment, Effect)>,
    owes_hint: bool,
}

impl Guessing {
    pub(super) fn at(session: &Session) -> Self {
        Self {
            draft: Draft::new(session.position().length()),
            meanings: session.meanings(),
            owes_hint: session.hint().is_some(),
            ..Self::default()
        }
    }

    pub(super) fn scene<'a>(&'a self, session: &'a Session, others: &'a OtherRounds) -> Scene<'a> {
        let Self { draft, animations, meanings, .. } = self;
        Scene { session, draft, animations, meanings, others }
    }

    pub(super) fn key(
        &mut self,
        cx: &mut Cx<'_>,
        session: &Session,
        key: RowKey,
    ) -> Next<WordleAdapter> {
        match key {
            _ if session.is_over() => {}
            RowKey::Press(Press::Letter(letter)) => match session.check_letter(letter) {
                Ok(()) => self.type_letter(cx, letter),
                Err(refusal) => cx.refuse(refusal),
            },
            RowKey::Press(Press::Backspace) => {
                if let Some(letter) = self.draft.take_back() {
                    cx.play(Effect::Key);
                    cx.announce(format!("{letter} taken back."));
                }
            }
            RowKey::Press(Press::Enter) => {
                return Next::Act(Action::Play(self.draft.word().to_string()));
            }
            RowKey::Step(by) => {
                self.draft.step(by);
                cx.announce(wording::cursor(&self.draft));
            }
        }
        Next::Nothing
    }

    pub(super) fn is_blank(&self) -> bool {
        self.draft.word().is_empty()
    }

    pub(super) fn point(&mut self, cx: &mut Cx<'_>, place: usize) {
        self.draft.move_to(place);
        cx.announce(wording::cursor(&self.draft));
    }

    fn type_letter(&mut self, cx: &mut Cx<'_>, letter: Letter) {
        let Some(place) = self.draft.put(letter) else { return cx.announce("The row is full.") };
        (self.animations.typed, self.animations.typed_at) = (Moment::now(cx.egui), place);
        cx.play(Effect::Key);
        // A screen reader echoes the real keyboard, but not the keys on the screen.
        let is_by_reader = |event: &Event| matches!(event, Event::AccessKitActionRequest(_));
        if !focus::is_free(cx.egui) || cx.egui.input(|it| it.events.iter().any(is_by_reader)) {
            cx.announce(format!("{letter} typed."));
        }
    }

    pub(super) fn guessed(&mut self, cx: &mut Cx<'_>, session: &Session) {
        self.draft = Draft::new(session.position().length());
        self.meanings = session.meanings();
        self.animations = Animations { guessed: Moment::now(cx.egui), ..Animations::default() };
        let length = session.position().length();
        self.cues =
            (0..length).map(|place| (self.animations.flip_at(place), Effect::Flip)).collect();
        let effect = match session.position().outcome() {
            None => {
                let game = session.position();
                if game.boards().iter().any(|board| game.guesses().last() == Some(board.answer())) {
                    self.cues.push((self.animations.revealed_at(length), Effect::Hit));
                }
                cx.announce(wording::last_guess(session.position()));
                return cx.announce(wording::turn(session.position()));
            }
            Some(Outcome::Won(_)) => Effect::Win,
            Some(_) => Effect::Loss,
        };
        self.cues.push((self.animations.revealed_at(length), effect));
    }

    pub(super) fn read_out(&self, cx: &mut Cx<'_>, session: &Session, others: &OtherRounds) {
        if session.is_over() {
            return cx.announce(wording::ending(&self.scene(session, others)));
        }
        cx.announce(wording::opening(session));
        if !self.is_blank() {
            cx.announce(format!("Typed: {}.", wording::typed(self.draft.cells())));
        }
    }

    pub(super) fn hinted(&mut self) {
        self.owes_hint = true;
    }

    pub(super) fn refuse(&mut self, cx: &mut Cx<'_>, error: Error) {
        self.animations.refused = Moment::now(cx.egui);
        cx.refuse(error);
    }

    /// Says the hint once the coach has it, and plays the sounds that are due.
    pub(super) fn follow(&mut self, cx: &mut Cx<'_>, session: &Session, others: &OtherRounds) {
        if let Some(hint) = session.hint().filter(|hint| self.owes_hint && !hint.is_thinking()) {
            self.owes_hint = false;
            cx.announce(hint.text());
        }
        if self.meanings.iter().any(|entry| entry.is_pending) {
            self.meanings = session.meanings();
        }
        let due = self.cues.extract_if(.., |(moment, _)| moment.has_come(cx.egui));
        let mut due: Vec<Effect> = due.map(|(_, effect)| effect).collect();
        // With less motion every flip is due at once, and together they would be one loud one.
        due.dedup();
        // The last guess waits for the result, whose button takes the focus and would cut it off.
        if due.iter().any(|effect| matches!(effect, Effect::Win | Effect::Loss)) {
            cx.announce(wording::last_guess(session.position()));
            self.read_out(cx, session, others);
        }
        due.into_iter().for_each(|effect| cx.play(effect));
    }
}
