//! The strip of cabinet at the top of every screen.

use egui::{Align, Align2, Color32, Layout, Rect, Ui, UiBuilder, vec2};
use parlour_games::PlayerName;

use super::{
    Backdrop, Button, Menu, Shape, access, icons, layout, menu, paint, player_switch, text,
};
use crate::theme::{Theme, font, size, space};

/// The most of the window's width that the player's button takes.
const PLAYER_SHARE: f32 = 0.3;
/// The room that the bar keeps for that button, before it offers a second player.
const NAME: f32 = 130.0;

/// What was pressed in the top bar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BarAction<T> {
    /// "Home".
    Home,
    /// "Word Lists", which the home screen has in its place.
    Lists,
    /// "Open a Link", which is beside that.
    Link,
    /// The player's name.
    Player,
    /// Another player's name.
    Switch(PlayerName),
    /// "Rules and keys".
    Help,
    /// "Parlour Settings".
    Settings,
    /// An item of the screen's own menus.
    Menu(T),
}

/// Home and the menus on the left, the title in the middle, the player and help on the right.
///
/// As room runs short it does without the word "Home", the player's surname, their name and then
/// the title, and at last help, which a game's menu has too. It always has room to switch to one
/// other player, and on an upright phone it always names the current one.
#[derive(Clone, Copy, Debug)]
pub struct TopBar<'a, T> {
    /// The name of the screen.
    pub title: &'a str,
    /// Whether there is a way home. Without one this is the home screen, which has the settings.
    pub home: bool,
    /// Whether it has a button for the rules.
    pub help: bool,
    /// The menu bar, which may be empty.
    pub menus: &'a [Menu<T>],
    /// Buttons that take the title's place, or on an upright phone have a row of their own.
    pub tools: &'a [(Button<'a>, T)],
    /// The current player.
    pub player: &'a str,
    /// The players to switch to, the likeliest first. It shows as many as fit.
    pub others: &'a [PlayerName],
}

impl<T: Clone> TopBar<'_, T> {
    /// Draws it across the top of what is left of `ui`.
    pub fn show(self, ui: &mut Ui) -> Option<BarAction<T>> {
        let wood = Theme::of(ui).colours.wood;
        let shape = Shape::of(ui);
        let (height, margin, title_size) = if shape.is_compact() {
            (size::COMPACT_BAR, space::XS, font::LEAD)
        } else {
            (size::BAR, space::L, font::HEADING)
        };
        let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing);
        let has_tool_row = shape == Shape::Upright && !self.tools.is_empty();
        let tool_row = if has_tool_row { size::CONTROL } else { 0.0 };
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height + tool_row));
        let bar = whole.with_max_y(whole.top() + height);
        ui.spacing_mut().item_spacing = spacing;
        paint_wood(ui, whole);

        let inside =
            Rect::from_center_size(bar.center(), vec2(bar.width() - margin, size::CONTROL));
        let row = UiBuilder::new().id_salt("top bar").max_rect(inside);
        let ui = &mut ui.new_child(row.layout(Layout::left_to_right(Align::Center)));
        text::set_ink(ui, wood.ink);
        ui.spacing_mut().item_spacing.x = if shape.is_compact() { 0.0 } else { size::STROKE };

        let home = match shape {
            Shape::Wide => Button::new("Home").icon(icons::HOUSE).quiet(),
            _ => Button::icon_only(icons::HOUSE, "Home"),
        };
        let home = self.home && home.clicked(ui);
        let lists = !self.home && lists_button(bar.width()).clicked(ui);
        let link = !self.home && Button::icon_only(icons::LINK, "Open a Link").clicked(ui);
        let picked = menu::show(ui, self.menus).map(BarAction::Menu);
        let left = ui.cursor().left();
        let title = paint::line(ui.painter(), self.title, font::bold(title_size), f32::INFINITY);
        let tools: f32 = self.tools.iter().map(|(button, _)| button.size(ui).x + space::XS).sum();
        let has_title = has_tool_row || self.tools.is_empty();
        let middle = if has_title { title.size().x } else { tools };
        let (room, half) = (inside.right() - left, middle / 2.0 + space::S);
        let (right, pressed) = layout::right_row(ui, "right", |ui| {
            // The title gives way to the buttons on the right, and they give way to the tools.
            let (room, title) =
                if has_title { (room, 2.0 * half) } else { (room - 2.0 * half, 0.0) };
            (ui.cursor().left(), self.right(ui, room, title))
        });

        let across = bar.center().x.min(right - half).max(left + half);
        let centre = egui::pos2(across, bar.center().y);
        if has_title && !self.title.is_empty() && 2.0 * half <= right - left {
            let place = Align2::CENTER_CENTER.anchor_size(centre, title.size());
            ui.painter().galley(place.min, title, wood.ink);
            access::cell(ui, place, ui.scope_id().with("title"), self.title);
        }
        let centre = if has_tool_row { inside.center() + vec2(0.0, tool_row) } else { centre };
        let tool = self.tools(ui, Rect::from_center_size(centre, vec2(tools, size::CONTROL)));
        let plain = [(home, BarAction::Home), (lists, BarAction::Lists), (link, BarAction::Link)];
        let plain = plain.into_iter().find_map(|(is_pressed, action)| is_pressed.then_some(action));
        plain.or(picked).or(pressed).or(tool)
    }

    fn tools(&self, ui: &mut Ui, room: Rect) -> Option<BarAction<T>> {
        let row = UiBuilder::new().id_salt("tools").max_rect(room);
        let ui = &mut ui.new_child(row.layout(Layout::left_to_right(Align::Center)));
        ui.spacing_mut().item_spacing.x = space::XS;
        let pressed = self.tools.iter().filter(|(button, _)| button.clicked(ui));
        pressed.fold(None, |_, (_, meaning)| Some(BarAction::Menu(meaning.clone())))
    }

    fn right(&self, ui: &mut Ui, room: f32, title: f32) -> Option<BarAction<T>> {
        if Shape::of(ui) == Shape::Upright && room < size::DIALOG {
            return self.narrow_right(ui, room);
        }
        let gap = ui.spacing().item_spacing.x;
        let (icon, each) = (size::CONTROL + gap, player_switch::WIDTH + gap);
        let icons = self.helpers().count() as f32 * icon;
        let kept = title + NAME + icons;
        let count = (((room - kept) / each) as usize).max(1).min(self.others.len());
        let needed = |name| player_switch::width_for(ui, &format!("To {name}"));
        let longest = self.others.iter().take(count).map(needed).fold(0.0, f32::max);
        let width = longest
            .min((room - kept) / count.max(1) as f32 - gap)
            .floor()
            .max(player_switch::WIDTH);
        let switched = player_switch::show(ui, self.others, count, width).map(BarAction::Switch);

        let room = room - (width + gap) * count as f32;
        let most = (room - icons - title).min(ui.content_rect().width() * PLAYER_SHARE);
        let player = self.player_button(ui, most).then_some(BarAction::Player);
        switched.or(player).or(self.show_helpers(ui, (room - icon) / icon))
    }

    /// On a phone the names go under their icons, and come before help and the settings.
    fn narrow_right(&self, ui: &mut Ui, room: f32) -> Option<BarAction<T>> {
        let needed = |label: &str| player_switch::width_for(ui, label);
        let mut own = needed(self.player);
        let mut other = self.others.first().map_or(0.0, |name| needed(&format!("To {name}")));
        let spare = room - own - other;
        if spare < 0.0 {
            other = other.min((room - own).max(room / 2.0));
            own = room - other;
        }
        let count = self.others.len().min(1);
        let switched = player_switch::show(ui, self.others, count, other).map(BarAction::Switch);
        let player = player_switch::current(ui, self.player, own).then_some(BarAction::Player);
        switched.or(player).or(self.show_helpers(ui, spare / size::CONTROL))
    }

    /// The buttons for help and the settings, as far as it has them.
    fn helpers(&self) -> impl Iterator<Item = (Button<'static>, BarAction<T>)> {
        let help = (Button::icon_only(icons::QUESTION, "Rules and keys"), BarAction::Help);
        let cog = (Button::icon_only(icons::GEAR_SIX, "Parlour Settings"), BarAction::Settings);
        self.help.then_some(help).into_iter().chain((!self.home).then_some(cog))
    }

    /// Draws as many of them as there are `places` for.
    fn show_helpers(&self, ui: &mut Ui, places: f32) -> Option<BarAction<T>> {
        let pressed = self.helpers().take(places as usize).filter(|(button, _)| button.clicked(ui));
        pressed.last().map(|(_, action)| action)
    }

    /// It has as much of the name as fits in the `most` width.
    fn player_button(&self, ui: &mut Ui, most: f32) -> bool {
        let name = format!("Player: {}", self.player);
        let labels = [self.player].into_iter().chain(self.player.split(' ').next());
        let mut buttons =
            labels.map(|label| Button::new(label).icon(icons::USER_CIRCLE).named(&name).quiet());
        let fitting = buttons.find(|button| button.size(ui).x < most);
        fitting.unwrap_or(Button::icon_only(icons::USER_CIRCLE, &name)).clicked(ui)
    }
}

fn lists_button(room: f32) -> Button<'static> {
    let (label, icon) = ("Word Lists", icons::LIST_PLUS);
    if room < size::DIALOG {
        Button::icon_only(icon, label)
    } else {
        Button::new(label).icon(icon).quiet()
    }
}

fn paint_wood(ui: &Ui, bar: Rect) {
    let colours = Theme::of(ui).colours;
    Backdrop::Wood.paint(ui.painter(), bar);
    ui.painter().rect_filled(bar.with_min_y(bar.bottom() - size::STROKE), 0.0, colours.brass.fill);
    // The screen's own backdrop is painted later, so the shadow needs a layer above it.
    let above = egui::LayerId::new(egui::Order::Middle, ui.scope_id().with("shadow"));
    let below = bar.with_min_y(bar.bottom()).with_max_y(bar.bottom() + space::S);
    paint::gradient(&ui.layer_painter(above), below, colours.shadow, Color32::TRANSPARENT);
}
