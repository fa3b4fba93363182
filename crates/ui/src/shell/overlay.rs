//! What the shell lays over a screen.

use egui::{Context, Rect, Ui, vec2};
use parlour_play::connect_four::Arrival;
use parlour_play::{Host, StoreError};

use super::edit::Edit;
use super::help;
use super::player_page::PlayerPage;
use super::player_picker::{Choice, PlayerPicker};
use super::quit::QuitQuestion;
use super::settings::Settings;
use crate::class::{Accepted, ClassDialog, Left};
use crate::context::Services;
use crate::frame::Listing;
use crate::kit::{Answer, Dialog, access, icons};
use crate::theme::{Theme, font, space};

pub(super) enum Overlay {
    Help,
    About,
    Settings(Settings),
    Picker(PlayerPicker),
    Player(PlayerPage),
    Class(Box<ClassDialog>),
    /// A game's link, which is taken only if the player agrees.
    GameLink(Box<Arrival>),
    /// What became of a damaged database, of which there is a backup to offer.
    Rescue(String),
    Quit(QuitQuestion),
}

pub(super) enum Outcome {
    Close,
    Edit(Edit),
    /// The current player's history in this game.
    History(&'static Listing),
    OpenLink(String),
    Accept(Box<Accepted>),
    TakeGame(Box<Arrival>),
    Quit,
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
            Self::Settings(settings) => {
                Some(settings.show(ctx, services)?.map_or(Outcome::Close, Outcome::Edit))
            }
            Self::Picker(picker) => match picker.show(ctx, &services.player)? {
                Choice::Play(name) => Some(Outcome::Edit(Edit::Choose(name))),
                Choice::Cancel => Some(Outcome::Close),
                Choice::MyPage => {
                    services.show_player_page();
                    None
                }
            },
            Self::Player(page) => {
                Some(page.show(ctx, &services.player)?.map_or(Outcome::Close, Outcome::History))
            }
            Self::Class(dialog) => Some(match dialog.show(ctx, services)? {
                Left::Closed => Outcome::Close,
                Left::Pasted(text) => Outcome::OpenLink(text),
                Left::Accepted(accepted) => Outcome::Accept(accepted),
            }),
            Self::GameLink(arrival) => {
                let dialog = Dialog::new(arrival.title()).destroy("Take it").cancel("Leave it");
                Some(match dialog.say(ctx, &arrival.to_string())? {
                    Answer::Confirm => Outcome::TakeGame(arrival.clone()),
                    _ => Outcome::Close,
                })
            }
            Self::Quit(question) => {
                Some(if question.show(ctx, services)? { Outcome::Quit } else { Outcome::Close })
            }
            Self::Rescue(story) => {
                let dialog = Dialog::new("Restore the latest backup?");
                let dialog = dialog.confirm("Restore").cancel("Not now");
                let text = format!(
                    "{story}\n\nIt holds your players, scores and rounds. You can also restore it later, in Settings."
                );
                Some(match dialog.say(ctx, &text)? {
                    Answer::Confirm => Outcome::Edit(Edit::RestoreOffered),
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
    access::make_live(&access::cell(ui, strip, ui.scope_id().with("not saving"), &notice));
    above
}
