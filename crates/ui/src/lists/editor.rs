//! The dialog in which a word list is typed, pasted or read from a file, beside its preview.

use egui::{Context, Rect, Ui, vec2};
use parlour_play::lists::LIST_NAME_CHARS;

use super::draft::{Draft, Understood};
use super::{is_narrow, letters, preview, text_area, wording};
use crate::kit::{Answer, Button, Dialog, TextField, icons, layout, text};
use crate::theme::{size, space};

const WIDTH: f32 = 920.0;
/// The height of all in the dialog but the two panes, and the most that they grow to.
const AROUND_PANES: f32 = 344.0;
const TALLEST_PANE: f32 = 460.0;
const LOWEST_PANE: f32 = 200.0;
/// The text's height where the panes stand one above the other.
const STACKED_TEXT: f32 = 168.0;
/// The text's share of the width.
const TEXT_SHARE: f32 = 0.38;
const CHOOSE_FILE: &str = "Choose a file…";
const FILE_BUTTON: f32 = 168.0;

pub(super) enum Intent {
    ChooseFile,
    Keep { and_play: bool },
    Cancel,
}

pub(super) fn show(ctx: &Context, draft: &mut Draft) -> Option<Intent> {
    let title = if draft.replaces.is_some() { "Replace all words" } else { "New word list" };
    let dialog = Dialog::new(title).width(WIDTH).confirm(wording::of(draft.game()).keep_and_play);
    let mut wants_file = false;
    let answer = dialog.other("Keep").cancel("Cancel").show(ctx, |ui| {
        wants_file = name_row(ui, draft);
        let mut spelling = draft.spelling();
        if letters::show(ui, &mut spelling, draft.is_taken_for_english()) {
            draft.set_spelling(spelling);
        }
        panes(ui, draft);
        footnote(ui, draft);
    });
    match answer {
        None => wants_file.then_some(Intent::ChooseFile),
        Some(Answer::Cancel) => Some(Intent::Cancel),
        Some(answer) => Some(Intent::Keep { and_play: answer == Answer::Confirm }),
    }
}

fn name_row(ui: &mut Ui, draft: &mut Draft) -> bool {
    let (button, button_width) = match is_narrow(ui) {
        true => (Button::icon_only(icons::FOLDER_OPEN, CHOOSE_FILE), size::CONTROL),
        false => (Button::new(CHOOSE_FILE).icon(icons::FOLDER_OPEN), FILE_BUTTON),
    };
    layout::row(ui, |ui| {
        letters::caption(ui, "Name");
        let width = ui.available_width() - button_width - ui.spacing().item_spacing.x;
        let field = TextField::new("List name", &mut draft.name)
            .limit(LIST_NAME_CHARS)
            .hint(&draft.offered_name)
            .width(width);
        if field.show(ui).response.changed() {
            draft.problem = None;
        }
        button.width(button_width).clicked(ui)
    })
}

/// The text beside its preview. Where there is no room for that, one stands above the other and
/// the dialog scrolls; a file's preview then comes first, since it may hold a question.
fn panes(ui: &mut Ui, draft: &mut Draft) {
    let height = (ui.content_rect().height() - AROUND_PANES).min(TALLEST_PANE);
    let chosen = if is_narrow(ui) || height < LOWEST_PANE {
        let early = draft.is_from_file().then(|| preview::show(ui, draft, true));
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), STACKED_TEXT));
        layout::at(ui, room, |ui| source(ui, draft));
        early.unwrap_or_else(|| preview::show(ui, draft, true))
    } else {
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        let (left, right) = room.split_left_right_at_fraction(TEXT_SHARE);
        let gap = vec2(space::M / 2.0, 0.0);
        layout::at(ui, Rect::from_min_max(left.min, left.max - gap), |ui| source(ui, draft));
        let right = Rect::from_min_max(right.min + gap, right.max);
        layout::at(ui, right, |ui| preview::show(ui, draft, false))
    };
    if let Some(choices) = chosen {
        draft.choose(choices);
        ui.request_repaint();
    }
}

fn source(ui: &mut Ui, draft: &mut Draft) {
    let wording = wording::of(draft.game());
    let Some(text) = &mut draft.text else {
        let advice = "Keep it, and it can be edited as a table.";
        return preview::notice_in_middle(ui, icons::FILE_TEXT, "Too long to change here", advice);
    };
    let faults = match &draft.understood {
        Understood::List(vetted) => vetted.report.left_out.as_slice(),
        _ => &[],
    };
    let is_faulty = |line| faults.binary_search_by_key(&line, |fault| fault.line).is_ok();
    if text_area::show(ui, wording.area, wording.example, text, is_faulty) {
        let text = std::mem::take(text);
        draft.retype(text);
    }
}

fn footnote(ui: &mut Ui, draft: &Draft) {
    match &draft.problem {
        Some(problem) => {
            // Under stacked panes it would be out of sight.
            let shown = text::problem(ui, problem);
            if !ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(shown.id), true))
            {
                shown.scroll_to_me(None);
            }
            shown
        }
        None if draft.replaces.is_some() => text::soft(ui, "The list keeps its scores."),
        None if ui.input(|input| input.has_touch_screen()) => {
            text::soft(ui, "You can also open a text file or a spreadsheet.")
        }
        None => text::soft(ui, "You can also drop a text file or a spreadsheet on the window."),
    };
}
