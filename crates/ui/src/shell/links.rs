//! Opening links: from a browser's address, the command line, or the clipboard.

use egui::{Context, Event};
use parlour_games::GameKind;
use parlour_play::class::link::{self, SharedWord};
use parlour_play::class::{Link, read_link};
use parlour_play::connect_four::{Arrival, LinkStanding};

use super::overlay::Overlay;
use super::{Shell, listing_of};
use crate::class::{Accepted, ClassDialog, Invitation};
use crate::context::ClassRequest;
use crate::lists::Choice;

const REFUSED: &str = "The link cannot be opened";

impl Shell {
    /// Opens the link or code in `text`, which may be a whole address, or counts all the hand-ins
    /// in it. Whatever is wrong with it is told to the player, and changes nothing.
    pub fn open_link(&mut self, ctx: &Context, text: &str) {
        ctx.request_repaint();
        let is_hand_in = |(_, link): &(usize, _)| matches!(link, Ok(Link::HandIn(_)));
        let opened = link::find_all(text).and_then(|links| {
            // A reply with a broken hand-in may also quote the list's own link, which is not meant.
            let list = self.class_dialog().and_then(ClassDialog::list);
            let is_mixed = links.len() > 1 && links.iter().any(|(_, link)| link.is_err());
            if links.iter().any(is_hand_in) || is_mixed || list.is_some() && !links.is_empty() {
                let collection = self.services.host.find_hand_ins(text)?;
                let dialog = ClassDialog::collect(&mut self.services, collection, list);
                self.show_class_dialog(dialog);
                return Ok(());
            }
            match read_link(text)? {
                _ if self.typed_list().is_some() => self.services.tell(
                    REFUSED,
                    "You are typing a word list. Keep it or close it, then open the link again.",
                ),
                Link::List(shared) => {
                    let invitation = Invitation::new(&self.services.host, shared);
                    self.show_class_dialog(Some(ClassDialog::Invitation(invitation)));
                }
                Link::Word(word) => self.play_word(ctx, word),
                Link::Game(shared) => match self.services.host.game_arrival(shared) {
                    arrival if arrival.standing == LinkStanding::Ahead => {
                        self.overlay = Some(Overlay::GameLink(Box::new(arrival)));
                    }
                    arrival => self.take_game(ctx, arrival),
                },
                Link::HandIn(_) => {}
            }
            Ok(())
        });
        if let Err(cause) = opened {
            self.services.tell(REFUSED, cause);
        }
    }

    /// Opens a link that is pasted anywhere, before a field or the word lists can take it for text.
    pub(super) fn take_pasted_link(&mut self, ctx: &Context) {
        if !self.class_dialog().is_none_or(ClassDialog::opens_pasted_links) {
            return;
        }
        let is_link =
            |event: &mut Event| matches!(event, Event::Paste(text) if link::has_code(text));
        let pasted: Vec<Event> = ctx.input_mut(|it| it.events.extract_if(.., is_link).collect());
        for event in pasted {
            if let Event::Paste(text) = event {
                self.open_link(ctx, &text);
            }
        }
    }

    pub(super) fn open_class_dialog(&mut self, ctx: &Context, what: ClassRequest) {
        let dialog = ClassDialog::open(ctx, &mut self.services, what);
        self.show_class_dialog(dialog);
    }

    /// Keeps a link's list, and has the player who was named play it.
    pub(super) fn accept(&mut self, ctx: &Context, accepted: &Accepted) {
        let Accepted { shared, player, if_changed } = accepted;
        self.overlay = None;
        let list = match self.services.host.receive(shared, *if_changed) {
            Ok(list) => list,
            Err(cause) => return self.services.tell(REFUSED, cause),
        };
        self.go(ctx, None);
        let (host, game) = (&mut self.services.host, shared.rules.game());
        let player = host.player_named(player.clone());
        host.choose_player(&player);
        host.take_up(&list, shared.rules);
        self.go(ctx, listing_of(game));
        let choice = Choice { list: Some(list.name), play: Some(game) };
        self.with_screen(ctx, |screen, cx| screen.choose_list(cx, choice));
    }

    /// Opens a link's game, with the moves that it adds. If it adds none, the player is told why.
    pub(super) fn take_game(&mut self, ctx: &Context, arrival: Arrival) {
        self.overlay = None;
        self.go(ctx, None);
        if !arrival.adds_moves() {
            self.services.tell(arrival.title(), &arrival);
        }
        match self.services.host.receive_game(arrival) {
            Ok(round) => {
                self.go(ctx, listing_of(GameKind::ConnectFour));
                self.with_screen(ctx, |screen, cx| screen.open_round(cx, round));
            }
            Err(cause) => self.services.tell(REFUSED, cause),
        }
    }

    fn play_word(&mut self, ctx: &Context, word: SharedWord) {
        self.overlay = None;
        self.go(ctx, listing_of(GameKind::Wordle));
        self.with_screen(ctx, |screen, cx| screen.play_word(cx, word));
    }

    fn class_dialog(&self) -> Option<&ClassDialog> {
        let Some(Overlay::Class(dialog)) = &self.overlay else { return None };
        Some(dialog)
    }

    fn show_class_dialog(&mut self, dialog: Option<ClassDialog>) {
        self.overlay = dialog.map(|dialog| Overlay::Class(Box::new(dialog)));
    }
}
