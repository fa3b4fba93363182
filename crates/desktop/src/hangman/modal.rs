//! The dialogs and file choosers of both games. One is open at a time.

use std::path::PathBuf;

use egui::Context;
use parlour_games::GameKind;
use parlour_games::hangman::Phrase;
use parlour_host::hangman::Source;

use super::hide::Hide;
use crate::kit::{Answer, Chosen, Dialog, FileChooser};
use crate::shell::{LOADING, SAVES};

pub(super) enum Modal {
    /// The whole word, which this is, was guessed.
    Guessed(Phrase),
    Hide(Hide, GameKind),
    Save {
        chooser: Box<FileChooser>,
        then_quit: bool,
    },
    Open(Box<FileChooser>),
    Exit {
        in_progress: bool,
    },
}

/// What a [`Modal`] came to.
pub(super) enum Reply {
    Nothing,
    Then(Box<Modal>),
    Deal(Source),
    Save { path: PathBuf, then_quit: bool },
    Open(PathBuf),
    Quit,
}

impl Modal {
    pub(super) fn save(then_quit: bool) -> Self {
        let chooser = Box::new(FileChooser::save("Save Game", SAVES, "hangman"));
        Self::Save { chooser, then_quit }
    }

    pub(super) fn load() -> Self {
        Self::Open(Box::new(FileChooser::open(LOADING, SAVES)))
    }

    /// Draws it, and answers once the player has.
    pub(super) fn show(&mut self, ctx: &Context) -> Option<Reply> {
        Some(match self {
            Self::Guessed(word) => {
                let praise = format!("You guessed the whole word, and won: “{word}”");
                Dialog::new("That’s right!").confirm("OK").say(ctx, &praise)?;
                Reply::Nothing
            }
            Self::Hide(hide, game) => {
                hide.show(ctx, *game == GameKind::TimedHangman)?.map_or(Reply::Nothing, Reply::Deal)
            }
            Self::Save { chooser, then_quit } => match chooser.show(ctx)? {
                Chosen::File(path) => Reply::Save { path, then_quit: *then_quit },
                Chosen::Cancelled => Reply::Nothing,
            },
            Self::Open(chooser) => match chooser.show(ctx)? {
                Chosen::File(path) => Reply::Open(path),
                Chosen::Cancelled => Reply::Nothing,
            },
            Self::Exit { in_progress } => match ask_to_exit(ctx, *in_progress)? {
                Answer::Confirm => Reply::Quit,
                Answer::Other => Reply::Then(Box::new(Self::save(true))),
                Answer::Cancel => Reply::Nothing,
            },
        })
    }
}

fn ask_to_exit(ctx: &Context, in_progress: bool) -> Option<Answer> {
    let dialog = Dialog::new("Quit Parlour?").confirm("Quit").cancel("Cancel");
    if in_progress {
        let offer = "This round will be here when you come back. You can also save it to a file.";
        dialog.other("Save and quit").say(ctx, offer)
    } else {
        dialog.say(ctx, "Your scores are kept.")
    }
}
