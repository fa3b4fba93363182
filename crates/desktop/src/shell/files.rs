//! Taking a file from the command line, or one dropped on the window, to its game.

use std::path::Path;

use egui::Context;
use parlour_host::{Save, sav};

use super::overlay::Overlay;
use super::{Listing, Shell, listing_of};
use crate::games::GAMES;
use crate::kit::FileKind;
use crate::packs;

/// Saved rounds, of any game.
pub(crate) const SAVES: FileKind = FileKind { name: "Saved games (.sav)", endings: &[sav::ENDING] };
/// The title of a chooser that loads a round.
pub(crate) const LOADING: &str = "Load Game (as practice, not ranked)";

impl Shell {
    pub(super) fn open_file(&mut self, ctx: &Context, path: &Path) {
        let ends_in = |endings| FileKind { name: "", endings }.matches(path);
        let owner = if SAVES.matches(path) {
            match Save::read(path) {
                Ok(save) => listing_of(save.game()),
                Err(cause) => return self.services.cannot_open(cause),
            }
        } else if packs::may_be_list(path) && self.listing().is_some_and(packs::takes_lists) {
            self.listing()
        } else {
            GAMES.iter().copied().find(|game| ends_in(game.endings)).or(self.listing())
        };
        if owner.is_some() {
            self.hand_over(ctx, owner, path);
        } else if packs::may_be_list(path) {
            self.overlay = Some(Overlay::WhichGame(path.to_owned()));
            ctx.request_repaint();
        } else {
            self.services.cannot_open(format!(
                "{} is not a saved round (.sav), a Scrabble record (.gcg), or a list of words in \
                 a text file or a spreadsheet.",
                path.display()
            ));
        }
    }

    /// Has a game open a file, going to it first if need be.
    pub(super) fn hand_over(&mut self, ctx: &Context, game: Option<&'static Listing>, path: &Path) {
        if self.listing().map(|here| here.kind) != game.map(|game| game.kind) {
            self.go(ctx, game);
        }
        self.with_screen(ctx, |screen, cx| screen.open_file(cx, path));
        ctx.request_repaint();
    }
}
