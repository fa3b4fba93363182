//! Who plays: one name with a level and who starts, or two names.

use egui::{Key, Modifiers, Ui};
use parlour_games::connect_four::{Level, Rating};
use parlour_games::{NameError, Player, PlayerId, PlayerName, RoundId, Seat};

use super::{Intent, halves, theme_button};
use crate::connect_four::preferences::Preferences;
use crate::kit::{self, Button, ListRow, TextField, focus, icons, layout, text};
use crate::theme::{Theme, space};

/// The names as they are being typed.
pub(in crate::connect_four) struct Names {
    /// One for each person.
    pub typed: Vec<String>,
    pub known: Vec<Player>,
    /// The rating of each who has one.
    pub ratings: Vec<(PlayerId, Rating)>,
    /// Each unfinished game at this computer, with its players.
    pub waiting: Vec<(RoundId, Vec<PlayerId>)>,
    /// Whether the second name is a distant friend's.
    pub by_link: bool,
    pub link_games: Vec<LinkGame>,
    pub problem: Option<NameError>,
}

/// A game by link that is under way.
pub(in crate::connect_four) struct LinkGame {
    pub round: RoundId,
    pub pairing: String,
    pub turn: String,
}

impl Names {
    pub(super) fn is_alone(&self) -> bool {
        self.typed.len() == 1
    }

    fn player(&self, seat: usize) -> Option<&Player> {
        let name = PlayerName::new(self.typed.get(seat)?).ok()?;
        self.known.iter().find(|player| player.name == name)
    }

    /// The game that the players named have not finished.
    fn with_a_game(&self) -> Option<RoundId> {
        let players = (0..self.typed.len()).map(|seat| self.player(seat).cloned());
        let players: Vec<Player> = players.collect::<Option<_>>()?;
        let is_theirs = |(_, party): &&(RoundId, Vec<PlayerId>)| {
            party.len() == players.len()
                && party.iter().all(|&id| players.iter().any(|player| player.id == id))
        };
        self.waiting.iter().find(is_theirs).map(|&(round, _)| round).filter(|_| !self.by_link)
    }

    fn rating(&self) -> Option<Rating> {
        let player = self.player(0).filter(|_| self.is_alone())?;
        self.ratings.iter().find(|(id, _)| *id == player.id).map(|&(_, rating)| rating)
    }
}

pub(super) fn show(
    ui: &mut Ui,
    title: &str,
    names: &mut Names,
    preferences: Preferences,
    is_low: bool,
) -> Option<Intent> {
    // On a low screen these go in whichever column is the shorter.
    let extras_first = is_low && names.is_alone();
    let asked = halves(ui, is_low, |ui, is_second| {
        if !is_second {
            text::heading(ui, title);
            let entered = fields(ui, names, preferences).then_some(Intent::Start);
            if let Some(problem) = &names.problem {
                text::problem(ui, &problem.to_string());
            }
            if let Some(rating) = names.rating() {
                let (points, next) = (rating.points(), rating.suggested());
                text::caption(ui, &format!("Your rating is {points}. Try {next} next."));
            }
            return entered.or(extras_first.then(|| extras(ui, names, preferences)).flatten());
        }
        let chosen = if names.is_alone() {
            opponent(ui, preferences)
        } else {
            distance(ui, names, preferences)
        };
        let extra = (!extras_first).then(|| extras(ui, names, preferences)).flatten();
        chosen.or(extra).or(layout::right_row(ui, "buttons", |ui| {
            let back = Button::new("Back").icon(icons::ARROW_LEFT).clicked(ui);
            let start = Button::new("Start").primary().clicked(ui);
            back.then_some(Intent::Back).or(start.then_some(Intent::Start))
        }))
    });
    let confirmed = names.is_alone()
        && focus::passes_enter(ui)
        && focus::shortcut(ui, Modifiers::NONE, Key::Enter);
    asked.or(confirmed.then_some(Intent::Start))
}

/// Whether the two are here or apart, and the games by link that are under way.
fn distance(ui: &mut Ui, names: &mut Names, preferences: Preferences) -> Option<Intent> {
    kit::segmented(ui, "Where", &mut names.by_link, &[(false, "Both here"), (true, "By link")]);
    if !names.by_link {
        text::caption(ui, "You take it in turns to start.");
        return None;
    }
    let colour = preferences.scene.colour(Seat::FIRST);
    let how = "You start, and send a link after each move.";
    text::caption(ui, &format!("{how} Each of you sees your own discs in {colour}."));
    let opened = Button::new("Open a Link").icon(icons::LINK).small().clicked(ui);
    let (colour, mut picked) =
        (Theme::of(ui).colours.accent.fill, opened.then_some(Intent::OpenLink));
    for LinkGame { round, pairing, turn } in &names.link_games {
        let row = ListRow { icon: icons::LINK, colour, title: pairing, detail: turn, aside: "" };
        if row.clicked(ui, false) {
            picked = Some(Intent::Resume(*round));
        }
    }
    picked
}

fn extras(ui: &mut Ui, names: &Names, preferences: Preferences) -> Option<Intent> {
    ui.add_space(space::XS);
    let row = ui.horizontal_wrapped(|ui| {
        let themes = theme_button(ui, preferences);
        let resume = Button::new("Continue last game").icon(icons::PLAY);
        themes.or(names.with_a_game().filter(|_| resume.clicked(ui)).map(Intent::Resume))
    });
    row.inner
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

pub(in crate::connect_four) fn opponent(ui: &mut Ui, preferences: Preferences) -> Option<Intent> {
    let mut chosen = preferences;
    let levels = Level::ALL.map(|level| (level, level.title()));
    kit::labelled(ui, "Level", |ui| kit::segmented(ui, "Level", &mut chosen.level, &levels));
    let manner = match chosen.level {
        Level::Easy => "Plays any open column.",
        Level::Novice => "Often overlooks a line.",
        Level::Medium => "Wins or blocks, with no other aim.",
        Level::Casual => "Plays better, but overlooks lines.",
        Level::Steady => "Watchful, but has no plan.",
        Level::Keen => "Sets traps, and misses some.",
        Level::Sharp => "Sets traps, and misses few.",
        Level::Hard => "Looks three moves ahead.",
        Level::Expert => "Plans for the end of the game.",
        Level::Perfect => "Makes no mistakes.",
    };
    let (number, rating) = (chosen.level.number(), chosen.level.rating());
    text::caption(ui, &format!("{number} of {}, rated {rating}. {manner}", levels.len()));
    let starters = [(false, "You"), (true, "Computer")];
    kit::labelled(ui, "Who starts", |ui| {
        kit::segmented(ui, "Who starts", &mut chosen.computer_starts, &starters)
    });
    (chosen != preferences).then_some(Intent::Prefer(chosen))
}
