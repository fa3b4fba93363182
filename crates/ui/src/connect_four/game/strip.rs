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
    /// What comes next.
    Next {
        has_focus: bool,
    },
}

struct Offer {
    icon: &'static str,
    label: String,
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
        Buttons::Toolbar(toolbar) => toolbar.show(ui, offers.iter().map(tool).collect()),
    });
    shown.inner
}

fn offers(ui: &Ui, session: &Session, game: &BoardState) -> Vec<Offer> {
    let (can, has_ended) = (Available::now(session, game), game.has_ended(session));
    let offer = |icon, label: &str, intent, kind| Offer { icon, label: label.into(), intent, kind };
    let button =
        |icon, label: &str, intent, enabled| offer(icon, label, intent, Kind::Button { enabled });
    let last = |icon, label, intent| match has_ended {
        true => offer(icon, label, intent, Kind::Next { has_focus: is_past_grace(ui, game) }),
        false => button(icon, label, intent, true),
    };
    let menu = button(icons::LIST, "Menu", Intent::Leave(Destination::Menu), true);
    let undo = button(icons::ARROW_ARC_LEFT, "Undo", Command::Undo.into(), can.undo);
    let hint = button(icons::LIGHTBULB, "Hint", Command::Hint.into(), can.hint);
    let review = button(icons::CHART_LINE, "Review", Intent::OpenReview, true);
    let new_game = last(icons::PLUS, "New Game", Command::NewGame.into());
    if session.puzzle().is_some() {
        let list =
            button(icons::PUZZLE_PIECE, "Puzzles", Intent::Leave(Destination::Puzzles), true);
        let next = last(icons::ARROW_RIGHT, "Next", Command::NewGame.into());
        return vec![list, if has_ended { review } else { hint }, next];
    }
    if session.round().setup().by_link {
        let send = |kind| offer(icons::PAPER_PLANE_TILT, "Send Link", Intent::SendLink, kind);
        let open = button(icons::LINK, "Open a Link", Intent::OpenLink, true);
        return match (has_ended, session.link().is_some()) {
            (false, false) => vec![menu, open, send(Kind::Button { enabled: false })],
            (false, true) => vec![menu, open, send(Kind::Next { has_focus: true })],
            (true, false) => vec![menu, review, new_game],
            (true, true) => {
                let new_game = Offer { kind: Kind::Button { enabled: true }, ..new_game };
                vec![
                    menu,
                    review,
                    new_game,
                    send(Kind::Next { has_focus: is_past_grace(ui, game) }),
                ]
            }
        };
    }
    if has_ended {
        let scores =
            button(icons::TROPHY, "High Scores", Intent::Leave(Destination::HighScores), true);
        let suggested = session.rating_change().and(session.rating()).map(|it| it.suggested());
        let other = suggested.filter(|&level| Some(level) != session.lineup().level());
        let other = other
            .map(|it| button(icons::TARGET, &format!("Try {it}"), Intent::Challenge(it), true));
        return [menu, undo, scores, review].into_iter().chain(other).chain([new_game]).collect();
    }
    let is_on = session.shows_forecasts();
    let switch = Kind::Switch { enabled: can.forecasts, is_on };
    vec![
        menu,
        undo,
        button(icons::ARROW_ARC_RIGHT, "Redo", Command::Redo.into(), can.redo),
        hint,
        offer(icons::BINOCULARS, "Forecasts", Intent::Forecasts(!is_on), switch),
        button(icons::PAUSE, "Pause", Intent::Pause(true), true),
        new_game,
    ]
}

fn is_past_grace(ui: &Ui, game: &BoardState) -> bool {
    let grace = if kit::access::is_listening(ui) { SPOKEN_GRACE } else { GRACE };
    let wait = grace - game.ended.age(ui);
    if wait > 0.0 {
        ui.request_repaint_after_secs(wait);
    }
    wait <= 0.0
}

fn tool(Offer { icon, label, intent, kind }: &Offer) -> Tool<'_, Intent> {
    let tool = Tool::new(icon, label, intent.clone());
    match *kind {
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
    let button = Button::new(&offer.label).icon(offer.icon);
    match offer.kind {
        Kind::Button { enabled } => button.quiet().enabled(enabled).clicked(ui),
        Kind::Next { has_focus } => {
            let button = button.painted(Theme::of(ui).colours.brass);
            if has_focus { button.autofocus() } else { button }.clicked(ui)
        }
        Kind::Switch { enabled, mut is_on } => {
            ui.add_space(space::S);
            let shown = ui.allocate_ui(egui::vec2(SWITCH_WIDTH, size::CONTROL), |ui| {
                ui.add_enabled(enabled, Switch::new(&offer.label, &mut is_on))
            });
            ui.add_space(space::S);
            shown.inner.changed()
        }
    }
}
