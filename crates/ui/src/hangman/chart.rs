//! The charts of a player's wins.

use parlour_games::ranking::Tally;

use crate::kit::chart::Bar;

/// The chart of chances spared ends with a bar for this many or more.
const MOST_SPARED: i64 = 6;
/// The chart of points has a bar for each band of this many, and one for the rest.
const POINTS_BAND: (i64, i64) = (100, 6);

pub(super) fn by_points(tally: &Tally) -> (&'static str, Vec<Bar>) {
    ("Wins by points", bars(tally, POINTS_BAND.0, POINTS_BAND.1))
}

pub(super) fn by_chances_spared(tally: &Tally) -> (&'static str, Vec<Bar>) {
    ("Wins by chances left", bars(tally, 1, MOST_SPARED))
}

/// Wins in `count` bands of figures, each `width` wide. The first and the last are open-ended.
fn bars(tally: &Tally, width: i64, count: i64) -> Vec<Bar> {
    let bar = |band: i64| {
        let wins = tally.wins_by_figure.iter();
        let wins = wins.filter(|&(figure, _)| (figure / width).clamp(1, count) == band);
        let label = match band * width {
            least if band == count => format!("{least}+"),
            only if width == 1 => only.to_string(),
            least if band == 1 => format!("<{}", least + width),
            least => format!("{least}s"),
        };
        Bar { label, count: wins.map(|(_, wins)| wins).sum(), marked: false }
    };
    (1..=count).map(bar).collect()
}
