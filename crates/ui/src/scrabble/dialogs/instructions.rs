//! The official rules in the browser, and a summary for when there is none.

use egui::Context;
use parlour_play::Task;

use crate::kit::{Answer, Dialog, access, background, icons, system, text};
use crate::theme::{Theme, size};

const ADDRESS: &str = "https://instructions.hasbro.com/en-us/instruction/scrabble-board-game";

const SUMMARY: [&str; 4] = [
    "Two to four players each draw seven tiles. The first word covers the centre square, and every \
     later one reads across or down and joins the tiles already there. Then draw back up to seven.",
    "A play scores every word that it makes. A coloured square doubles or triples a letter or a \
     word, on the turn when it is covered. Using all seven tiles earns 50 more. A blank stands for \
     any letter, and scores nothing.",
    "Instead of playing you may pass, or exchange tiles. A play that is challenged comes off if it \
     makes anything that is not a word.",
    "The game ends when the bag is empty and someone has used their last tile, or nobody can \
     play. Points come off for the tiles left over, and the highest total wins.",
];

/// The pop-up, with what is known of the attempt to open a browser.
#[derive(Debug)]
pub(in crate::scrabble) struct Instructions {
    opened: Task<bool>,
}

impl Instructions {
    /// Asks for the browser in the background, because starting one can take seconds.
    pub(in crate::scrabble) fn open(ctx: &Context) -> Self {
        let system = system(ctx);
        Self { opened: background(ctx).start(move || system.open_page(ADDRESS)) }
    }

    /// A system may say that it has opened a browser when it has none, so the address and the
    /// summary are shown whatever it says.
    pub(in crate::scrabble) fn show(&mut self, ctx: &Context) -> Option<Answer> {
        self.opened.poll();
        let dialog = Dialog::new("The rules of Scrabble").width(size::PAGE);
        let answer = dialog.other("Copy the address").confirm("Close").show(ctx, |ui| {
            let colours = Theme::of(ui).colours;
            let (icon, said, ink) = match self.opened.latest() {
                Some(false) => (
                    icons::WARNING,
                    "No browser could be opened. Hasbro’s official rules are at:",
                    colours.warn,
                ),
                _ => (
                    icons::GLOBE,
                    "Hasbro’s official rules are opening in your browser, from:",
                    colours.info,
                ),
            };
            let said = text::with_icon(ui, icon, said, ink);
            // The other sentence is read out with the dialog.
            if matches!(self.opened.latest(), Some(false)) {
                access::make_live(&said);
            }
            text::strong(ui, ADDRESS);
            ui.separator();
            for paragraph in SUMMARY {
                text::body(ui, paragraph);
            }
        });
        if answer == Some(Answer::Other) {
            ctx.copy_text(ADDRESS.to_owned());
        }
        answer
    }
}
