//! Asking for the doubted word, and giving the verdict.

use egui::Context;
use parlour_games::scrabble::{Line, Move};
use parlour_games::{Game, Seat};
use parlour_play::scrabble::Session;

use crate::kit::{Answer, Dialog, DropDown, TextField, labelled, text};
use crate::scrabble::art::tile::word_in_tiles;

/// A challenge that is being made.
#[derive(Debug)]
pub(in crate::scrabble) struct ChallengeDialog {
    pub(in crate::scrabble) seat: Seat,
    pub(in crate::scrabble) by: Seat,
    pub(in crate::scrabble) word: String,
    pub(in crate::scrabble) problem: Option<String>,
}

impl ChallengeDialog {
    pub(in crate::scrabble) fn new(session: &Session, seat: Seat) -> Self {
        Self { seat, by: session.position().to_move(), word: String::new(), problem: None }
    }

    pub(in crate::scrabble) fn show(&mut self, ctx: &Context, session: &Session) -> Option<Answer> {
        let name = |seat| session.round().name(seat).as_str();
        let play = session.position().open_to_challenge(self.seat, self.by).ok();
        Dialog::new("Challenge a play").confirm("Judge it").cancel("Cancel").show(ctx, |ui| {
            let points = play.map_or(0, |line| line.points);
            text::body(ui, &format!("{}’s last play scored {points}.", name(self.seat)));
            match play.and_then(Line::placed) {
                Some(placed) => {
                    word_in_tiles(ui, &placed.words[0].word.to_string());
                    let words: Vec<String> =
                        placed.plain_words().into_iter().map(String::from).collect();
                    text::strong(ui, &format!("Every word of it is judged: {}.", words.join(", ")));
                }
                None => {
                    let field = TextField::new("Challenged word", &mut self.word).autofocus();
                    let field = field.refused(self.problem.is_some());
                    if labelled(ui, "Which word do you think is wrong?", |ui| field.show(ui))
                        .response
                        .changed()
                    {
                        self.problem = None;
                    }
                }
            }
            let others = session.seats().filter(|&seat| seat != self.seat);
            let others: Vec<_> = others.map(|seat| (seat, name(seat))).collect();
            if others.len() > 1 {
                labelled(ui, "Who challenges?", |ui| {
                    DropDown::new("Challenger").show(ui, &mut self.by, &others)
                });
            }
            let cost = session.position().rules().failed_challenge.wording();
            text::caption(
                ui,
                &format!("A failed challenge {cost}. Judged by {}.", session.list_name()),
            );
            if let Some(problem) = &self.problem {
                text::problem(ui, problem);
            }
        })
    }
}

/// Says how the challenge that was the latest move came out.
pub(in crate::scrabble) fn verdict(ctx: &Context, session: &Session) -> Option<Answer> {
    let latest = session.round().turns().last().map(|turn| turn.mv.bare());
    let Some(Move::Challenge(challenge) | Move::Allow(challenge)) = latest else {
        return Some(Answer::Cancel);
    };
    let dialog = match challenge.phonies.is_empty() || matches!(latest, Some(Move::Allow(_))) {
        true => Dialog::new("The play stands"),
        false => Dialog::new("The play comes off").other("We allow it"),
    };
    dialog.confirm("OK").show(ctx, |ui| {
        if let Some(word) = challenge.phonies.first().or(challenge.words.first()) {
            word_in_tiles(ui, &word.to_string());
        }
        text::body(ui, &session.news());
        text::caption(ui, &format!("Judged by {}.", session.list_name()));
    })
}
