//! The rules and keys, and About.

use egui::{Context, Ui, vec2};
use parlour_host::dictionary::HAS_WORDNET;

use super::Listing;
use crate::kit::{Answer, Chip, Dialog, icons, text};
use crate::theme::{Theme, size, space};

const KEY_COLUMN: f32 = 170.0;

const WELCOME: &[&str] = &[
    "Pick a game. Every move is kept as you make it, so you can leave at any time and go on \
     later. The name in the top bar is whose scores and rounds these are.",
    "A round with a hint, an undo, a reset, a loaded file or a chosen word is practice: it wears \
     a badge, and is not ranked.",
];

const HOME_KEYS: &[(&str, &str)] = &[("1 to 5", "Open a game")];

const COMMON_KEYS: &[(&str, &str)] = &[
    ("Tab, arrows", "Move between controls"),
    ("Enter, Space", "Press the one with the ring"),
    ("Esc", "Close a dialog, or go back"),
    ("Page Up, Page Down", "Scroll a dialog"),
    ("F1", "Rules and keys"),
    ("Ctrl+Comma", "Parlour's settings"),
    ("Ctrl+Q", "Quit"),
];

const CREDITS: &[(&str, &str)] = &[
    ("Words", "The Wordnik word list, and SCOWL by Kevin Atkinson."),
    ("Definitions", "WordNet 3.0, Princeton University; Webster's dictionary of 1913."),
    ("Type and icons", "Noto Sans by Google; Phosphor Icons."),
    ("Built with", "Rust, egui, SQLite and miniaudio."),
];

/// The rules of a game, or with `None` of the parlour. `Other` asks for About.
pub(super) fn rules(ctx: &Context, listing: Option<&Listing>) -> Option<Answer> {
    let title =
        listing.map_or("Welcome to Parlour".into(), |game| format!("How to play {}", game.kind));
    let dialog = Dialog::new(&title).width(size::PAGE).other("About").confirm("Close");
    dialog.show(ctx, |ui| {
        for paragraph in listing.map_or(WELCOME, |game| game.rules) {
            text::body(ui, paragraph);
        }
        ui.add_space(space::XS);
        text::subheading(ui, "Keys");
        ui.spacing_mut().item_spacing.y = space::XS;
        for (keys, does) in listing.map_or(HOME_KEYS, |game| game.keys).iter().chain(COMMON_KEYS) {
            let keys = if ctx.os().is_mac() { &keys.replace("Ctrl", "Cmd") } else { *keys };
            beside(ui, |ui| drop(ui.add(Chip::new(keys))), does);
        }
    })
}

pub(super) fn about(ctx: &Context) -> Option<Answer> {
    Dialog::new("About Parlour").width(size::PAGE).confirm("Close").show(ctx, |ui| {
        text::strong(ui, concat!("Version ", env!("CARGO_PKG_VERSION")));
        text::body(ui, "Five classic games, offline. Free software, under MIT OR Apache-2.0.");
        let colours = Theme::of(ui).colours;
        if HAS_WORDNET {
            text::with_icon(ui, icons::CHECK_CIRCLE, "Built with WordNet.", colours.good);
        } else {
            let lack = "Built without WordNet: most words have no definition.";
            text::with_icon(ui, icons::WARNING, lack, colours.warn);
        }
        ui.separator();
        for (what, who) in CREDITS {
            beside(ui, |ui| drop(text::strong(ui, what)), who);
        }
        ui.separator();
        text::caption(
            ui,
            "Wordle, Connect Four and Scrabble are trademarks of their owners. Parlour is not \
             connected with them.",
        );
    })
}

fn beside(ui: &mut Ui, left: impl FnOnce(&mut Ui), right: &str) {
    let row = egui::Layout::left_to_right(egui::Align::Center);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), size::CHIP), row, |ui| {
        ui.allocate_ui(vec2(KEY_COLUMN, size::CHIP), |ui| {
            ui.set_width(KEY_COLUMN);
            left(ui);
        });
        text::body(ui, right);
    });
}
