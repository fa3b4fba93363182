//! Entering a friend's code, and making one.

use egui::{Context, RichText, Ui};
use parlour_play::class::link::{self, Link, SharedWord};
use parlour_play::dictionary;
use parlour_play::wordle::{Code, Source};

use super::intent::{FriendPage, Intent};
use crate::kit::{self, Answer, Dialog, Switch, TextField, icons, text};
use crate::theme::{Theme, font};

/// Both pages are this tall, so the tabs stay under the pointer.
const PAGE_HEIGHT: f32 = 250.0;

pub(super) struct Friend {
    page: FriendPage,
    code: String,
    word: String,
    hard: bool,
    problem: Option<String>,
}

impl Friend {
    /// Opens at `page`. The code of a round that is `over` is ready to be copied.
    pub(super) fn new(page: FriendPage, over: Option<Code>) -> Self {
        let (word, hard) = over.map(|code| (code.word.to_string(), code.hard)).unwrap_or_default();
        Self { page, code: String::new(), word, hard, problem: None }
    }

    pub(super) fn show(&mut self, ctx: &Context) -> Option<Intent> {
        let page = self.page;
        let confirm = if page == FriendPage::Enter { "Play" } else { "Copy code" };
        let dialog = Dialog::new("Play with a friend").confirm(confirm).cancel("Close");
        let dialog = if page == FriendPage::Make { dialog.other("As a link") } else { dialog };
        let intent = match (dialog.show(ctx, |ui| self.pages(ui))?, page) {
            (Answer::Cancel, _) => Ok(Intent::ClosePanel),
            (_, FriendPage::Enter) => self.entered().map(|code| Intent::Start(Source::Code(code))),
            (Answer::Confirm, _) => self.made().map(|code| Intent::CopyCode(code.to_string())),
            (Answer::Other, _) => {
                self.made().map(|Code { word, hard }| Intent::Share(SharedWord { word, hard }))
            }
        };
        intent.map_err(|problem| self.problem = Some(problem)).ok()
    }

    fn pages(&mut self, ui: &mut Ui) {
        ui.set_min_height(PAGE_HEIGHT.min(Dialog::body_height(ui)));
        let pages = [(FriendPage::Enter, "Enter a code"), (FriendPage::Make, "Make a code")];
        let turned = kit::tabs(ui, &mut self.page, &pages);
        let field = match self.page {
            FriendPage::Enter => {
                text::soft(
                    ui,
                    "A code gives you a word that a friend chose. This round will be just for \
                     practice.",
                );
                TextField::new("Code", &mut self.code).hint("Such as 7K2M-Q9XA")
            }
            FriendPage::Make => {
                text::soft(ui, "Give the code to a friend. They play this word without seeing it.");
                TextField::new("Word", &mut self.word).hint("A word of 4 to 8 letters")
            }
        };
        if field.autofocus().show(ui).response.changed() || turned {
            self.problem = None;
        }
        if let Some(problem) = &self.problem {
            text::problem(ui, problem);
        }
        if self.page == FriendPage::Make {
            ui.add(Switch::new("In hard mode", &mut self.hard));
            if let Ok(code) = self.made() {
                show_code(ui, &code);
            }
        }
    }

    fn entered(&self) -> Result<Code, String> {
        if self.code.trim().is_empty() {
            return Err("Type or paste the code first.".to_owned());
        }
        if !link::is_link(&self.code) {
            return self.code.parse::<Code>().map_err(|cause| cause.to_string());
        }
        match self.code.parse::<Link>().map_err(|cause| cause.to_string())? {
            Link::Word(SharedWord { word, hard }) => Ok(Code { word, hard }),
            _ => Err("That is not a Wordle word. Use Open a Link on the home screen.".to_owned()),
        }
    }

    fn made(&self) -> Result<Code, String> {
        Code::of_typed(&self.word, self.hard).map_err(|cause| cause.to_string())
    }
}

fn show_code(ui: &mut Ui, code: &Code) {
    let colours = Theme::of(ui).colours;
    let figures = RichText::new(code.to_string()).font(font::bold(font::TITLE));
    ui.vertical_centered(|ui| ui.label(figures.color(colours.accent.fill)));
    if !dictionary::counts(&code.word.to_string()) {
        text::with_icon(ui, icons::WARNING, "That is not in the dictionary.", colours.warn);
    }
}
