//! Taking a file from the command line, or one dropped on the window, to its game.

use egui::Context;
use parlour_play::{sav, saved_game};

use super::{Shell, listing_of};
use crate::frame::{Listing, SAVES};
use crate::games::GAMES;
use crate::kit::{FileKind, FileRef};
use crate::lists;

impl Shell {
    pub(super) fn open_file(&mut self, ctx: &Context, file: &FileRef) {
        let name = file.name();
        let ends_in = |endings| FileKind { name: "", endings }.matches(&name);
        let owner = if SAVES.matches(&name) {
            match file.read(sav::LARGEST).and_then(|file| saved_game(&file)) {
                Ok(game) => listing_of(game),
                Err(cause) => return self.services.cannot_open(cause),
            }
        } else if lists::may_be_list(&name)
            && self.listing().is_some_and(|it| lists::takes_lists(it.kind))
        {
            self.listing()
        } else {
            GAMES.iter().copied().find(|game| ends_in(game.endings)).or(self.listing())
        };
        if owner.is_some() {
            self.hand_over(ctx, owner, file);
        } else if lists::may_be_list(&name) {
            self.with_home_lists(ctx, |lists, cx| lists.open_file(cx, None, file));
            ctx.request_repaint();
        } else {
            self.services.cannot_open(format!(
                "{name} is not a saved round (.sav), a Scrabble record (.gcg), or a list of words in \
                 a text file or a spreadsheet."
            ));
        }
    }

    /// Has a game open a file, going to it first if need be.
    fn hand_over(&mut self, ctx: &Context, game: Option<&'static Listing>, file: &FileRef) {
        if self.listing().map(|here| here.kind) != game.map(|game| game.kind) {
            self.go(ctx, game);
        }
        self.with_screen(ctx, |screen, cx| screen.open_file(cx, file));
        ctx.request_repaint();
    }
}
