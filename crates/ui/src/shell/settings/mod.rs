//! The settings that belong to no one game.

mod players;
mod view;

use egui::Context;
use parlour_games::{Player, PlayerName};
use parlour_play::Host;
use parlour_sound::Effect;

use self::players::PlayerDialog;
use self::view::{Intent, Page};
use super::backup::{self, BACKUPS};
use super::edit::Edit;
use crate::context::Services;
use crate::kit::{Chosen, FileChooser};

/// A step that the settings wait on.
enum Step {
    ChangePlayer(PlayerDialog),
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

    /// Shows them, and answers with a change to make, or with none as they close.
    pub(super) fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Option<Edit>> {
        if !matches!(self.step, Some(Step::BackUp(_) | Step::Restore(_))) {
            let (look, sound) = (services.look, services.sound());
            match view::show(ctx, &mut self.page, look, sound, &self.players, &services.player) {
                Some(Intent::Close) => return Some(None),
                Some(Intent::Look(look)) => services.set_look(look),
                Some(Intent::Sound(sound)) => {
                    services.set_sound(sound);
                    services.play(Effect::Key);
                }
                Some(Intent::ChangePlayer(mut dialog)) => {
                    if let PlayerDialog::Remove { player, shared } = &mut dialog {
                        *shared = shared_rounds(&services.host, player);
                    }
                    self.step = Some(Step::ChangePlayer(dialog));
                }
                Some(Intent::BackUp) => self.step = Some(Step::BackUp(backup::chooser(services))),
                Some(Intent::Restore) => {
                    self.step = Some(Step::Restore(FileChooser::open("Restore a backup", BACKUPS)));
                }
                None => {}
            }
        }
        let edit = match self.step.as_mut()? {
            Step::ChangePlayer(dialog) => {
                dialog.show(ctx, |player, typed| services.host.check_new_name(player.id, typed))?
            }
            Step::Restore(chooser) => match chooser.show(ctx)? {
                Chosen::File(file) => Some(Edit::Restore(file)),
                Chosen::Cancelled => None,
            },
            Step::BackUp(chooser) => {
                if let Chosen::File(file) = chooser.show(ctx)? {
                    backup::write(services, &file);
                }
                None
            }
        };
        self.step = None;
        edit.map(Some)
    }
}

/// A sentence for each unfinished game that others would lose with `player`.
fn shared_rounds(host: &Host, player: &Player) -> Vec<String> {
    let shared = host.storage().database().unfinished_with_others(player.id).into_iter();
    let tell = |round: parlour_play::SharedRound| {
        let others: Vec<_> = round.others.iter().map(PlayerName::as_str).collect();
        let (others, game, name) = (others.join(" and "), round.game, &player.name);
        format!("{others} will lose an unfinished game of {game} with {name}.")
    };
    shared.map(tell).collect()
}
