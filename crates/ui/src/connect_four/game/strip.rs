//! The buttons under the board, or beside it.

use egui::{Rect, Ui};
use parlour_play::connect_four::Session;

use super::areas::Buttons;
use super::controls::Available;
use super::intent::{Destination, Intent};
use super::state::BoardState;
use crate::frame::Command;
use crate::kit::{self, Backdrop, Button, Switch, Tool, icons, layout};
use crate::theme::{Theme, size, space};

pub(super) const HEIGHT: f32 = size::CONTROL + 2.0 * space::S;
const SWITCH_WIDTH: f32 = 136.0;
/// The seconds after the end before New Game takes the focus, so that a key which was meant to drop
/// a disc does not sweep the result away.
const GRACE: f32 = 1.0;
/// The same for a screen reader, which would break off the result to name the button.
const SPOKEN_GRACE: f32 = 6.0;

#[derive(Clone, Copy)]
enum Kind {
    Button {
        enabled: bool,
    },
    Switch {
        enabled: bool,
        is_on: bool,
    },
    /// What comes next, after the end.
    Next {
        has_focus: bool,
    },
}

struct Offer {
    icon: &'static str,
    label: &'static str,
    intent: Intent,
    kind: Kind,
}

pub(super) fn show(
    ui: &mut Ui,
    buttons: &Buttons,
    session: &Session,
    game: &BoardState,
) -> Option<Intent> {
    let offers = offers(ui, session, game);
    let shown = ui.push_id(("strip", game.has_ended(session)), |ui| match *buttons {
        Buttons::Strip(rect) => strip(ui, rect, offers),
        Buttons::Toolbar(toolbar) => toolbar.show(ui, offers.into_iter().map(tool).collect()),
    });
    shown.inner
}

fn offers(ui: &Ui, session: &Session, game: &BoardState) -> Vec<Offer> {
    let can = Available::now(session, game);
    let offer = |icon, label, intent, kind| Offer { icon, label, intent, kind };
    let button =
        |icon, label, intent, enabled| offer(icon, label, intent, Kind::Button { enabled });
    let mut offers = vec![
        button(icons::LIST, "Menu", Intent::Leave(Destination::Menu), true),
        button(icons::ARROW_ARC_LEFT, "Undo", Command::Undo.into(), can.undo),
    ];
    if game.has_ended(session) {
        let grace = if kit::access::is_listening(ui) { SPOKEN_GRACE } else { GRACE };
        let wait = grace - game.ended.age(ui);
        if wait > 0.0 {
            ui.request_repaint_after_secs(wait);
        }
        let next = Kind::Next { has_focus: wait <= 0.0 };
        offers.extend([
            button(icons::TROPHY, "High Scores", Intent::Leave(Destination::HighScores), true),
            button(icons::CHART_LINE, "Review", Intent::Review(session.moves().len()), true),
            offer(icons::PLUS, "New Game", Command::NewGame.into(), next),
        ]);
    } else {
        let is_on = session.shows_forecasts();
        let switch = Kind::Switch { enabled: can.forecasts, is_on };
        offers.extend([
            button(icons::ARROW_ARC_RIGHT, "Redo", Command::Redo.into(), can.redo),
            button(icons::LIGHTBULB, "Hint", Command::Hint.into(), can.hint),
            offer(icons::BINOCULARS, "Forecasts", Intent::Forecasts(!is_on), switch),
            button(icons::PAUSE, "Pause", Intent::Pause(true), true),
            button(icons::PLUS, "New Game", Command::NewGame.into(), true),
        ]);
    }
    offers
}

fn tool(Offer { icon, label, intent, kind }: Offer) -> Tool<'static, Intent> {
    let tool = Tool::new(icon, label, intent);
    match kind {
        Kind::Button { enabled } => tool.enabled(enabled),
        Kind::Switch { enabled, is_on } => tool.enabled(enabled).switch(is_on),
        Kind::Next { has_focus } => tool.primary().autofocus(has_focus),
    }
}

fn strip(ui: &mut Ui, rect: Rect, offers: Vec<Offer>) -> Option<Intent> {
    let colours = Theme::of(ui).colours;
    Backdrop::Wood.paint(ui.painter(), rect);
    ui.painter().hline(rect.x_range(), rect.top(), (size::STROKE, colours.brass.fill));
    let buttons = |ui: &mut Ui| {
        kit::text::set_ink(ui, colours.wood.ink);
        ui.spacing_mut().item_spacing.x = space::XS;
        let mut picked = None;
        for offer in offers {
            if is_pressed(ui, &offer) {
                picked = Some(offer.intent);
            }
        }
        picked
    };
    layout::at(ui, rect.shrink(space::S), |ui| layout::centred_row(ui, "strip", buttons))
}

fn is_pressed(ui: &mut Ui, offer: &Offer) -> bool {
    let button = Button::new(offer.label).icon(offer.icon);
    match offer.kind {
        Kind::Button { enabled } => button.quiet().enabled(enabled).clicked(ui),
        Kind::Next { has_focus } => {
            let button = button.painted(Theme::of(ui).colours.brass);
            if has_focus { button.autofocus() } else { button }.clicked(ui)
        }
        Kind::Switch { enabled, mut is_on } => {
            ui.add_space(space::S);
            let shown = ui.allocate_ui(egui::vec2(SWITCH_WIDTH, size::CONTROL), |ui| {
                ui.add_enabled(enabled, Switch::new(offer.label, &mut is_on))
            });
            ui.add_space(space::S);
            shown.inner.changed()
        }
    }
}
