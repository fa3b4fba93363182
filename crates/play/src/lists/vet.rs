//! Leaving out what could not be drawn or won, and saying what a game would pass over.

use parlour_formats::lists::{Entry, Reading, printable};
use parlour_games::hangman::{Phrase, SECONDS};
use parlour_games::{GameKind, Letter, Spelling};
use parlour_store::{Gap, ListContent};

use super::script::{mixed_alphabets, undrawable};
use super::{MAX_CHARS, Report, Row, WordList};

/// A list, with an account of what did not get into it or will not be dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vetted {
    /// Every row that some game can play, which may be none.
    pub list: WordList,
    /// What was left out or passed over, by line.
    pub report: Report,
}

impl WordList {
    /// The list in a file called `file_name`. Words that only `game` cannot use are reported as left
    /// out, and stay in the list for the other games.
    pub fn vet(
        file_name: &str,
        reading: Reading,
        spelling: Spelling,
        game: Option<GameKind>,
    ) -> Vetted {
        let Reading { mut entries, mut report, has_stems_only, language, .. } = reading;
        let spelling = Spelling { language: spelling.language.or(language), ..spelling };
        entries.retain(|Entry { line, row }| {
            fault_in_word(&row.word).map(|it| report.leave_out(*line, &row.word, it)).is_none()
        });
        let lines: Vec<_> = entries.iter().map(|entry| entry.line).collect();
        let rows = entries.into_iter().map(|entry| entry.row).collect();
        let stem = std::path::Path::new(file_name).file_stem().unwrap_or_default();
        let gap = has_stems_only.then_some(Gap::StemsOnly);
        let content = ListContent { rows, spelling, guesses: Vec::new(), gap };
        let mut list = Self::new(&printable(&stem.to_string_lossy()), content);
        let lost = report.left_out.len();
        if gap.is_none() && lost > 0 && list.lacks_most(lost) {
            std::sync::Arc::make_mut(&mut list.content).gap = Some(Gap::MostLeftOut);
        }
        if let Some(game) = game {
            list.report_misfits(game, &lines, &mut report);
        }
        report.sort();
        Vetted { list, report }
    }

    fn report_misfits(&self, game: GameKind, lines: &[u32], report: &mut Report) {
        let mut has_told_of_tips = false;
        for (&line, row) in lines.iter().zip(self.rows()) {
            if let Some(misfit) = self.misfit(game, &row.word) {
                report.leave_out(line, &row.word, misfit);
            }
            if game != GameKind::TimedHangman {
                continue;
            }
            if row.clue.is_none() && row.meaning.is_none() && !has_told_of_tips {
                has_told_of_tips = true;
                report.note(line, &row.word, "has no tip, so its first letter is given instead");
            }
            for letter in self.wrongly_absent(row) {
                let reason =
                    format!("is in the answer \"{:.40}\"; another is shown instead", row.word);
                report.leave_out(line, &format!("absent letter {letter}"), reason);
            }
        }
    }
}

/// What keeps a row that was typed into a table out of a list, worded to follow its word.
pub fn fault_in_row(Row { word, clue, meaning, seconds, .. }: &Row) -> Option<String> {
    let mut texts = [Some(word), clue.as_ref(), meaning.as_ref()].into_iter().flatten();
    if texts.clone().any(|text| text.chars().count() > MAX_CHARS) {
        Some(format!("has more than {MAX_CHARS} characters in one box"))
    } else if texts.any(|text| printable(text) != *text) {
        Some("has a hidden symbol in it; type it again".into())
    } else if seconds.is_some_and(|seconds| !SECONDS.contains(&seconds)) {
        Some(format!("needs {} to {} seconds, or none", SECONDS.start(), SECONDS.end()))
    } else {
        fault_in_word(word).or_else(|| word.parse::<Phrase>().err().map(|it| it.to_string()))
    }
}

fn fault_in_word(text: &str) -> Option<String> {
    if let Some(c) = undrawable(text) {
        Some(format!("has a letter or sign that cannot be drawn here (U+{:04X})", u32::from(c)))
    } else if !text.chars().any(|c| Letter::new(c).is_some()) {
        Some("has no letters".into())
    } else if text.contains('_') {
        Some("has an underscore (_), which would look like an empty box".into())
    } else {
        let (one, other) = mixed_alphabets(text)?;
        Some(format!("mixes {one} and {other} letters in one word; type it again"))
    }
}
