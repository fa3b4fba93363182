//! The rules and keys, and About.

use egui::{Context, Rect, Stroke, StrokeKind, Ui, vec2};
use parlour_play::dictionary::HAS_WORDNET;

use crate::frame::Listing;
use crate::games::GAMES;
use crate::kit::{Answer, Dialog, access, icons, layout, paint, text};
use crate::theme::{Theme, font, size, space};

/// The width of the dialog with the rules and keys, and the share of it that the rules take.
const WIDTH: f32 = 776.0;
const RULES_SHARE: f32 = 0.46;
/// The width of the keys in a line of the list, or of the heading in a line of credits.
const LEFT_COLUMN: f32 = 162.0;
const KEYCAP_HEIGHT: f32 = 22.0;

const WELCOME: &[&str] = &[
    "Pick a game. Every move is kept as you make it, so you can leave at any time and go on \
     later. The name at the top shows who is playing. Each player has their own scores, options \
     and history.",
    "If you get help, such as a hint or an undo, the round is just for practice. So is a round \
     that you load, reset or play again, or whose word someone chose. Practice does not go on the \
     score table.",
];

const COMMON_KEYS: &[(&str, &str)] = &[
    ("Tab, Arrows", "Move from button to button"),
    ("Enter, Space", "Press the marked button"),
    ("Esc", "Close a box, or go back"),
    ("Page Up, Page Down", "Scroll up or down"),
    ("F10", "Open the menus"),
    ("F1", "Rules and keys"),
    ("F11", "Full screen"),
    ("Ctrl+Comma", "Parlour Settings"),
    ("Ctrl+Q", "Quit"),
];

const CREDITS: &[(&str, &str)] = &[
    ("Words", "The Wordnik word list, and SCOWL by Kevin Atkinson."),
    ("Definitions", "WordNet 3.0, Princeton University; Webster’s dictionary of 1913."),
    ("Type and icons", "Noto Sans by Google; Phosphor Icons."),
    ("Built with", "Rust, egui, SQLite and miniaudio."),
];

/// The rules of a game, or with `None` of the parlour. `Other` asks for About.
pub(super) fn rules(ctx: &Context, listing: Option<&Listing>) -> Option<Answer> {
    let title =
        listing.map_or("Welcome to Parlour".into(), |game| format!("How to play {}", game.kind));
    let digits = format!("1 to {}", GAMES.len());
    let at_home = [(digits.as_str(), "Open a game")];
    Dialog::new(&title).width(WIDTH).other("About").confirm("Close").show(ctx, |ui| {
        // Orca reads labels by their height, so it would mix separate paragraphs with the keys.
        let paragraphs = listing.map_or(WELCOME, |game| game.rules).join("\n\n");
        let rules = |ui: &mut Ui| text::body(ui, &paragraphs);
        let keys = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = size::STROKE;
            for (keys, does) in listing.map_or(&at_home[..], |game| game.keys) {
                key_line(ui, keys, does);
            }
            ui.separator();
            for command in listing.iter().flat_map(|game| game.commands()) {
                let key = command.shortcut().map_or("", |keys| keys.logical_key.name());
                key_line(ui, &format!("Ctrl+{key}"), command.label());
            }
            COMMON_KEYS.iter().for_each(|(keys, does)| key_line(ui, keys, does));
        };
        layout::beside(ui, ui.available_width() * RULES_SHARE, rules, keys);
    })
}

/// A cap for each of `keys`, which commas part, and what they do.
fn key_line(ui: &mut Ui, keys: &str, does: &str) {
    let key = keys.strip_prefix("Ctrl+").and_then(egui::Key::from_name);
    let is_kept = key.is_some_and(|key| crate::kit::system(ui).keeps_shortcut(key));
    let keys = if is_kept { &keys.replace("Ctrl", "Alt") } else { keys };
    let keys = if ui.os().is_mac() { &keys.replace("Ctrl", "Cmd") } else { keys };
    let (colours, width) = (Theme::of(ui).colours, ui.available_width());
    let small = font::regular(font::SMALL);
    let words = ui.painter().layout(does.to_owned(), small, colours.ink, width - LEFT_COLUMN);
    let margin = (KEYCAP_HEIGHT - words.size().y / words.rows.len() as f32) / 2.0;
    let (id, line) = ui.allocate_space(vec2(width, words.size().y + 2.0 * margin));
    access::cell(ui, line, id, &format!("{keys}: {does}"));
    ui.painter().galley(line.min + vec2(LEFT_COLUMN, margin), words, colours.ink);

    let mut corner = line.min;
    for key in keys.split(", ") {
        let label = paint::line(ui.painter(), key, font::bold(font::SMALL), LEFT_COLUMN);
        let width = KEYCAP_HEIGHT.max(label.size().x + space::S + size::STROKE);
        let cap = Rect::from_min_size(corner, vec2(width, KEYCAP_HEIGHT));
        let edge = Stroke::new(size::HAIRLINE, colours.line);
        ui.painter().rect(cap, space::XS, colours.sunken, edge, StrokeKind::Inside);
        ui.painter().galley(cap.center() - label.size() / 2.0, label, colours.ink);
        corner.x = cap.right() + size::LIP;
    }
}

pub(super) fn about(ctx: &Context) -> Option<Answer> {
    Dialog::new("About Parlour").width(size::PAGE).confirm("Close").show(ctx, |ui| {
        text::strong(ui, concat!("Version ", env!("CARGO_PKG_VERSION")));
        text::body(ui, "Classic games, offline. Free software, under MIT OR Apache-2.0.");
        let colours = Theme::of(ui).colours;
        if HAS_WORDNET {
            text::with_icon(ui, icons::CHECK_CIRCLE, "Built with WordNet.", colours.good);
        } else {
            let lack = "Built without WordNet: most words have no definition.";
            text::with_icon(ui, icons::WARNING, lack, colours.warn);
        }
        ui.separator();
        for (what, who) in CREDITS {
            credit(ui, what, who);
        }
        ui.separator();
        text::caption(
            ui,
            "Wordle, Connect Four and Scrabble are trademarks of their owners. Parlour is not \
             connected with them.",
        );
    })
}

fn credit(ui: &mut Ui, what: &str, who: &str) {
    layout::beside(ui, LEFT_COLUMN, |ui| text::strong(ui, what), |ui| text::body(ui, who));
}
