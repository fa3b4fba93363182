//! The start menu.

use egui::{Ui, vec2};

use crate::kit::{Button, access, icons, layout, text};
use crate::scrabble::art::picture;
use crate::scrabble::{Filing, Go, Intent, Purpose};
use crate::theme::{Theme, size, space};

const BUTTON: f32 = 280.0;
/// The height of the title's tiles, as a share of the room's.
const TITLE_SHARE: f32 = 0.135;

/// `unfinished` says whether there is a game to go on with.
pub(in crate::scrabble) fn show(ui: &mut Ui, unfinished: bool) -> Option<Intent> {
    let (room, colours) = (ui.available_rect_before_wrap(), Theme::of(ui).colours);
    picture::spill(&ui.painter_at(room), room);
    layout::page(ui, "menu", room.width(), |ui| {
        let (id, title) =
            ui.allocate_space(vec2(ui.available_width(), room.height() * TITLE_SHARE));
        picture::title(ui.painter(), title, "SCRABBLE");
        access::cell(ui, title, id, "Scrabble score table");
        ui.vertical_centered(|ui| {
            text::subheading(ui, "You bring the board. Parlour keeps the score.")
        });
        ui.add_space(space::M);

        let choices = [
            ("Continue", icons::PLAY, Intent::Go(Go::Continue)),
            ("Start", icons::USERS_THREE, Intent::Go(Go::Seating)),
            ("Instructions", icons::BOOK_OPEN, Intent::Go(Go::Instructions)),
            ("Leader Board", icons::TROPHY, Intent::Go(Go::LeaderBoard)),
            ("Quit", icons::SIGN_OUT, Intent::Go(Go::Quit)),
        ];
        let mut picked = None;
        layout::column(ui, BUTTON, |ui| {
            for (place, (label, icon, intent)) in
                choices.into_iter().skip(usize::from(!unfinished)).enumerate()
            {
                let button = Button::new(label).icon(icon).large().width(BUTTON);
                let button =
                    if place == 0 { button.painted(colours.brass).autofocus() } else { button };
                if button.clicked(ui) {
                    picked = Some(intent);
                }
            }
        });
        layout::centred_row(ui, "more", |ui| {
            ui.spacing_mut().item_spacing.x = size::STROKE;
            for (label, icon, intent) in [
                ("Past Games", icons::CLOCK_COUNTER_CLOCKWISE, Intent::Go(Go::PastGames)),
                ("Load Game", icons::FOLDER_OPEN, Intent::File(Filing::Choose(Purpose::Open))),
            ] {
                if Button::new(label).icon(icon).quiet().clicked(ui) {
                    picked = Some(intent);
                }
            }
        });
        picked
    })
}
