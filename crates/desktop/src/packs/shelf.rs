//! The list of a game's packs.

use egui::{Align2, Context, Rect, Ui, Vec2, vec2};
use parlour_games::GameKind;
use parlour_host::Host;
use parlour_host::packs::Listed;

use super::wording;
use crate::kit::{Answer, Button, Dialog, access, icons, layout, paint};
use crate::theme::{Theme, font, size, space};

/// Room for the longest name.
const WIDTH: f32 = 760.0;
const BADGE: f32 = size::CONTROL;
const ROW: f32 = size::CONTROL + 2.0 * space::S;
const PLAY_BUTTON: f32 = 76.0;
/// Room for four small buttons and the one that plays.
const BUTTONS: f32 = 4.0 * (size::CONTROL + space::S) + PLAY_BUTTON;

pub(super) enum Intent {
    /// With none, the built-in words.
    Play(Option<String>),
    Scores(String),
    Edit(String),
    Export(String),
    Delete(String),
    New,
    Close,
}

/// A button's icon and verb, and what it asks of the pack that it is given the name of.
type Action = (&'static str, &'static str, fn(String) -> Intent);

pub(super) struct Shelf {
    game: GameKind,
    packs: Vec<Listed>,
    chosen: Option<String>,
}

impl Shelf {
    /// None where the game has no pack yet.
    pub(super) fn of(game: GameKind, host: &Host, chosen: Option<String>) -> Option<Self> {
        let shelf = Self { game, packs: host.packs(game), chosen };
        (!shelf.packs.is_empty()).then_some(shelf)
    }

    pub(super) fn show(&self, ctx: &Context) -> Option<Intent> {
        let mut intent = None;
        let dialog = Dialog::new(wording::of(self.game).shelf).width(WIDTH);
        let answer = dialog.confirm("New pack").cancel("Close").show(ctx, |ui| {
            for pack in self.packs.iter().map(Some).chain([None]) {
                let asked = self.row(ui, pack);
                intent = intent.take().or(asked);
            }
        });
        let by_button =
            |answer| if answer == Answer::Confirm { Intent::New } else { Intent::Close };
        intent.or(answer.map(by_button))
    }

    fn row(&self, ui: &mut Ui, pack: Option<&Listed>) -> Option<Intent> {
        let (colours, wording) = (Theme::of(ui).colours, wording::of(self.game));
        let (name, size) =
            pack.map_or((wording.built_in, "Built in"), |pack| (&pack.name, &pack.size));
        let is_chosen = self.chosen.as_ref() == pack.map(|pack| &pack.name);
        let detail = if is_chosen { format!("{size}  ·  In use") } else { size.to_owned() };

        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
        let fill = if is_chosen { colours.wash } else { colours.paper };
        ui.painter().rect_filled(rect, size::RADIUS, fill);
        let inside = rect.shrink2(vec2(space::M, space::S));
        let (label, buttons) = inside.split_left_right_at_x(inside.right() - BUTTONS);
        let (badge, label) = label.split_left_right_at_x(label.left() + BADGE + space::M);
        paint_badge(ui, badge, pack.is_some(), is_chosen);
        let (bold, small) = (font::bold(font::BODY), font::regular(font::SMALL));
        paint::fitted(ui.painter(), label, Align2::LEFT_TOP, name, bold, colours.ink);
        paint::fitted(ui.painter(), label, Align2::LEFT_BOTTOM, &detail, small, colours.ink_soft);
        access::cell(ui, label, id, &format!("{name}: {detail}"));
        self.buttons(ui, buttons, name, pack.is_some())
    }

    fn buttons(&self, ui: &mut Ui, room: Rect, name: &str, is_own: bool) -> Option<Intent> {
        let actions: [Action; 4] = [
            (icons::TROPHY, "Scores for", Intent::Scores),
            (icons::PENCIL_SIMPLE, "Edit", Intent::Edit),
            (icons::EXPORT, "Export", Intent::Export),
            (icons::TRASH, "Delete", Intent::Delete),
        ];
        // A list to judge by has no score table.
        let actions = &actions[usize::from(self.game == GameKind::Scrabble)..];
        let actions = if is_own { actions } else { &[] };
        let row = |ui: &mut Ui| {
            let mut intent = None;
            for (icon, verb, asked) in actions {
                if Button::icon_only(icon, &format!("{verb} {name}")).clicked(ui) {
                    intent = Some(asked(name.to_owned()));
                }
            }
            let play = wording::of(self.game).play;
            let spoken = format!("{play} {name}");
            let is_played = Button::new(play).named(&spoken).width(PLAY_BUTTON).clicked(ui);
            is_played.then(|| Intent::Play(is_own.then(|| name.to_owned()))).or(intent)
        };
        layout::at(ui, room, |ui| layout::right_row(ui, &format!("{is_own} {name}"), row))
    }
}

/// A tile for each pack, which is ticked for the one in use.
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
