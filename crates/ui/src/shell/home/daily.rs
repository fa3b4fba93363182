//! What Wordle's card says of today's word.

use parlour_play::wordle::{Day, Today};

use crate::kit::icons;

/// The line under the card's title.
pub(super) fn blurb(today: &Today) -> String {
    let next = format!("The next is due in {}.", today.wait_text().replace(' ', "\u{a0}"));
    match (today.tried, today.streak) {
        (None, 0) => "Today's word is waiting. Find it in six guesses.".to_owned(),
        (None, days) => format!("Today's word is waiting. Keep up your {days}-day streak."),
        (Some(Day::Begun), _) => "You have begun today's word.".to_owned(),
        (Some(Day::Won(guesses)), _) => format!("Today's word is done, in {guesses}. {next}"),
        (Some(Day::Lost), _) => format!("Today's word got away. {next}"),
    }
}

/// An icon and a few words for its foot, which a small card has without the line.
pub(super) fn note(today: &Today) -> Option<(&'static str, String)> {
    match today.streak {
        _ if today.is_done() => {
            Some((icons::CALENDAR_CHECK, format!("Next in {}", today.wait_text())))
        }
        0 => None,
        1 => Some((icons::FIRE, "1 day".to_owned())),
        days => Some((icons::FIRE, format!("{days} days"))),
    }
}
