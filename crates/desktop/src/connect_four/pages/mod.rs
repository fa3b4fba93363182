//! The pages around the game, each a card that stands in the scenery.

mod menu;
mod names;
mod themes;

use egui::{Rangef, Ui};
use parlour_games::connect_four::Level;
use parlour_games::ranking::ScoreTable;
use parlour_games::{Player, PlayerId};

pub(super) use self::menu::Standing;
pub(super) use self::names::Names;
use super::files::Filing;
use super::preferences::Preferences;
use super::scene;
use crate::kit::{self, Button, icons, layout, text};
use crate::shell::Sound;
use crate::theme::{size, space};

const MENU_WIDTH: f32 = 360.0;
/// The height that a page's title, choices and buttons take from its list.
const CHROME: f32 = 230.0;
/// The room kept for a short table, so that the choice of table stays under the pointer.
const STEADY_TABLE: f32 = 380.0;

pub(super) enum Page {
    Menu(Standing),
    Names(Names),
    Themes,
    Settings,
    Scores(Scores),
}

/// One level's score table, or with no level that of two players.
pub(super) struct Scores {
    pub level: Option<Level>,
    pub table: ScoreTable,
    pub own: Option<PlayerId>,
}

#[derive(Clone, Debug)]
pub(super) enum Intent {
    QuickGame,
    Continue,
    SinglePlayer,
    Multiplayer,
    HighScores,
    Table(Option<Level>),
    Themes,
    Settings,
    Prefer(Preferences),
    Sound(Sound),
    Start,
    Resume(Vec<Player>),
    File(Filing),
    Back,
    Exit,
}

impl Page {
    pub(super) fn title(&self) -> &'static str {
        match self {
            Self::Menu(_) => "Menu",
            Self::Names(names) if names.is_alone() => "Single Player",
            Self::Names(_) => "Multiplayer",
            Self::Themes => "Themes",
            Self::Settings => "Settings",
            Self::Scores(_) => "High Scores",
        }
    }

    fn width(&self) -> f32 {
        match self {
            Self::Menu(_) => MENU_WIDTH,
            Self::Names(_) | Self::Settings => size::DIALOG,
            Self::Themes | Self::Scores(_) => size::PAGE,
        }
    }
}

pub(super) fn show(
    ui: &mut Ui,
    page: &mut Page,
    preferences: Preferences,
    sound: Sound,
) -> Option<Intent> {
    let (room, title, width) = (ui.available_rect_before_wrap(), page.title(), page.width());
    let middle = Rangef::point(room.center().x).expand(MENU_WIDTH / 2.0 + space::XL);
    preferences.scene.paint(ui.painter(), room, middle, scene::floor(room));
    let contents = |ui: &mut Ui| {
        if !matches!(page, Page::Menu(_)) {
            text::heading(ui, title);
        }
        match page {
            Page::Menu(standing) => menu::show(ui, standing, preferences),
            Page::Names(names) => names::show(ui, names, preferences),
            Page::Themes => themes::show(ui, preferences).or(back(ui)),
            Page::Settings => {
                let changed = sound.controls(ui).map(Intent::Sound);
                changed.or(theme_button(ui, preferences)).or(back(ui))
            }
            Page::Scores(scores) => high_scores(ui, scores, room.height() - CHROME).or(back(ui)),
        }
    };
    ui.push_id(title, |ui| layout::page(ui, "page", width, |ui| kit::card(ui, contents))).inner
}

fn high_scores(ui: &mut Ui, scores: &Scores, height: f32) -> Option<Intent> {
    let levels = Level::ALL.map(|level| (Some(level), level.title()));
    let tables = [&levels[..], &[(None, "Two players")]].concat();
    let mut level = scores.level;
    let changed = kit::segmented(ui, "Table", &mut level, &tables);
    layout::scrolled(ui, "table", height, |ui| {
        ui.set_min_height(STEADY_TABLE.min(height - space::S));
        kit::score_table(ui, &scores.table, scores.own);
    });
    changed.then_some(Intent::Table(level))
}

fn theme_button(ui: &mut Ui, preferences: Preferences) -> Option<Intent> {
    let label = format!("Theme: {}", preferences.scene.title());
    Button::new(&label).icon(icons::PALETTE).clicked(ui).then_some(Intent::Themes)
}

fn back(ui: &mut Ui) -> Option<Intent> {
    ui.add_space(space::XS);
    let back = Button::new("Back").icon(icons::ARROW_LEFT).autofocus();
    layout::right_row(ui, "back", |ui| back.clicked(ui)).then_some(Intent::Back)
}
