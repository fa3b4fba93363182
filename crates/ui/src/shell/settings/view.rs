//! The pages of the settings.

use egui::{Context, Ui};
use parlour_games::{Player, PlayerName};

use super::players::{self, PlayerDialog};
use crate::context::Sound;
use crate::kit::{self, Button, Dialog, Switch, icons, text};
use crate::theme::{Appearance, KeyLayout, Look, TextSize, size, space};

/// Every page is as tall as the tallest, so the tabs stay under the pointer.
const PAGE_HEIGHT: f32 = 364.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Page {
    Look,
    Sound,
    Players,
    Backup,
}

pub(super) enum Intent {
    Look(Look),
    Sound(Sound),
    ChangePlayer(PlayerDialog),
    BackUp,
    Restore,
    Close,
}

pub(super) fn show(
    ctx: &Context,
    page: &mut Page,
    look: Look,
    sound: Sound,
    players: &[Player],
    current: &PlayerName,
) -> Option<Intent> {
    let mut intent = None;
    let dialog = Dialog::new("Parlour Settings").width(size::PAGE).confirm("Done");
    let answer = dialog.show(ctx, |ui| {
        ui.set_min_height(PAGE_HEIGHT.min(Dialog::body_height(ui)));
        let pages = [
            (Page::Look, "Look"),
            (Page::Sound, "Sound"),
            (Page::Players, "Players"),
            (Page::Backup, "Backup"),
        ];
        kit::tabs(ui, page, &pages);
        intent = match page {
            Page::Look => look_page(ui, look).map(Intent::Look),
            Page::Sound => sound.controls(ui).map(Intent::Sound),
            Page::Players => players::page(ui, players, current).map(Intent::ChangePlayer),
            Page::Backup => backup_page(ui),
        };
    });
    answer.map(|_| Intent::Close).or(intent)
}

fn look_page(ui: &mut Ui, before: Look) -> Option<Look> {
    let mut look = before;
    let appearances =
        [(Appearance::System, "System"), (Appearance::Light, "Light"), (Appearance::Dark, "Dark")];
    let sizes =
        [(TextSize::Normal, "Normal"), (TextSize::Large, "Large"), (TextSize::Largest, "Largest")];
    kit::labelled_segments(ui, "Appearance", &mut look.appearance, &appearances);
    kit::labelled_segments(ui, "Text size", &mut look.text_size, &sizes);
    kit::labelled_segments(ui, "On-screen keyboard", &mut look.key_layout, &KeyLayout::ALL);
    ui.add_space(space::XS);
    let contrast = Switch::new("High contrast with shapes", &mut look.high_contrast);
    ui.add(contrast.hint("Stronger colours, and marks that need no colour at all."));
    let motion = Switch::new("Less motion", &mut look.less_motion);
    ui.add(motion.hint("Tiles, discs and pictures appear without moving."));
    (look != before).then_some(look)
}

fn backup_page(ui: &mut Ui) -> Option<Intent> {
    text::strong(ui, "Keep a copy");
    text::soft(ui, "One file holds every player with their rounds, scores and word lists.");
    if let Some(note) = kit::system(ui).storage_note() {
        text::soft(ui, note);
    }
    let back_up = Button::new("Back up…").icon(icons::DOWNLOAD_SIMPLE).clicked(ui);
    ui.add_space(space::M);
    text::strong(ui, "Bring one back");
    text::soft(
        ui,
        "Restore adds anything from a backup that is missing here. You lose nothing, and it is \
         safe to do twice.",
    );
    let restore = Button::new("Restore…").icon(icons::UPLOAD_SIMPLE).clicked(ui);
    back_up.then_some(Intent::BackUp).or(restore.then_some(Intent::Restore))
}
