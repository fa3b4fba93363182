//! The top bar's buttons that hand the game to another player in one tap.

use egui::{Ui, vec2};
use parlour_games::PlayerName;

use super::toolbar::{caption_width, shortened};
use super::{Tool, icons};
use crate::theme::{size, space};

/// The least width of one, where there are several.
pub(super) const WIDTH: f32 = 56.0;
/// The most that one is widened for a name.
const WIDEST: f32 = 88.0;

/// The width of a button for the whole of `label`, within reason.
pub(super) fn width_for(ui: &Ui, label: &str) -> f32 {
    (caption_width(ui, label) + space::S).ceil().clamp(size::CONTROL, WIDEST)
}

/// Draws the current player's name, or first name, under an icon. Returns whether it was pressed.
pub(super) fn current(ui: &mut Ui, player: &str, width: f32) -> bool {
    let (_, place) = ui.allocate_space(vec2(width, size::CONTROL));
    let fit = |label| shortened(ui, label, width - size::STROKE);
    let whole = Some(fit(player)).filter(|caption| caption == player);
    let caption = whole.unwrap_or_else(|| fit(player.split(' ').next().unwrap_or(player)));
    let name = format!("Player: {player}");
    Tool::new(icons::USER_CIRCLE, &caption, ()).named(&name).show(ui, place).clicked()
}

/// Draws a button for the first `count` of `everyone`, and returns the one that was pressed. They stand in the
/// order of the alphabet, so that they do not trade places as people take turns.
pub(super) fn show(
    ui: &mut Ui,
    everyone: &[PlayerName],
    count: usize,
    width: f32,
) -> Option<PlayerName> {
    let mut players: Vec<&PlayerName> = everyone.iter().take(count).collect();
    players.sort_by_key(|name| name.key());
    let mut picked = None;
    for name in players {
        let (_, place) = ui.allocate_space(vec2(width, size::CONTROL));
        let caption = caption(ui, name.as_str(), everyone, width);
        let spoken = format!("Play as {name}");
        let tool = Tool::new(icons::USER_SWITCH, &caption, ()).named(&spoken);
        if tool.show(ui, place).clicked() {
            picked = Some(name.clone());
        }
    }
    picked
}

/// "To" keeps it from being read as the name of who is playing. Then comes the whole name if it fits.
/// Else the first name, or its initial and the rest if another shares it.
fn caption(ui: &Ui, name: &str, everyone: &[PlayerName], width: f32) -> String {
    let fit = |label: &str| shortened(ui, &format!("To {label}"), width - size::STROKE);
    let whole = fit(name);
    let Some((first, rest)) = name.split_once(' ').filter(|_| !whole.ends_with(name)) else {
        return whole;
    };
    let namesakes = everyone.iter().filter(|it| it.as_str().split(' ').next() == Some(first));
    match first.chars().next().filter(|_| namesakes.count() > 1) {
        Some(initial) => fit(&format!("{initial}. {rest}")),
        None => fit(first),
    }
}
