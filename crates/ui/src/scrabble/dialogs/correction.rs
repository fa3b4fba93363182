//! Correcting an earlier turn, its rack or its note.

use egui::Context;
use parlour_games::scrabble::{Line, MOST_TEXT};
use parlour_play::scrabble::{Input, Session};

use crate::kit::{Answer, Dialog, DropDown, TextField, focus, labelled, segmented, text};
use crate::scrabble::sheet;

/// The part of a turn that is corrected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Entry,
    Rack,
    Note,
}

/// A correction that is being made.
#[derive(Debug)]
pub(in crate::scrabble) struct CorrectionDialog {
    /// The [`Line::source`] of the turn.
    source: usize,
    part: Part,
    typed: String,
    pub(in crate::scrabble) problem: Option<String>,
}

impl CorrectionDialog {
    pub(in crate::scrabble) fn new(source: usize) -> Self {
        Self { source, part: Part::Entry, typed: String::new(), problem: None }
    }

    /// What has been typed, as an entry for the sheet.
    pub(in crate::scrabble) fn input(&self) -> Input {
        let (source, typed) = (self.source, self.typed.clone());
        match self.part {
            Part::Entry => Input::Correct { source, typed },
            Part::Rack => Input::Rack { source, typed },
            Part::Note => Input::Note { source, typed },
        }
    }

    pub(in crate::scrabble) fn show(&mut self, ctx: &Context, session: &Session) -> Option<Answer> {
        const PARTS: [(Part, &str); 3] =
            [(Part::Entry, "Play"), (Part::Rack, "Rack"), (Part::Note, "Note")];
        let turns = turns(session);
        Dialog::new("Correct a turn").confirm("Correct it").cancel("Cancel").show(ctx, |ui| {
            let before = (self.source, self.part);
            labelled(ui, "Which turn?", |ui| {
                DropDown::new("Turn to correct").show(ui, &mut self.source, &turns)
            });
            let turn = session.entries().find(|line| line.source == self.source);
            if let Some(sum) = turn.and_then(sheet::details::sum) {
                text::soft(ui, &sum);
            }
            segmented(ui, "Part to correct", &mut self.part, &PARTS);
            if before != (self.source, self.part)
                && (before.1, self.part) != (Part::Entry, Part::Entry)
            {
                (self.typed, self.problem) = (self.recorded(session), None);
                if ui.input(|input| input.pointer.any_click()) {
                    focus::clear(ui);
                }
            }
            let (question, hint, advice) = self.wording(session);
            let field = TextField::new("Corrected entry", &mut self.typed).hint(hint).autofocus();
            let field = field.limit(MOST_TEXT).refused(self.problem.is_some());
            if labelled(ui, question, |ui| field.show(ui)).response.changed() {
                self.problem = None;
            }
            match &self.problem {
                Some(problem) => text::problem(ui, problem),
                None => text::caption(ui, advice),
            };
        })
    }

    /// The rack or the note that the turn has now.
    fn recorded(&self, session: &Session) -> String {
        match (self.part, session.entries().find(|line| line.source == self.source)) {
            (Part::Rack, Some(line)) => line.annotation.rack.clone(),
            (Part::Note, Some(line)) => line.annotation.note().replace('\n', " "),
            _ => String::new(),
        }
    }

    /// The question over the field, the hint in it and the advice under it.
    fn wording(&self, session: &Session) -> (&'static str, &'static str, &'static str) {
        const KEPT: &str = "The sheet shows it, and a saved game keeps it. It changes no score.";
        match self.part {
            Part::Entry => (
                "What should it have been?",
                match session.position().board() {
                    Some(_) => "A score, or a word such as 8D WINDY",
                    None => "The right score",
                },
                "Later turns are kept. If this turn was challenged, those points change with it.",
            ),
            Part::Rack => ("Which tiles were on the rack?", "Such as RETAIN?", KEPT),
            Part::Note => ("What do you want to remember?", "A note", KEPT),
        }
    }
}

/// Each turn that can be corrected, by its [`Line::source`].
fn turns(session: &Session) -> Vec<(usize, String)> {
    let numbered = sheet::numbered(session).filter(|(_, line)| line.is_correctable());
    numbered.map(|(number, line)| (line.source, describe(session, number, line))).collect()
}

fn describe(session: &Session, number: usize, line: &Line) -> String {
    let what = match line.play() {
        Some(play) if play.word.is_none() && line.annotation.tiles.is_empty() => {
            line.points.to_string()
        }
        Some(_) => format!("{}, {}", line.label(), line.points),
        None => line.label(),
    };
    format!("Turn {number}, {}: {what}", session.round().name(line.seat))
}
