//! Asking before quitting would lose something.

use egui::Context;

use super::backup;
use crate::context::Services;
use crate::kit::{Answer, Chosen, Dialog, FileChooser, FileKind};

const LISTS: FileKind = FileKind { name: "Text files (.txt)", endings: &["txt"] };

/// Something that is nowhere but in memory.
pub(super) enum Unsaved {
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
    pub(super) fn about(unsaved: Vec<Unsaved>) -> Option<Self> {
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
