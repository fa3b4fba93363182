//! The score tables: one for each length, and one for each pack.

use egui::Context;
use parlour_games::ranking::ScoreTable;
use parlour_games::wordle::LENGTHS;
use parlour_games::{GameKind, PlayerId};
use parlour_host::Host;
use parlour_host::wordle::score_table_for;

use super::Intent;
use crate::kit::{self, Dialog, DropDown};
use crate::theme::size;

pub(super) struct Scores {
    choices: Vec<(String, String)>,
    chosen: String,
    table: ScoreTable,
}

/// Each table's name in the store, and for people. `chosen` is among them even if it is empty.
pub(super) fn tables(host: &Host, chosen: &str) -> Vec<(String, String)> {
    let by_length = |length| (score_table_for(length), format!("{length} letters"));
    let mut choices: Vec<_> = LENGTHS.map(by_length).collect();
    let mut names = host.score_tables(GameKind::Wordle);
    names.push(chosen.to_owned());
    let packs = crate::packs::names_of(host, GameKind::Wordle, &names);
    for (name, pack) in names.into_iter().zip(packs) {
        if choices.iter().all(|(known, _)| *known != name) {
            let label = pack.map_or_else(|| name.clone(), |pack| format!("Own words: {pack}"));
            choices.push((name, label));
        }
    }
    choices
}

impl Scores {
    pub(super) fn new(host: &Host, chosen: String) -> Self {
        let choices = tables(host, &chosen);
        Self { choices, table: host.score_table(GameKind::Wordle, &chosen), chosen }
    }

    pub(super) fn show(&self, ctx: &Context, own: PlayerId) -> Option<Intent> {
        let mut chosen = self.chosen.clone();
        let closed =
            Dialog::new("Score Table").width(size::PAGE).confirm("Close").show(ctx, |ui| {
                DropDown::new("Table").show(ui, &mut chosen, &self.choices);
                kit::score_table(ui, &self.table, Some(own));
            });
        let changed = (chosen != self.chosen).then_some(Intent::Scores(Some(chosen)));
        closed.map(|_| Intent::ClosePanel).or(changed)
    }
}
