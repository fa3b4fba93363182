//! Writing a length of time.

use std::time::Duration;

/// A time as a clock shows it, rounded down to the second.
///
/// ```
/// use std::time::Duration;
/// use parlour_games::ranking::clock_face;
///
/// assert_eq!(clock_face(Duration::from_millis(65_900)), "1:05");
/// assert_eq!(clock_face(Duration::from_secs(3_725)), "1:02:05");
/// ```
pub fn clock_face(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
