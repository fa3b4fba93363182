//! Asking for the doubted word, and giving the verdict.

use egui::Context;
use parlour_games::scrabble::{Line, Move};
use parlour_games::{Game, Seat};
use parlour_host::scrabble::Table;

use crate::kit::{Answer, Dialog, DropDown, TextField, labelled, text};
use crate::scrabble::art::tile::word_in_tiles;

/// A challenge that is being made.
#[derive(Debug)]
pub(in crate::scrabble) struct Doubt {
    pub(in crate::scrabble) seat: Seat,
    pub(in crate::scrabble) by: Seat,
    pub(in crate::scrabble) word: String,
    pub(in crate::scrabble) problem: Option<String>,
}

impl Doubt {
    pub(in crate::scrabble) fn new(table: &Table, seat: Seat) -> Self {
        Self { seat, by: table.game().to_move(), word: String::new(), problem: None }
    }

    pub(in crate::scrabble) fn show(&mut self, ctx: &Context, table: &Table) -> Option<Answer> {
        let name = |seat| table.round().name(seat).as_str();
        let play = table.game().open_to_challenge(self.seat, self.by).ok();
        Dialog::new("Challenge a play").confirm("Judge it").cancel("Cancel").show(ctx, |ui| {
            let points = play.map_or(0, |line| line.points);
            text::body(ui, &format!("{}’s last play scored {points}.", name(self.seat)));
            match play.and_then(Line::laid) {
                Some(laid) => {
                    word_in_tiles(ui, &laid.words[0].word.to_string());
                    let words: Vec<String> =
                        laid.plain_words().into_iter().map(String::from).collect();
                    text::strong(ui, &format!("Every word of it is judged: {}.", words.join(", ")));
                }
                None => {
                    let field = TextField::new("Challenged word", &mut self.word).autofocus();
                    if labelled(ui, "Which word is doubted?", |ui| field.show(ui))
                        .response
                        .changed()
                    {
                        self.problem = None;
                    }
                }
            }
            let others = table.seats().filter(|&seat| seat != self.seat);
            let others: Vec<_> = others.map(|seat| (seat, name(seat))).collect();
            if others.len() > 1 {
                labelled(ui, "Who challenges?", |ui| {
                    DropDown::new("Challenger").show(ui, &mut self.by, &others)
                });
            }
            let cost = table.game().rules().failed_challenge.wording();
            text::caption(
                ui,
                &format!("A failed challenge {cost}. Judged by {}.", table.list_name()),
            );
            if let Some(problem) = &self.problem {
                text::problem(ui, problem);
            }
        })
    }
}

/// Says how the challenge that was the latest move came out.
pub(in crate::scrabble) fn verdict(ctx: &Context, table: &Table) -> Option<Answer> {
    let Some(Move::Challenge(challenge)) = table.round().turns().last().map(|turn| &turn.mv) else {
        return Some(Answer::Cancel);
    };
    let title = if challenge.phonies.is_empty() { "The play stands" } else { "The play comes off" };
    Dialog::new(title).confirm("OK").show(ctx, |ui| {
        if let Some(word) = challenge.phonies.first().or(challenge.words.first()) {
            word_in_tiles(ui, &word.to_string());
        }
        text::body(ui, &table.news());
        text::caption(ui, &format!("Judged by {}.", table.list_name()));
    })
}
