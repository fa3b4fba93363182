//! The system's own file dialog, on Windows and macOS.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::{Arc, OnceLock};
use std::task::{self, Poll, Wake, Waker};

use egui::Context;
use parlour_ui::kit::{Answer, ChooserDialog, Chosen, Dialog, FileRequest};
use rfd::{AsyncFileDialog, FileHandle};

use super::typed::{self, Target};
use super::{Question, chosen};

/// A dialog that belongs to the main window, with nothing else set.
static BLANK: OnceLock<AsyncFileDialog> = OnceLock::new();

/// Has files chosen in the system's dialog from now on, over this window.
pub(crate) fn attach(window: &eframe::CreationContext<'_>) {
    BLANK.get_or_init(|| AsyncFileDialog::new().set_parent(window));
}

/// The dialog runs beside the window, which goes on drawing.
pub(crate) struct NativeChooser {
    request: FileRequest,
    step: Step,
}

enum Step {
    Choosing(Pin<Box<dyn Future<Output = Option<FileHandle>>>>),
    /// The ending was added after the dialog closed, and there is a file of that name.
    Overwriting(PathBuf),
}

impl NativeChooser {
    /// There is none without a real window, as in tests.
    pub(crate) fn new(request: &FileRequest) -> Option<Self> {
        let FileRequest { title, kind, saves, suggested } = request;
        let dialog = BLANK.get()?.clone().set_title(title).add_filter(kind.name, kind.endings);
        let step = Step::Choosing(if *saves {
            Box::pin(dialog.set_file_name(suggested).save_file())
        } else {
            Box::pin(dialog.pick_file())
        });
        Some(Self { request: request.clone(), step })
    }

    fn take(&mut self, ctx: &Context, path: PathBuf) -> Option<Chosen> {
        ctx.request_repaint();
        match typed::to_save(path.clone(), self.request.kind) {
            Ok(Target::File(whole)) if self.request.saves && whole != path => {
                self.step = Step::Overwriting(whole);
                None
            }
            Ok(Target::NewFile(whole)) if self.request.saves => Some(chosen(ctx, whole)),
            _ => Some(chosen(ctx, path)),
        }
    }
}

impl ChooserDialog for NativeChooser {
    fn show(&mut self, ctx: &Context) -> Option<Chosen> {
        match &mut self.step {
            Step::Choosing(choice) => {
                Dialog::new(&self.request.title).say(ctx, "Choose the file in the other window.");
                let waker = Waker::from(Arc::new(Repaint(ctx.clone())));
                match choice.as_mut().poll(&mut task::Context::from_waker(&waker)) {
                    Poll::Pending => None,
                    Poll::Ready(Some(file)) => self.take(ctx, file.path().to_owned()),
                    Poll::Ready(None) => {
                        ctx.request_repaint();
                        Some(Chosen::Cancelled)
                    }
                }
            }
            Step::Overwriting(path) => Some(match Question::Overwrite(path.clone()).show(ctx)? {
                Answer::Confirm => chosen(ctx, path.clone()),
                _ => Chosen::Cancelled,
            }),
        }
    }
}

struct Repaint(Context);

impl Wake for Repaint {
    fn wake(self: Arc<Self>) {
        self.0.request_repaint_of(egui::ViewportId::ROOT);
    }
}
