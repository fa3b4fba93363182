//! Choosing a file to load a round from or save one to, and what is said of it.

use egui::Context;
use parlour_games::RoundId;
use parlour_play::{Action, File, sav};

use super::controller::{Controller, Next};
use super::screen::Frame;
use crate::context::Cx;
use crate::kit::{Answer, Chosen, Dialog, FileChooser, FileKind, FileRef};

/// Saved rounds, of any game.
pub(crate) const SAVES: FileKind = FileKind { name: "Saved games (.sav)", endings: &[sav::ENDING] };
/// The most remarks on a file that are shown.
const REMARKS: usize = 8;

/// What a file is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileAction {
    Load,
    Save { then_quit: bool },
    SavePast(RoundId),
}

impl FileAction {
    /// `name` is offered for a file to be saved.
    pub(super) fn chooser(self, kind: FileKind, name: &str) -> FileChooser {
        match self {
            Self::Load => FileChooser::open("Load Game (just for practice)", kind),
            Self::Save { .. } | Self::SavePast(_) => FileChooser::save("Save Game", kind, name),
        }
    }
}

impl<C: Controller> Frame<C> {
    pub(super) fn choose_file(&mut self, action: FileAction) {
        self.chooser = Some((action, action.chooser(C::FILES, self.game.game().key())));
    }

    pub(super) fn show_chooser(&mut self, cx: &mut Cx<'_>) {
        let Some((action, chooser)) = &mut self.chooser else { return };
        let (action, Some(chosen)) = (*action, chooser.show(cx.egui)) else { return };
        self.chooser = None;
        match (chosen, action) {
            (Chosen::Cancelled, _) => {}
            (Chosen::File(file), FileAction::Load) => self.load(cx, &file),
            (Chosen::File(file), FileAction::Save { then_quit }) => {
                let name = file.name();
                self.saving = Some((file, then_quit));
                self.follow(cx, Next::Act(Action::Save(name)));
            }
            (Chosen::File(file), FileAction::SavePast(round)) => {
                let name = file.name();
                self.saving = Some((file, false));
                self.follow(cx, Next::Act(Action::SavePast(round, name)));
            }
        }
    }

    pub(super) fn load(&mut self, cx: &mut Cx<'_>, file: &FileRef) {
        let players = Vec::from_iter(self.listing.solo.then(|| cx.host.current_player()));
        match file.read(sav::LARGEST) {
            Ok(file) => self.follow(cx, Next::Act(Action::Load(file, players))),
            Err(cause) => cx.cannot_open(cause),
        }
    }

    pub(super) fn write(&mut self, cx: &mut Cx<'_>, saved: &File) {
        let Some((file, then_quit)) = self.saving.take() else { return };
        match file.write(&saved.bytes) {
            Ok(()) if then_quit => cx.quit_now(),
            Ok(()) => cx.toast(format!("Saved as {}", saved.name)),
            Err(cause) => cx.cannot_save(cause),
        }
    }
}

pub(super) fn tell_remarks(cx: &mut Cx<'_>, remarks: &[(usize, String)]) {
    let more = remarks.get(REMARKS..).filter(|more| !more.is_empty());
    let more = more.map(|more| format!("And {} more, which “parlour check” lists.", more.len()));
    let told = remarks.iter().take(REMARKS).map(|(line, text)| format!("At line {line}: {text}."));
    if !remarks.is_empty() {
        cx.tell("About this file", told.chain(more).collect::<Vec<_>>().join("\n\n"));
    }
}

/// [`Answer::Other`] is to save first.
pub(super) fn ask_to_quit(ctx: &Context, in_progress: bool) -> Option<Answer> {
    let dialog = Dialog::new("Quit Parlour?").confirm("Quit").cancel("Cancel");
    if in_progress {
        let offer = "This round will be here when you come back. You can also save it to a file.";
        dialog.other("Save and quit").say(ctx, offer)
    } else {
        dialog.say(ctx, "Your scores are kept.")
    }
}
