//! Who plays: one name with a level and who starts, or two names.

use egui::{Key, Modifiers, Ui};
use parlour_games::connect_four::Level;
use parlour_games::{NameError, Player, PlayerId, PlayerName, Seat};

use super::{Intent, theme_button};
use crate::connect_four::preferences::Preferences;
use crate::kit::{self, Button, TextField, focus, icons, layout, text};
use crate::theme::space;

/// The names as they are being typed.
pub(in crate::connect_four) struct Names {
    /// One for each person.
    pub typed: Vec<String>,
    pub known: Vec<Player>,
    /// The players of each unfinished game.
    pub waiting: Vec<Vec<PlayerId>>,
    pub problem: Option<NameError>,
}

impl Names {
    pub(super) fn is_alone(&self) -> bool {
        self.typed.len() == 1
    }

    fn player(&self, seat: usize) -> Option<&Player> {
        let name = PlayerName::new(self.typed.get(seat)?).ok()?;
        self.known.iter().find(|player| player.name == name)
    }

    /// The players named, if they have a game to finish.
    fn with_a_game(&self) -> Option<Vec<Player>> {
        let players = (0..self.typed.len()).map(|seat| self.player(seat).cloned());
        let players: Vec<Player> = players.collect::<Option<_>>()?;
        let is_theirs = |party: &Vec<PlayerId>| {
            party.len() == players.len()
                && party.iter().all(|&id| players.iter().any(|player| player.id == id))
        };
        self.waiting.iter().any(is_theirs).then_some(players)
    }
}

pub(super) fn show(ui: &mut Ui, names: &mut Names, preferences: Preferences) -> Option<Intent> {
    let entered = fields(ui, names, preferences).then_some(Intent::Start);
    if let Some(problem) = &names.problem {
        text::problem(ui, &problem.to_string());
    }
    let chosen = if names.is_alone() {
        opponent(ui, preferences)
    } else {
        text::caption(ui, "You take it in turns to start.");
        None
    };
    ui.add_space(space::XS);
    let extras = layout::row(ui, |ui| {
        let themes = theme_button(ui, preferences);
        let resume = Button::new("Continue last game").icon(icons::PLAY);
        themes.or(names.with_a_game().filter(|_| resume.clicked(ui)).map(Intent::Resume))
    });
    let pressed = layout::right_row(ui, "buttons", |ui| {
        let back = Button::new("Back").icon(icons::ARROW_LEFT).clicked(ui).then_some(Intent::Back);
        back.or(Button::new("Start").primary().clicked(ui).then_some(Intent::Start))
    });
    let confirmed = names.is_alone()
        && focus::passes_enter(ui)
        && focus::shortcut(ui, Modifiers::NONE, Key::Enter);
    entered.or(chosen).or(extras).or(pressed).or(confirmed.then_some(Intent::Start))
}

/// True when Enter is pressed in the last field. In an earlier one it goes on to the next.
fn fields(ui: &mut Ui, names: &mut Names, preferences: Preferences) -> bool {
    let labels: &[&str] =
        if names.is_alone() { &["Your name"] } else { &["First player", "Second player"] };
    let mut entered = false;
    for (seat, label) in Seat::all(labels.len()).zip(labels) {
        let other = names.player(1 - seat.index());
        let free: Vec<Player> =
            names.known.iter().filter(|&known| Some(known) != other).cloned().collect();
        let typed = &mut names.typed[seat.index()];
        let caption = format!("{label} ({} discs)", preferences.scene.colour(seat));
        let field = TextField::new(label, typed).hint("Type a name").autofocus();
        let shown = kit::labelled(ui, &caption, |ui| kit::name_entry(ui, field, &free));
        if entered {
            shown.response.request_focus();
        }
        if shown.response.changed() {
            names.problem = None;
        }
        entered = shown.submitted;
    }
    entered
}

fn opponent(ui: &mut Ui, preferences: Preferences) -> Option<Intent> {
    let mut chosen = preferences;
    let levels = Level::ALL.map(|level| (level, level.title()));
    kit::labelled(ui, "Level", |ui| kit::segmented(ui, "Level", &mut chosen.level, &levels));
    text::caption(
        ui,
        match chosen.level {
            Level::Easy => "Plays any open column.",
            Level::Medium => "Wins or blocks when it can, and keeps close to your discs.",
            Level::Hard => "Looks three moves ahead. A good plan can beat it.",
            Level::Perfect => "Never errs. To win you must start, and never err either.",
        },
    );
    let starters = [(false, "You"), (true, "Computer")];
    kit::labelled(ui, "Who starts", |ui| {
        kit::segmented(ui, "Who starts", &mut chosen.computer_starts, &starters)
    });
    (chosen != preferences).then_some(Intent::Prefer(chosen))
}
