//! The row that is being typed, and the motions, sounds and announcements that follow a guess.

use parlour_games::{Game as _, Letter, Outcome, Word};
use parlour_play::dictionary::Entry;
use parlour_play::wordle::{Session, WordleAdapter};
use parlour_play::{Action, Error};
use parlour_sound::Effect;

use super::animations::Animations;
use super::scene::Scene;
use super::wording;
use crate::context::Cx;
use crate::frame::Next;
use crate::kit::{Moment, Press, focus};

#[derive(Default)]
pub(super) struct Guessing {
    typed: Vec<Letter>,
    meaning: Option<Entry>,
    animations: Animations,
    /// Sounds that wait for the movement that they belong to.
    cues: Vec<(Moment, Effect)>,
    owes_hint: bool,
}

impl Guessing {
    pub(super) fn at(session: &Session) -> Self {
        Self { meaning: session.meaning(), owes_hint: session.hint().is_some(), ..Self::default() }
    }

    pub(super) fn scene<'a>(&'a self, session: &'a Session) -> Scene<'a> {
        let Self { typed, animations, meaning, .. } = self;
        Scene { session, typed, animations, meaning: meaning.as_ref() }
    }

    pub(super) fn press(
        &mut self,
        cx: &mut Cx<'_>,
        session: &Session,
        press: Press,
    ) -> Next<WordleAdapter> {
        match press {
            _ if session.is_over() => {}
            Press::Letter(letter) if self.typed.len() < session.position().length() => {
                match session.check_letter(letter) {
                    Ok(()) => self.type_letter(cx, letter),
                    Err(refusal) => cx.refuse(refusal),
                }
            }
            Press::Letter(_) => cx.announce("The row is full."),
            Press::Backspace => {
                if let Some(letter) = self.typed.pop() {
                    cx.play(Effect::Key);
                    cx.announce(format!("{letter} taken back."));
                }
            }
            Press::Enter => {
                let word: Word = self.typed.iter().copied().collect();
                return Next::Act(Action::Play(word.to_string()));
            }
        }
        Next::Nothing
    }

    fn type_letter(&mut self, cx: &mut Cx<'_>, letter: Letter) {
        self.typed.push(letter);
        self.animations.typed = Moment::now(cx.egui);
        cx.play(Effect::Key);
        // A screen reader echoes the real keyboard, which leaves the focus nowhere.
        if !focus::is_free(cx.egui) {
            cx.announce(format!("{letter} typed."));
        }
    }

    pub(super) fn guessed(&mut self, cx: &mut Cx<'_>, session: &Session) {
        self.typed.clear();
        self.meaning = session.meaning();
        self.animations = Animations { guessed: Moment::now(cx.egui), ..Animations::default() };
        let length = session.position().length();
        self.cues =
            (0..length).map(|place| (self.animations.flip_at(place), Effect::Flip)).collect();
        let effect = match session.position().outcome() {
            None => return self.announce_guess(cx, session),
            Some(Outcome::Won(_)) => Effect::Win,
            Some(_) => Effect::Loss,
        };
        self.cues.push((self.animations.revealed_at(length), effect));
    }

    fn announce_guess(&self, cx: &mut Cx<'_>, session: &Session) {
        let game = session.position();
        cx.announce(game.rows().last().map(wording::marks).unwrap_or_default());
        let ending = self.meaning.as_ref().map(|meaning| wording::ending(session, meaning));
        cx.announce(ending.unwrap_or_else(|| wording::turn(game)));
    }

    pub(super) fn read_out(&self, cx: &mut Cx<'_>, session: &Session) {
        if let Some(meaning) = &self.meaning {
            return cx.announce(wording::ending(session, meaning));
        }
        cx.announce(wording::opening(session));
        if !self.typed.is_empty() {
            cx.announce(format!("Typed: {}.", wording::typed(&self.typed)));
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
    pub(super) fn follow(&mut self, cx: &mut Cx<'_>, session: &Session) {
        if let Some(hint) = session.hint().filter(|hint| self.owes_hint && !hint.is_thinking()) {
            self.owes_hint = false;
            cx.announce(hint.text());
        }
        if self.meaning.as_ref().is_some_and(|entry| entry.is_pending) {
            self.meaning = session.meaning();
        }
        let due = self.cues.extract_if(.., |(moment, _)| moment.has_come(cx.egui));
        let mut due: Vec<Effect> = due.map(|(_, effect)| effect).collect();
        // With less motion every flip is due at once, and together they would be one loud one.
        due.dedup();
        // The last guess waits for the result, whose button takes the focus and would cut it off.
        if due.iter().any(|effect| matches!(effect, Effect::Win | Effect::Loss)) {
            self.announce_guess(cx, session);
        }
        due.into_iter().for_each(|effect| cx.play(effect));
    }
}
