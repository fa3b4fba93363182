//! The dialog that shows every kept word list.

use egui::{Align, Align2, Context, Frame, Rect, Ui, Vec2, vec2};
use parlour_games::GameKind;
use parlour_play::lists::ListSummary;
use parlour_play::{Host, counted};

use super::wording;
use crate::kit::{Answer, Button, Dialog, access, button_row, icons, layout, paint};
use crate::theme::{Theme, font, size, space};

/// Room for a list's buttons on one line.
const WIDTH: f32 = 660.0;
const BADGE: f32 = size::CONTROL;
const PLAY_BUTTON: f32 = 76.0;

pub(super) enum Intent {
    /// With none, the built-in words.
    Play(Option<String>),
    Share(String),
    Results(String),
    Scores(ListSummary),
    Edit(String),
    Export(String),
    Delete(String),
    New,
    Merge,
    Close,
}

/// A button's label, its icon, what is spoken before the list's name, and what it asks.
type Action = (&'static str, &'static str, &'static str, fn(ListSummary) -> Intent);

const ACTIONS: [Action; 6] = [
    ("Share", icons::SHARE_NETWORK, "Share", |list| Intent::Share(list.name)),
    ("Class", icons::STUDENT, "Class results for", |list| Intent::Results(list.name)),
    ("Scores", icons::TROPHY, "Scores for", Intent::Scores),
    ("Edit", icons::PENCIL_SIMPLE, "Edit", |list| Intent::Edit(list.name)),
    ("Export", icons::EXPORT, "Export", |list| Intent::Export(list.name)),
    ("Delete", icons::TRASH, "Delete", |list| Intent::Delete(list.name)),
];

pub(super) struct Shelf {
    game: Option<GameKind>,
    lists: Vec<ListSummary>,
    chosen: Option<String>,
}

impl Shelf {
    /// None where no list is kept yet.
    pub(super) fn of(game: Option<GameKind>, host: &Host, chosen: Option<String>) -> Option<Self> {
        let shelf = Self { game, lists: host.word_lists(), chosen };
        (!shelf.lists.is_empty()).then_some(shelf)
    }

    pub(super) fn show(&self, ctx: &Context) -> Option<Intent> {
        let mut intent = None;
        let dialog = Dialog::new("Word lists").width(WIDTH).confirm("New list").cancel("Close");
        let dialog = if self.lists.len() > 1 { dialog.other("Join…") } else { dialog };
        let answer = dialog.show(ctx, |ui| {
            let built_in = self.game.map(|_| None);
            for list in self.lists.iter().map(Some).chain(built_in) {
                let asked = self.card(ui, list);
                intent = intent.take().or(asked);
            }
        });
        intent.or(answer.map(|answer| match answer {
            Answer::Confirm => Intent::New,
            Answer::Other => Intent::Merge,
            Answer::Cancel => Intent::Close,
        }))
    }

    /// With no list, it is the card of the built-in words.
    fn card(&self, ui: &mut Ui, list: Option<&ListSummary>) -> Option<Intent> {
        let colours = Theme::of(ui).colours;
        let is_chosen = self.chosen.as_ref() == list.map(|list| &list.name);
        let fill = if is_chosen { colours.wash } else { colours.paper };
        let card = Frame::new().fill(fill).corner_radius(size::RADIUS).inner_margin(space::S);
        let shown = card.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            let played = self.head(ui, list, is_chosen);
            let asked = list.and_then(|list| actions(ui, list));
            played.then(|| Intent::Play(list.map(|list| list.name.clone()))).or(asked)
        });
        shown.inner
    }

    /// The name, and the button that plays it. True when that is pressed.
    fn head(&self, ui: &mut Ui, list: Option<&ListSummary>, is_chosen: bool) -> bool {
        let (colours, wording) = (Theme::of(ui).colours, wording::of(self.game));
        let name = list.map_or(wording.built_in, |list| &list.name);
        let detail = detail(list, is_chosen);
        let (bold, small) = (font::bold(font::BODY), font::regular(font::SMALL));
        let room = ui.available_width() - BADGE - PLAY_BUTTON - 2.0 * space::M;
        let title = ui.painter().layout(name.to_owned(), bold, colours.ink, room);
        // A long name takes more lines.
        let more = title.size().y * (1.0 - 1.0 / title.rows.len() as f32);
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), BADGE + more.round()));
        let (label, button) = rect.split_left_right_at_x(rect.right() - PLAY_BUTTON);
        let (badge, label) = label.split_left_right_at_x(label.left() + BADGE + space::M);
        paint_badge(ui, badge, list.is_some(), is_chosen);
        ui.painter().galley(label.min, title, colours.ink);
        paint::fitted(ui.painter(), label, Align2::LEFT_BOTTOM, &detail, small, colours.ink_soft);
        access::cell(ui, label, id, &format!("{name}: {detail}"));
        let spoken = format!("{} {name}", wording.play);
        let play = Button::new(wording.play).named(&spoken).width(PLAY_BUTTON);
        layout::at(ui, button, |ui| play.clicked(ui))
    }
}

fn actions(ui: &mut Ui, list: &ListSummary) -> Option<Intent> {
    let names = ACTIONS.map(|(_, _, verb, _)| format!("{verb} {}", list.name));
    let buttons = ACTIONS.into_iter().zip(&names).map(|((label, icon, _, asked), name)| {
        (Button::new(label).icon(icon).named(name).quiet().small(), asked)
    });
    button_row(ui, Align::Min, &buttons.collect::<Vec<_>>()).map(|asked| asked(list.clone()))
}

/// The small print: "12 words  ·  Spanish  ·  In use".
fn detail(list: Option<&ListSummary>, is_chosen: bool) -> String {
    let size = list.map_or_else(|| "Built in".to_owned(), |list| counted(list.size, "word"));
    let language = list.and_then(|list| list.spelling.language).map(|language| language.name());
    let parts = [Some(size.as_str()), language, is_chosen.then_some("In use")];
    parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}

/// A tile for each list, which is ticked for the one in use.
fn paint_badge(ui: &Ui, room: Rect, is_own: bool, is_chosen: bool) {
    let colours = Theme::of(ui).colours;
    let (icon, swatch) = match (is_chosen, is_own) {
        (true, _) => (icons::CHECK, colours.accent),
        (false, true) => (icons::NOTEBOOK, colours.tile),
        (false, false) => (icons::BOOKS, colours.tile),
    };
    let tile = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(BADGE), room);
    let face = paint::block(ui.painter(), tile, size::RADIUS - space::XS, swatch.fill, 0.0);
    paint::letter(ui.painter(), face.center(), icon, font::LEAD, swatch.ink);
}
