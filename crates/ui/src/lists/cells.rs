//! A row of a word list while it is being typed.

use parlour_play::lists::{Row, fault_in_row};

/// The columns in order. The last two show only for a list that uses them, or when asked for.
pub(super) const COLUMNS: [&str; 5] = ["Word", "Clue", "Meaning", "Absent letters", "Seconds"];
pub(super) const USUAL_COLUMNS: usize = 3;

/// The text in each of the [`COLUMNS`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells(pub(super) [String; 5]);

impl Cells {
    pub(super) fn of(row: &Row) -> Self {
        let Row { word, clue, meaning, absent, seconds } = row.clone();
        let seconds = seconds.map(|seconds| seconds.to_string());
        Self([Some(word), clue, meaning, absent, seconds].map(Option::unwrap_or_default))
    }

    pub(super) fn is_blank(&self) -> bool {
        self.0.iter().all(|cell| cell.trim().is_empty())
    }

    /// Whether any cell holds `small`, which is in small letters.
    pub(super) fn holds(&self, small: &str) -> bool {
        self.0.iter().any(|cell| cell.to_lowercase().contains(small))
    }

    /// The row, or what is wrong with it, worded to follow "Row 3".
    pub(super) fn row(&self) -> Result<Row, String> {
        let [word, clue, meaning, absent, seconds] = self
            .0
            .each_ref()
            .map(|cell| Some(parlour_play::lists::tidied(cell)).filter(|text| !text.is_empty()));
        let seconds = seconds.map(|text| text.parse()).transpose();
        let seconds = seconds.map_err(|_| "needs its seconds as a whole number")?;
        let row = Row { word: word.ok_or("has no word")?, clue, meaning, absent, seconds };
        fault_in_row(&row).map_or(Ok(row), Err)
    }
}
