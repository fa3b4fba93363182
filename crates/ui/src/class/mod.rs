//! The dialogs for a class and for links, which the shell lays over any screen.
//!
//! A teacher shares a list, pastes the hand-ins and reads the results. A pupil is invited by the
//! link, plays a run in the frame, and hands it in.

mod grid;
mod invitation;
mod paste;
mod pupils;
mod results;
mod share;
mod strays;

use egui::Context;
use parlour_play::class::Collection;

pub(crate) use self::invitation::{Accepted, Invitation};
use self::paste::Paste;
use self::results::Results;
use self::share::Share;
use self::strays::Strays;
use crate::context::{ClassRequest, Services};

/// The one that is open.
pub(crate) enum ClassDialog {
    Share(Share),
    Results(Results),
    Paste(Paste),
    Strays(Strays),
    Invitation(Invitation),
}

/// How it was left.
pub(crate) enum Left {
    Closed,
    /// With a text that should hold links.
    Pasted(String),
    Accepted(Box<Accepted>),
}

impl ClassDialog {
    /// None if its list has gone, or there is nothing to hand in.
    pub(crate) fn open(ctx: &Context, services: &mut Services, what: ClassRequest) -> Option<Self> {
        let host = &mut services.host;
        Some(match what {
            ClassRequest::ShareList(name, game) => {
                Self::Share(Share::list(ctx, host, host.word_list(&name)?, game))
            }
            ClassRequest::ShareWord(word) => Self::Share(Share::word(ctx, host, word)),
            ClassRequest::ShareGame(game) => Self::Share(Share::game(ctx, host, game)),
            ClassRequest::HandIn(list) => {
                let player = host.current_player();
                Self::Share(Share::hand_in(ctx, host, host.hand_in(&player, &list)?))
            }
            ClassRequest::Results(name) => Self::Results(Results::of(host, host.word_list(&name)?)),
            ClassRequest::OpenLink => Self::Paste(Paste::link()),
        })
    }

    /// Counts hand-ins, asking first about any that fit no pupil. `list` is the one on view.
    pub(crate) fn collect(
        services: &mut Services,
        collection: Collection,
        list: Option<String>,
    ) -> Option<Self> {
        if collection.strays.is_empty() {
            return Results::after(services, collection, list).map(Self::Results);
        }
        Some(Self::Strays(Strays { collection, pupils: services.host.pupils(), list }))
    }

    /// The name of the list whose results are on view.
    pub(crate) fn list(&self) -> Option<String> {
        let Self::Results(results) = self else { return None };
        Some(results.list.name.clone())
    }

    /// Whether a link that is pasted now is to be opened. Elsewhere it is text for a field.
    pub(crate) fn opens_pasted_links(&self) -> bool {
        !matches!(self, Self::Share(_) | Self::Strays(_) | Self::Paste(_))
    }

    /// Shows it, and answers as it is left.
    pub(crate) fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Left> {
        match self {
            Self::Share(share) => share.show(ctx, services).then_some(Left::Closed),
            Self::Results(results) => results.show(ctx, services),
            Self::Paste(paste) => paste.show(ctx),
            Self::Invitation(invitation) => invitation.show(ctx),
            Self::Strays(strays) => {
                let mut collection = Collection::default();
                if strays.show(ctx)? {
                    collection = std::mem::take(&mut strays.collection);
                }
                let Some(results) = Results::after(services, collection, strays.list.take()) else {
                    return Some(Left::Closed);
                };
                *self = Self::Results(results);
                None
            }
        }
    }
}
