//! The guess that is being typed, whose letters can come in any order.

use parlour_games::{Letter, Word};

#[derive(Default)]
pub(super) struct Draft {
    cells: Vec<Option<Letter>>,
    /// Where the next letter goes. It is past the end once the row is full.
    cursor: usize,
}

impl Draft {
    pub(super) fn new(length: usize) -> Self {
        Self { cells: vec![None; length], cursor: 0 }
    }

    pub(super) fn cells(&self) -> &[Option<Letter>] {
        &self.cells
    }

    pub(super) fn cursor(&self) -> Option<usize> {
        (self.cursor < self.cells.len()).then_some(self.cursor)
    }

    /// The letters so far, without the gaps.
    pub(super) fn word(&self) -> Word {
        self.cells.iter().flatten().copied().collect()
    }

    /// Puts `letter` at the cursor, which moves to the next gap. Returns where it went, if anywhere.
    pub(super) fn put(&mut self, letter: Letter) -> Option<usize> {
        let (place, length) = (self.cursor()?, self.cells.len());
        self.cells[place] = Some(letter);
        let mut onward = (place..length).chain(0..place);
        self.cursor = onward.find(|&next| self.cells[next].is_none()).unwrap_or(length);
        Some(place)
    }

    /// Takes the letter at the cursor, or else the nearest before it, going round the row.
    pub(super) fn take_back(&mut self) -> Option<Letter> {
        let length = self.cells.len();
        let split = length.min(self.cursor + 1);
        let mut backward = (0..split).rev().chain((split..length).rev());
        self.cursor = backward.find(|&place| self.cells[place].is_some()).unwrap_or(0);
        self.cells.get_mut(self.cursor)?.take()
    }

    pub(super) fn move_to(&mut self, place: usize) {
        self.cursor = place.min(self.cells.len().saturating_sub(1));
    }

    pub(super) fn step(&mut self, by: isize) {
        // A space after a whole word leaves it whole.
        if by < 0 || self.cursor().is_some() {
            self.move_to(self.cursor.saturating_add_signed(by));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `<` and `>` move the cursor, and `-` is Backspace.
    fn typed(keys: &str) -> String {
        let mut draft = Draft::new(5);
        for key in keys.chars() {
            match key {
                '<' | '>' => draft.step(if key == '<' { -1 } else { 1 }),
                '-' => _ = draft.take_back(),
                letter => _ = draft.put(Letter::new(letter).unwrap()),
            }
        }
        draft.cells().iter().map(|cell| cell.map_or('_', Letter::as_char)).collect()
    }

    #[test]
    fn letters_go_to_the_cursor_and_then_fill_the_gaps() {
        for (keys, row) in [
            ("cranes", "CRANE"),
            ("cra-o", "CRO__"),
            ("crane>s", "CRANE"),
            (">>a>e", "__A_E"),
            (">>a>ecrn", "CRANE"),
            (">>a>e-", "__A__"),
            ("crane<<t", "CRATE"),
            ("crane<<<-o", "CRONE"),
            ("<<>>>>>>e", "____E"),
            (">>--a", "A____"),
        ] {
            assert_eq!(typed(keys), row, "{keys}");
        }
    }
}
