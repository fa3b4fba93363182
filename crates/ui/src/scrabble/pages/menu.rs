//! The start menu.

use egui::{Ui, vec2};

use crate::kit::{Button, Shape, access, icons, layout, text};
use crate::scrabble::art::picture;
use crate::scrabble::intent::{Intent, Navigation};
use crate::theme::{Theme, size, space};

const BUTTON: f32 = 304.0;
/// The height of the title's tiles, as a share of the room's.
const TITLE_SHARE: f32 = 0.135;
/// The least height of an upright screen on which the loose tiles are clear of the buttons.
const TALL: f32 = 720.0;

/// `unfinished` says whether there is a game to go on with.
pub(in crate::scrabble) fn show(ui: &mut Ui, unfinished: bool) -> Option<Intent> {
    let (room, shape) = (ui.available_rect_before_wrap(), Shape::of(ui));
    if shape == Shape::Sideways {
        let (left, right) = room.split_left_right_at_x(room.center().x);
        picture::scattered_tiles(&ui.painter_at(room), left);
        layout::middle(
            ui,
            "title",
            left.shrink(space::L).with_max_y(left.bottom() - left.height() / 4.0),
            |ui| {
                title(ui, size::LARGE_CONTROL);
            },
        );
        return layout::at(ui, right, |ui| {
            layout::page(ui, "menu", BUTTON, |ui| buttons(ui, unfinished))
        });
    }
    if shape == Shape::Wide || room.height() >= TALL {
        picture::scattered_tiles(&ui.painter_at(room), room);
    }
    layout::page(ui, "menu", room.width(), |ui| {
        title(ui, room.height() * TITLE_SHARE);
        buttons(ui, unfinished)
    })
}

fn title(ui: &mut Ui, height: f32) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    picture::title(ui.painter(), rect, "SCRABBLE");
    access::cell(ui, rect, id, "Scrabble score table");
    let gap = if Shape::of(ui).is_compact() { '\n' } else { ' ' };
    ui.vertical_centered(|ui| {
        text::subheading(ui, &format!("You bring the board.{gap}Parlour keeps the score."))
    });
    ui.add_space(space::M);
}

fn buttons(ui: &mut Ui, unfinished: bool) -> Option<Intent> {
    let (brass, shape) = (Theme::of(ui).colours.brass, Shape::of(ui));
    let rows: [&[_]; 5] = [
        &[("Continue", icons::PLAY, Navigation::Continue)],
        &[("Start", icons::USERS_THREE, Navigation::NewGame)],
        &[("Play the Computer", icons::DESKTOP, Navigation::Levels)],
        &[
            ("Instructions", "", Navigation::Instructions),
            ("Leader Board", "", Navigation::LeaderBoard),
        ],
        &[("Quit", icons::SIGN_OUT, Navigation::Quit)],
    ];
    let mut picked = None;
    if shape == Shape::Sideways {
        ui.spacing_mut().item_spacing.y = space::XS;
    }
    layout::column(ui, BUTTON, |ui| {
        for (place, row) in rows.into_iter().skip(usize::from(!unfinished)).enumerate() {
            let width = (ui.available_width() + space::S) / row.len() as f32 - space::S;
            ui.horizontal(|ui| {
                for (label, icon, to) in row {
                    let button = Button::new(label).width(width.floor());
                    let button = if icon.is_empty() { button } else { button.icon(icon) };
                    let is_large = shape != Shape::Sideways && row.len() == 1;
                    let button = if is_large { button.large() } else { button };
                    let button =
                        if place == 0 { button.painted(brass).autofocus() } else { button };
                    if button.clicked(ui) {
                        picked = Some(Intent::Navigate(to.clone()));
                    }
                }
            });
        }
    });
    picked
}
