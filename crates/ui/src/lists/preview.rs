//! What was understood and what was left out, with line and reason.

use egui::{Color32, Frame, Ui};
use parlour_formats::lists::Choices;
use parlour_games::GameKind;
use parlour_play::grouped;
use parlour_play::lists::{Question, Remark, Vetted};

use super::columns;
use super::draft::{Draft, Understood};
use super::wording::{self, sentence};
use crate::kit::{self, Chip, Tone, access, icons, layout, text};
use crate::theme::{Theme, size, space};

/// How many of each kind are listed. More would be neither read nor quick to draw.
const MOST_WORDS: usize = 300;
const MOST_QUESTIONS: usize = 60;
const MOST_LOSSES: usize = 50;
const MOST_NOTES: usize = 8;
/// So few words stand above the notes, where they are seen at once and hide nothing.
const SHORT_LIST: usize = 20;

/// Fills the room in `ui` and scrolls, or if it `flows`, is as tall as it needs. Returns the
/// player's new choice of how to read the list.
pub(super) fn show(ui: &mut Ui, draft: &Draft, flows: bool) -> Option<Choices> {
    let (understood, game) = (draft.shown(), draft.game().unwrap_or(GameKind::Hangman));
    let mut choices = draft.choices().clone();
    let mut body = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        if let Some(excerpt) = &draft.excerpt {
            ui.vertical(|ui| columns::show(ui, excerpt, &mut choices));
        }
        match (understood, notice(draft)) {
            (Understood::List(vetted), _) => list(ui, vetted, game),
            (_, Some((icon, headline, advice))) => kit::empty_state(ui, icon, headline, &advice),
            _ => {}
        }
    };
    let well = Frame::new().fill(Theme::of(ui).colours.paper).corner_radius(size::RADIUS);
    well.inner_margin(if flows { space::S } else { space::M }).show(ui, |ui| {
        if !flows {
            ui.set_min_size(ui.available_size());
        }
        // The same scope with or without them keeps the focus on a choice that settles a doubt.
        ui.scope(|ui| {
            if let Understood::List(vetted) = understood {
                counts(ui, vetted, game);
            }
        });
        let height = ui.available_height();
        match notice(draft).filter(|_| draft.excerpt.is_none()) {
            _ if flows => body(ui),
            Some((icon, headline, advice)) => notice_in_middle(ui, icon, headline, &advice),
            None => layout::scrolled(ui, "preview", height, |ui| {
                kit::scroll_by_keys(ui, height);
                body(ui);
            }),
        }
    });
    (choices != *draft.choices()).then_some(choices)
}

/// The icon, headline and advice that stand in for a list.
fn notice(draft: &Draft) -> Option<(&'static str, &'static str, String)> {
    Some(match draft.shown() {
        Understood::Nothing => {
            (icons::CLIPBOARD_TEXT, "Your list shows here", wording::of(draft.game()).takes.into())
        }
        Understood::Reading => (icons::HOURGLASS, "Reading…", "A long list takes a moment.".into()),
        Understood::Refused(cause) => (icons::QUESTION, "Not understood yet", sentence(cause)),
        Understood::InDoubt | Understood::List(_) => return None,
    })
}

/// An empty state in the middle of a pane.
pub(super) fn notice_in_middle(ui: &mut Ui, icon: &str, headline: &str, advice: &str) {
    layout::page(ui, headline, size::DIALOG, |ui| kit::empty_state(ui, icon, headline, advice));
}

fn counts(ui: &mut Ui, Vetted { list, report }: &Vetted, game: GameKind) {
    ui.horizontal_wrapped(|ui| {
        ui.add_space(space::XS);
        let tone = if list.count_for(game) == 0 { Tone::Plain } else { Tone::Good };
        let kept = Chip::new(format!("{} to play", list.size_for(game)));
        access::make_live(&ui.add(kept.icon(icons::CHECK).tone(tone)));
        if !report.left_out.is_empty() {
            let lost = Chip::new(format!("{} left out", grouped(report.left_out.len())));
            access::make_live(&ui.add(lost.icon(icons::WARNING_CIRCLE).tone(Tone::Bad)));
        }
    });
}

fn list(ui: &mut Ui, Vetted { list, report }: &Vetted, game: GameKind) {
    let (count, is_quiz) = (list.count_for(game), game == GameKind::TimedHangman);
    let colours = Theme::of(ui).colours;
    remarks(ui, &report.left_out, icons::X_CIRCLE, colours.bad, MOST_LOSSES);
    let notes = |ui: &mut Ui| remarks(ui, &report.notes, icons::INFO, colours.ink_soft, MOST_NOTES);
    let is_short = !is_quiz && (1..=SHORT_LIST).contains(&count);
    if !is_short {
        notes(ui);
    }
    if is_quiz {
        list.questions().take(MOST_QUESTIONS).for_each(|each| question(ui, &each));
    } else {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(space::XS);
            for row in list.playable(game).take(MOST_WORDS) {
                ui.add(Chip::new(&row.word));
            }
        });
    }
    more(ui, count, if is_quiz { MOST_QUESTIONS } else { MOST_WORDS });
    if is_short {
        notes(ui);
    }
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
