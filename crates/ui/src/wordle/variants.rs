//! Choosing a variant.

use egui::Context;
use parlour_games::wordle::Variant;

use super::intent::Intent;
use crate::kit::{Dialog, ListRow, icons};
use crate::theme::{Theme, space};

/// What sets a variant apart, in a line.
pub(super) const fn rule(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => "One word, in six guesses",
        Variant::Ultra => "Every guess must fit all that is known",
        Variant::TwoBoards => "Two words at once, in seven guesses",
        Variant::FourBoards => "Four words at once, in nine guesses",
        Variant::Evasive => "The word dodges, but no mark ever lies",
    }
}

const fn icon(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => icons::GRID_NINE,
        Variant::Ultra => icons::FIRE,
        Variant::TwoBoards => icons::COLUMNS,
        Variant::FourBoards => icons::SQUARES_FOUR,
        Variant::Evasive => icons::GHOST,
    }
}

/// New Game deals the `chosen` one.
pub(super) fn show(ctx: &Context, chosen: Variant) -> Option<Intent> {
    let mut picked = None;
    let answer = Dialog::new("Variants").cancel("Close").show(ctx, |ui| {
        ui.spacing_mut().item_spacing.y = space::S;
        let colour = Theme::of(ui).colours.accent.fill;
        for variant in Variant::ALL {
            let (icon, title, detail) = (icon(variant), variant.title(), rule(variant));
            let aside = if variant == chosen { "Chosen" } else { "" };
            if (ListRow { icon, colour, title, detail, aside }).clicked(ui, variant == chosen) {
                picked = Some(Intent::PlayVariant(variant));
            }
        }
    });
    picked.or(answer.map(|_| Intent::ClosePanel))
}
