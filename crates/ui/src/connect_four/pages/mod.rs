//! The pages around the game, each a card that stands in the scenery.

mod menu;
mod names;
mod puzzles;
mod themes;

use egui::{Align, Layout, Rangef, Ui};
use parlour_games::RoundId;
use parlour_play::connect_four::PuzzleKind;

pub(super) use self::menu::FirstButton;
pub(super) use self::names::{LinkGame, Names, opponent};
pub(super) use self::puzzles::Puzzles;
use super::preferences::Preferences;
use super::scene;
use crate::context::Sound;
use crate::frame::{Command, Scores};
use crate::kit::{self, Button, DropDown, icons, layout, text};
use crate::theme::{size, space};

const MENU_WIDTH: f32 = 360.0;
/// The height that a page's title, choices and buttons take from its list.
const CHROME: f32 = 274.0;
/// The room kept for a short table, so that the choice of table stays under the pointer.
const STEADY_TABLE: f32 = 380.0;
/// A room lower than this has its pages in two columns, and this wide.
const LOW: f32 = 480.0;
const TWO_COLUMNS: f32 = 680.0;
/// The least width of the second column, which holds the ten levels.
const LEVELS_IN_TWO_ROWS: f32 = 308.0;
/// The least width at which the score tables' names stand side by side.
const TABLES_ABREAST: f32 = 460.0;

pub(super) enum Page {
    Menu(FirstButton),
    Names(Names),
    Puzzles(Puzzles),
    Themes,
    Settings,
    Scores(Box<Scores>),
}

#[derive(Clone, Debug)]
pub(super) enum Intent {
    QuickGame,
    SinglePlayer,
    Multiplayer,
    Puzzles,
    Puzzle(PuzzleKind),
    HighScores,
    Table(String),
    Themes,
    Settings,
    Prefer(Preferences),
    Sound(Sound),
    Start,
    Resume(RoundId),
    OpenLink,
    Back,
    Command(Command),
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Page {
    pub(super) fn title(&self) -> &'static str {
        match self {
            Self::Menu(_) => "Menu",
            Self::Names(names) if names.is_alone() => "Single Player",
            Self::Names(_) => "Multiplayer",
            Self::Puzzles(_) => "Puzzles",
            Self::Themes => "Themes",
            Self::Settings => "Settings",
            Self::Scores(_) => "High Scores",
        }
    }

    fn width(&self, is_low: bool) -> f32 {
        match self {
            Self::Menu(_) | Self::Names(_) if is_low => TWO_COLUMNS,
            Self::Menu(_) => MENU_WIDTH,
            Self::Names(_) | Self::Settings => size::DIALOG,
            Self::Puzzles(_) | Self::Themes | Self::Scores(_) => size::PAGE,
        }
    }
}

pub(super) fn show(
    ui: &mut Ui,
    page: &mut Page,
    preferences: Preferences,
    sound: Sound,
) -> Option<Intent> {
    let (room, title) = (ui.available_rect_before_wrap(), page.title());
    let is_low = room.height() < LOW && room.width() > 2.0 * LEVELS_IN_TWO_ROWS;
    let (width, is_small) = (page.width(is_low), is_low || room.width() < size::PAGE);
    let middle = Rangef::point(room.center().x).expand(MENU_WIDTH / 2.0 + space::XL);
    preferences.scene.paint(ui.painter(), room, middle, scene::floor(room));
    let contents = |ui: &mut Ui| match page {
        Page::Menu(standing) => menu::show(ui, standing, preferences, is_low),
        Page::Names(names) => names::show(ui, title, names, preferences, is_low),
        Page::Puzzles(page) => with_back(ui, title, is_small, |ui| puzzles::show(ui, page)),
        Page::Themes => with_back(ui, title, is_small, |ui| themes::show(ui, preferences, is_low)),
        Page::Settings => with_back(ui, title, is_small, |ui| {
            sound.controls(ui).map(Intent::Sound).or(theme_button(ui, preferences))
        }),
        Page::Scores(scores) => with_back(ui, title, is_small, |ui| {
            high_scores(ui, scores, (!is_small).then_some(room.height() - CHROME))
        }),
    };
    ui.push_id(title, |ui| layout::page(ui, "page", width, |ui| kit::card(ui, contents))).inner
}

/// Two columns on a low screen, and otherwise one. `add` is told whether it fills the second.
fn halves(
    ui: &mut Ui,
    is_low: bool,
    mut add: impl FnMut(&mut Ui, bool) -> Option<Intent>,
) -> Option<Intent> {
    if !is_low {
        return add(ui, false).or(add(ui, true));
    }
    let room = ui.available_width() - space::L;
    let second = (room / 2.0).max(LEVELS_IN_TWO_ROWS);
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, space::L);
    let both = ui.horizontal_top(|ui| {
        [(room - second, false), (second, true)].map(|(width, is_second)| {
            let column = ui.vertical(|ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.x = gap;
                add(ui, is_second)
            });
            column.inner
        })
    });
    both.inner.into_iter().flatten().next()
}

/// The table scrolls within `height`, or without one with the page.
fn high_scores(ui: &mut Ui, scores: &Scores, height: Option<f32>) -> Option<Intent> {
    let tables: Vec<_> =
        scores.tables.iter().map(|(name, title)| (name.as_str(), title.as_str())).collect();
    let mut table = scores.table.as_str();
    let changed = match ui.available_width() >= TABLES_ABREAST {
        true => kit::segmented(ui, "Table", &mut table, &tables),
        false => DropDown::new("Table").show(ui, &mut table, &tables),
    };
    let own = scores.own.as_ref().map(|(player, _)| player.id);
    match height {
        Some(height) => layout::scrolled(ui, "table", height, |ui| {
            ui.set_min_height(STEADY_TABLE.min(height - space::S));
            kit::score_table(ui, &scores.ranking, own);
        }),
        None => kit::score_table(ui, &scores.ranking, own),
    }
    changed.then(|| Intent::Table(table.to_owned()))
}

fn theme_button(ui: &mut Ui, preferences: Preferences) -> Option<Intent> {
    let label = format!("Theme: {}", preferences.scene.title());
    Button::new(&label).icon(icons::PALETTE).clicked(ui).then_some(Intent::Themes)
}

/// A title, a body and "Back". A small screen has that beside the title, where it is in view
/// however long the body is.
fn with_back(
    ui: &mut Ui,
    title: &str,
    is_small: bool,
    body: impl FnOnce(&mut Ui) -> Option<Intent>,
) -> Option<Intent> {
    let back = Button::new("Back").icon(icons::ARROW_LEFT).autofocus();
    if is_small {
        let left = layout::row(ui, |ui| {
            text::heading(ui, title);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| back.clicked(ui)).inner
        });
        return body(ui).or(left.then_some(Intent::Back));
    }
    text::heading(ui, title);
    let asked = body(ui);
    ui.add_space(space::XS);
    asked.or(layout::right_row(ui, "back", |ui| back.clicked(ui)).then_some(Intent::Back))
}
