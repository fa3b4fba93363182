//! The dialog in which a kept list is edited as a table.

use egui::{Context, Ui};
use parlour_games::Spelling;
use parlour_play::lists::{LIST_NAME_CHARS, MAX_CHARS, WordList};
use parlour_play::{Host, grouped};

use super::cells::{COLUMNS, Cells, USUAL_COLUMNS};
use super::{is_narrow, letters};
use crate::kit::{Answer, Button, Dialog, Shape, Switch, TextField, icons, layout, text};
use crate::theme::{size, space};

const WIDTH: f32 = 920.0;
/// So many rows show at once. Tab then reaches the buttons, however long the list is.
const PAGE: usize = 25;
/// Each column's share of the width.
const SHARES: [f32; 5] = [3.0, 4.0, 4.0, 3.0, 1.9];
const QUIZ_SWITCH: f32 = 300.0;

pub(super) enum Intent {
    Keep,
    ChooseGuesses,
    /// Other words, typed or from a file, are to take the place of all these.
    Replace,
    Cancel,
}

pub(super) struct TableEditor {
    list: WordList,
    name: String,
    spelling: Spelling,
    guesses: Vec<String>,
    /// The last is always blank, for a new word.
    rows: Vec<Cells>,
    shows_quiz_columns: bool,
    sought: String,
    /// The places of the rows that hold what is sought.
    found: Vec<usize>,
    page: usize,
    has_changed: bool,
    /// Why the last try at keeping it, or at reading guesses, came to nothing.
    pub(super) problem: Option<String>,
}

impl TableEditor {
    pub(super) fn of(list: WordList) -> Self {
        let rows: Vec<_> = list.rows().iter().map(Cells::of).chain([Cells::default()]).collect();
        Self {
            name: list.name.clone(),
            spelling: list.spelling(),
            guesses: list.guesses().to_vec(),
            shows_quiz_columns: list
                .rows()
                .iter()
                .any(|it| it.absent.is_some() || it.seconds.is_some()),
            sought: String::new(),
            found: (0..rows.len()).collect(),
            page: 0,
            has_changed: false,
            problem: None,
            rows,
            list,
        }
    }

    /// The list as it is kept.
    pub(super) fn kept(&self) -> &WordList {
        &self.list
    }

    /// The table with tabs between its cells, faults and all.
    pub(super) fn text(&self) -> String {
        let lines =
            self.rows.iter().filter(|cells| !cells.is_blank()).map(|cells| cells.0.join("\t"));
        [COLUMNS.join("\t")].into_iter().chain(lines).map(|line| line + "\n").collect()
    }

    pub(super) fn has_changed(&self) -> bool {
        self.has_changed
    }

    pub(super) fn set_guesses(&mut self, guesses: Vec<String>) {
        self.guesses = guesses;
        self.note_change();
    }

    fn note_change(&mut self) {
        (self.has_changed, self.problem) = (true, None);
    }

    /// The list as it now stands, or the place of the first row that is wrong, with the reason.
    fn edited(&self) -> Result<WordList, (usize, String)> {
        let filled = self.rows.iter().enumerate().filter(|(_, cells)| !cells.is_blank());
        let rows = filled.map(|(place, cells)| cells.row().map_err(|fault| (place, fault)));
        Ok(self.list.edited(rows.collect::<Result<_, _>>()?, self.spelling, self.guesses.clone()))
    }

    /// Keeps the list and gives its name, or turns to what is wrong and says so.
    pub(super) fn keep(&mut self, host: &mut Host) -> Option<String> {
        let kept = match self.edited() {
            Ok(list) => host.keep_word_list(&list, &self.name).map_err(|cause| cause.to_string()),
            Err((place, fault)) => {
                self.sought.clear();
                self.search();
                self.page = place / PAGE;
                Err(format!("Row {} {fault}.", grouped(place + 1)))
            }
        };
        self.problem = kept.as_ref().err().cloned();
        kept.ok().map(|list| list.name)
    }

    fn search(&mut self) {
        let (sought, last) = (self.sought.trim().to_lowercase(), self.rows.len() - 1);
        let shows =
            |&place: &usize| sought.is_empty() || place == last || self.rows[place].holds(&sought);
        self.found = (0..self.rows.len()).filter(shows).collect();
        self.page = self.page.min(self.last_page());
    }

    fn last_page(&self) -> usize {
        (self.found.len() - 1) / PAGE
    }

    pub(super) fn show(&mut self, ctx: &Context) -> Option<Intent> {
        let dialog =
            Dialog::new("Edit the word list").width(WIDTH).confirm("Keep").cancel("Cancel");
        let mut asked = None;
        let answer = dialog.show(ctx, |ui| {
            if let Some(problem) = &self.problem {
                text::problem(ui, problem);
            }
            self.heading(ui);
            // A phone would show no word at all under these.
            let is_compact = Shape::of(ui).is_compact();
            if !is_compact {
                asked = self.tools(ui);
            }
            if self.rows.len() > PAGE {
                layout::row(ui, |ui| self.finder(ui));
            }
            ui.scope(|ui| self.table(ui));
            if is_compact {
                asked = self.tools(ui);
            }
        });
        match answer {
            None => asked,
            Some(Answer::Confirm) => Some(Intent::Keep),
            Some(_) => Some(Intent::Cancel),
        }
    }

    fn heading(&mut self, ui: &mut Ui) {
        let is_renamed = layout::row(ui, |ui| {
            letters::caption(ui, "Name");
            let field = TextField::new("List name", &mut self.name).limit(LIST_NAME_CHARS);
            field.show(ui).response.changed()
        });
        if letters::show(ui, &mut self.spelling, self.list.is_taken_for_english()) || is_renamed {
            self.note_change();
        }
    }

    fn files(&mut self, ui: &mut Ui) -> Option<Intent> {
        let replace = Button::new("Replace all words…").small().enabled(!self.has_changed);
        let replace = replace.clicked(ui).then_some(Intent::Replace);
        if self.guesses.is_empty() {
            let choose = Button::new("Allowed guesses for Wordle…").small().clicked(ui);
            return replace.or(choose.then_some(Intent::ChooseGuesses));
        }
        let label = format!("Remove allowed guesses ({})", grouped(self.guesses.len()));
        if Button::new(&label).small().clicked(ui) {
            self.set_guesses(Vec::new());
        }
        replace
    }

    fn tools(&mut self, ui: &mut Ui) -> Option<Intent> {
        let asked = ui.horizontal_wrapped(|ui| self.files(ui)).inner;
        ui.allocate_ui(egui::vec2(ui.available_width().min(QUIZ_SWITCH), size::CONTROL), |ui| {
            ui.add(Switch::new("Timed Hangman’s columns", &mut self.shows_quiz_columns));
        });
        asked
    }

    fn finder(&mut self, ui: &mut Ui) {
        let arrows = 2.0 * (size::CONTROL + ui.spacing().item_spacing.x);
        let hint = format!("Find (page {} of {})", self.page + 1, grouped(self.last_page() + 1));
        let field = TextField::new("Find", &mut self.sought).hint(&hint);
        if field.width(ui.available_width() - arrows).show(ui).response.changed() {
            self.search();
        }
        let back = Button::icon_only(icons::CARET_LEFT, "Previous page");
        let on = Button::icon_only(icons::CARET_RIGHT, "Next page");
        // The pages go round, so the blank row at the end is one step from the start.
        let pages = self.last_page() + 1;
        if back.clicked(ui) {
            self.page = (self.page + pages - 1) % pages;
        }
        if on.clicked(ui) {
            self.page = (self.page + 1) % pages;
        }
    }

    fn table(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(space::XS);
        let columns = if self.shows_quiz_columns { COLUMNS.len() } else { USUAL_COLUMNS };
        let room = ui.available_width() - size::CONTROL - space::XS;
        let unit =
            (room - (columns - 1) as f32 * space::XS) / SHARES[..columns].iter().sum::<f32>();
        let widths: Vec<f32> = SHARES[..columns]
            .iter()
            .map(|share| if is_narrow(ui) { room } else { share * unit })
            .collect();
        if !is_narrow(ui) {
            ui.horizontal(|ui| {
                for (name, width) in COLUMNS.iter().zip(&widths) {
                    let used = text::caption(ui, name).rect.width();
                    ui.add_space(width - used);
                }
            });
        }
        let shown: Vec<usize> =
            self.found.iter().skip(self.page * PAGE).take(PAGE).copied().collect();
        let removed = shown.into_iter().filter(|&place| self.row(ui, place, &widths)).last();
        if let Some(place) = removed {
            self.rows.remove(place);
            self.note_change();
            self.search();
        }
        if self.rows.last().is_none_or(|cells| !cells.is_blank()) {
            self.found.push(self.rows.len());
            self.rows.push(Cells::default());
        }
    }

    /// Draws one row, and says whether it is to be removed.
    fn row(&mut self, ui: &mut Ui, place: usize, widths: &[f32]) -> bool {
        let (is_narrow, is_new) = (is_narrow(ui), place + 1 == self.rows.len());
        let mut is_changed = false;
        let mut cell = |ui: &mut Ui, column: usize| {
            let name = format!("{} {}", COLUMNS[column], place + 1);
            let hint = match column {
                0 if is_new => "New word",
                _ if is_narrow => COLUMNS[column],
                _ => "",
            };
            let field = TextField::new(&name, &mut self.rows[place].0[column]).limit(MAX_CHARS);
            is_changed |= field.hint(hint).width(widths[column]).show(ui).response.changed();
        };
        let beside = if is_narrow { 1 } else { widths.len() };
        let is_removed = layout::row(ui, |ui| {
            (0..beside).for_each(|column| cell(ui, column));
            let name = format!("Remove row {}", place + 1);
            !is_new && Button::icon_only(icons::TRASH, &name).quiet().clicked(ui)
        });
        (beside..widths.len()).for_each(|column| cell(ui, column));
        if is_narrow {
            ui.add_space(space::M);
        }
        if is_changed {
            self.note_change();
        }
        is_removed
    }
}
