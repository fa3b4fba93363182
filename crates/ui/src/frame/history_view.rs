//! The History dialog: a list of past rounds, and what can be done with the one that is chosen.

use egui::{Context, Ui};
use parlour_games::{Player, RoundId};
use parlour_play::{HistoryPage, HistoryQuery, PastRound, Progress};

use super::command::Command;
use crate::kit::{
    Answer, Button, Chip, Dialog, DropDown, ListRow, empty_state, icons, layout, text,
};
use crate::theme::{Theme, size, space};

pub(super) struct History {
    pub(super) query: HistoryQuery,
    pub(super) page: HistoryPage,
    /// Those whose rounds can be listed. In a game for one there is no choice.
    pub(super) players: Vec<Player>,
    /// The place on the page of the round that is looked at.
    pub(super) chosen: Option<usize>,
    pub(super) can_review: bool,
}

#[derive(Clone)]
pub(super) enum Intent {
    Close,
    List(HistoryQuery),
    Choose(Option<usize>),
    /// The player's page.
    AllGames,
    Open(RoundId),
    Review(RoundId),
    PlayAgain(RoundId),
    Copy(String),
    Save(RoundId),
}

impl History {
    pub(super) fn show(&self, ctx: &Context) -> Option<Intent> {
        let mut intent = None;
        if let Some(round) = self.chosen.and_then(|place| self.page.rounds.get(place)) {
            let dialog = Dialog::new("Past round").cancel("Back");
            let answer = dialog.show(ctx, |ui| intent = self.choices(ui, round));
            return intent.or(answer.map(|_| Intent::Choose(None)));
        }
        let dialog = Dialog::new(Command::History.label()).width(size::PAGE);
        let answer = dialog.other("My Page").cancel("Close").show(ctx, |ui| intent = self.list(ui));
        intent
            .or(answer.map(|it| if it == Answer::Other { Intent::AllGames } else { Intent::Close }))
    }

    fn list(&self, ui: &mut Ui) -> Option<Intent> {
        let mut intent = None;
        if !self.players.is_empty() {
            let names = self.players.iter().map(|it| (Some(it.id), it.name.as_str()));
            let names: Vec<_> = [(None, "Everyone")].into_iter().chain(names).collect();
            let mut player = self.query.player;
            if DropDown::new("Whose rounds").show(ui, &mut player, &names) {
                intent = Some(Intent::List(HistoryQuery { player, page: 0, ..self.query }));
            }
        }
        if self.page.rounds.is_empty() {
            let promise = "Each round that you play is kept here.";
            empty_state(ui, Command::History.icon(), "No rounds yet", promise);
        }
        ui.spacing_mut().item_spacing.y = space::XS;
        for (place, round) in self.page.rounds.iter().enumerate() {
            if ui.push_id(round.id, |ui| row(ui, round, place == 0)).inner {
                intent = Some(Intent::Choose(Some(place)));
            }
        }
        intent.or(self.page_buttons(ui))
    }

    fn page_buttons(&self, ui: &mut Ui) -> Option<Intent> {
        let (page, has_older) = (self.query.page, self.page.has_older);
        if page == 0 && !has_older {
            return None;
        }
        let newer = Button::new("Newer").icon(icons::ARROW_LEFT).enabled(page > 0);
        let older = Button::new("Older").icon(icons::ARROW_RIGHT).enabled(has_older);
        // With ids of their own they lose the focus, which then starts at the top of the next page.
        let turned = ui.push_id(page, |ui| {
            layout::centred_row(ui, "pages", |ui| {
                let newer = newer.clicked(ui).then(|| page - 1);
                newer.or(older.clicked(ui).then(|| page + 1))
            })
        });
        turned.inner.map(|page| Intent::List(HistoryQuery { page, ..self.query }))
    }

    fn choices(&self, ui: &mut Ui, round: &PastRound) -> Option<Intent> {
        text::subheading(ui, &round.title);
        text::body(ui, &format!("{} · {}", round.result, round.date.strftime("%-d %B %Y")));
        if let Some(why) = round.practice {
            ui.add(Chip::practice(why));
        }
        let (id, is_over) = (round.id, round.progress != Progress::Unfinished);
        let open = match is_over {
            true => Button::new("Open").icon(icons::EYE),
            false => Button::new("Continue").icon(icons::PLAY),
        };
        let mut choices = vec![(open.primary().autofocus(), Intent::Open(id))];
        if is_over && self.can_review {
            choices.push((Button::new("Review").icon(icons::MAGNIFYING_GLASS), Intent::Review(id)));
        }
        if let Some(result) = &round.shared {
            let again = Button::new("Play Again, for Practice").icon(icons::ARROW_CLOCKWISE);
            choices.push((again, Intent::PlayAgain(id)));
            let copy = Button::new("Copy Result").icon(icons::COPY);
            choices.push((copy, Intent::Copy(result.clone())));
        }
        let save = Button::new(Command::Save.label()).icon(Command::Save.icon());
        choices.push((save, Intent::Save(id)));
        let width = ui.available_width();
        let pressed =
            |(button, intent): (Button<'_>, _)| button.width(width).clicked(ui).then_some(intent);
        choices.into_iter().filter_map(pressed).last()
    }
}

fn row(ui: &mut Ui, round: &PastRound, is_first: bool) -> bool {
    let colours = Theme::of(ui).colours;
    let (icon, colour) = match round.progress {
        Progress::Unfinished => (icons::PLAY, colours.info),
        Progress::Won => (icons::TROPHY, colours.good),
        Progress::Over => (icons::FLAG_CHECKERED, colours.ink_soft),
    };
    let practice = if round.practice.is_some() { " · Practice" } else { "" };
    let detail = format!("{}{practice}", round.result);
    let aside = round.date.strftime("%-d %b %Y").to_string();
    let row = ListRow { icon, colour, title: &round.title, detail: &detail, aside: &aside };
    row.clicked(ui, is_first)
}
