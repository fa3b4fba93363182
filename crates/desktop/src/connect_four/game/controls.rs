//! The game's menu and the strip of buttons under the board.

use egui::{Key, Modifiers, Rect, Ui};

use super::Game;
use super::intent::{Exit, Intent};
use crate::connect_four::files::Filing;
use crate::kit::{self, Backdrop, Button, Menu, MenuItem, Switch, icons, layout};
use crate::theme::{Theme, size, space};

/// The height of the strip.
pub(super) const STRIP: f32 = size::CONTROL + 2.0 * space::S;
const SWITCH_WIDTH: f32 = 136.0;
/// The seconds after the end before New Game takes the focus, so that a key which was meant to drop
/// a disc does not sweep the result away.
const GRACE: f32 = 1.0;
/// The same for a screen reader, which would break off the result to name the button.
const SPOKEN_GRACE: f32 = 6.0;

/// What can be asked for at this moment.
pub(super) struct Offered {
    pub pause: bool,
    undo: bool,
    redo: bool,
    pub hint: bool,
    pub forecasts: bool,
    pub review: bool,
}

impl Offered {
    pub(super) fn now(game: &Game) -> Self {
        let (table, in_play) = (&game.table, !game.table.session().is_over());
        Self {
            pause: !game.has_ended(),
            undo: !game.paused && table.can_undo(),
            redo: !game.paused && table.can_redo(),
            hint: !game.paused && in_play && !table.is_computers_turn(),
            forecasts: !game.paused && in_play,
            review: game.has_ended() && game.reviewing.is_none(),
        }
    }
}

pub(super) fn menu(game: &Game) -> Menu<Intent> {
    let (can, command) = (Offered::now(game), Modifiers::COMMAND);
    let (item, file) = (MenuItem::new, |filing| Intent::Leave(Exit::File(filing)));
    Menu::new(
        "Game",
        [
            item("New Game", Intent::NewGame).shortcut(command, Key::N),
            Filing::Load.menu_item(file),
            Filing::Save.menu_item(file),
            item("Undo", Intent::Undo).shortcut(command, Key::Z).enabled(can.undo),
            item("Redo", Intent::Redo).shortcut(command, Key::Y).enabled(can.redo),
            item("Copy Moves", Intent::Copy).shortcut(command, Key::C),
            item("Set Up a Position", Intent::AskForPosition(None)).shortcut(command, Key::V),
            item("High Scores", Intent::Leave(Exit::HighScores)),
            item("Themes", Intent::Leave(Exit::Themes)),
            item("Settings", Intent::Leave(Exit::Settings)),
        ],
    )
}

pub(super) fn strip(ui: &mut Ui, rect: Rect, game: &Game) -> Option<Intent> {
    let (can, colours) = (Offered::now(game), Theme::of(ui).colours);
    Backdrop::Wood.paint(ui.painter(), rect);
    ui.painter().hline(rect.x_range(), rect.top(), (size::STROKE, colours.brass.fill));
    let mut picked = None;
    let mut offer = |ui: &mut Ui, button: Button<'_>, intent| {
        if button.clicked(ui) {
            picked = Some(intent);
        }
    };
    let quiet = |label, icon| Button::new(label).icon(icon).quiet();
    let buttons = |ui: &mut Ui| {
        kit::text::set_ink(ui, colours.wood.ink);
        ui.spacing_mut().item_spacing.x = space::XS;
        offer(ui, quiet("Menu", icons::LIST), Intent::Leave(Exit::Menu));
        offer(ui, quiet("Undo", icons::ARROW_ARC_LEFT).enabled(can.undo), Intent::Undo);
        let new_game = quiet("New Game", icons::PLUS);
        let mut shown = game.table.shows_forecasts();
        if game.has_ended() {
            offer(ui, quiet("High Scores", icons::TROPHY), Intent::Leave(Exit::HighScores));
            offer(ui, quiet("Review", icons::CHART_LINE), Intent::Review(game.table.moves().len()));
            let grace = if kit::access::is_listening(ui) { SPOKEN_GRACE } else { GRACE };
            let (new_game, wait) = (new_game.painted(colours.brass), grace - game.ended.age(ui));
            if wait > 0.0 {
                ui.request_repaint_after_secs(wait);
            }
            offer(ui, if wait > 0.0 { new_game } else { new_game.autofocus() }, Intent::NewGame);
        } else {
            offer(ui, quiet("Redo", icons::ARROW_ARC_RIGHT).enabled(can.redo), Intent::Redo);
            offer(ui, quiet("Hint", icons::LIGHTBULB).enabled(can.hint), Intent::Hint);
            ui.add_space(space::S);
            ui.allocate_ui(egui::vec2(SWITCH_WIDTH, size::CONTROL), |ui| {
                ui.add_enabled(can.forecasts, Switch::new("Forecasts", &mut shown))
            });
            ui.add_space(space::S);
            offer(ui, quiet("Pause", icons::PAUSE), Intent::Pause(true));
            offer(ui, new_game, Intent::NewGame);
        }
        (shown != game.table.shows_forecasts()).then_some(Intent::Forecasts(shown))
    };
    let switched = layout::at(ui, rect.shrink(space::S), |ui| {
        ui.push_id(("strip", game.has_ended()), |ui| layout::centred_row(ui, "strip", buttons))
            .inner
    });
    picked.or(switched)
}
