//! The top bar's buttons that hand the game to another player in one tap.

use egui::{Ui, vec2};
use parlour_games::PlayerName;

use super::toolbar::shortened;
use super::{Shape, Tool, icons};
use crate::theme::size;

/// The width of one, except on an upright phone.
const WIDE: f32 = 56.0;

/// The width of each button.
pub(super) fn width(ui: &Ui) -> f32 {
    if Shape::of(ui) == Shape::Upright { size::CONTROL } else { WIDE }
}

/// Draws a button for the first `count` of `everyone`, and returns the one that was pressed. They stand in the
/// order of the alphabet, so that they do not trade places as people take turns.
pub(super) fn show(ui: &mut Ui, everyone: &[PlayerName], count: usize) -> Option<PlayerName> {
    let mut players: Vec<&PlayerName> = everyone.iter().take(count).collect();
    players.sort_by_key(|name| name.key());
    let mut picked = None;
    for name in players {
        let (_, place) = ui.allocate_space(vec2(width(ui), size::CONTROL));
        let caption = caption(ui, name.as_str(), everyone);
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
fn caption(ui: &Ui, name: &str, everyone: &[PlayerName]) -> String {
    let fit = |label: &str| shortened(ui, &format!("To {label}"), width(ui) - size::STROKE);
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
