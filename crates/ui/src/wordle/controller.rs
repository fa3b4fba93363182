//! Carries out what the player asks of Wordle.

use egui::{Key, Modifiers, Ui, Vec2};
use parlour_games::wordle::{USUAL_LENGTH, Variant};
use parlour_games::{GameKind, Player, RoundId};
use parlour_play::class::link::SharedWord;
use parlour_play::wordle::{
    BuiltInTable, Code, Entrance, Options, Session, Source, Start, Today, WordleAdapter,
};
use parlour_play::{Action, Attention, Error, Host, Match, Update};

use super::guessing::Guessing;
use super::intent::{FriendPage, Intent};
use super::other_rounds::{OtherRounds, RoundLink};
use super::panel::Panel;
use super::{options, view};
use crate::context::{ClassRequest, Cx, Request};
use crate::frame::{Command, Controller, Next};
use crate::kit::{Backdrop, Menu, MenuItem, focus, motion};
use crate::lists::Choice;

type Game = Match<WordleAdapter>;

#[derive(Default)]
pub(super) struct WordleController {
    options: Options,
    guessing: Guessing,
    /// Read whenever a round is in play.
    others: Option<OtherRounds>,
    /// The score tables that hold a result, and the one for this round.
    tables_in_use: Vec<String>,
    panel: Option<Panel>,
    /// The round whose review is to open as soon as it is on the board.
    review_due: Option<RoundId>,
}

impl WordleController {
    fn take_up(&mut self, cx: &mut Cx<'_>, session: &Session) {
        (self.options, self.guessing, self.panel) =
            (cx.host.setting(), Guessing::at(session), None);
        self.tables_in_use = cx.host.score_tables(GameKind::Wordle);
        self.tables_in_use.push(session.round().header().table.clone());
        let others = self.others.insert(OtherRounds::read(&mut cx.host, session));
        self.guessing.read_out(cx, session, others);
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
        // Hard mode means nothing to a variant.
        let is_same =
            options.length == self.options.length && !session.position().variant().is_classic();
        cx.host.set_setting(&options);
        self.options = options;
        let start = Start::remembered(&mut cx.host);
        match day {
            Some((day, _)) => Next::Redeal(Start { source: Source::Daily(day), ..start }),
            None if is_same => Next::Nothing,
            None => Next::Redeal(start),
        }
    }
}

fn start_from(source: Source, host: &mut Host) -> Action<WordleAdapter> {
    Action::Start(Start { source, ..Start::remembered(host) })
}

impl Controller for WordleController {
    type Adapter = WordleAdapter;
    type Intent = Intent;

    const REVIEWS: bool = true;

    fn first_action(host: &mut Host, _: Option<Vec<Player>>) -> Option<Action<WordleAdapter>> {
        let player = host.current_player().id;
        match Entrance::of(host, player) {
            Entrance::Today => Some(start_from(Source::Daily(host.today()), host)),
            Entrance::Resume(round) => Some(Action::Reopen(round)),
            Entrance::New => None,
        }
    }

    fn open(cx: &mut Cx<'_>, game: &Game) -> Self {
        let mut controller = Self { options: cx.host.setting(), ..Self::default() };
        game.session().into_iter().for_each(|session| controller.take_up(cx, session));
        controller
    }

    fn menus(&self, game: &Game) -> Vec<Menu<Intent>> {
        let daily = MenuItem::new("Daily Word", Intent::Calendar(None));
        let ways = self.others.iter().flat_map(|it| [it.todays_word(), it.other_round()]);
        let ways =
            ways.filter_map(|RoundLink { label, intent, .. }| Some(MenuItem::new(label, intent?)));
        let items = [
            daily.shortcut(Modifiers::COMMAND, Key::D),
            MenuItem::new("Variants", Intent::Variants),
            MenuItem::new("Friend's Code", Intent::Friend(FriendPage::Enter)),
            Command::Lists.item(game.session()),
            MenuItem::new("Statistics", Intent::Statistics(None)),
        ];
        vec![Menu::new("More", items.into_iter().chain(ways))]
    }

    fn show(&mut self, ui: &mut Ui, _: &Cx<'_>, game: &Game) -> Vec<Intent> {
        let room = Backdrop::Paper.fill(ui);
        let Some((session, others)) = game.session().zip(self.others.as_ref()) else {
            return Vec::new();
        };
        let mut intents = view::show(ui, room, &self.guessing.scene(session, others));
        intents.extend(self.panel.as_mut().and_then(|panel| panel.show(ui, session)));
        intents
    }

    fn act(&mut self, cx: &mut Cx<'_>, game: &Game, intent: Intent) -> Next<WordleAdapter> {
        let Some(session) = game.session() else { return Next::Nothing };
        match intent {
            Intent::Command(command) => return Next::Run(command),
            Intent::Key(key) => return self.guessing.key(cx, session, key),
            Intent::Point(place) => self.guessing.point(cx, place),
            Intent::Resume(round) => return Next::Act(Action::Reopen(round)),
            Intent::Variants => self.panel = Some(Panel::Variants(self.options.variant)),
            Intent::PlayVariant(variant) => {
                (self.options.variant, self.panel) = (variant, None);
                cx.host.set_setting(&self.options);
                return Next::Act(Action::Start(Start::remembered(&mut cx.host)));
            }
            Intent::ReviewPast(round) => {
                self.review_due = Some(round);
                return Next::Act(Action::Reopen(round));
            }
            Intent::Start(source) => return Next::Act(start_from(source, &mut cx.host)),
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
        match (command, game.session().zip(self.others.as_ref())) {
            (Command::NewGame, _) => Next::Act(Action::Start(Start::remembered(&mut cx.host))),
            (Command::ReadOut, Some((session, others))) => {
                self.guessing.read_out(cx, session, others);
                Next::Nothing
            }
            _ => Next::Run(command),
        }
    }

    fn updated(&mut self, cx: &mut Cx<'_>, game: &Game, update: Update) {
        let Some(session) = game.session() else { return };
        match update {
            Update::Played => {
                self.guessing.guessed(cx, session);
                if session.is_over() {
                    self.others = Some(OtherRounds::read(&mut cx.host, session));
                }
            }
            Update::Hinted => {
                self.guessing.hinted();
                self.others = Some(OtherRounds::read(&mut cx.host, session));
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
        let Some((session, others)) = game.session().zip(self.others.as_mut()) else {
            return Next::Nothing;
        };
        if others.today.is_stale(&cx.host) {
            let was_today =
                std::mem::replace(others, OtherRounds::read(&mut cx.host, session)).is_today;
            // A window that was left open overnight does not pass yesterday's word off as today's.
            let is_unstarted = was_today && game.is_untouched() && self.guessing.is_blank();
            if let Some(intent) = others.todays_word().intent.filter(|_| is_unstarted) {
                return self.act(cx, game, intent);
            }
        }
        if others.is_today && others.today.is_done() {
            motion::tick_after(cx.egui, Today::of(&cx.host, None).changes_in());
        }
        self.guessing.follow(cx, session, others);
        match self.review_due.take() {
            Some(round) if round == session.round().header().id => self.review(cx, game),
            _ => Next::Nothing,
        }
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
        let is_offered = |table: &BuiltInTable| {
            table.variant.is_classic()
                || table.length == USUAL_LENGTH
                || self.tables_in_use.contains(&table.key())
        };
        BuiltInTable::all().filter(is_offered).map(|table| (table.key(), table.title())).collect()
    }

    fn play_word(&mut self, cx: &mut Cx<'_>, word: SharedWord) -> Next<WordleAdapter> {
        let source = Source::Code(Code { word: word.word, hard: word.hard });
        Next::Act(start_from(source, &mut cx.host))
    }

    fn list_in_use(&self, _: &Host) -> Option<Option<String>> {
        Some(self.options.word_list.clone())
    }

    fn choose_list(
        &mut self,
        cx: &mut Cx<'_>,
        Choice { list, play }: Choice,
    ) -> Next<WordleAdapter> {
        // A list is played a word at a time, until a variant is chosen for it.
        if list.is_some() {
            self.options.variant = Variant::Classic;
        }
        self.options.word_list = list;
        cx.host.set_setting(&self.options);
        if play.is_some() { Next::Run(Command::NewGame) } else { Next::Nothing }
    }
}
