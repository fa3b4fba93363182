//! The screen's layout: the grid in the middle, a rail on each side, and the keys below.

use egui::{Key, Modifiers, Rect, Ui, Vec2, pos2, vec2};
use parlour_games::wordle::{GUESSES, Mark};
use parlour_games::{GameKind, Letter, Outcome};
use parlour_host::dictionary::Entry;
use parlour_host::wordle::Table;
use parlour_host::wordle::coach::Hint;

use super::coach::{Ask, hint};
use super::friend::Page;
use super::stir::Stir;
use super::{Intent, board, result};
use crate::kit::{
    self, Alphabet, Button, Chip, KeyFace, Keyboard, Tone, focus, icons, layout, paint, text,
};
use crate::packs;
use crate::theme::{Theme, font, size, space};

/// The least and the most width of a rail.
const RAIL: (f32, f32) = (152.0, 200.0);
/// The share of the height that is left clear at the top, and again at the bottom.
const MARGIN_SHARE: f32 = 0.028;
/// The keyboard's share of the height, and the least that the result needs in its place.
const FOOT_SHARE: f32 = 0.27;
const LEAST_FOOT: f32 = 168.0;
/// The most width of the keyboard or the result, as a multiple of their height.
const FOOT_ASPECT: f32 = 4.0;

/// All that the screen shows.
pub(super) struct Scene<'a> {
    pub(super) table: &'a Table,
    pub(super) alphabet: &'a Alphabet,
    pub(super) typed: &'a [Letter],
    pub(super) stir: &'a Stir,
    /// The answer's entry, once the round is over.
    pub(super) meaning: Option<&'a Entry>,
    pub(super) hint: Option<&'a Hint>,
}

struct Places {
    grid: Rect,
    left: Rect,
    right: Rect,
    foot: Rect,
}

impl Places {
    fn new(room: Rect, length: usize) -> Self {
        let room = room.shrink2(vec2(space::M, (room.height() * MARGIN_SHARE).max(space::M)));
        let foot_height = (room.height() * FOOT_SHARE).max(LEAST_FOOT);
        let (top, foot) = room.split_top_bottom_at_y(room.bottom() - foot_height);
        let top = top.with_max_y(top.bottom() - space::M);
        let cells = vec2(length as f32, GUESSES as f32);
        let between = top.size() - Vec2::X * 2.0 * (RAIL.0 + space::S);
        let grid =
            Rect::from_center_size(top.center(), cells * (between / cells).min_elem().floor());

        let beside = (top.width() - grid.width()) / 2.0;
        let width = (beside - space::XXL).clamp(RAIL.0, RAIL.1);
        let gap = ((beside - width) / 2.0).clamp(space::S, 2.0 * space::XXL);
        let rail =
            |x| Rect::from_min_size(pos2(x, grid.top() + size::LIP), vec2(width, grid.height()));
        let foot_size = vec2(foot.width().min(foot_height * FOOT_ASPECT), foot_height);
        Self {
            grid,
            left: rail(grid.left() - gap - width),
            right: rail(grid.right() + gap),
            foot: Rect::from_center_size(foot.center(), foot_size),
        }
    }
}

pub(super) fn show(ui: &mut Ui, room: Rect, scene: &Scene<'_>) -> Vec<Intent> {
    let game = scene.table.position();
    let places = Places::new(room, game.length());
    let is_revealed = scene.stir.revealed_at(game.length()).has_come(ui);

    let mut intents = Vec::from_iter(layout::at(ui, places.left, |ui| actions(ui, scene.table)));
    board::show(ui, places.grid, scene);
    layout::at(ui, places.right, |ui| {
        kit::card(ui, |ui| facts(ui, scene.table, scene.hint, is_revealed))
    });
    match scene.meaning.filter(|_| is_revealed) {
        Some(meaning) => {
            let arrived = scene.stir.revealed_at(game.length()).progress(ui, kit::motion::STEADY);
            intents.extend(result::show(ui, places.foot, scene.table, meaning, arrived));
        }
        None => intents.extend(keys(ui, places.foot, scene, is_revealed)),
    }
    intents.extend(focus::shortcut(ui, Modifiers::COMMAND, Key::L).then_some(Intent::ReadOut));
    intents
}

fn actions(ui: &mut Ui, table: &Table) -> Option<Intent> {
    let actions = [
        ("New Game", icons::SHUFFLE, Some(Key::N), Intent::NewGame),
        ("Daily Word", icons::CALENDAR_DOTS, Some(Key::D), Intent::Calendar(None)),
        ("Friend's Code", icons::TICKET, None, Intent::Friend(Page::Enter)),
        (packs::button_label(GameKind::Wordle), icons::LIST_PLUS, None, Intent::OwnWords),
        ("Options", icons::SLIDERS_HORIZONTAL, None, Intent::Options),
        ("Score Table", icons::TROPHY, Some(Key::T), Intent::Scores(None)),
        ("Statistics", icons::CHART_BAR, None, Intent::Coach(Ask::Statistics)),
    ];
    let hint = (hint::label(table), icons::LIGHTBULB, Some(Key::I), Intent::Coach(Ask::Hint));
    let actions = actions.into_iter().chain((!table.session().is_over()).then_some(hint));
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut picked = None;
    for (label, icon, key, intent) in actions {
        let button = Button::new(label).icon(icon).quiet().width(ui.available_width()).flush_left();
        if button.clicked(ui) || key.is_some_and(|key| focus::shortcut(ui, Modifiers::COMMAND, key))
        {
            picked = Some(intent);
        }
    }
    picked
}

/// Which round this is and how it stands, and the hint or what the colours mean.
fn facts(ui: &mut Ui, table: &Table, hint: Option<&Hint>, is_revealed: bool) {
    let (round, game) = (table.session().round(), table.position());
    ui.spacing_mut().item_spacing.y = space::XS;
    let source = match (table.daily(), &round.setup().pack) {
        (Some((day, number)), _) => format!("Daily no. {number}\n{}", day.strftime("%-d %b %Y")),
        (None, Some(pack)) => pack.name.clone(),
        (None, None) => format!("{} letters", game.length()),
    };
    text::caption(ui, &source);
    let standing = match round.outcome() {
        Some(Outcome::Won(_)) if is_revealed => format!("Solved in {}", game.rows().len()),
        Some(_) if is_revealed => "Not found".to_owned(),
        Some(_) => format!("Guess {} of {GUESSES}", game.rows().len()),
        None => format!("Guess {} of {GUESSES}", game.rows().len() + 1),
    };
    text::subheading(ui, &standing);
    if game.is_hard() {
        ui.add(Chip::new("Hard mode").icon(icons::FIRE).tone(Tone::Accent));
    }
    if let Some(why) = round.practice() {
        ui.add(Chip::practice(why));
    }
    ui.add(egui::Separator::default().spacing(space::M));
    if let Some(hint) = hint {
        return hint::show(ui, hint);
    }
    legend(ui);
}

fn legend(ui: &mut Ui) {
    let theme = Theme::of(ui);
    for (mark, meaning) in
        [(Mark::Green, "Right place"), (Mark::Yellow, "Elsewhere"), (Mark::Grey, "Not in it")]
    {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), size::CHIP - space::XS));
        let (sample, rest) = line.split_left_right_at_x(line.left() + line.height());
        paint::mark_sample(ui.painter(), sample, mark);
        let (start, small) = (rest.left_center() + Vec2::X * space::S, font::regular(font::SMALL));
        ui.painter().text(start, egui::Align2::LEFT_CENTER, meaning, small, theme.colours.ink_soft);
    }
}

/// The keys learn what a guess says only once its tiles have shown it.
fn keys(ui: &mut Ui, room: Rect, scene: &Scene<'_>, is_revealed: bool) -> Vec<Intent> {
    let rows = scene.table.position().rows();
    let shown = &rows[..rows.len().saturating_sub(usize::from(!is_revealed))];
    let face = |letter| {
        let tiles = shown.iter().flat_map(|row| row.tiles());
        let mark = tiles.filter(|&(tile, _)| tile == letter).map(|(_, mark)| mark).max();
        KeyFace { mark, enabled: true }
    };
    let keyboard = Keyboard::new(&Theme::of(ui), scene.alphabet).spelling();
    let presses = keyboard.enabled(!scene.table.session().is_over()).show(ui, room, face);
    presses.into_iter().map(Intent::Press).collect()
}
