//! The dialog in which a pack is typed, pasted or read from a file, beside its preview.

use egui::{Context, Rect, Ui, vec2};
use parlour_host::packs::NAME_CHARS;

use super::draft::{Draft, Understood};
use super::{preview, text_area, wording};
use crate::kit::{Answer, Button, Dialog, TextField, icons, layout, text};
use crate::theme::space;

const WIDTH: f32 = 920.0;
/// The height of all in the dialog but the two panes, and the most that they grow to.
const AROUND_PANES: f32 = 296.0;
const TALLEST_PANE: f32 = 460.0;
/// The text's share of the width.
const TEXT_SHARE: f32 = 0.46;
const FILE_BUTTON: f32 = 168.0;

pub(super) enum Intent {
    ChooseFile,
    DealAll,
    Keep { and_play: bool },
    Cancel,
}

pub(super) fn show(ctx: &Context, draft: &mut Draft, passed_over: usize) -> Option<Intent> {
    let title = if draft.kept_as.is_some() { "Edit the pack" } else { "New pack" };
    let dialog = Dialog::new(title).width(WIDTH).confirm(wording::of(draft.game).keep_and_play);
    let (mut wants_file, mut wants_all) = (false, false);
    let answer = dialog.other("Keep").cancel("Cancel").show(ctx, |ui| {
        wants_file = name_row(ui, draft);
        wants_all = panes(ui, draft, passed_over);
        footnote(ui, draft);
    });
    match answer {
        None if wants_all => Some(Intent::DealAll),
        None => wants_file.then_some(Intent::ChooseFile),
        Some(Answer::Cancel) => Some(Intent::Cancel),
        Some(answer) => Some(Intent::Keep { and_play: answer == Answer::Confirm }),
    }
}

fn name_row(ui: &mut Ui, draft: &mut Draft) -> bool {
    layout::row(ui, |ui| {
        text::strong(ui, "Name");
        let width = ui.available_width() - FILE_BUTTON - ui.spacing().item_spacing.x;
        let field = TextField::new("Pack name", &mut draft.name).limit(NAME_CHARS).width(width);
        if field.show(ui).response.changed() {
            draft.problem = None;
        }
        Button::new("Choose a file…").icon(icons::FOLDER_OPEN).width(FILE_BUTTON).clicked(ui)
    })
}

fn panes(ui: &mut Ui, draft: &mut Draft, passed_over: usize) -> bool {
    let height = (ui.content_rect().height() - AROUND_PANES).min(TALLEST_PANE);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    let (left, right) = room.split_left_right_at_fraction(TEXT_SHARE);
    let gap = vec2(space::M / 2.0, 0.0);
    layout::at(ui, Rect::from_min_max(left.min, left.max - gap), |ui| source(ui, draft));
    layout::at(ui, Rect::from_min_max(right.min + gap, right.max), |ui| {
        preview::show(ui, draft.game, draft.shown(), passed_over)
    })
}

fn source(ui: &mut Ui, draft: &mut Draft) {
    let wording = wording::of(draft.game);
    let Some(text) = &mut draft.text else {
        let advice = "To change it, edit its file and choose that again.";
        return preview::notice_in_middle(ui, icons::FILE_TEXT, "Too long to edit here", advice);
    };
    let faults = match &draft.understood {
        Understood::Pack(vetted) => vetted.report.left_out.as_slice(),
        _ => &[],
    };
    let is_faulty = |line| faults.binary_search_by_key(&line, |fault| fault.line).is_ok();
    if text_area::show(ui, wording.area, wording.example, text, is_faulty) {
        let text = std::mem::take(text);
        draft.retype(ui, text);
    }
}

fn footnote(ui: &mut Ui, draft: &Draft) {
    let is_renamed = draft
        .kept_as
        .as_ref()
        .is_some_and(|old| parlour_host::pack_table(old) != parlour_host::pack_table(&draft.name));
    match &draft.problem {
        Some(problem) => text::problem(ui, problem),
        None if is_renamed => text::soft(ui, "Its scores go with it to the new name."),
        None => text::soft(ui, "You can also drop a text file or a spreadsheet on the window."),
    };
}
