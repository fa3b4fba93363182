//! Carries out what the player asks of Wordle.

use egui::{Key, Modifiers, Ui, Vec2};
use parlour_games::wordle::LENGTHS;
use parlour_play::class::link::SharedWord;
use parlour_play::wordle::{Code, Options, Session, Source, Start, WordleAdapter, score_table_for};
use parlour_play::{Action, Attention, Error, Host, Match, Update};

use super::guessing::Guessing;
use super::intent::{FriendPage, Intent};
use super::panel::Panel;
use super::{options, view};
use crate::context::{ClassRequest, Cx, Request};
use crate::frame::{Command, Controller, Next};
use crate::kit::{Backdrop, Menu, MenuItem, focus};
use crate::lists::Choice;

type Game = Match<WordleAdapter>;

#[derive(Default)]
pub(super) struct WordleController {
    options: Options,
    guessing: Guessing,
    panel: Option<Panel>,
}

impl WordleController {
    fn take_up(&mut self, cx: &mut Cx<'_>, session: &Session) {
        *self = Self { options: cx.host.setting(), guessing: Guessing::at(session), panel: None };
        self.guessing.read_out(cx, session);
    }

    /// A day's word stays the day's word, unless the length has changed.
    fn set_options(
        &mut self,
        cx: &mut Cx<'_>,
        session: &Session,
        options: Options,
    ) -> Next<WordleAdapter> {
        let day =
            session.daily().filter(|_| options.length == self.options.length && !session.is_over());
        cx.host.set_setting(&options);
        self.options = options;
        let start = Start::remembered(&mut cx.host);
        match day {
            Some((day, _)) => Next::Redeal(Start { source: Source::Daily(day), ..start }),
            None => Next::Redeal(start),
        }
    }
}

impl Controller for WordleController {
    type Adapter = WordleAdapter;
    type Intent = Intent;

    const REVIEWS: bool = true;

    fn open(cx: &mut Cx<'_>, game: &Game) -> Self {
        let mut controller = Self { options: cx.host.setting(), ..Self::default() };
        game.session().into_iter().for_each(|session| controller.take_up(cx, session));
        controller
    }

    fn menus(&self, game: &Game) -> Vec<Menu<Intent>> {
        let daily = MenuItem::new("Daily Word", Intent::Calendar(None));
        let items = [
            daily.shortcut(Modifiers::COMMAND, Key::D),
            MenuItem::new("Friend's Code", Intent::Friend(FriendPage::Enter)),
            Command::Lists.item(game.session()),
            MenuItem::new("Statistics", Intent::Statistics(None)),
        ];
        vec![Menu::new("More", items)]
    }

    fn show(&mut self, ui: &mut Ui, _: &Cx<'_>, game: &Game) -> Vec<Intent> {
        let room = Backdrop::Paper.fill(ui);
        let Some(session) = game.session() else { return Vec::new() };
        let mut intents = view::show(ui, room, &self.guessing.scene(session));
        intents.extend(self.panel.as_mut().and_then(|panel| panel.show(ui, session)));
        intents
    }

    fn act(&mut self, cx: &mut Cx<'_>, game: &Game, intent: Intent) -> Next<WordleAdapter> {
        let Some(session) = game.session() else { return Next::Nothing };
        match intent {
            Intent::Command(command) => return Next::Run(command),
            Intent::Press(press) => return self.guessing.press(cx, session, press),
            Intent::Start(source) => {
                return Next::Act(Action::Start(Start {
                    source,
                    ..Start::remembered(&mut cx.host)
                }));
            }
            Intent::SetOptions(options) => return self.set_options(cx, session, options),
            Intent::Review => {
                self.panel = Some(Panel::Review);
                return Next::Act(Action::Review(true));
            }
            Intent::PastDay(day) => self.panel = Panel::past_day(&mut cx.host, day),
            Intent::Calendar(day) => self.panel = Some(Panel::calendar(&mut cx.host, day)),
            Intent::Friend(page) => self.panel = Some(Panel::friend(session, page)),
            Intent::Statistics(of) => {
                self.panel =
                    Some(Panel::statistics(&mut cx.host, session, self.score_tables(), of));
            }
            Intent::CopyResult(grid) => {
                cx.egui.copy_text(grid);
                cx.toast("The result is copied. It gives nothing away.");
            }
            Intent::CopyCode(code) => {
                cx.toast(format!("The code {code} is copied."));
                cx.egui.copy_text(code);
            }
            Intent::Share(word) => {
                self.panel = None;
                cx.request = Some(Request::Class(ClassRequest::ShareWord(word)));
            }
            Intent::ClosePanel => self.panel = None,
        }
        Next::Nothing
    }

    fn run(&mut self, cx: &mut Cx<'_>, game: &Game, command: Command) -> Next<WordleAdapter> {
        match (command, game.session()) {
            (Command::NewGame, _) => Next::Act(Action::Start(Start::remembered(&mut cx.host))),
            (Command::ReadOut, Some(session)) => {
                self.guessing.read_out(cx, session);
                Next::Nothing
            }
            _ => Next::Run(command),
        }
    }

    fn updated(&mut self, cx: &mut Cx<'_>, game: &Game, update: Update) {
        let Some(session) = game.session() else { return };
        match update {
            Update::Played => self.guessing.guessed(cx, session),
            Update::Hinted => {
                self.guessing.hinted();
                // The next Enter is for the guess, not for the button that was just pressed.
                focus::clear(cx.egui);
            }
            Update::Review(_) => {}
            _ => self.take_up(cx, session),
        }
    }

    fn review(&mut self, cx: &mut Cx<'_>, game: &Game) -> Next<WordleAdapter> {
        self.act(cx, game, Intent::Review)
    }

    fn refused(&mut self, cx: &mut Cx<'_>, error: Error) {
        self.guessing.refuse(cx, error);
    }

    fn advance(&mut self, cx: &mut Cx<'_>, game: &Game) -> Next<WordleAdapter> {
        if let Some(session) = game.session() {
            self.guessing.follow(cx, session);
        }
        Next::Nothing
    }

    fn attention(&self) -> Attention {
        if self.panel.is_some() { Attention::Elsewhere } else { Attention::Board }
    }

    fn options_size(&self) -> Vec2 {
        options::SIZE
    }

    fn show_options(&mut self, ui: &mut Ui, _: &Cx<'_>) -> Option<Intent> {
        options::show(ui, &self.options)
    }

    fn score_tables(&self) -> Vec<(String, String)> {
        LENGTHS.map(|length| (score_table_for(length), format!("{length} letters"))).collect()
    }

    fn play_word(&mut self, cx: &mut Cx<'_>, word: SharedWord) -> Next<WordleAdapter> {
        let source = Source::Code(Code { word: word.word, hard: word.hard });
        Next::Act(Action::Start(Start { source, ..Start::remembered(&mut cx.host) }))
    }

    fn list_in_use(&self, _: &Host) -> Option<Option<String>> {
        Some(self.options.word_list.clone())
    }

    fn choose_list(
        &mut self,
        cx: &mut Cx<'_>,
        Choice { list, play }: Choice,
    ) -> Next<WordleAdapter> {
        self.options.word_list = list;
        cx.host.set_setting(&self.options);
        if play.is_some() { Next::Run(Command::NewGame) } else { Next::Nothing }
    }
}
