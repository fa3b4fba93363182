//! What the shell lays over a screen, and the changes to players' data that come of it.

use std::path::PathBuf;

use egui::{Context, Rect, Ui, vec2};
use parlour_games::{GameKind, Player, PlayerName};
use parlour_host::{Host, Restored, StoreError};

use super::settings::Settings;
use super::who::Who;
use super::{Listing, Services, help};
use crate::kit::{Answer, Dialog, access, icons};
use crate::packs::which_game;
use crate::theme::{Theme, font, space};

pub(super) enum Overlay {
    Help,
    About,
    Settings(Settings),
    Who(Who),
    /// A list that was dropped on the home screen.
    WhichGame(PathBuf),
    /// What became of a damaged database, and the backup to offer.
    Rescue(String, PathBuf),
}

pub(super) enum Outcome {
    Close,
    Edit(Edit),
    OpenList(GameKind, PathBuf),
}

/// A change to who plays, or to what is stored of them.
pub(super) enum Edit {
    Choose(PlayerName),
    Rename(Player, PlayerName),
    Remove(Player),
    Restore(PathBuf),
}

impl Overlay {
    pub(super) fn show(
        &mut self,
        ctx: &Context,
        services: &mut Services,
        listing: Option<&Listing>,
    ) -> Option<Outcome> {
        match self {
            Self::Help => match help::rules(ctx, listing)? {
                Answer::Other => {
                    services.show_about();
                    None
                }
                _ => Some(Outcome::Close),
            },
            Self::About => help::about(ctx).map(|_| Outcome::Close),
            Self::Settings(settings) => settings.show(ctx, services),
            Self::Who(who) => who.show(ctx, &services.player),
            Self::WhichGame(file) => Some(match which_game(ctx, file)? {
                Some(game) => Outcome::OpenList(game, file.clone()),
                None => Outcome::Close,
            }),
            Self::Rescue(story, backup) => {
                let dialog = Dialog::new("Restore the latest backup?");
                let dialog = dialog.confirm("Restore").cancel("Start afresh");
                let text = format!("{story}\n\nParlour made a backup of your scores and rounds.");
                Some(match dialog.say(ctx, &text)? {
                    Answer::Confirm => Outcome::Edit(Edit::Restore(backup.clone())),
                    _ => Outcome::Close,
                })
            }
        }
    }

    /// Only the settings stay open once they have changed something.
    pub(super) fn after_edit(self, host: &Host) -> Option<Self> {
        match self {
            Self::Settings(settings) => Some(Self::Settings(settings.refreshed(host))),
            _ => None,
        }
    }
}

impl Edit {
    /// Makes the change, and returns what to say of it if it went well.
    pub(super) fn apply(self, services: &mut Services) -> Option<String> {
        let host = &mut services.host;
        let (title, cause) = match self {
            Self::Choose(name) => {
                let player = host.player_named(name);
                host.choose_player(&player);
                return Some(format!("{} is playing.", player.name));
            }
            Self::Remove(player) => {
                host.remove_player(player.id);
                return Some(format!("{} has been removed.", player.name));
            }
            Self::Rename(player, name) => {
                // With nobody chosen the current player is known only by the name Guest.
                if player.name == services.player {
                    host.choose_player(&player);
                }
                match host.rename_player(player.id, name.as_str()) {
                    Ok(_) => return Some(format!("{} is now {name}.", player.name)),
                    Err(cause) => ("The name was not changed", cause.to_string()),
                }
            }
            Self::Restore(path) => match host.restore(&path) {
                Ok(Restored { players, rounds, packs }) => {
                    let added = format!("New players: {players}, rounds: {rounds}, packs: {packs}");
                    return Some(format!("Restored. {added}."));
                }
                Err(cause) => ("Nothing was restored", cause.to_string()),
            },
        };
        services.tell(title, cause);
        None
    }
}

/// A strip along the foot of `whole` that says play is not being saved. Returns the room above it.
pub(super) fn not_saving(ui: &Ui, whole: Rect, cause: &StoreError) -> Rect {
    let notice = format!("Not being saved: {cause}. Play on; Parlour keeps trying.");
    let (brass, padding) = (Theme::of(ui).colours.brass, vec2(space::M, space::XS));
    let (line, bold) = (format!("{}  {notice}", icons::WARNING), font::bold(font::SMALL));
    let words = ui.painter().layout(line, bold, brass.ink, whole.width() - 2.0 * padding.x);
    let (above, strip) =
        whole.split_top_bottom_at_y(whole.bottom() - words.size().y - 2.0 * padding.y);
    ui.painter().rect_filled(strip, 0.0, brass.fill);
    ui.painter().galley(strip.center() - words.size() / 2.0, words, brass.ink);
    access::make_live(&access::cell(ui, strip, ui.id().with("not saving"), &notice));
    above
}
