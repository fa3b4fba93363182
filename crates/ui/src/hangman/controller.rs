//! Carries out what the player asks of either Hangman.

use egui::{Ui, Vec2};
use parlour_games::hangman::Ending;
use parlour_play::hangman::{Difficulty, HangmanAdapter, Input, Lineup, Start};
use parlour_play::{Action, Attention, Error, Host, Match, Update};

use super::effects::Effects;
use super::hide_dialog::HideDialog;
use super::intent::{Intent, menus};
use super::options::OptionsForm;
use super::state::RoundState;
use super::teams_dialog::TeamsDialog;
use super::{chart, view, wording};
use crate::context::Cx;
use crate::frame::{Chart, Command, Controller, Next};
use crate::kit::{self, Backdrop, Menu};
use crate::lists::Choice;

type Game = Match<HangmanAdapter>;

enum Dialog {
    /// The whole word was guessed.
    Guessed,
    Hide(HideDialog),
    Teams(TeamsDialog),
}

pub(super) struct HangmanController {
    state: RoundState,
    effects: Effects,
    options: OptionsForm,
    dialog: Option<Dialog>,
}

impl HangmanController {
    /// The next round, for whoever is playing now.
    fn next_round(&self, host: &mut Host) -> Start {
        Start { lineup: Lineup::AsBefore, ..Start::remembered(host, self.options.game) }
    }
}

impl Controller for HangmanController {
    type Adapter = HangmanAdapter;
    type Intent = Intent;

    fn open(cx: &mut Cx<'_>, game: &Game) -> Self {
        Self {
            state: RoundState::default(),
            effects: Effects::at(game.session()),
            options: OptionsForm::read(&cx.host, game.game()),
            dialog: None,
        }
    }

    fn menus(&self, game: &Game) -> Vec<Menu<Intent>> {
        menus(game.game(), game.session())
    }

    fn show(&mut self, ui: &mut Ui, _: &Cx<'_>, game: &Game) -> Vec<Intent> {
        let room = Backdrop::Paper.fill(ui);
        let Some(session) = game.session() else { return Vec::new() };
        let mut intents = view::show(ui, room, session, &mut self.state, self.options.picture());
        let with_tip = self.options.is_timed();
        let closed = match &mut self.dialog {
            None => None,
            Some(Dialog::Hide(hide)) => hide.show(ui, with_tip),
            Some(Dialog::Teams(teams)) => {
                intents.extend(teams.show(ui).map(Intent::CloseTeams));
                None
            }
            Some(Dialog::Guessed) => {
                let word = session.position().secret();
                let praise = format!("You guessed the whole word, and won: “{word}”");
                kit::Dialog::new("That’s right!").confirm("OK").say(ui, &praise).map(|_| None)
            }
        };
        intents.extend(closed.map(Intent::CloseDialog));
        intents
    }

    fn act(&mut self, cx: &mut Cx<'_>, game: &Game, intent: Intent) -> Next<HangmanAdapter> {
        let goes_on = game.session().is_some_and(|session| !session.is_over());
        match intent {
            Intent::Command(command) => return Next::Run(command),
            Intent::Letter(_) | Intent::WholeWord if !goes_on => {}
            Intent::Letter(letter) => {
                self.state.is_entering = false;
                return Next::Act(Action::Play(Input::Letter(letter)));
            }
            Intent::WholeWord if self.state.whole_word.trim().is_empty() => {
                self.effects.refuse(cx, &mut self.state, "Type the whole word first.");
            }
            Intent::WholeWord => {
                self.state.is_entering = true;
                return Next::Act(Action::Play(Input::Typed(self.state.whole_word.clone())));
            }
            Intent::HideWord => self.dialog = Some(Dialog::Hide(HideDialog::default())),
            Intent::CloseDialog(source) => {
                self.dialog = None;
                if let Some(source) = source {
                    let start = Start { source, ..self.next_round(&mut cx.host) };
                    return Next::Act(Action::Start(start));
                }
            }
            Intent::Teams => {
                let playing = game.session().and_then(|session| session.position().teams());
                self.dialog = Some(Dialog::Teams(TeamsDialog::new(playing)));
            }
            Intent::CloseTeams(lineup) => {
                self.dialog = None;
                if let Some(lineup) = lineup {
                    let start = Start { lineup, ..self.next_round(&mut cx.host) };
                    return Next::Act(Action::Start(start));
                }
            }
            Intent::AskCoach => return Next::Act(Action::Review(true)),
            Intent::OptionsChanged { deals_differently } => {
                self.options.store(&mut cx.host);
                if deals_differently {
                    return Next::Redeal(self.next_round(&mut cx.host));
                }
            }
            Intent::Sound(sound) => cx.set_sound(sound),
        }
        Next::Nothing
    }

    fn run(&mut self, cx: &mut Cx<'_>, game: &Game, command: Command) -> Next<HangmanAdapter> {
        match (command, game.session()) {
            (Command::NewGame, _) => Next::Act(Action::Start(self.next_round(&mut cx.host))),
            (Command::ReadOut, Some(session)) => {
                cx.announce(wording::standing(session));
                Next::Nothing
            }
            _ => Next::Run(command),
        }
    }

    fn updated(&mut self, cx: &mut Cx<'_>, game: &Game, update: Update) {
        let Some(session) = game.session() else { return };
        match update {
            Update::Played => {
                self.effects.played(cx, session, &mut self.state);
                // A dialog would hide the scoreboard from the class.
                let game = session.position();
                if game.ending() == Some(Ending::Guessed) && game.teams().is_none() {
                    self.dialog = Some(Dialog::Guessed);
                }
            }
            Update::Hinted => self.effects.hinted(cx, session, &mut self.state),
            Update::Review(_) => {}
            _ => (self.state, self.effects) = (RoundState::default(), Effects::at(Some(session))),
        }
    }

    fn refused(&mut self, cx: &mut Cx<'_>, error: Error) {
        self.effects.refuse(cx, &mut self.state, error);
    }

    fn advance(&mut self, cx: &mut Cx<'_>, game: &Game) -> Next<HangmanAdapter> {
        if let Some(session) = game.session() {
            self.effects.follow(cx, session, &mut self.state);
        }
        Next::Nothing
    }

    fn attention(&self) -> Attention {
        if self.dialog.is_some() { Attention::Elsewhere } else { Attention::Board }
    }

    fn options_size(&self) -> Vec2 {
        self.options.window_size()
    }

    fn show_options(&mut self, ui: &mut Ui, cx: &Cx<'_>) -> Option<Intent> {
        self.options.show(ui, cx.sound())
    }

    fn score_tables(&self) -> Vec<(String, String)> {
        let main = if self.options.is_timed() { "Built-in quiz" } else { "Built-in words" };
        let levels = Difficulty::ALL.into_iter().filter(|_| self.options.is_timed());
        let levels =
            levels.map(|level| (level.key().to_owned(), format!("{} words", level.title())));
        [(String::new(), main.to_owned())].into_iter().chain(levels).collect()
    }

    fn chart(&self) -> Option<Chart> {
        Some(if self.options.is_timed() { chart::by_points } else { chart::by_chances_spared })
    }

    fn list_in_use(&self, _: &Host) -> Option<Option<String>> {
        Some(self.options.list())
    }

    fn choose_list(
        &mut self,
        cx: &mut Cx<'_>,
        Choice { list, play }: Choice,
    ) -> Next<HangmanAdapter> {
        self.options = OptionsForm::read(&cx.host, self.options.game);
        *self.options.list_mut() = list;
        self.options.store(&mut cx.host);
        if play.is_some() { Next::Run(Command::NewGame) } else { Next::Nothing }
    }

    fn asks_before_quitting(&self) -> bool {
        !self.options.is_timed()
    }
}
