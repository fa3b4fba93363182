//! The players' names above the home screen's cards, so that switching is one tap.

use egui::style::ScrollAnimation;
use egui::{Align, Id, ScrollArea, Ui, scroll_area::ScrollBarVisibility, vec2};
use parlour_games::{Player, PlayerName};

use crate::kit::{Button, icons, layout};
use crate::theme::{Theme, size, space};

/// Draws the strip where there is anyone to switch to, and returns the name that was pressed.
pub(super) fn show(ui: &mut Ui, players: &[Player], current: &PlayerName) -> Option<PlayerName> {
    if players.iter().all(|player| player.name == *current) {
        return None;
    }
    let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing);
    let (_, strip) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL + 2.0 * space::S));
    ui.spacing_mut().item_spacing = spacing;
    ui.painter().rect_filled(strip, 0.0, Theme::of(ui).colours.sunken);

    let shown = (current.clone(), strip.width());
    let before = ui.data_mut(|data| data.get_temp(Id::NULL));
    let has_changed = before.as_ref() != Some(&shown);
    ui.data_mut(|data| data.insert_temp(Id::NULL, shown));
    let names = |ui: &mut Ui| {
        let mut picked = None;
        for Player { name, .. } in players {
            let (button, label) = match name == current {
                true => (
                    Button::new(name.as_str()).icon(icons::CHECK).primary(),
                    format!("{name}’s page"),
                ),
                false => (Button::new(name.as_str()).icon(icons::USER), format!("Play as {name}")),
            };
            let response = ui.add(button.named(&label));
            if name == current && has_changed {
                response.scroll_to_me_animation(Some(Align::Center), ScrollAnimation::none());
            }
            if response.clicked() {
                picked = Some(name.clone());
            }
        }
        picked
    };
    let area = ScrollArea::horizontal().id_salt("players").auto_shrink(false);
    let area = area.scroll_bar_visibility(ScrollBarVisibility::VisibleWhenNeeded);
    let margin = egui::Frame::new().inner_margin(space::S);
    layout::at(ui, strip, |ui| {
        ui.style_mut().always_scroll_the_only_direction = true;
        let row = |ui: &mut Ui| layout::centred_row(ui, "names", names);
        area.show(ui, |ui| margin.show(ui, row).inner).inner
    })
}
