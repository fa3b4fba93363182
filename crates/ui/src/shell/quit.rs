//! Quitting, and asking first where that would lose something.

use egui::{Context, ViewportCommand, ViewportId};

use super::overlay::Overlay;
use super::{Shell, backup};
use crate::context::Services;
use crate::kit::{self, Answer, Chosen, Dialog, FileChooser, FileKind};
use crate::lists::Unkept;

const LISTS: FileKind = FileKind { name: "Text files (.txt)", endings: &["txt"] };

impl Shell {
    /// Quits, unless something would be lost or the screen has something to ask first.
    pub fn ask_to_quit(&mut self, ctx: &Context) {
        if self.has_quit {
            return;
        }
        // An idle window learns of a loss only in the frame that closes it.
        if self.has_news {
            return come_forward(ctx);
        }
        let loses_play = kit::system(ctx).can_quit() && self.services.host.storage().has_unsaved();
        let (play, list) = (loses_play.then_some(Unsaved::Play), self.typed_list());
        let list = list.map(Unsaved::List);
        self.overlay =
            QuitQuestion::about(play.into_iter().chain(list).collect()).map(Overlay::Quit);
        if self.overlay.is_none()
            && self.with_screen(ctx, |screen, cx| screen.may_quit(cx)).unwrap_or(true)
        {
            return self.quit(ctx);
        }
        self.services.messages.clear();
        come_forward(ctx);
    }

    pub(super) fn quit(&mut self, ctx: &Context) {
        if self.typed_list().is_some() {
            self.services.host.set_setting(&Unkept::default());
        }
        self.go(ctx, None);
        self.overlay = None;
        if kit::system(ctx).can_quit() {
            self.has_quit = true;
            ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Close);
        }
    }
}

fn come_forward(ctx: &Context) {
    ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Minimized(false));
    ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Focus);
}

/// Something that is nowhere but in memory.
enum Unsaved {
    /// The text of a word list that is being typed.
    List(String),
    /// Play that the disk has not taken.
    Play,
}

/// The questions still to ask, the next one last.
pub(super) struct QuitQuestion {
    unsaved: Vec<Unsaved>,
    chooser: Option<FileChooser>,
}

impl QuitQuestion {
    fn about(unsaved: Vec<Unsaved>) -> Option<Self> {
        (!unsaved.is_empty()).then_some(Self { unsaved, chooser: None })
    }

    /// Shows it, and says in the end whether to quit.
    pub(super) fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<bool> {
        let Some(unsaved) = self.unsaved.last() else { return Some(true) };
        let is_settled = match &mut self.chooser {
            None => match ask(ctx, unsaved)? {
                Answer::Cancel => return Some(false),
                Answer::Confirm => true,
                Answer::Other => {
                    self.chooser = Some(match unsaved {
                        Unsaved::List(_) => FileChooser::save("Save the list", LISTS, "my list"),
                        Unsaved::Play => backup::chooser(services),
                    });
                    return None;
                }
            },
            Some(chooser) => match (chooser.show(ctx)?, unsaved) {
                (Chosen::Cancelled, _) => false,
                (Chosen::File(file), Unsaved::Play) => backup::write(services, &file),
                (Chosen::File(file), Unsaved::List(text)) => {
                    file.write(text.as_bytes()).map_err(|cause| services.cannot_save(cause)).is_ok()
                }
            },
        };
        self.chooser = None;
        self.unsaved.pop_if(|_| is_settled);
        self.unsaved.is_empty().then_some(true)
    }
}

fn ask(ctx: &Context, unsaved: &Unsaved) -> Option<Answer> {
    let (title, text) = match unsaved {
        Unsaved::List(_) => (
            "Your list has not been kept",
            "If you quit now, what you typed will be lost. You can save it as a file first.",
        ),
        Unsaved::Play => (
            "Your games have not been saved",
            "If you quit now, they will be lost. You can save them somewhere else, such as a \
             memory stick, and bring them back later with Restore in the settings.",
        ),
    };
    Dialog::new(title)
        .destroy("Quit anyway")
        .other("Save elsewhere…")
        .cancel("Cancel")
        .say(ctx, text)
}
