//! Who plays, and by which house rules.

use egui::{Ui, Vec2};
use parlour_games::scrabble::{FailedChallenge, HouseRules, PLAYERS};
use parlour_games::{Player, PlayerName};

use super::with_buttons;
use crate::kit::{
    Button, DropDown, Switch, TextField, card, focus, icons, labelled, layout, name_offers,
    segmented, text,
};
use crate::lists;
use crate::scrabble::art::tile::TileArt;
use crate::scrabble::intent::{Intent, Navigation};
use crate::scrabble::parts::word_list_choice;
use crate::theme::{Theme, size, space};

const WIDTH: f32 = 860.0;
/// The least width at which the two cards stand side by side.
const ABREAST: f32 = 580.0;
/// Both cards are as tall as the house rules.
const PANEL: f32 = 378.0;
/// The width of the button for the players' own lists.
const OWN_LISTS: f32 = 136.0;
const CLOCKS: [u16; 9] = [3, 5, 10, 15, 20, 25, 30, 45, 60];

/// The form, as far as it is filled in.
#[derive(Debug)]
pub(in crate::scrabble) struct NewGameForm {
    count: usize,
    names: Vec<String>,
    /// The name that was last typed in, until it is entered.
    typing: Option<usize>,
    known: Vec<Player>,
    lists: Vec<String>,
    pub(in crate::scrabble) rules: HouseRules,
    pub(in crate::scrabble) problem: Option<String>,
}

impl NewGameForm {
    /// A form with `rules` and `names` filled in.
    pub(in crate::scrabble) fn new(
        mut names: Vec<String>,
        known: Vec<Player>,
        lists: Vec<String>,
        rules: HouseRules,
    ) -> Self {
        let count = names.len().max(*PLAYERS.start());
        names.resize(*PLAYERS.end(), String::new());
        Self { count, names, typing: None, known, lists, rules, problem: None }
    }

    pub(in crate::scrabble) fn names(&self) -> &[String] {
        &self.names[..self.count]
    }

    /// Picks a list, after the lists may have changed.
    pub(in crate::scrabble) fn use_list(&mut self, lists: Vec<String>, name: Option<String>) {
        self.lists = lists;
        self.rules.word_list = name;
    }

    pub(in crate::scrabble) fn show(&mut self, ui: &mut Ui) -> Option<Intent> {
        let body = |ui: &mut Ui| {
            let asked = if ui.available_width() < ABREAST {
                card(ui, |ui| self.players(ui)).or(card(ui, |ui| self.house_rules(ui)))
            } else {
                ui.spacing_mut().item_spacing.x = space::L;
                ui.columns_const(|[left, right]| {
                    let seated = panel(left, |ui| self.players(ui));
                    seated.or(panel(right, |ui| self.house_rules(ui)))
                })
            };
            ui.add_space(space::XS);
            asked
        };
        with_buttons(ui, "seating", WIDTH, body, |ui| {
            let back = Button::new("Back").icon(icons::ARROW_LEFT).clicked(ui);
            let start = Button::new("Start game").icon(icons::PLAY);
            let start = start.painted(Theme::of(ui).colours.brass).autofocus().clicked(ui);
            start
                .then_some(Intent::Navigate(Navigation::Begin))
                .or(back.then_some(Intent::Navigate(Navigation::Start)))
        })
    }

    fn players(&mut self, ui: &mut Ui) -> Option<Intent> {
        text::heading(ui, "Players");
        labelled(ui, "How many are playing?", |ui| {
            segmented(ui, "Number of players", &mut self.count, &[(2, "2"), (3, "3"), (4, "4")])
        });
        text::strong(ui, "Their names, in the order of play");
        let first_empty = self.names().iter().position(|name| name.trim().is_empty());
        let fields: Vec<_> = (b'1'..)
            .zip(&mut self.names[..self.count])
            .enumerate()
            .map(|(index, (digit, name))| {
                layout::row(ui, |ui| {
                    let (_, tile) = ui.allocate_space(Vec2::splat(size::ROW));
                    TileArt::new(&Theme::of(ui), digit.into()).paint(
                        ui.painter(),
                        tile.center(),
                        size::ROW,
                    );
                    let label = label(index);
                    let field = TextField::new(&label, name)
                        .hint(&label)
                        .limit(PlayerName::LONGEST)
                        .suggests();
                    if Some(index) == first_empty { field.autofocus() } else { field }.show(ui)
                })
            })
            .collect();
        if let Some(changed) = fields.iter().position(|field| field.response.changed()) {
            (self.typing, self.problem) = (Some(changed), None);
        }
        if let Some(problem) = &self.problem {
            text::problem(ui, problem);
        } else if let Some(seat) = self.half_typed().or(first_empty) {
            self.offer_known(ui, seat);
        }
        let submitted = fields.iter().position(|field| field.submitted)?;
        self.typing = None;
        match fields.get(submitted + 1) {
            Some(next) => next.response.request_focus(),
            None => return Some(Intent::Navigate(Navigation::Begin)),
        }
        None
    }

    /// The seat whose name is being typed, unless that is already a known player's.
    fn half_typed(&self) -> Option<usize> {
        let seat = self.typing?;
        let typed = PlayerName::new(self.names().get(seat)?).ok()?;
        self.known.iter().all(|player| player.name != typed).then_some(seat)
    }

    fn offer_known(&mut self, ui: &mut Ui, seat: usize) {
        let seated: Vec<PlayerName> =
            self.names().iter().filter_map(|name| name.parse().ok()).collect();
        let mut free = self.known.clone();
        free.retain(|player| !seated.contains(&player.name));
        if let Some(name) = name_offers(ui, &label(seat), &self.names[seat], &free) {
            self.names[seat] = name.to_string();
            focus::clear(ui);
        }
    }

    pub(in crate::scrabble) fn house_rules(&mut self, ui: &mut Ui) -> Option<Intent> {
        let rules = &mut self.rules;
        text::heading(ui, "House rules");
        labelled(ui, "Keep the score", |ui| {
            let mut kept = (rules.board, rules.board && rules.racks);
            let ways = [
                ((false, false), "Scores only"),
                ((true, false), "With board"),
                ((true, true), "With racks"),
            ];
            if segmented(ui, "Keep the score", &mut kept, &ways) {
                (rules.board, rules.racks) = kept;
            }
        });
        let costs = FailedChallenge::ALL.map(|rule| (rule, capitalised(rule.wording())));
        labelled(ui, "A failed challenge", |ui| {
            DropDown::new("A failed challenge").show(ui, &mut rules.failed_challenge, &costs)
        });
        let mut minutes: Vec<u16> = CLOCKS.into_iter().chain(rules.clock_minutes).collect();
        minutes.sort_unstable();
        minutes.dedup();
        let timed = minutes
            .into_iter()
            .map(|each| (Some(each), format!("{each} min each, then lose 10 a minute")));
        let clocks: Vec<_> = [(None, "No clocks".to_owned())].into_iter().chain(timed).collect();
        labelled(ui, "Clocks", |ui| {
            DropDown::new("Clocks").show(ui, &mut rules.clock_minutes, &clocks)
        });
        let added = labelled(ui, "Word list", |ui| {
            layout::row(ui, |ui| {
                let width = ui.available_width() - OWN_LISTS - space::S;
                word_list_choice(ui, width, &mut rules.word_list, &self.lists);
                Button::new(lists::LABEL).width(OWN_LISTS).clicked(ui)
            })
        });
        ui.add(Switch::new("Dictionary during play", &mut rules.look_ups));
        added.then_some(Intent::Navigate(Navigation::OwnLists))
    }
}

fn label(seat: usize) -> String {
    format!("Player {}", seat + 1)
}

fn panel<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let inside = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = space::S;
        ui.set_min_height(PANEL);
        add(ui)
    };
    ui.vertical(|ui| card(ui, inside)).inner
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
