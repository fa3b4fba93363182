//! The dialog that makes one list of several.

use egui::Context;
use parlour_play::Host;
use parlour_play::lists::{LIST_NAME_CHARS, WordList};

use super::{letters, name_or};
use crate::kit::{Answer, Dialog, Switch, TextField, layout, text};

pub(super) struct Merge {
    /// Each kept list's name, and whether it goes in.
    lists: Vec<(String, bool)>,
    name: String,
    /// What it is called if no name is typed.
    offered_name: String,
    problem: Option<String>,
}

impl Merge {
    pub(super) fn new(host: &Host) -> Self {
        let lists = host.word_list_names().into_iter().map(|name| (name, false)).collect();
        Self {
            lists,
            name: String::new(),
            offered_name: host.free_list_name("Joined list"),
            problem: None,
        }
    }

    pub(super) fn show(&mut self, ctx: &Context) -> Option<Answer> {
        Dialog::new("Join word lists").confirm("Join").cancel("Cancel").show(ctx, |ui| {
            text::soft(
                ui,
                "Pick some lists to make one new list of all their words. The old lists stay.",
            );
            let mut is_changed = false;
            for (name, is_chosen) in &mut self.lists {
                is_changed |= ui.add(Switch::new(name, is_chosen)).changed();
            }
            layout::row(ui, |ui| {
                letters::caption(ui, "Name");
                let field = TextField::new("List name", &mut self.name).limit(LIST_NAME_CHARS);
                is_changed |= field.hint(&self.offered_name).show(ui).response.changed();
            });
            self.problem.take_if(|_| is_changed);
            if let Some(problem) = &self.problem {
                text::problem(ui, problem);
            }
        })
    }

    /// Keeps the new list, or says why not.
    pub(super) fn keep(&mut self, host: &mut Host) -> Option<WordList> {
        let chosen = self.lists.iter().filter(|(_, is_chosen)| *is_chosen);
        let lists: Vec<_> = chosen.filter_map(|(name, _)| host.word_list(name)).collect();
        let kept = match lists.len() {
            0 | 1 => Err("Choose two lists or more.".to_owned()),
            _ => host
                .keep_word_list(&WordList::merged(&lists), name_or(&self.name, &self.offered_name))
                .map_err(|it| it.to_string()),
        };
        self.problem = kept.as_ref().err().cloned();
        kept.ok()
    }
}
