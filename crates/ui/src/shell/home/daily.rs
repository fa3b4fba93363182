//! What Wordle's card says of today's word.

use parlour_play::counted;
use parlour_play::wordle::{Day, Today};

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

/// The streak, for the card's foot.
pub(super) fn streak(today: &Today) -> Option<String> {
    (today.streak > 0).then(|| counted(today.streak as usize, "day"))
}
