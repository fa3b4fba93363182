//! How the class has done with a list.

use egui::{Context, Ui};
use parlour_formats::lists::export;
use parlour_play::class::{ClassReport, Collected, Collection, WordSummary};
use parlour_play::lists::WordList;
use parlour_play::{Host, counted};

use super::paste::Paste;
use super::pupils::Pupils;
use super::{Left, grid};
use crate::context::Services;
use crate::kit::{self, Answer, Button, Chosen, Dialog, FileChooser, FileKind, icons, text};
use crate::lists::file_name;
use crate::theme::{Theme, space};

const CSV: FileKind = FileKind { name: "For a spreadsheet (.csv)", endings: &["csv"] };
const LEAST_WIDTH: f32 = 720.0;
const PROBLEMS_SHOWN: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Pupils,
    Words,
}

/// A dialog that the results wait on.
enum Step {
    Names(Pupils),
    HandIns(Paste),
    Export(FileChooser),
}

pub(crate) struct Results {
    pub(super) list: WordList,
    report: ClassReport,
    page: Page,
    /// The first of the words that the grid has room for.
    first_word: usize,
    /// What the latest hand-ins came to.
    news: Option<String>,
    step: Option<Step>,
}

impl Results {
    pub(super) fn of(host: &Host, list: WordList) -> Self {
        let report = host.class_report(&list);
        Self { list, report, page: Page::Pupils, first_word: 0, news: None, step: None }
    }

    /// Counts hand-ins, and opens the results that they are for: by choice, those of `list`.
    pub(super) fn after(
        services: &mut Services,
        collection: Collection,
        list: Option<String>,
    ) -> Option<Self> {
        let collected = services.host.collect(collection);
        let Collected { problems, lists, .. } = &collected;
        if !problems.is_empty() {
            let more = problems.len().checked_sub(PROBLEMS_SHOWN).filter(|&more| more > 0);
            let lines = problems.iter().take(PROBLEMS_SHOWN).cloned();
            let lines: Vec<_> = lines.chain(more.map(|more| format!("And {more} more."))).collect();
            services.tell("Some hand-ins were not counted", lines.join("\n\n"));
        }
        let list = list.filter(|list| lists.is_empty() || lists.contains(list));
        let list = services.host.word_list(list.as_ref().or(lists.first())?)?;
        let news = match &lists[..] {
            [] | [_] => collected.to_string(),
            several => format!("{collected} They are for {}.", several.join(", ")),
        };
        services.announce(&news);
        Some(Self { news: Some(news), ..Self::of(&services.host, list) })
    }

    pub(super) fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Left> {
        match &mut self.step {
            None => return self.show_report(ctx, &services.host),
            Some(Step::Names(pupils)) => {
                if let Some(size) = pupils.show(ctx, &mut services.host)? {
                    services.toast(format_args!("Your class has {}.", counted(size, "pupil")));
                    *self = Self::of(&services.host, self.list.clone());
                }
            }
            Some(Step::HandIns(paste)) => {
                if let pasted @ Left::Pasted(_) = paste.show(ctx)? {
                    return Some(pasted);
                }
            }
            Some(Step::Export(chooser)) => {
                if let Chosen::File(file) = chooser.show(ctx)? {
                    match file.write(&export::for_spreadsheet(&self.report.grid_csv())) {
                        Ok(()) => services.toast("The results are exported."),
                        Err(cause) => services.cannot_save(cause),
                    }
                }
            }
        }
        self.step = None;
        None
    }

    fn show_report(&mut self, ctx: &Context, host: &Host) -> Option<Left> {
        let width = grid::width(&self.report).max(LEAST_WIDTH);
        let dialog = Dialog::new("Class results").width(width).confirm("Add hand-ins");
        let dialog = if self.report.pupils.is_empty() { dialog } else { dialog.other("Export") };
        let mut edits_names = false;
        let answer = dialog.cancel("Close").show(ctx, |ui| edits_names = self.body(ui));
        self.step = Some(match answer {
            None if edits_names => Step::Names(Pupils::new(host)),
            None => return None,
            Some(Answer::Cancel) => return Some(Left::Closed),
            Some(Answer::Confirm) => Step::HandIns(Paste::hand_ins()),
            Some(Answer::Other) => {
                let name = format!("{} results", file_name(&self.list.name));
                Step::Export(FileChooser::save("Export the results", CSV, &name))
            }
        });
        None
    }

    /// Says whether the class's names were asked for.
    fn body(&mut self, ui: &mut Ui) -> bool {
        let names = Button::new("Class names").icon(icons::USERS_THREE);
        let played = self.report.pupils.iter().filter(|pupil| pupil.score().0 > 0).count();
        let standing = match self.report.pupils.len() {
            0 => self.list.name.clone(),
            all => format!("{}: {played} of {} played", self.list.name, counted(all, "pupil")),
        };
        let room = ui.available_width() - names.size(ui).x - space::S;
        let head = ui.horizontal(|ui| {
            ui.vertical(|ui| {
                ui.set_width(room);
                ui.spacing_mut().item_spacing.y = 0.0;
                text::strong(ui, &standing);
                if let Some(news) = &self.news {
                    text::with_icon(ui, icons::CHECK, news, Theme::of(ui).colours.good);
                }
            });
            names.clicked(ui)
        });
        if self.report.pupils.is_empty() {
            let advice =
                "Share this list with your pupils. Each sends a link back: add those here.";
            kit::empty_state(ui, icons::STUDENT, "No results yet", advice);
            return head.inner;
        }
        kit::tabs(ui, &mut self.page, &[(Page::Pupils, "Pupils"), (Page::Words, "Hardest words")]);
        match self.page {
            Page::Pupils => grid::show(ui, &self.report, &mut self.first_word),
            Page::Words => self.report.words.iter().for_each(|word| word_line(ui, word)),
        }
        head.inner
    }
}

fn word_line(ui: &mut Ui, WordSummary { word, tried_by, missed_by, guesses }: &WordSummary) {
    let standing = match (tried_by, missed_by) {
        (0, _) => "not played yet".to_owned(),
        (_, 0) => "nobody missed it".to_owned(),
        _ => format!("missed by {missed_by} of {tried_by}"),
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        text::strong(ui, &format!("{word}: {standing}"));
        if !guesses.is_empty() {
            text::soft(ui, &format!("They wrote: {}", guesses.join(", ")));
        }
    });
}
