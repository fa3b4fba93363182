//! The settings that belong to no one game.

mod players;

use egui::{Context, Ui};
use parlour_games::Player;
use parlour_host::{Host, Setting};
use parlour_sound::Effect;

use self::players::{Amendment, Pending};
use super::Services;
use super::overlay::{Edit, Outcome};
use crate::kit::{
    self, Button, Chosen, Dialog, FileChooser, FileKind, KeyLayout, Switch, icons, text,
};
use crate::theme::{Appearance, Look, TextSize, size, space};

const BACKUPS: FileKind = FileKind { name: "Parlour backups (.db)", endings: &["db"] };
/// Every page is as tall as the tallest, so the tabs stay under the pointer.
const PAGE_HEIGHT: f32 = 364.0;

impl Setting for Look {
    const KEY: &'static str = "look";
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Look,
    Sound,
    Players,
    Backup,
}

/// A step that the settings wait on.
enum Step {
    Amend(Pending),
    BackUp(FileChooser),
    Restore(FileChooser),
}

pub(super) struct Settings {
    page: Page,
    players: Vec<Player>,
    step: Option<Step>,
}

impl Settings {
    pub(super) fn new(host: &Host) -> Self {
        Self { page: Page::Look, players: host.players(), step: None }
    }

    pub(super) fn refreshed(self, host: &Host) -> Self {
        Self { page: self.page, ..Self::new(host) }
    }

    pub(super) fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Outcome> {
        if !matches!(self.step, Some(Step::BackUp(_) | Step::Restore(_))) {
            let dialog = Dialog::new("Parlour settings").width(size::PAGE).confirm("Done");
            if dialog.show(ctx, |ui| self.pages(ui, services)).is_some() {
                return Some(Outcome::Close);
            }
        }
        let edit = match self.step.as_mut()? {
            Step::Amend(pending) => match pending.show(ctx, &self.players)? {
                Amendment::Made(edit) => Some(edit),
                Amendment::Dropped => None,
            },
            Step::Restore(chooser) => match chooser.show(ctx)? {
                Chosen::File(path) => Some(Edit::Restore(path)),
                Chosen::Cancelled => None,
            },
            Step::BackUp(chooser) => {
                if let Chosen::File(path) = chooser.show(ctx)? {
                    match services.host.back_up(&path) {
                        Ok(()) => services.toast(format!("Backed up to {}.", path.display())),
                        Err(cause) => services.cannot_save(cause),
                    }
                }
                None
            }
        };
        self.step = None;
        edit.map(Outcome::Edit)
    }

    fn pages(&mut self, ui: &mut Ui, services: &mut Services) {
        ui.set_min_height(PAGE_HEIGHT);
        let pages = [
            (Page::Look, "Look"),
            (Page::Sound, "Sound"),
            (Page::Players, "Players"),
            (Page::Backup, "Backup"),
        ];
        kit::tabs(ui, &mut self.page, &pages);
        match self.page {
            Page::Look => {
                if let Some(look) = look_page(ui, services.look) {
                    services.look = look;
                    services.host.set_setting(&look);
                }
            }
            Page::Sound => {
                if let Some(sound) = services.sound().controls(ui) {
                    services.set_sound(sound);
                    services.play(Effect::Key);
                }
            }
            Page::Players => {
                if let Some(pending) = players::page(ui, &self.players, &services.player) {
                    self.step = Some(Step::Amend(pending));
                }
            }
            Page::Backup => {
                if let Some(step) = backup_page(ui, &services.host) {
                    self.step = Some(step);
                }
            }
        }
    }
}

fn look_page(ui: &mut Ui, before: Look) -> Option<Look> {
    let mut look = before;
    let appearances =
        [(Appearance::System, "System"), (Appearance::Light, "Light"), (Appearance::Dark, "Dark")];
    let sizes =
        [(TextSize::Normal, "Normal"), (TextSize::Large, "Large"), (TextSize::Largest, "Largest")];
    kit::labelled_segments(ui, "Appearance", &mut look.appearance, &appearances);
    kit::labelled_segments(
        ui,
        "Text size, as far as the window allows",
        &mut look.text_size,
        &sizes,
    );
    kit::labelled_segments(ui, "On-screen keyboard", &mut look.key_layout, &KeyLayout::ALL);
    ui.add_space(space::XS);
    let contrast = Switch::new("High contrast with shapes", &mut look.high_contrast);
    ui.add(contrast.hint("Stronger colours, and marks that need no colour at all."));
    let motion = Switch::new("Less motion", &mut look.less_motion);
    ui.add(motion.hint("Tiles, discs and pictures arrive at once."));
    (look != before).then_some(look)
}

fn backup_page(ui: &mut Ui, host: &Host) -> Option<Step> {
    text::strong(ui, "Keep a copy");
    text::soft(ui, "One file holds every player with their rounds, scores and own words.");
    let back_up = Button::new("Back up…").icon(icons::DOWNLOAD_SIMPLE).clicked(ui);
    ui.add_space(space::M);
    text::strong(ui, "Bring one back");
    text::soft(
        ui,
        "Restoring adds what the backup has and this computer lacks. Nothing here is lost, and \
         restoring twice doubles nothing.",
    );
    let restore = Button::new("Restore…").icon(icons::UPLOAD_SIMPLE).clicked(ui);
    if back_up {
        let name = format!("parlour-{}", host.today());
        return Some(Step::BackUp(FileChooser::save("Back up", BACKUPS, &name)));
    }
    restore.then(|| Step::Restore(FileChooser::open("Restore a backup", BACKUPS)))
}
