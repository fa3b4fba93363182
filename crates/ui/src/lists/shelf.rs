//! The dialog that shows every kept word list.

use egui::{Align2, Context, Rect, Ui, Vec2, vec2};
use parlour_games::GameKind;
use parlour_play::lists::ListSummary;
use parlour_play::{Host, grouped};

use super::{is_narrow, wording};
use crate::kit::{Answer, Button, Dialog, access, icons, layout, paint};
use crate::theme::{Theme, font, size, space};

/// Room for the longest name.
const WIDTH: f32 = 860.0;
const BADGE: f32 = size::CONTROL;
const ROW: f32 = size::CONTROL + 2.0 * space::S;
const PLAY_BUTTON: f32 = 76.0;
/// Room for four small buttons and the one that plays.
const BUTTONS: f32 = 4.0 * (size::CONTROL + space::S) + PLAY_BUTTON;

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

/// A button's icon and verb, and what it asks of the list.
type Action = (&'static str, &'static str, fn(ListSummary) -> Intent);

const ACTIONS: [Action; 4] = [
    (icons::TROPHY, "Scores for", Intent::Scores),
    (icons::PENCIL_SIMPLE, "Edit", |list| Intent::Edit(list.name)),
    (icons::EXPORT, "Export", |list| Intent::Export(list.name)),
    (icons::TRASH, "Delete", |list| Intent::Delete(list.name)),
];

/// What a teacher does with a list. On a narrow screen these are beside its name.
const FOR_CLASS: [(&str, Action); 2] = [
    ("Share", (icons::SHARE_NETWORK, "Share", |list| Intent::Share(list.name))),
    ("Class", (icons::STUDENT, "Class results for", |list| Intent::Results(list.name))),
];
/// The width of one of those with its label, which it has where the dialog has all of its width.
const LABELLED: f32 = 100.0;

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
                let asked = self.row(ui, list);
                intent = intent.take().or(asked);
            }
        });
        intent.or(answer.map(|answer| match answer {
            Answer::Confirm => Intent::New,
            Answer::Other => Intent::Merge,
            Answer::Cancel => Intent::Close,
        }))
    }

    /// With no list, it is the row of the built-in words.
    fn row(&self, ui: &mut Ui, list: Option<&ListSummary>) -> Option<Intent> {
        let colours = Theme::of(ui).colours;
        let name = list.map_or(wording::of(self.game).built_in, |list| &list.name);
        let is_chosen = self.chosen.as_ref() == list.map(|list| &list.name);
        let detail = detail(list, is_chosen);

        let is_stacked = is_narrow(ui);
        let margin = if is_stacked { space::S } else { space::M };
        let is_roomy = ui.content_rect().width() >= WIDTH + space::XL;
        let each = space::S + if is_roomy { LABELLED } else { size::CONTROL };
        // Where there is no list there are no such buttons, and its longer name has their room.
        let class_buttons = if list.is_some() { FOR_CLASS.len() as f32 * each } else { 0.0 };
        let beside = BADGE + space::M + class_buttons + if is_stacked { 0.0 } else { BUTTONS };
        let (bold, small) = (font::bold(font::BODY), font::regular(font::SMALL));
        let room = ui.available_width() - 2.0 * margin - beside;
        let title = ui.painter().layout(name.to_owned(), bold, colours.ink, room);
        // A long name takes more lines.
        let more = title.size().y * (1.0 - 1.0 / title.rows.len() as f32);
        let height = more.round() + if is_stacked { 2.0 * ROW - space::S } else { ROW };
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let fill = if is_chosen { colours.wash } else { colours.paper };
        ui.painter().rect_filled(rect, size::RADIUS, fill);
        let inside = rect.shrink2(vec2(margin, space::S));
        let (label, buttons) = match is_stacked {
            true => (
                inside.with_max_y(inside.top() + BADGE + more),
                inside.with_min_y(inside.bottom() - BADGE),
            ),
            false => inside.split_left_right_at_x(inside.right() - BUTTONS),
        };
        let (label, for_class) = label.split_left_right_at_x(label.right() - class_buttons);
        let (badge, label) = label.split_left_right_at_x(label.left() + BADGE + space::M);
        paint_badge(ui, badge, list.is_some(), is_chosen);
        ui.painter().galley(label.min, title, colours.ink);
        paint::fitted(ui.painter(), label, Align2::LEFT_BOTTOM, &detail, small, colours.ink_soft);
        access::cell(ui, label, id, &format!("{name}: {detail}"));
        let line = |room: Rect| Rect::from_center_size(room.center(), vec2(room.width(), BADGE));
        let for_class =
            line(for_class).translate(Vec2::X * if is_stacked { space::S } else { 0.0 });
        let asked = list.and_then(|list| {
            let buttons = |ui: &mut Ui| buttons_for_class(ui, list, is_roomy);
            layout::at(ui, for_class, |ui| layout::row(ui, buttons))
        });
        self.buttons(ui, line(buttons), name, list).or(asked)
    }

    fn buttons(
        &self,
        ui: &mut Ui,
        room: Rect,
        name: &str,
        list: Option<&ListSummary>,
    ) -> Option<Intent> {
        let row = |ui: &mut Ui| {
            let intent = list.and_then(|list| small_buttons(ui, &ACTIONS, list));
            let play = wording::of(self.game).play;
            let spoken = format!("{play} {name}");
            let is_played = Button::new(play).named(&spoken).width(PLAY_BUTTON).clicked(ui);
            is_played.then(|| Intent::Play(list.map(|list| list.name.clone()))).or(intent)
        };
        layout::at(ui, room, |ui| layout::right_row(ui, &format!("{} {name}", list.is_some()), row))
    }
}

fn buttons_for_class(ui: &mut Ui, list: &ListSummary, has_labels: bool) -> Option<Intent> {
    if !has_labels {
        return small_buttons(ui, &FOR_CLASS.map(|(_, action)| action), list);
    }
    let mut intent = None;
    for (label, (icon, verb, asked)) in FOR_CLASS {
        let name = format!("{verb} {}", list.name);
        if Button::new(label).icon(icon).named(&name).quiet().width(LABELLED).clicked(ui) {
            intent = Some(asked(list.clone()));
        }
    }
    intent
}

fn small_buttons(ui: &mut Ui, actions: &[Action], list: &ListSummary) -> Option<Intent> {
    let mut intent = None;
    for (icon, verb, asked) in actions {
        if Button::icon_only(icon, &format!("{verb} {}", list.name)).clicked(ui) {
            intent = Some(asked(list.clone()));
        }
    }
    intent
}

/// The small print: "12 words  ·  Spanish  ·  In use".
fn detail(list: Option<&ListSummary>, is_chosen: bool) -> String {
    let size = match list.map(|list| list.size) {
        None => "Built in".to_owned(),
        Some(1) => "1 word".to_owned(),
        Some(size) => format!("{} words", grouped(size)),
    };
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
