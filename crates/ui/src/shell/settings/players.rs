//! Renaming and removing players.

use egui::{Context, Label, RichText, Separator, Ui};
use parlour_games::{NameError, Player, PlayerName};

use crate::kit::{self, Answer, Button, Chip, Dialog, TextField, Tone, icons, layout, text};
use crate::shell::edit::Edit;
use crate::theme::font;

/// The room that a name leaves for its chip and its buttons.
const BESIDE_NAME: f32 = 188.0;

/// What asks before a player is changed.
pub(super) enum PlayerDialog {
    Rename {
        player: Player,
        typed: String,
        problem: Option<NameError>,
    },
    /// `shared` tells of the games that others would lose.
    Remove {
        player: Player,
        shared: Vec<String>,
    },
}

pub(super) fn page(ui: &mut Ui, players: &[Player], current: &PlayerName) -> Option<PlayerDialog> {
    if players.is_empty() {
        kit::empty_state(ui, icons::USERS, "No players yet", "Whoever plays is listed here.");
    }
    let mut dialog = None;
    for player in players {
        let name = &player.name;
        let (rename, remove) = (format!("Rename {name}"), format!("Remove {name}"));
        layout::row(ui, |ui| {
            ui.scope(|ui| {
                ui.set_max_width(ui.available_width() - BESIDE_NAME);
                ui.add(
                    Label::new(RichText::new(name.as_str()).font(font::bold(font::BODY))).wrap(),
                );
            });
            if name == current {
                ui.add(Chip::new("Playing").tone(Tone::Accent));
            }
            layout::right_row(ui, "buttons", |ui| {
                if Button::icon_only(icons::PENCIL_SIMPLE, &rename).clicked(ui) {
                    let (player, typed) = (player.clone(), name.to_string());
                    dialog = Some(PlayerDialog::Rename { player, typed, problem: None });
                }
                if Button::icon_only(icons::TRASH, &remove).clicked(ui) {
                    dialog =
                        Some(PlayerDialog::Remove { player: player.clone(), shared: Vec::new() });
                }
            });
        });
        ui.add(Separator::default().spacing(0.0));
    }
    dialog
}

impl PlayerDialog {
    /// Asks. Once that is answered, gives the change to make, if there is one.
    pub(super) fn show(
        &mut self,
        ctx: &Context,
        check_name: impl Fn(&Player, &str) -> Result<PlayerName, NameError>,
    ) -> Option<Option<Edit>> {
        match self {
            Self::Remove { player, shared } => {
                let warning = format!(
                    "{} will be removed, with all their scores and rounds. Only a backup can bring them back.",
                    player.name
                );
                let dialog = Dialog::new("Remove this player?").destroy("Remove").cancel("Cancel");
                let answer = dialog.say(ctx, &[&[warning], &shared[..]].concat().join("\n\n"))?;
                Some((answer == Answer::Confirm).then(|| Edit::Remove(player.clone())))
            }
            Self::Rename { player, typed, problem } => {
                let dialog = Dialog::new("Rename this player?").confirm("Rename").cancel("Cancel");
                let answer = dialog.show(ctx, |ui| {
                    text::soft(ui, &format!("{} keeps every score and round.", player.name));
                    let field = TextField::new("New name", typed).limit(PlayerName::LONGEST);
                    if field.autofocus().show(ui).response.changed() {
                        *problem = None;
                    }
                    if let Some(problem) = problem {
                        text::problem(ui, &problem.to_string());
                    }
                })?;
                if answer != Answer::Confirm {
                    return Some(None);
                }
                let name = check_name(player, typed);
                *problem = name.clone().err();
                name.ok().map(|name| Some(Edit::Rename(player.clone(), name)))
            }
        }
    }
}
