//! What was understood and what was left out, with line and reason.

use egui::{Color32, Frame, Ui};
use parlour_games::GameKind;
use parlour_host::grouped;
use parlour_host::packs::{Question, Remark, Vetted};

use super::draft::Understood;
use super::wording;
use crate::kit::{self, Button, Chip, Tone, access, icons, layout, text};
use crate::theme::{Theme, size, space};

/// How many of each kind are listed. More would be neither read nor quick to draw.
const MOST_WORDS: usize = 300;
const MOST_QUESTIONS: usize = 60;
const MOST_LOSSES: usize = 50;
const MOST_NOTES: usize = 8;
/// So few words stand above the notes, where they are seen at once and hide nothing.
const SHORT_LIST: usize = 20;

/// Says whether the player asked for the `passed_over` words to be dealt too.
pub(super) fn show(
    ui: &mut Ui,
    game: GameKind,
    understood: &Understood,
    passed_over: usize,
) -> bool {
    let mut wants_all = false;
    let well = Frame::new().fill(Theme::of(ui).colours.paper).corner_radius(size::RADIUS);
    well.inner_margin(space::M).show(ui, |ui| {
        ui.set_min_size(ui.available_size());
        let mut notice =
            |icon, headline, advice: &str| notice_in_middle(ui, icon, headline, advice);
        match understood {
            Understood::Nothing => {
                notice(icons::CLIPBOARD_TEXT, "Your list shows here", wording::of(game).takes);
            }
            Understood::Reading => {
                notice(icons::HOURGLASS, "Reading…", "A long list takes a moment.")
            }
            Understood::Refused(cause) => {
                notice(icons::QUESTION, "Not understood yet", &sentence(cause))
            }
            Understood::Pack(vetted) => wants_all = pack(ui, vetted, passed_over),
        }
    });
    wants_all
}

/// An empty state in the middle of a pane.
pub(super) fn notice_in_middle(ui: &mut Ui, icon: &str, headline: &str, advice: &str) {
    layout::page(ui, headline, size::DIALOG, |ui| kit::empty_state(ui, icon, headline, advice));
}

fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

fn pack(ui: &mut Ui, Vetted { pack, report }: &Vetted, passed_over: usize) -> bool {
    let colours = Theme::of(ui).colours;
    ui.horizontal(|ui| {
        ui.add_space(space::XS);
        let tone = if pack.is_empty() { Tone::Plain } else { Tone::Good };
        let kept = Chip::new(format!("{} to play", pack.size()));
        access::make_live(&ui.add(kept.icon(icons::CHECK).tone(tone)));
        if !report.left_out.is_empty() {
            let lost = Chip::new(format!("{} left out", grouped(report.left_out.len())));
            access::make_live(&ui.add(lost.icon(icons::WARNING_CIRCLE).tone(Tone::Bad)));
        }
    });
    let wants_all = passed_over > 0 && offer_all(ui, passed_over);
    let height = ui.available_height();
    layout::scrolled(ui, "preview", height, |ui| {
        ui.set_width(ui.available_width());
        kit::scroll_by_keys(ui, height);
        remarks(ui, &report.left_out, icons::X_CIRCLE, colours.bad, MOST_LOSSES);
        let notes =
            |ui: &mut Ui| remarks(ui, &report.notes, icons::INFO, colours.ink_soft, MOST_NOTES);
        let is_short = (1..=SHORT_LIST).contains(&pack.words().len());
        if !is_short {
            notes(ui);
        }
        if !pack.words().is_empty() {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::Vec2::splat(space::XS);
                for word in pack.words().iter().take(MOST_WORDS) {
                    ui.add(Chip::new(word));
                }
            });
        }
        pack.questions().iter().take(MOST_QUESTIONS).for_each(|each| question(ui, each));
        more(ui, pack.len(), if pack.words().is_empty() { MOST_QUESTIONS } else { MOST_WORDS });
        if is_short {
            notes(ui);
        }
    });
    wants_all
}

fn offer_all(ui: &mut Ui, passed_over: usize) -> bool {
    let count = grouped(passed_over);
    let warning = format!("The word length in Options keeps {count} of them from being dealt.");
    text::with_icon(ui, icons::WARNING_CIRCLE, &warning, Theme::of(ui).colours.ink);
    Button::new("Deal any length").small().clicked(ui)
}

fn remarks(ui: &mut Ui, remarks: &[Remark], icon: &str, colour: Color32, most: usize) {
    for Remark { line, text, reason } in remarks.iter().take(most) {
        // A reason either goes on from the quoted text, or has a subject of its own.
        let joint = if reason.starts_with("the ") { ":" } else { "" };
        text::with_icon(ui, icon, &format!("Line {line}: “{text}”{joint} {reason}."), colour);
    }
    more(ui, remarks.len(), most);
}

fn more(ui: &mut Ui, all: usize, shown: usize) {
    if all > shown {
        text::caption(ui, &format!("And {} more.", grouped(all - shown)));
    }
}

fn question(ui: &mut Ui, Question { tip, absent, answer, seconds }: &Question) {
    ui.separator();
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        text::strong(ui, answer.as_str());
        text::body(ui, &format!("Tip: {tip}"));
        text::caption(ui, &format!("Not in string: {absent}  ·  {seconds} seconds"));
    });
}
