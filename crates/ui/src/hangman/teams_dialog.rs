//! The dialog in which teams are counted and named.

use egui::Context;
use parlour_games::PlayerName;
use parlour_games::hangman::{FINISHING_POINTS, TEAMS, Teams};
use parlour_play::hangman::{Lineup, TEAM_NAMES};

use crate::kit::{Answer, Dialog, Shape, TextField, labelled_segments, text};

pub(super) struct TeamsDialog {
    count: usize,
    names: [String; TEAM_NAMES.len()],
    /// Whether teams are playing now.
    can_stop: bool,
    problem: Option<String>,
}

impl TeamsDialog {
    /// It starts with the teams that are `playing`, if any are.
    pub(super) fn new(playing: Option<&Teams>) -> Self {
        let (playing, mut names) =
            (playing.map_or(&[][..], Teams::all), TEAM_NAMES.map(String::from));
        for (name, team) in names.iter_mut().zip(playing) {
            *name = team.name.to_string();
        }
        Self {
            count: playing.len().max(*TEAMS.start()),
            names,
            can_stop: !playing.is_empty(),
            problem: None,
        }
    }

    /// Draws it. Once it is left, gives who plays next, if that was decided.
    pub(super) fn show(&mut self, ctx: &Context) -> Option<Option<Lineup>> {
        let dialog = Dialog::new("Play in Teams").cancel("Cancel");
        let dialog = match self.can_stop {
            true => dialog.destroy("Start at 0").other("Play alone"),
            false => dialog.confirm("Start"),
        };
        let answer = dialog.show(ctx, |ui| {
            let rules = format!(
                "Teams take turns on one word. Each box that a team fills is 1 point, and finishing \
                 the word is {FINISHING_POINTS} more."
            );
            text::body(ui, &rules);
            let labels: Vec<String> = TEAMS.map(|count| count.to_string()).collect();
            let counts: Vec<_> = TEAMS.zip(labels.iter().map(String::as_str)).collect();
            let mut is_changed = labelled_segments(ui, "How many teams", &mut self.count, &counts);
            let columns = if Shape::of(ui) == Shape::Sideways { 2 } else { 1 };
            for (row, names) in self.names[..self.count].chunks_mut(columns).enumerate() {
                ui.columns(columns, |sides| {
                    for (side, (ui, name)) in sides.iter_mut().zip(names).enumerate() {
                        let label = format!("Name of team {}", columns * row + side + 1);
                        let field = TextField::new(&label, name).limit(PlayerName::LONGEST);
                        is_changed |= field.show(ui).response.changed();
                    }
                });
            }
            self.problem.take_if(|_| is_changed);
            if let Some(problem) = &self.problem {
                text::problem(ui, problem);
            }
        });
        match answer? {
            Answer::Cancel => Some(None),
            Answer::Other => Some(Some(Lineup::Alone)),
            Answer::Confirm => {
                let teams = self.teams().map_err(|why| self.problem = Some(why)).ok()?;
                Some(Some(Lineup::Teams(teams)))
            }
        }
    }

    fn teams(&self) -> Result<Teams, String> {
        let names = self.names[..self.count].iter().map(|name| PlayerName::new(name));
        let names = names.collect::<Result<_, _>>().map_err(|why| why.to_string())?;
        Teams::new(names).map_err(|why| why.to_string())
    }
}
