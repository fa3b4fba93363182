//! Carries out what the player asks of Wordle.

use std::path::Path;

use egui::Ui;
use parlour_games::wordle::Wordle;
use parlour_games::{Game, GameKind, Letter, Outcome, Player, Word};
use parlour_host::dictionary::Entry;
use parlour_host::wordle::{Options, Source, Table};
use parlour_host::{Date, Save};
use parlour_sound::Effect;

use super::calendar::Calendar;
use super::coach::Coach;
use super::friend::Friend;
use super::scores::Scores;
use super::stir::Stir;
use super::view::{self, Scene};
use super::{Intent, options, past_day, wording};
use crate::kit::{Alphabet, Backdrop, Moment, Press, focus};
use crate::packs::{Choice, OwnPacks};
use crate::shell::{Asking, Cx, SAVES, Screen};

/// The dialog that is open.
enum Panel {
    Calendar(Calendar),
    Friend(Friend),
    Options(Options),
    PastDay(Date, Box<Table>),
    Scores(Scores),
}

pub(super) struct Controller {
    player: Player,
    table: Table,
    alphabet: Alphabet,
    typed: Vec<Letter>,
    meaning: Option<Entry>,
    stir: Stir,
    /// Sounds that wait for the movement that they belong to.
    cues: Vec<(Moment, Effect)>,
    panel: Option<Panel>,
    asking: Asking<Intent>,
    coach: Coach,
    packs: OwnPacks,
}

impl Controller {
    pub(super) fn open(cx: &mut Cx<'_>) -> Self {
        let player = cx.host.current_player();
        let resumed = Table::resume(&cx.host, &player).unwrap_or_else(|cause| {
            cx.tell("A new round has been dealt", cause);
            None
        });
        let table = resumed.unwrap_or_else(|| {
            let chosen = cx.host.setting();
            let source = Source::remembered(&cx.host);
            let mut deal = |options, source| Table::deal(&mut cx.host, &player, options, source);
            let usual = Options::default();
            deal(&chosen, source)
                .or_else(|_| deal(&usual, Source::Random))
                .expect("there are words of the usual length")
        });
        cx.announce(wording::opening(&table));
        Self::at(table, player)
    }

    fn at(table: Table, player: Player) -> Self {
        Self {
            player,
            alphabet: table.letters().collect(),
            meaning: table.meaning(),
            table,
            typed: Vec::new(),
            stir: Stir::default(),
            cues: Vec::new(),
            panel: None,
            asking: Asking::default(),
            coach: Coach::default(),
            packs: OwnPacks::new(GameKind::Wordle),
        }
    }

    fn act(&mut self, cx: &mut Cx<'_>, intent: Intent) {
        match intent {
            Intent::Press(press) => self.press(cx, press),
            Intent::ReadOut => self.read_out(cx),
            Intent::NewGame => self.act(cx, Intent::Start(Source::remembered(&cx.host))),
            Intent::OwnWords => self.packs.open(cx, cx.host.setting::<Options>().pack),
            Intent::Start(source) => self.start(cx, source),
            Intent::Deal(source) => self.deal(cx, source),
            Intent::Load(save) => self.load(cx, &save),
            Intent::PastDay(day) => {
                let first = Table::first_try(&cx.host, self.player.id, day);
                self.panel = first.map(|table| Panel::PastDay(day, Box::new(table)));
            }
            Intent::Calendar(day) => {
                self.panel = Some(Panel::Calendar(Calendar::new(&cx.host, self.player.id, day)));
            }
            Intent::Friend(page) => {
                let over = self.table.session().is_over().then(|| self.table.code());
                self.panel = Some(Panel::Friend(Friend::new(page, over)));
            }
            Intent::Options => self.panel = Some(Panel::Options(cx.host.setting())),
            Intent::SetOptions(options) => self.set_options(cx, &options),
            Intent::Scores(name) => {
                let name =
                    name.unwrap_or_else(|| self.table.session().round().header().table.clone());
                self.panel = Some(Panel::Scores(Scores::new(&cx.host, name)));
            }
            Intent::Coach(ask) => self.coach.act(cx, &mut self.table, &self.player, ask),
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
    }

    fn press(&mut self, cx: &mut Cx<'_>, press: Press) {
        if self.table.session().is_over() {
            return;
        }
        match press {
            Press::Letter(letter) if self.typed.len() < self.table.position().length() => {
                if let Err(refusal) = self.table.check_letter(letter) {
                    return cx.refuse(refusal);
                }
                self.typed.push(letter);
                self.stir.typed = Moment::now(cx.egui);
                cx.play(Effect::Key);
                // A screen reader echoes the real keyboard, which leaves the focus nowhere.
                if !focus::is_free(cx.egui) {
                    cx.announce(format!("{letter} typed."));
                }
            }
            Press::Letter(_) => cx.announce("The row is full."),
            Press::Backspace => {
                if let Some(letter) = self.typed.pop() {
                    cx.play(Effect::Key);
                    cx.announce(format!("{letter} taken back."));
                }
            }
            Press::Enter => self.guess(cx),
        }
    }

    fn guess(&mut self, cx: &mut Cx<'_>) {
        let word: Word = self.typed.iter().copied().collect();
        let played = self.table.guess(&mut cx.host, &word.to_string());
        // A refusal may have brought in the end of the round from another copy of the program.
        self.meaning = self.table.meaning();
        if let Err(refusal) = played {
            self.stir.refused = Moment::now(cx.egui);
            return cx.refuse(refusal);
        }
        self.typed.clear();
        self.stir = Stir { guessed: Moment::now(cx.egui), ..Stir::default() };
        let game = self.table.position();
        self.cues =
            (0..game.length()).map(|place| (self.stir.flip_at(place), Effect::Flip)).collect();
        if self.meaning.is_none() {
            return self.announce_guess(cx);
        }
        let is_won = matches!(game.outcome(), Some(Outcome::Won(_)));
        let effect = if is_won { Effect::Win } else { Effect::Loss };
        self.cues.push((self.stir.revealed_at(game.length()), effect));
    }

    fn announce_guess(&self, cx: &mut Cx<'_>) {
        let game = self.table.position();
        cx.announce(game.rows().last().map(wording::marks).unwrap_or_default());
        let ending = self.meaning.as_ref().map(|meaning| wording::ending(&self.table, meaning));
        cx.announce(ending.unwrap_or_else(|| wording::turn(game)));
    }

    fn read_out(&self, cx: &mut Cx<'_>) {
        if let Some(meaning) = &self.meaning {
            return cx.announce(wording::ending(&self.table, meaning));
        }
        cx.announce(wording::opening(&self.table));
        if !self.typed.is_empty() {
            cx.announce(format!("Typed: {}.", wording::typed(&self.typed)));
        }
    }

    fn sound_cues(&mut self, cx: &mut Cx<'_>) {
        let due = self.cues.extract_if(.., |(moment, _)| moment.has_come(cx.egui));
        let mut due: Vec<Effect> = due.map(|(_, effect)| effect).collect();
        // With less motion every flip is due at once, and together they would be one loud one.
        due.dedup();
        // The last guess waits for the result, whose button takes the focus and would cut it off.
        if due.iter().any(|effect| matches!(effect, Effect::Win | Effect::Loss)) {
            self.announce_guess(cx);
        }
        due.into_iter().for_each(|effect| cx.play(effect));
    }

    fn start(&mut self, cx: &mut Cx<'_>, source: Source) {
        let is_under_way =
            |(day, _)| source == Source::Daily(day) && !self.table.session().is_over();
        if self.table.daily().is_some_and(is_under_way) {
            self.panel = None;
        } else {
            self.replace(cx, Intent::Deal(source));
        }
    }

    /// Does `then`, once the player has agreed to lose any round that has begun.
    fn replace(&mut self, cx: &mut Cx<'_>, then: Intent) {
        let players = std::slice::from_ref(&self.player);
        let replacing = match &then {
            Intent::Load(save) => {
                cx.host.replacing_by_load::<Wordle>(save, GameKind::Wordle, players)
            }
            _ => cx.host.replacing::<Wordle>(GameKind::Wordle, players),
        };
        if let Some(then) = self.asking.replace(replacing, then) {
            self.act(cx, then);
        }
    }

    fn deal(&mut self, cx: &mut Cx<'_>, source: Source) {
        let options = cx.host.setting();
        match Table::deal(&mut cx.host, &self.player, &options, source) {
            Ok(table) => self.take_up(cx, table),
            Err(cause) => cx.refuse(cause),
        }
    }

    fn load(&mut self, cx: &mut Cx<'_>, save: &Save) {
        match cx.host.load(save, GameKind::Wordle, std::slice::from_ref(&self.player)) {
            Ok(session) => self.take_up(cx, Table::from_session(&cx.host, session)),
            Err(cause) => cx.cannot_open(cause),
        }
    }

    fn take_up(&mut self, cx: &mut Cx<'_>, table: Table) {
        cx.announce(wording::opening(&table));
        *self = Self::at(table, self.player.clone());
        focus::clear(cx.egui);
    }

    /// A round that nobody has begun is dealt again, so that the choice is seen to take effect.
    fn set_options(&mut self, cx: &mut Cx<'_>, options: &Options) {
        self.panel = None;
        let before: Options = cx.host.setting();
        if *options == before {
            return;
        }
        cx.host.set_setting(options);
        let round = self.table.session().round();
        if round.outcome().is_none() && (round.has_begun() || round.practice().is_some()) {
            return cx.toast("The options apply from the next round.");
        }
        match self.table.daily().filter(|_| !round.has_begun() && options.length == before.length) {
            Some((day, _)) => self.deal(cx, Source::Daily(day)),
            None => self.act(cx, Intent::NewGame),
        }
    }
}

impl Screen for Controller {
    fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        cx.top_bar(ui);
        let room = Backdrop::Paper.fill(ui);
        self.coach.tend(cx, &self.table);
        let scene = Scene {
            table: &self.table,
            alphabet: &self.alphabet,
            typed: &self.typed,
            stir: &self.stir,
            meaning: self.meaning.as_ref(),
            hint: self.coach.hint(),
        };
        let mut intents = view::show(ui, room, &scene);
        intents.extend(self.panel.as_mut().and_then(|panel| match panel {
            Panel::Calendar(calendar) => calendar.show(ui),
            Panel::Friend(friend) => friend.show(ui),
            Panel::Options(chosen) => options::show(ui, chosen),
            Panel::PastDay(day, table) => past_day::show(ui, *day, table),
            Panel::Scores(scores) => scores.show(ui, self.player.id),
        }));
        self.packs.open_on_paste(ui, cx, |host| host.setting::<Options>().pack);
        if let Some(Choice { pack, play }) = self.packs.show(cx) {
            let options = Options { pack, ..cx.host.setting() };
            cx.host.set_setting(&options);
            intents.extend(play.then_some(Intent::NewGame));
        }
        intents.extend(self.asking.show(ui));
        self.coach.show(cx, &mut self.table);
        for intent in intents {
            self.act(cx, intent);
        }
        self.sound_cues(cx);
    }

    fn open_file(&mut self, cx: &mut Cx<'_>, path: &Path) {
        if !SAVES.matches(path) {
            self.packs.open_file(cx, cx.host.setting::<Options>().pack, path);
        } else if let Some(save) = cx.read_save::<Wordle>(GameKind::Wordle, path) {
            self.replace(cx, Intent::Load(Box::new(save)));
        }
    }
}
