//! Carries out what the player asks of Wordle.

use egui::{Key, Modifiers, Ui, Vec2};
use parlour_games::wordle::{LENGTHS, Wordle};
use parlour_games::{Game as _, GameKind, Letter, Outcome, PlayerId, Round, Word};
use parlour_play::dictionary::Entry;
use parlour_play::wordle::{
    self, FIRST_DAY, Options, Session, Source, Start, WordleAdapter, score_table_for,
};
use parlour_play::{Action, Attention, Date, Error, Host, Match, Update};
use parlour_sound::Effect;

use super::animations::Animations;
use super::calendar::Calendar;
use super::friend::Friend;
use super::intent::{FriendPage, Intent};
use super::scene::Scene;
use super::statistics::Statistics;
use super::{options, past_day, review, view, wording};
use crate::context::Cx;
use crate::frame::{self, Command, Controller, Next};
use crate::kit::{Backdrop, Menu, MenuItem, Moment, Press, focus};
use crate::lists::Choice;

type Game = Match<WordleAdapter>;

/// The dialog that is open.
enum Panel {
    Calendar(Calendar),
    Friend(Friend),
    PastDay(Date, Box<Round<Wordle>>),
    Review,
    Statistics(Box<Statistics>),
}

#[derive(Default)]
pub(super) struct WordleController {
    options: Options,
    typed: Vec<Letter>,
    meaning: Option<Entry>,
    animations: Animations,
    /// Sounds that wait for the movement that they belong to.
    cues: Vec<(Moment, Effect)>,
    owes_hint: bool,
    panel: Option<Panel>,
}

impl WordleController {
    fn take_up(&mut self, cx: &mut Cx<'_>, session: &Session) {
        cx.announce(wording::opening(session));
        let (options, owes_hint) = (cx.host.setting(), session.hint().is_some());
        *self = Self { options, meaning: session.meaning(), owes_hint, ..Self::default() };
    }

    fn press(&mut self, cx: &mut Cx<'_>, session: &Session, press: Press) -> Next<WordleAdapter> {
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

    fn guessed(&mut self, cx: &mut Cx<'_>, session: &Session) {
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

    fn read_out(&self, cx: &mut Cx<'_>, session: &Session) {
        if let Some(meaning) = &self.meaning {
            return cx.announce(wording::ending(session, meaning));
        }
        cx.announce(wording::opening(session));
        if !self.typed.is_empty() {
            cx.announce(format!("Typed: {}.", wording::typed(&self.typed)));
        }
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

    fn statistics(
        &self,
        host: &mut Host,
        session: &Session,
        of: Option<(PlayerId, String)>,
    ) -> Statistics {
        let round = session.round();
        let own = (host.current_player().id, round.header().table.clone());
        let (player, table) = of.unwrap_or_else(|| own.clone());
        let is_ranked_win =
            matches!(round.outcome(), Some(Outcome::Won(_))) && round.practice().is_none();
        let is_latest = is_ranked_win && own == (player, table.clone());
        Statistics {
            players: host.players().into_iter().map(|one| (one.id, one.name.to_string())).collect(),
            tables: frame::score_tables(host, GameKind::Wordle, self.score_tables(), &own.1),
            tally: host.tally(GameKind::Wordle, &table, player),
            latest: is_latest.then(|| session.position().rows().len()),
            player,
            table,
        }
    }
}

fn calendar(host: &mut Host, cursor: Option<Date>) -> Calendar {
    let (player, today) = (host.current_player().id, host.today());
    let cursor = cursor.unwrap_or(today).min(today).max(FIRST_DAY);
    let mut tried = wordle::days(host, player, cursor.first_of_month(), cursor.last_of_month());
    tried.extend(wordle::days(host, player, today, today));
    Calendar { today, cursor, tried }
}

impl Controller for WordleController {
    type Adapter = WordleAdapter;
    type Intent = Intent;

    const REVIEWS: bool = true;

    fn open(cx: &mut Cx<'_>, game: &Game) -> Self {
        let mut controller = Self::default();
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
        let (typed, animations, meaning) = (&self.typed, &self.animations, self.meaning.as_ref());
        let mut intents = view::show(ui, room, &Scene { session, typed, animations, meaning });
        intents.extend(self.panel.as_mut().and_then(|panel| match panel {
            Panel::Calendar(calendar) => calendar.show(ui),
            Panel::Friend(friend) => friend.show(ui),
            Panel::PastDay(day, round) => past_day::show(ui, *day, round),
            Panel::Review => (!review::show(ui, &session.review()?)).then_some(Intent::ClosePanel),
            Panel::Statistics(statistics) => statistics.show(ui),
        }));
        intents
    }

    fn act(&mut self, cx: &mut Cx<'_>, game: &Game, intent: Intent) -> Next<WordleAdapter> {
        let Some(session) = game.session() else { return Next::Nothing };
        match intent {
            Intent::Command(command) => return Next::Run(command),
            Intent::Press(press) => return self.press(cx, session, press),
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
            Intent::PastDay(day) => {
                let player = cx.host.current_player().id;
                let first = wordle::first_try(&cx.host, player, day);
                self.panel = first.map(|round| Panel::PastDay(day, Box::new(round)));
            }
            Intent::Calendar(day) => {
                self.panel = Some(Panel::Calendar(calendar(&mut cx.host, day)))
            }
            Intent::Friend(page) => {
                let over = session.is_over().then(|| session.code());
                self.panel = Some(Panel::Friend(Friend::new(page, over)));
            }
            Intent::Statistics(of) => {
                let statistics = self.statistics(&mut cx.host, session, of);
                self.panel = Some(Panel::Statistics(Box::new(statistics)));
            }
            Intent::CopyResult(grid) => {
                cx.egui.copy_text(grid);
                cx.toast("The result is copied. It gives nothing away.");
            }
            Intent::CopyCode(code) => {
                cx.toast(format!("The code {code} is copied."));
                cx.egui.copy_text(code);
            }
            Intent::ClosePanel => self.panel = None,
        }
        Next::Nothing
    }

    fn run(&mut self, cx: &mut Cx<'_>, game: &Game, command: Command) -> Next<WordleAdapter> {
        match (command, game.session()) {
            (Command::NewGame, _) => Next::Act(Action::Start(Start::remembered(&mut cx.host))),
            (Command::ReadOut, Some(session)) => {
                self.read_out(cx, session);
                Next::Nothing
            }
            _ => Next::Run(command),
        }
    }

    fn updated(&mut self, cx: &mut Cx<'_>, game: &Game, update: Update) {
        let Some(session) = game.session() else { return };
        match update {
            Update::Played => self.guessed(cx, session),
            Update::Hinted => {
                self.owes_hint = true;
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
        self.animations.refused = Moment::now(cx.egui);
        cx.refuse(error);
    }

    fn advance(&mut self, cx: &mut Cx<'_>, game: &Game) -> Next<WordleAdapter> {
        let Some(session) = game.session() else { return Next::Nothing };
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

    fn list_in_use(&self, _: &Host) -> Option<Option<String>> {
        Some(self.options.pack.clone())
    }

    fn choose_list(
        &mut self,
        cx: &mut Cx<'_>,
        Choice { list, play }: Choice,
    ) -> Next<WordleAdapter> {
        self.options.pack = list;
        cx.host.set_setting(&self.options);
        if play.is_some() { Next::Run(Command::NewGame) } else { Next::Nothing }
    }
}
